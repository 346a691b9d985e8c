//! The lists of system calls from which `seccomp` makes its filters. A call that a filter does not
//! name fails with `ENOSYS`, and so do those that kernels add later and those of the x32 ABI.
//!
//! These are left out on purpose: tracing, new namespaces, System V and POSIX IPC, keys,
//! `io_uring`, `bpf`, `memfd_create` and `fallocate` (memory and disk that sampling would miss),
//! extended attributes, file watches, and changes of scheduling priority.

use libc::*;

/// A case may make these calls with any arguments, at both levels of isolation.
#[rustfmt::skip]
pub const EVERYWHERE: &[c_long] = &[
    // Memory
    SYS_brk, SYS_mmap, SYS_munmap, SYS_mremap, SYS_mprotect, SYS_madvise, SYS_msync, SYS_mincore,
    SYS_membarrier, SYS_get_mempolicy,
    // Descriptors
    SYS_read, SYS_readv, SYS_pread64, SYS_preadv, SYS_write, SYS_writev, SYS_pwrite64, SYS_pwritev,
    SYS_lseek, SYS_close, SYS_close_range, SYS_dup, SYS_dup3, SYS_pipe2, SYS_eventfd2, SYS_flock,
    SYS_fsync, SYS_fdatasync, SYS_ftruncate, SYS_ppoll, SYS_pselect6, SYS_epoll_create1,
    SYS_epoll_ctl, SYS_epoll_pwait,
    // Files
    SYS_fstat, SYS_newfstatat, SYS_statx, SYS_statfs, SYS_fstatfs, SYS_faccessat, SYS_faccessat2,
    SYS_getdents64, SYS_getcwd, SYS_chdir, SYS_fchdir, SYS_readlinkat, SYS_mkdirat, SYS_unlinkat,
    SYS_renameat2, SYS_linkat, SYS_symlinkat, SYS_umask,
    // Sockets that are already open
    SYS_sendto, SYS_recvfrom, SYS_sendmsg, SYS_recvmsg, SYS_shutdown, SYS_getsockname,
    SYS_getpeername, SYS_getsockopt, SYS_setsockopt,
    // Processes and threads
    SYS_execve, SYS_exit, SYS_exit_group, SYS_wait4, SYS_waitid, SYS_futex, SYS_set_tid_address,
    SYS_set_robust_list, SYS_rseq, SYS_sched_yield, SYS_sched_getaffinity,
    SYS_sched_getparam, SYS_sched_getscheduler, SYS_sched_get_priority_max,
    SYS_sched_get_priority_min, SYS_getcpu, SYS_getpriority, SYS_getrusage, SYS_times,
    // Signals
    SYS_rt_sigaction, SYS_rt_sigprocmask, SYS_rt_sigreturn, SYS_rt_sigsuspend, SYS_rt_sigpending,
    SYS_rt_sigtimedwait, SYS_sigaltstack, SYS_restart_syscall,
    // Time
    SYS_clock_gettime, SYS_clock_getres, SYS_clock_nanosleep, SYS_nanosleep, SYS_gettimeofday,
    SYS_getitimer, SYS_setitimer, SYS_timer_create, SYS_timer_settime, SYS_timer_gettime,
    SYS_timer_delete,
    // Facts
    SYS_getpid, SYS_getppid, SYS_gettid, SYS_getpgid, SYS_getsid, SYS_getuid, SYS_geteuid,
    SYS_getresuid, SYS_getgid, SYS_getegid, SYS_getresgid, SYS_getgroups, SYS_capget, SYS_uname,
    SYS_sysinfo, SYS_getrandom,
    // Without a capability these can only keep the ids that there are, as `posix_spawn` does.
    SYS_setuid, SYS_setgid, SYS_setresuid, SYS_setresgid,
];

/// These calls are as harmless, but not every architecture has them.
#[rustfmt::skip]
#[cfg(target_arch = "x86_64")]
pub const OF_THIS_ARCHITECTURE: &[c_long] = &[
    SYS_arch_prctl, SYS_stat, SYS_lstat, SYS_access, SYS_readlink, SYS_getdents, SYS_creat,
    SYS_mkdir, SYS_rmdir, SYS_unlink, SYS_rename, SYS_renameat, SYS_link, SYS_symlink, SYS_pipe,
    SYS_dup2, SYS_poll, SYS_select, SYS_epoll_create, SYS_epoll_wait, SYS_fork, SYS_vfork,
    SYS_pause, SYS_alarm, SYS_time, SYS_getpgrp, SYS_getrlimit, SYS_setrlimit,
];

/// These are `renameat`, `getrlimit` and `setrlimit`, which the `libc` crate does not name here.
#[cfg(target_arch = "aarch64")]
pub const OF_THIS_ARCHITECTURE: &[c_long] = &[38, 163, 164];

/// These calls open a file. Each comes with the place of its flags among its arguments.
pub const OPENING: &[(c_long, u8)] = &[
    (SYS_openat, 2),
    #[cfg(target_arch = "x86_64")]
    (SYS_open, 1),
];

/// These calls send a signal. Each takes its target as the first argument.
pub const SIGNALLING: &[c_long] = &[SYS_kill, SYS_tkill, SYS_tgkill];

/// These calls join one socket to another.
pub const CONNECTING: &[c_long] = &[SYS_bind, SYS_listen, SYS_accept, SYS_accept4, SYS_connect];

/// These calls are harmless where only the scratch folder is writable, and process 1 can end
/// everyone. Landlock does not govern the first few, and relies on a case staying in its process
/// group.
#[rustfmt::skip]
pub const IN_NAMESPACES: &[c_long] = &[
    #[cfg(target_arch = "x86_64")]
    SYS_chmod,
    SYS_fchmod, SYS_fchmodat, SYS_utimensat, SYS_truncate, SYS_setsid, SYS_setpgid, SYS_prctl,
    // The init needs these, and runs under the same filter. A case lacks the capabilities to abuse
    // them.
    SYS_mount, SYS_umount2, SYS_setgroups, SYS_capset, SYS_pidfd_open, SYS_seccomp,
];
