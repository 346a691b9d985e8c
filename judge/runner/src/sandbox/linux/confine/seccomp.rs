//! The system call filters: which calls a case may make, and with which arguments.

use std::collections::BTreeMap;
use std::io;

use rustix::process::Pid;
use seccompiler::{
    BackendError, BpfProgram, SeccompAction, SeccompCmpArgLen, SeccompCmpOp, SeccompCondition,
    SeccompFilter, SeccompRule,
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

/// The commands that send signals, take leases or enlarge pipes are left out.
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

/// These bits of a socket's type say what kind it is. The others are flags.
const SOCKET_KIND_BITS: i32 = 0xF;

/// A compiled filter.
pub struct Filter(BpfProgram);

impl Filter {
    /// Makes the filter for the init and its cases, inside their namespaces.
    pub fn for_namespaces() -> io::Result<Self> {
        const INIT: i32 = 1;
        let mut allowed = allowed_everywhere();
        allow_unix_sockets(&mut allowed);
        allowed.always(syscalls::IN_NAMESPACES);
        // The peak counter needs these. A case has no descriptor that takes them.
        for request in [
            libc::SECCOMP_IOCTL_NOTIF_RECV,
            libc::SECCOMP_IOCTL_NOTIF_SEND,
        ] {
            allowed.when(libc::SYS_ioctl, &[Argument(1).is(request as i32)]);
        }
        // The kernel would drop a signal to the init, but report success.
        for &call in syscalls::SIGNALLING {
            allowed.when(call, &[Argument(0).is_not(INIT)]);
        }
        allowed.allow_only_these()
    }

    /// Makes the filter for a case under Landlock. It may have Unix sockets only if Landlock can
    /// keep it from those of other programs.
    pub fn for_landlock(landlock_guards_unix_sockets: bool) -> io::Result<Self> {
        let mut allowed = allowed_everywhere();
        if landlock_guards_unix_sockets {
            allow_unix_sockets(&mut allowed);
        }
        allowed.always(syscalls::SIGNALLING);
        // An undumpable case would hide its open files from the init, which counts their size.
        allowed.when(
            libc::SYS_prctl,
            &[Argument(0).is_not(libc::PR_SET_DUMPABLE)],
        );
        allowed.allow_only_these()
    }

    /// Makes a filter that refuses signals to `processes`, and to the groups that they are in.
    pub fn shielding(processes: impl Iterator<Item = Pid>) -> io::Result<Self> {
        const OWN_GROUP: i32 = 0;
        const EVERYONE: i32 = -1;
        // A negative target names a process group.
        let targets = processes.flat_map(|pid| [pid.as_raw_pid(), -pid.as_raw_pid()]);
        let mut refused = CallSet::default();
        for target in targets.chain([OWN_GROUP, EVERYONE]) {
            for &call in syscalls::SIGNALLING {
                refused.when(call, &[Argument(0).is(target)]);
            }
        }
        let refusal = SeccompAction::Errno(libc::EPERM as u32);
        refused.compile(refusal, SeccompAction::Allow)
    }

    /// Applies the filter to this thread, and to all that it starts.
    pub fn install(&self) -> io::Result<()> {
        let applied = seccompiler::apply_filter(&self.0).map_err(io::Error::other);
        step("seccomp", applied)
    }

    pub fn into_program(self) -> BpfProgram {
        self.0
    }
}

/// Gives the calls that are allowed at both levels of isolation.
fn allowed_everywhere() -> CallSet {
    const THIS_PROCESS: i32 = 0;
    let mut allowed = CallSet::default();
    allowed.always(syscalls::EVERYWHERE);
    allowed.always(syscalls::OF_THIS_ARCHITECTURE);
    allowed.when(
        libc::SYS_clone,
        &[Argument(0).lacks_bits(FORBIDDEN_CLONE_FLAGS)],
    );
    for call in [libc::SYS_prlimit64, libc::SYS_sched_setaffinity] {
        allowed.when(call, &[Argument(0).is(THIS_PROCESS)]);
    }
    for command in FCNTL_COMMANDS {
        allowed.when(libc::SYS_fcntl, &[Argument(1).is(command)]);
    }
    for request in IOCTL_REQUESTS {
        allowed.when(libc::SYS_ioctl, &[Argument(1).is(request as i32)]);
    }
    // Before its third version, Landlock lets a file be emptied by opening it for reading. So
    // `O_TRUNC` is allowed only together with writing.
    for &(call, place_of_flags) in syscalls::OPENING {
        let flags = Argument(place_of_flags);
        allowed.when(call, &[flags.lacks_bits(libc::O_TRUNC)]);
        allowed.when(call, &[flags.masked_is(libc::O_ACCMODE, libc::O_WRONLY)]);
        allowed.when(call, &[flags.masked_is(libc::O_ACCMODE, libc::O_RDWR)]);
    }
    // Datagram sockets are left out, since one of such a pair could send to any address.
    for kind in [libc::SOCK_STREAM, libc::SOCK_SEQPACKET] {
        let is_unix = Argument(0).is(libc::AF_UNIX);
        let is_of_the_kind = Argument(1).masked_is(SOCKET_KIND_BITS, kind);
        allowed.when(libc::SYS_socketpair, &[is_unix, is_of_the_kind]);
    }
    allowed
}

fn allow_unix_sockets(allowed: &mut CallSet) {
    allowed.when(libc::SYS_socket, &[Argument(0).is(libc::AF_UNIX)]);
    allowed.always(syscalls::CONNECTING);
}

/// A set of system calls, of which some belong to it only with certain arguments.
#[derive(Default)]
pub struct CallSet {
    /// A call belongs to the set if all the tests of any one of its alternatives hold, or if its
    /// list of alternatives is empty.
    alternatives: BTreeMap<libc::c_long, Vec<Vec<ArgumentTest>>>,
}

impl CallSet {
    /// Adds `calls`, whatever their arguments.
    pub fn always(&mut self, calls: &[libc::c_long]) {
        for &call in calls {
            self.alternatives.insert(call, Vec::new());
        }
    }

    /// Adds `call` where all of `tests` hold.
    pub fn when(&mut self, call: libc::c_long, tests: &[ArgumentTest]) {
        let alternatives = self.alternatives.entry(call).or_default();
        alternatives.push(tests.to_vec());
    }

    /// Every other call fails with `ENOSYS`. Libraries take that for an old kernel, and fall back
    /// on calls that are allowed.
    fn allow_only_these(self) -> io::Result<Filter> {
        let refusal = SeccompAction::Errno(libc::ENOSYS as u32);
        self.compile(SeccompAction::Allow, refusal)
    }

    /// Makes a filter that does `on_match` for the calls in the set, and `otherwise` for the rest.
    pub fn compile(self, on_match: SeccompAction, otherwise: SeccompAction) -> io::Result<Filter> {
        let program = self.into_program(on_match, otherwise);
        program.map(Filter).map_err(io::Error::other)
    }

    fn into_program(
        self,
        on_match: SeccompAction,
        otherwise: SeccompAction,
    ) -> Result<BpfProgram, BackendError> {
        let mut rules_by_call = BTreeMap::new();
        for (call, alternatives) in self.alternatives {
            let rules: Result<Vec<_>, _> = alternatives.into_iter().map(rule).collect();
            rules_by_call.insert(call, rules?);
        }
        let architecture = std::env::consts::ARCH.try_into()?;
        SeccompFilter::new(rules_by_call, otherwise, on_match, architecture)?.try_into()
    }
}

fn rule(tests: Vec<ArgumentTest>) -> Result<SeccompRule, BackendError> {
    let conditions: Result<Vec<_>, _> = tests.into_iter().map(ArgumentTest::compile).collect();
    SeccompRule::new(conditions?)
}

/// An argument of a system call, by its place from 0. All that are tested are 32 bits wide.
#[derive(Clone, Copy)]
pub struct Argument(pub u8);

#[derive(Clone)]
pub struct ArgumentTest {
    argument: Argument,
    comparison: SeccompCmpOp,
    value: i32,
}

impl Argument {
    pub fn is(self, value: i32) -> ArgumentTest {
        self.test(SeccompCmpOp::Eq, value)
    }

    pub fn is_not(self, value: i32) -> ArgumentTest {
        self.test(SeccompCmpOp::Ne, value)
    }

    /// Holds if all of `bits` are set.
    pub fn has_bits(self, bits: i32) -> ArgumentTest {
        self.masked_is(bits, bits)
    }

    /// Holds if none of `bits` is set.
    pub fn lacks_bits(self, bits: i32) -> ArgumentTest {
        self.masked_is(bits, 0)
    }

    /// Holds if `argument & mask == value`.
    pub fn masked_is(self, mask: i32, value: i32) -> ArgumentTest {
        self.test(SeccompCmpOp::MaskedEq(mask as u64), value)
    }

    fn test(self, comparison: SeccompCmpOp, value: i32) -> ArgumentTest {
        ArgumentTest {
            argument: self,
            comparison,
            value,
        }
    }
}

impl ArgumentTest {
    fn compile(self) -> Result<SeccompCondition, BackendError> {
        let Argument(place) = self.argument;
        // A negative value keeps its 32 bits, and is not extended to 64.
        let value = u64::from(self.value as u32);
        SeccompCondition::new(place, SeccompCmpArgLen::Dword, self.comparison, value)
    }
}
