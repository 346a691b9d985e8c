//! Isolation. Whatever can be is done once, in the init; the rest between fork and exec.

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
use rustix::process::{
    DumpableBehavior, Resource, {self},
};
use rustix::thread::CapabilitySet;

pub use holding::{Held, OWN_WAIT, hold_calls};

use super::scratch::ScratchSpace;
use super::{procfs, rlimits};
use crate::sandbox::isolation::SYSTEM_PATHS;
use crate::sandbox::{Gap, Isolation, Launch};
use identity::Identity;

const DEVICES: [&str; 4] = ["/dev/null", "/dev/zero", "/dev/random", "/dev/urandom"];

pub struct Confinement(Option<Isolated>);

struct Isolated {
    identity: Identity,
    max_tasks: u64,
    means: Means,
}

enum Means {
    /// Only the change of user.
    User,
    Namespaces {
        last_pid: Option<File>,
    },
    Landlock {
        rules: landlock::Rules,
        filter: seccomp::Filter,
    },
}

pub fn gaps(isolation: Isolation) -> Vec<Gap> {
    if isolation == Isolation::Landlock {
        landlock::gaps()
    } else {
        Vec::new()
    }
}

/// Whether nothing else would keep a case from signalling the judge.
pub fn needs_signals_held(isolation: Isolation) -> bool {
    isolation == Isolation::Landlock && !landlock::scopes_signals()
}

impl Confinement {
    /// With namespaces this returns in a new process, which is the init from then on.
    pub fn enter(launch: &Launch, scratch: &ScratchSpace) -> io::Result<Self> {
        let must_leave_root = launch.never_as_root && process::geteuid().is_root();
        if launch.isolation == Isolation::None && !must_leave_root {
            return Ok(Self(None));
        }
        let identity = match Identity::choose()? {
            Identity::Same if must_leave_root => {
                return Err(io::Error::other("root cannot become another user here"));
            }
            // With nothing else to hide them, root's folders must stay closed.
            _ if launch.isolation == Isolation::None => Identity::Nobody {
                key_to_folders: CapabilitySet::empty(),
            },
            identity => identity,
        };
        // Sampling stops a fork loop; this only caps what it can do meanwhile. The kernel may count
        // all of the user's tasks against it, so it must leave other cases room.
        let max_tasks = procfs::threads_on_machine() + 4 * MAX_THREADS as u64;
        let readable = SYSTEM_PATHS
            .iter()
            .map(Path::new)
            .chain(launch.readable.iter().map(Path::new));
        let (readable, writable) = (
            readable.collect::<Vec<_>>(),
            launch.writable.as_ref().map(Path::new),
        );

        let means = if launch.isolation == Isolation::None {
            Means::User
        } else if launch.isolation == Isolation::Namespaces {
            namespaces::enter(identity)?;
            let last_pid = root::build_and_enter(&readable, writable)?;
            // Inherited by every case, which saves compiling it for each.
            seccomp::Filter::for_namespaces()?.install()?;
            Means::Namespaces { last_pid }
        } else {
            let writable: Vec<&Path> = writable.into_iter().chain([scratch.root()]).collect();
            let rules = landlock::Rules::new(&readable, &writable)?;
            let has_sockets = !landlock::gaps().contains(&Gap::UnixSockets);
            Means::Landlock {
                rules,
                filter: seccomp::Filter::for_landlock(has_sockets)?,
            }
        };
        // Closes the init's own entries in /proc to a case that is the same user.
        process::set_dumpable_behavior(DumpableBehavior::NotDumpable)?;
        process::umask(rustix::fs::Mode::from_raw_mode(0o022));
        Ok(Self(Some(Isolated {
            identity,
            max_tasks,
            means,
        })))
    }

    /// Otherwise a case's own process number would tell it how often the last one forked.
    pub fn restart_pids(&self) {
        if let Some(Isolated {
            means: Means::Namespaces {
                last_pid: Some(file),
            },
            ..
        }) = &self.0
        {
            let _ = file.write_at(b"1", 0);
        }
    }

    /// Between fork and exec.
    pub fn apply_to_child(&self, is_fork_server: bool) -> io::Result<()> {
        let Some(Isolated {
            identity,
            max_tasks,
            means,
        }) = &self.0
        else {
            return Ok(());
        };
        identity.assume()?;
        rlimits::cap(Resource::Nproc, *max_tasks)?;
        let is_landlock = matches!(means, Means::Landlock { .. });
        // Without isolation, the kernel may have no filters.
        if is_fork_server && !matches!(means, Means::User) || is_landlock {
            let own = is_fork_server.then(process::getpid);
            seccomp::Filter::shielding(process::getppid().into_iter().chain(own))?.install()?;
        }
        if let Means::Landlock { rules, filter } = means {
            rules.enforce()?;
            filter.install()?;
        }
        Ok(())
    }
}

/// Names the step that failed, since that is all that `doctor` can show of a refusal.
fn step<T, E: Into<io::Error>>(name: &str, result: Result<T, E>) -> io::Result<T> {
    result.map_err(|error| io::Error::other(format!("{name}: {}", error.into())))
}
