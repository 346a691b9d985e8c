//! Starts a program as `posix_spawn` does, with a step of our own before the exec. The standard
//! library would fork for that, and copying the init's page tables is a large part of a trivial
//! case's cost.
//!
//! Until the exec, the child shares the init's memory, and the thread that started it sleeps. So
//! the child stands in for that thread: whatever it changes in memory, the init sees too.

use std::ffi::{CString, OsStr, OsString, c_char, c_int, c_void};
use std::io;
use std::mem::MaybeUninit;
use std::os::unix::ffi::OsStrExt;

use rustix::process::{Pid, WaitOptions, waitpid};

const STACK_BYTES: usize = 512 << 10;

/// What the parent and the child share.
struct Handover<'a> {
    prepare: &'a dyn Fn() -> io::Result<()>,
    argv: &'a [*const c_char],
    envp: &'a [*const c_char],
    /// The child sets this if it cannot execute the program.
    failure: Option<io::Error>,
}

/// Starts a child that calls `prepare`, and then executes `program`. Each of `env` is `NAME=value`.
pub fn spawn(
    program: &OsStr,
    args: &[OsString],
    env: &[OsString],
    prepare: &dyn Fn() -> io::Result<()>,
) -> io::Result<Pid> {
    let mut argv = vec![c_string(program)?];
    argv.extend(c_strings(args)?);
    let env = c_strings(env)?;
    let mut handover = Handover {
        prepare,
        argv: &null_terminated(&argv),
        envp: &null_terminated(&env),
        failure: None,
    };
    // A stack must be aligned to 16 bytes, as a `u128` is, and it grows downwards.
    let mut stack = Vec::<MaybeUninit<u128>>::with_capacity(STACK_BYTES / size_of::<u128>());
    let top = stack.spare_capacity_mut().as_mut_ptr_range().end;
    let flags = libc::CLONE_VM | libc::CLONE_VFORK | libc::SIGCHLD;
    // SAFETY: the child has a stack of its own, and this thread sleeps until it has called exec or
    // exit. So it stands in for this thread: it may use `handover`, and even allocate.
    let result = unsafe { libc::clone(child_main, top.cast(), flags, (&raw mut handover).cast()) };
    if result < 0 {
        return Err(io::Error::last_os_error());
    }
    let pid = Pid::from_raw(result).expect("the child never returns from `clone`");
    if let Some(error) = handover.failure {
        waitpid(Some(pid), WaitOptions::empty())?;
        return Err(error);
    }
    Ok(pid)
}

/// Runs in the child. It returns, with the child's exit status, only if it has failed.
extern "C" fn child_main(handover: *mut c_void) -> c_int {
    // SAFETY: `spawn` passes a `Handover`, and does not run again until this process has left it.
    let handover = unsafe { &mut *handover.cast::<Handover>() };
    if let Err(error) = (handover.prepare)() {
        handover.failure = Some(error);
        return 1;
    }
    // SAFETY: both arrays end in null, and point to strings that `spawn` keeps alive.
    unsafe {
        // Rust ignores SIGPIPE, and programs must not inherit that.
        libc::signal(libc::SIGPIPE, libc::SIG_DFL);
        libc::execve(
            handover.argv[0],
            handover.argv.as_ptr(),
            handover.envp.as_ptr(),
        );
    }
    handover.failure = Some(io::Error::last_os_error());
    1
}

fn c_string(word: &OsStr) -> io::Result<CString> {
    Ok(CString::new(word.as_bytes())?)
}

fn c_strings(words: &[OsString]) -> io::Result<Vec<CString>> {
    words.iter().map(|word| c_string(word)).collect()
}

fn null_terminated(strings: &[CString]) -> Vec<*const c_char> {
    let pointers = strings.iter().map(|string| string.as_ptr());
    pointers.chain([std::ptr::null()]).collect()
}
