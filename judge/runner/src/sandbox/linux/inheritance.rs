//! What a process takes over from whoever started the judge, and what of that can be undone.

use std::mem::MaybeUninit;

use rustix::process::{
    Rlimit, getrlimit, setrlimit, {self},
};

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

/// For the judge, before it starts any thread.
pub fn lift_soft_limits() {
    // Each case gets a stack of its own size.
    for (_, resource) in RESOURCES
        .into_iter()
        .filter(|(ours, _)| *ours != Resource::Stack)
    {
        let maximum = getrlimit(resource).maximum;
        let _ = setrlimit(
            resource,
            Rlimit {
                current: maximum,
                maximum,
            },
        );
    }
    // SAFETY: neither action runs any code. A write past the limit is then an error that can be
    // explained, and children can be waited for.
    unsafe {
        libc::signal(libc::SIGXFSZ, libc::SIG_IGN);
        libc::signal(libc::SIGCHLD, libc::SIG_DFL);
    }
}

/// Those that are finite.
pub fn hard_limits() -> Vec<(Resource, u64)> {
    RESOURCES
        .into_iter()
        .filter_map(|(ours, its)| Some((ours, getrlimit(its).maximum?)))
        .collect()
}

/// For the init, so that no case finds a signal ignored or blocked. As process 1 it then gets no
/// signal from within, since it handles none.
pub fn reset_signals() {
    let mut none = MaybeUninit::uninit();
    // SAFETY: the default action needs nothing of this process, and the set is filled before it is read.
    unsafe {
        for signal in (1..32).filter(|&signal| signal != libc::SIGPIPE) {
            libc::signal(signal, libc::SIG_DFL);
        }
        libc::sigemptyset(none.as_mut_ptr());
        libc::sigprocmask(libc::SIG_SETMASK, none.as_ptr(), std::ptr::null_mut());
    }
}
