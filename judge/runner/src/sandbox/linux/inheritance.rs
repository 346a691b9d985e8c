//! What a process takes over from whoever started the judge, and what of that can be undone.

use std::mem::MaybeUninit;

use rustix::process::{self, Rlimit, getrlimit, setrlimit};

use crate::sandbox::Resource;

const RESOURCES: [(Resource, process::Resource); 7] = [
    (Resource::Stack, process::Resource::Stack),
    (Resource::AddressSpace, process::Resource::As),
    (Resource::Data, process::Resource::Data),
    (Resource::Cpu, process::Resource::Cpu),
    (Resource::FileSize, process::Resource::Fsize),
    (Resource::OpenFiles, process::Resource::Nofile),
    (Resource::Processes, process::Resource::Nproc),
];

/// Raises each soft limit to its hard limit, and sets the two signals that the judge relies on.
/// The judge calls this before it starts any thread.
pub fn lift_soft_limits() {
    for (resource, in_the_kernel) in RESOURCES {
        // Each case gets a stack of its own size.
        if resource == Resource::Stack {
            continue;
        }
        let maximum = getrlimit(in_the_kernel).maximum;
        let lifted = Rlimit {
            current: maximum,
            maximum,
        };
        let _ = setrlimit(in_the_kernel, lifted);
    }
    // SAFETY: neither action runs any code. A write past the limit is then an error that can be
    // explained, and children can be waited for.
    unsafe {
        libc::signal(libc::SIGXFSZ, libc::SIG_IGN);
        libc::signal(libc::SIGCHLD, libc::SIG_DFL);
    }
}

/// Gives each hard limit that is finite.
pub fn hard_limits() -> Vec<(Resource, u64)> {
    let mut limits = Vec::new();
    for (resource, in_the_kernel) in RESOURCES {
        if let Some(maximum) = getrlimit(in_the_kernel).maximum {
            limits.push((resource, maximum));
        }
    }
    limits
}

/// Gives every signal but `SIGPIPE` its default action, and blocks none. The init calls this, so
/// that no case finds a signal ignored or blocked. As process 1 it then gets no signal from within
/// its namespace, since it handles none.
pub fn reset_signals() {
    let mut empty_set = MaybeUninit::uninit();
    // SAFETY: the default action needs nothing of this process, and the set is filled before it is
    // read.
    unsafe {
        for signal in (1..32).filter(|&signal| signal != libc::SIGPIPE) {
            libc::signal(signal, libc::SIG_DFL);
        }
        libc::sigemptyset(empty_set.as_mut_ptr());
        libc::sigprocmask(libc::SIG_SETMASK, empty_set.as_ptr(), std::ptr::null_mut());
    }
}
