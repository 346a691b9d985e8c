//! `posix_spawn` with a step of our own before the exec. The standard library would fork for that,
//! and copying the init's page tables is a large part of a trivial case's cost.

use std::ffi::{CString, OsStr, c_char, c_int, c_void};
use std::io;
use std::mem::MaybeUninit;
use std::os::unix::ffi::OsStrExt;

use rustix::process::{Pid, WaitOptions, waitpid};

const STACK_BYTES: usize = 512 << 10;

struct Child<'a> {
    prepare: &'a dyn Fn() -> io::Result<()>,
    argv: &'a [*const c_char],
    envp: &'a [*const c_char],
    failure: Option<io::Error>,
}

/// `argv` starts with the program's path, and `env` has `NAME=value`.
pub fn spawn(
    argv: impl Iterator<Item = impl AsRef<OsStr>>,
    env: impl Iterator<Item = impl AsRef<OsStr>>,
    prepare: &dyn Fn() -> io::Result<()>,
) -> io::Result<Pid> {
    let (argv, env) = (c_strings(argv)?, c_strings(env)?);
    let mut child = Child {
        prepare,
        argv: &pointers(&argv),
        envp: &pointers(&env),
        failure: None,
    };
    let mut stack = Vec::<MaybeUninit<u128>>::with_capacity(STACK_BYTES / size_of::<u128>());
    let top = stack.spare_capacity_mut().as_mut_ptr_range().end;
    let flags = libc::CLONE_VM | libc::CLONE_VFORK | libc::SIGCHLD;
    // SAFETY: the child has a stack of its own, and this thread sleeps until it has called exec or
    // exit. So it stands in for this thread: it may use `child`, and even allocate.
    let pid = unsafe { libc::clone(run, top.cast(), flags, (&raw mut child).cast()) };
    let pid = Pid::from_raw(pid.max(0)).ok_or_else(io::Error::last_os_error)?;
    match child.failure {
        None => Ok(pid),
        Some(error) => waitpid(Some(pid), WaitOptions::empty())
            .map_err(Into::into)
            .and(Err(error)),
    }
}

extern "C" fn run(child: *mut c_void) -> c_int {
    // SAFETY: `spawn` passes a `Child`, and does not run again until this process has left it.
    let child = unsafe { &mut *child.cast::<Child>() };
    child.failure = Some((child.prepare)().err().unwrap_or_else(|| {
        // SAFETY: both arrays end in null, and point to strings that `spawn` keeps alive. Rust
        // ignores SIGPIPE, which programs must not inherit.
        unsafe {
            libc::signal(libc::SIGPIPE, libc::SIG_DFL);
            libc::execve(child.argv[0], child.argv.as_ptr(), child.envp.as_ptr());
        }
        io::Error::last_os_error()
    }));
    1
}

fn c_strings(words: impl Iterator<Item = impl AsRef<OsStr>>) -> io::Result<Vec<CString>> {
    words
        .map(|word| Ok(CString::new(word.as_ref().as_bytes())?))
        .collect()
}

fn pointers(strings: &[CString]) -> Vec<*const c_char> {
    strings
        .iter()
        .map(|string| string.as_ptr())
        .chain([std::ptr::null()])
        .collect()
}
