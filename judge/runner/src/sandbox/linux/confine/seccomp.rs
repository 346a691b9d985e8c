//! System call filters.

use std::collections::BTreeMap;
use std::io;

use rustix::process::Pid;
use seccompiler::SeccompCmpOp::{
    Eq, MaskedEq, Ne, {self},
};
use seccompiler::{
    BackendError, BpfProgram, SeccompAction, SeccompCmpArgLen, SeccompCondition, SeccompFilter,
    SeccompRule,
};

use super::{step, syscalls};

const FORBIDDEN_CLONE_FLAGS: i32 = libc::CLONE_NEWUSER
    | libc::CLONE_NEWNS
    | libc::CLONE_NEWPID
    | libc::CLONE_NEWNET
    | libc::CLONE_NEWIPC
    | libc::CLONE_NEWUTS
    | libc::CLONE_NEWCGROUP
    // This one would make a case's child the fork server's.
    | libc::CLONE_PARENT;

/// Not those that send signals, take leases or enlarge pipes.
const FCNTL_COMMANDS: [i32; 9] = [
    libc::F_DUPFD,
    libc::F_DUPFD_CLOEXEC,
    libc::F_GETFD,
    libc::F_SETFD,
    libc::F_GETFL,
    libc::F_SETFL,
    libc::F_GETLK,
    libc::F_SETLK,
    libc::F_SETLKW,
];

const IOCTL_REQUESTS: [libc::Ioctl; 6] = [
    libc::TCGETS,
    libc::TIOCGWINSZ,
    libc::FIONREAD,
    libc::FIONBIO,
    libc::FIOCLEX,
    libc::FIONCLEX,
];

pub struct Filter(pub BpfProgram);

/// The place of an argument, and what it must be. All that are tested are 32 bits wide.
type Condition = (u8, SeccompCmpOp, i32);

/// A call matches if all the conditions of any one alternative hold, or if it has no alternatives.
#[derive(Default)]
pub struct Matches(BTreeMap<libc::c_long, Vec<Vec<Condition>>>);

impl Filter {
    pub fn for_namespaces() -> io::Result<Self> {
        let mut allowed = Matches::allowed_everywhere(true);
        allowed.always(syscalls::IN_NAMESPACES);
        // For the peak counter. A case has no descriptor that takes them.
        for request in [
            libc::SECCOMP_IOCTL_NOTIF_RECV,
            libc::SECCOMP_IOCTL_NOTIF_SEND,
        ] {
            allowed.when(libc::SYS_ioctl, &[(1, Eq, request as i32)]);
        }
        // The kernel would drop a signal to the init, but report success.
        syscalls::SIGNALLING
            .iter()
            .for_each(|&call| allowed.when(call, &[(0, Ne, 1)]));
        allowed.only_these()
    }

    pub fn for_landlock(has_unix_sockets: bool) -> io::Result<Self> {
        let mut allowed = Matches::allowed_everywhere(has_unix_sockets);
        allowed.always(syscalls::SIGNALLING);
        // An undumpable case would hide its open files from the init, which counts their size.
        allowed.when(libc::SYS_prctl, &[(0, Ne, libc::PR_SET_DUMPABLE)]);
        allowed.only_these()
    }

    /// Refuses signals to `processes`, and to the groups that they are in.
    pub fn shielding(processes: impl Iterator<Item = Pid>) -> io::Result<Self> {
        let (own_group, everyone) = (0, -1);
        let pids = processes.flat_map(|pid| [pid.as_raw_pid(), -pid.as_raw_pid()]);
        let mut refused = Matches::default();
        for target in pids.chain([own_group, everyone]) {
            syscalls::SIGNALLING
                .iter()
                .for_each(|&call| refused.when(call, &[(0, Eq, target)]));
        }
        refused.compile(
            SeccompAction::Errno(libc::EPERM as u32),
            SeccompAction::Allow,
        )
    }

    pub fn install(&self) -> io::Result<()> {
        step(
            "seccomp",
            seccompiler::apply_filter(&self.0).map_err(io::Error::other),
        )
    }
}

impl Matches {
    fn allowed_everywhere(has_unix_sockets: bool) -> Self {
        let bits = |mask: i32| MaskedEq(mask as u64);
        let mut allowed = Self::default();
        allowed.always(syscalls::EVERYWHERE);
        allowed.always(syscalls::OF_THIS_ARCHITECTURE);
        allowed.when(libc::SYS_clone, &[(0, bits(FORBIDDEN_CLONE_FLAGS), 0)]);
        for on_itself in [libc::SYS_prlimit64, libc::SYS_sched_setaffinity] {
            allowed.when(on_itself, &[(0, Eq, 0)]);
        }
        FCNTL_COMMANDS
            .iter()
            .for_each(|&command| allowed.when(libc::SYS_fcntl, &[(1, Eq, command)]));
        IOCTL_REQUESTS
            .iter()
            .for_each(|&request| allowed.when(libc::SYS_ioctl, &[(1, Eq, request as i32)]));
        // Before its third version, Landlock lets a file be emptied by opening it for reading.
        for &(call, flags) in syscalls::OPENING {
            allowed.when(call, &[(flags, bits(libc::O_TRUNC), 0)]);
            allowed.when(call, &[(flags, bits(libc::O_ACCMODE), libc::O_WRONLY)]);
            allowed.when(call, &[(flags, bits(libc::O_ACCMODE), libc::O_RDWR)]);
        }
        // A pair of datagram sockets could send to any address.
        let (unix, socket_type) = ((0, Eq, libc::AF_UNIX), bits(0xF));
        for connected in [libc::SOCK_STREAM, libc::SOCK_SEQPACKET] {
            allowed.when(
                libc::SYS_socketpair,
                &[unix.clone(), (1, socket_type.clone(), connected)],
            );
        }
        if has_unix_sockets {
            allowed.when(libc::SYS_socket, &[unix]);
            allowed.always(syscalls::CONNECTING);
        }
        allowed
    }

    pub fn always(&mut self, calls: &[libc::c_long]) {
        self.0.extend(calls.iter().map(|&call| (call, Vec::new())));
    }

    pub fn when(&mut self, call: libc::c_long, conditions: &[Condition]) {
        self.0.entry(call).or_default().push(conditions.to_vec());
    }

    /// Libraries take `ENOSYS` for an old kernel, and fall back on calls that are allowed.
    fn only_these(self) -> io::Result<Filter> {
        self.compile(
            SeccompAction::Allow,
            SeccompAction::Errno(libc::ENOSYS as u32),
        )
    }

    pub fn compile(self, on_match: SeccompAction, otherwise: SeccompAction) -> io::Result<Filter> {
        let condition = |(place, test, value): Condition| {
            SeccompCondition::new(
                place,
                SeccompCmpArgLen::Dword,
                test,
                u64::from(value as u32),
            )
        };
        let rule = |all: Vec<Condition>| {
            SeccompRule::new(all.into_iter().map(condition).collect::<Result<_, _>>()?)
        };
        let build = || -> Result<BpfProgram, BackendError> {
            let mut rules = BTreeMap::new();
            for (call, alternatives) in self.0 {
                rules.insert(
                    call,
                    alternatives
                        .into_iter()
                        .map(rule)
                        .collect::<Result<_, _>>()?,
                );
            }
            SeccompFilter::new(
                rules,
                otherwise,
                on_match,
                std::env::consts::ARCH.try_into()?,
            )?
            .try_into()
        };
        build().map(Filter).map_err(io::Error::other)
    }
}
