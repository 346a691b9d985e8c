//! The filter that holds a case's calls for the peak counter, which also checks its signals.

use std::io;
use std::os::fd::{FromRawFd, OwnedFd};

use libc::c_long;
use seccompiler::SeccompAction;
use seccompiler::SeccompCmpOp::{MaskedEq, Ne};

use super::seccomp::Matches;
use super::syscalls::SIGNALLING;
use crate::sandbox::Isolation;

/// As the fifth argument of `wait4`, which has four, it lets the init's own waits pass.
pub const OWN_WAIT: i32 = 0x6a75_6467;

#[rustfmt::skip]
const REMOVING: &[c_long] = &[
    libc::SYS_unlinkat, libc::SYS_renameat2, libc::SYS_truncate, libc::SYS_ftruncate,
    #[cfg(target_arch = "x86_64")] libc::SYS_unlink,
    #[cfg(target_arch = "x86_64")] libc::SYS_rmdir,
    #[cfg(target_arch = "x86_64")] libc::SYS_rename,
    #[cfg(target_arch = "x86_64")] libc::SYS_renameat,
];

/// Not `fork`: a signal can interrupt a held call, and no program expects that of it.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Held {
    Wait,
    NewThread,
    Removal,
    Signal,
}

impl Held {
    pub fn of(call: c_long) -> Self {
        match call {
            libc::SYS_wait4 | libc::SYS_waitid => Self::Wait,
            libc::SYS_clone | libc::SYS_clone3 => Self::NewThread,
            _ if SIGNALLING.contains(&call) => Self::Signal,
            _ => Self::Removal,
        }
    }
}

/// For this thread, and all that it starts. Gives the descriptor from which the calls are read.
pub fn hold_calls(isolation: Isolation) -> io::Result<OwnedFd> {
    let mut held = Matches::default();
    held.always(REMOVING);
    held.always(&[libc::SYS_waitid]);
    held.when(libc::SYS_wait4, &[(4, Ne, OWN_WAIT)]);
    held.when(
        libc::SYS_clone,
        &[(0, MaskedEq(libc::CLONE_THREAD as u64), libc::CLONE_THREAD)],
    );
    // Only without isolation. The C library blocks every signal around it, and does not fork with it.
    held.always(&[libc::SYS_clone3]);
    // Before Linux 6.12, Landlock lets a case signal any process of its user, the judge among them.
    // A filter by itself cannot tell which processes are the case's own.
    if isolation == Isolation::Landlock {
        held.always(SIGNALLING);
    }
    let mut program = held.compile(SeccompAction::Log, SeccompAction::Allow)?.0;
    // The library has no such action, and kills a program of another architecture.
    let returns = program
        .iter_mut()
        .filter(|step| u32::from(step.code) == libc::BPF_RET);
    for step in returns {
        let is_held = step.k == libc::SECCOMP_RET_LOG;
        step.k = if is_held {
            libc::SECCOMP_RET_USER_NOTIF
        } else {
            libc::SECCOMP_RET_ALLOW
        };
    }

    rustix::thread::set_no_new_privs(true)?;
    let program = libc::sock_fprog {
        len: program.len() as u16,
        filter: program.as_mut_ptr().cast(),
    };
    let install = |flags: libc::c_ulong| {
        let flags = flags | libc::SECCOMP_FILTER_FLAG_NEW_LISTENER;
        // SAFETY: the program outlives the call, and its steps are laid out as the kernel's.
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
    };
    // Linux 5.19 brought the flag, and 5.5 the letting go of a held call.
    install(libc::SECCOMP_FILTER_FLAG_WAIT_KILLABLE_RECV).or_else(|error| match can_let_go() {
        true => install(0),
        false => Err(error),
    })
}

fn can_let_go() -> bool {
    let name = rustix::system::uname();
    let release = name.release().to_string_lossy();
    release
        .split(['.', '-'])
        .map_while(|number| number.parse::<u32>().ok())
        .ge([5, 5])
}
