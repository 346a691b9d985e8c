//! Isolates cases from the machine. Whatever can be done once is done in the init, by
//! [`Confinement::enter`]. The rest is done in each child, between fork and exec.

mod holding;
mod identity;
mod landlock;
mod namespaces;
mod root;
mod seccomp;
mod syscalls;

use std::fs::File;
use std::io;
use std::os::unix::fs::FileExt;
use std::path::Path;

use npuzzle_core::base::limits::MAX_THREADS;
use rustix::process::{self, DumpableBehavior, Pid, Resource};
use rustix::thread::CapabilitySet;

pub use holding::{HeldCall, OWN_WAIT, hold_calls};

use super::scratch::ScratchSpace;
use super::{procfs, rlimits};
use crate::sandbox::isolation::SYSTEM_PATHS;
use crate::sandbox::{Gap, Isolation, Launch};
use identity::Identity;

const DEVICES: [&str; 4] = ["/dev/null", "/dev/zero", "/dev/random", "/dev/urandom"];

/// What the init has prepared for confining its children. It holds nothing if they are not
/// confined.
pub struct Confinement(Option<Confined>);

struct Confined {
    identity: Identity,
    /// The kernel's limit on the processes and threads of the case's user.
    max_tasks: u64,
    means: Means,
}

enum Means {
    /// There is no isolation, and only the user changes.
    User,
    Namespaces {
        /// The file that sets the next process number, if the kernel has it.
        last_pid: Option<File>,
    },
    Landlock {
        rules: landlock::LandlockRules,
        filter: seccomp::Filter,
    },
}

/// Lists the promises of `isolation` that this kernel cannot keep.
pub fn gaps(isolation: Isolation) -> Vec<Gap> {
    if isolation == Isolation::Landlock && !landlock::guards_unix_sockets() {
        return vec![Gap::UnixSockets];
    }
    Vec::new()
}

/// Says whether only the holding of its calls can keep a case from signalling the judge.
pub fn needs_signals_held(isolation: Isolation) -> bool {
    isolation == Isolation::Landlock && !landlock::scopes_signals()
}

impl Confinement {
    /// Does the init's part. With namespaces this returns in a new process, which is the init from
    /// then on.
    pub fn enter(launch: &Launch, scratch: &ScratchSpace) -> io::Result<Self> {
        let must_leave_root = launch.never_as_root && process::geteuid().is_root();
        if launch.isolation == Isolation::None && !must_leave_root {
            return Ok(Self(None));
        }
        let mut identity = Identity::choose()?;
        if must_leave_root && matches!(identity, Identity::Same) {
            return Err(io::Error::other("root cannot become another user here"));
        }
        if launch.isolation == Isolation::None {
            // With nothing else to hide them, root's folders must stay closed.
            identity = Identity::Nobody {
                key_to_folders: CapabilitySet::empty(),
            };
        }
        let max_tasks = max_tasks();
        let means = match launch.isolation {
            Isolation::None => Means::User,
            Isolation::Namespaces => enter_namespaces(launch, identity)?,
            Isolation::Landlock => prepare_landlock(launch, scratch)?,
        };
        // This closes the init's own entries in /proc to a case that is the same user.
        process::set_dumpable_behavior(DumpableBehavior::NotDumpable)?;
        process::umask(rustix::fs::Mode::from_raw_mode(0o022));
        Ok(Self(Some(Confined {
            identity,
            max_tasks,
            means,
        })))
    }

    /// Makes process numbers start from the lowest again. Otherwise a case's own number would tell
    /// it how often the last case forked.
    pub fn restart_pids(&self) {
        if let Some(confined) = &self.0
            && let Means::Namespaces { last_pid } = &confined.means
            && let Some(file) = last_pid
        {
            let _ = file.write_at(b"1", 0);
        }
    }

    /// Confines the first process of a case. It runs in that process, between fork and exec.
    pub fn apply_to_case(&self) -> io::Result<()> {
        self.apply_to_child(None)
    }

    /// Confines a fork server, and so each case that it forks. It runs in the server, between fork
    /// and exec.
    pub fn apply_to_fork_server(&self) -> io::Result<()> {
        self.apply_to_child(Some(process::getpid()))
    }

    fn apply_to_child(&self, server: Option<Pid>) -> io::Result<()> {
        let Some(confined) = &self.0 else {
            return Ok(());
        };
        confined.identity.assume()?;
        rlimits::cap(Resource::Nproc, confined.max_tasks)?;
        match &confined.means {
            // Without isolation, the kernel may have no filters.
            Means::User => {}
            // The filter that the child has inherited shields the init, but not a server.
            Means::Namespaces { .. } => {
                if server.is_some() {
                    shield_init_and(server)?;
                }
            }
            Means::Landlock { rules, filter } => {
                shield_init_and(server)?;
                rules.enforce()?;
                filter.install()?;
            }
        }
        Ok(())
    }
}

/// Sampling stops a fork loop, and this limit only caps what it can do meanwhile. The kernel may
/// count all of the user's tasks against it, so it must leave other cases room.
fn max_tasks() -> u64 {
    let existing = procfs::threads_on_machine().unwrap_or(u32::MAX.into());
    existing + 4 * MAX_THREADS as u64
}

fn enter_namespaces(launch: &Launch, identity: Identity) -> io::Result<Means> {
    namespaces::enter(identity)?;
    let writable = launch.writable.as_ref().map(Path::new);
    let last_pid = root::build_and_enter(&readable_paths(launch), writable)?;
    // Every case inherits this filter, which saves compiling it for each.
    seccomp::Filter::for_namespaces()?.install()?;
    Ok(Means::Namespaces { last_pid })
}

fn prepare_landlock(launch: &Launch, scratch: &ScratchSpace) -> io::Result<Means> {
    let mut writable = Vec::new();
    if let Some(folder) = &launch.writable {
        writable.push(Path::new(folder));
    }
    writable.push(scratch.root());
    let rules = landlock::LandlockRules::new(&readable_paths(launch), &writable)?;
    let filter = seccomp::Filter::for_landlock(landlock::guards_unix_sockets())?;
    Ok(Means::Landlock { rules, filter })
}

fn readable_paths(launch: &Launch) -> Vec<&Path> {
    let of_the_system = SYSTEM_PATHS.iter().map(Path::new);
    let of_the_launch = launch.readable.iter().map(Path::new);
    of_the_system.chain(of_the_launch).collect()
}

/// Keeps this process and its descendants from signalling the init, which is its parent, or
/// `server`.
fn shield_init_and(server: Option<Pid>) -> io::Result<()> {
    let shielded = [process::getppid(), server];
    seccomp::Filter::shielding(shielded.into_iter().flatten())?.install()
}

/// Names the step that failed, since that is all that `doctor` can show of a refusal.
fn step<T, E: Into<io::Error>>(name: &str, result: Result<T, E>) -> io::Result<T> {
    result.map_err(|error| io::Error::other(format!("{name}: {}", error.into())))
}
