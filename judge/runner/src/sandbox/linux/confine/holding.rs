//! The filter that makes the kernel hold some of a case's system calls, until the peak counter has
//! counted what they would change, has checked where a signal goes, or has typed a line.

use std::io;
use std::os::fd::{FromRawFd, OwnedFd};

use libc::c_long;
use seccompiler::{BpfProgram, SeccompAction};

use super::seccomp::{Argument, CallSet};
use super::syscalls::SIGNALLING;
use crate::sandbox::{Isolation, Launch};

/// The init passes this as a fifth argument of `wait4`, which takes only four. The filter does not
/// hold a wait that bears this mark.
pub const OWN_WAIT: i32 = 0x6a75_6467;

/// These calls can remove a file, or make it smaller.
#[rustfmt::skip]
const REMOVING: &[c_long] = &[
    libc::SYS_unlinkat, libc::SYS_renameat2, libc::SYS_truncate, libc::SYS_ftruncate,
    #[cfg(target_arch = "x86_64")] libc::SYS_unlink,
    #[cfg(target_arch = "x86_64")] libc::SYS_rmdir,
    #[cfg(target_arch = "x86_64")] libc::SYS_rename,
    #[cfg(target_arch = "x86_64")] libc::SYS_renameat,
];

/// The kinds of call that are held. `fork` is not among them: a signal can interrupt a held call,
/// and no program expects that of `fork`.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum HeldCall {
    Wait,
    NewThread,
    Removal,
    Signal,
    ReadOfStdin,
}

impl HeldCall {
    pub fn of(call: c_long) -> Self {
        match call {
            libc::SYS_wait4 | libc::SYS_waitid => Self::Wait,
            libc::SYS_clone | libc::SYS_clone3 => Self::NewThread,
            libc::SYS_read | libc::SYS_readv => Self::ReadOfStdin,
            _ if SIGNALLING.contains(&call) => Self::Signal,
            _ => Self::Removal,
        }
    }
}

/// Holds the calls of this thread, and of every thread and process that it starts. Gives the
/// descriptor from which the held calls are read.
pub fn hold_calls(launch: &Launch) -> io::Result<OwnedFd> {
    let mut program = holding_program(launch)?;
    rustix::thread::set_no_new_privs(true)?;
    // Linux 5.19 brought this flag. Before that, the filter is installed without it.
    match install(&mut program, libc::SECCOMP_FILTER_FLAG_WAIT_KILLABLE_RECV) {
        Ok(listener) => Ok(listener),
        Err(_) if can_let_calls_go() => install(&mut program, 0),
        Err(error) => Err(error),
    }
}

fn calls_to_hold(launch: &Launch) -> CallSet {
    let mut held = CallSet::default();
    held.always(REMOVING);
    held.always(&[libc::SYS_waitid]);
    held.when(libc::SYS_wait4, &[Argument(4).is_not(OWN_WAIT)]);
    held.when(libc::SYS_clone, &[Argument(0).has_bits(libc::CLONE_THREAD)]);
    // A case can make this call only without isolation. The C library blocks every signal around
    // it, and does not fork with it.
    held.always(&[libc::SYS_clone3]);
    // Before Linux 6.12, Landlock lets a case signal any process of its user, the judge among them.
    // A filter by itself cannot tell which processes are the case's own.
    if launch.isolation == Isolation::Landlock {
        held.always(SIGNALLING);
    }
    if launch.is_typed_at {
        for call in [libc::SYS_read, libc::SYS_readv] {
            held.when(call, &[Argument(0).is(libc::STDIN_FILENO)]);
        }
    }
    held
}

/// The library has no action that holds a call, and its filters kill a program of another
/// architecture. So this compiles with "log" standing for "hold", and then rewrites each return.
fn holding_program(launch: &Launch) -> io::Result<BpfProgram> {
    let filter = calls_to_hold(launch).compile(SeccompAction::Log, SeccompAction::Allow)?;
    let mut program = filter.into_program();
    for instruction in &mut program {
        if u32::from(instruction.code) != libc::BPF_RET {
            continue;
        }
        instruction.k = match instruction.k {
            libc::SECCOMP_RET_LOG => libc::SECCOMP_RET_USER_NOTIF,
            _ => libc::SECCOMP_RET_ALLOW,
        };
    }
    Ok(program)
}

/// Installs `program`, and gives its listener.
fn install(program: &mut BpfProgram, flags: libc::c_ulong) -> io::Result<OwnedFd> {
    let flags = flags | libc::SECCOMP_FILTER_FLAG_NEW_LISTENER;
    let program = libc::sock_fprog {
        len: program.len() as u16,
        filter: program.as_mut_ptr().cast(),
    };
    // SAFETY: the program outlives the call, and its instructions are laid out as the kernel's.
    let fd = unsafe {
        libc::syscall(
            libc::SYS_seccomp,
            libc::SECCOMP_SET_MODE_FILTER,
            flags,
            &program,
        )
    };
    if fd < 0 {
        return Err(io::Error::last_os_error());
    }
    // SAFETY: the descriptor is new.
    Ok(unsafe { OwnedFd::from_raw_fd(fd as i32) })
}

/// Before Linux 5.5, a held call could be answered, but could not be allowed to go on.
fn can_let_calls_go() -> bool {
    let system = rustix::system::uname();
    let release = system.release().to_string_lossy();
    let version: Vec<u32> = release
        .split(['.', '-'])
        .map_while(|number| number.parse().ok())
        .collect();
    version >= vec![5, 5]
}
