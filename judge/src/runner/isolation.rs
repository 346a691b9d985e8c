//! The levels of isolation, and the choice among them. `docs/isolation.md` has their promises.

use std::fmt;
use std::path::PathBuf;
use std::time::Duration;

use serde::{Deserialize, Serialize};

use crate::convention::Ending;
use super::{Launch, RunnerError, platform, run_once};
use crate::limits::Limits;

/// What compilers, interpreters and a shell need of the system. It leaves out the places where
/// people keep their own files, such as `/usr/src`, `/usr/local/share`, `/opt` and most of `/etc`.
pub const SYSTEM_PATHS: &[&str] = &[
    "/bin",
    "/lib",
    "/lib64",
    "/usr/bin",
    "/usr/include",
    "/usr/lib",
    "/usr/lib64",
    "/usr/libexec",
    "/usr/local/bin",
    "/usr/local/include",
    "/usr/local/lib",
    "/usr/share/matplotlib",
    "/usr/share/zoneinfo",
    "/etc/alternatives",
    "/etc/ld.so.cache",
    "/etc/matplotlibrc",
    "/sys/devices/system/cpu",
];

/// From the strongest to the weakest.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Isolation {
    Namespaces,
    Landlock,
    None,
}

/// A promise that a level makes on a current kernel, but not on this one.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "kebab-case")]
#[cfg_attr(not(linux_runner), expect(dead_code))]
pub enum Gap {
    Signals,
    UnixSockets,
}

impl Isolation {
    pub const STRONGEST_FIRST: [Self; 3] = [Self::Namespaces, Self::Landlock, Self::None];

    /// `wanted` if it works, or without one the strongest that does.
    pub fn choose(wanted: Option<Self>) -> Result<Self, RunnerError> {
        if let Some(level) = wanted {
            return level.probe().map(|()| level);
        }
        for level in Self::STRONGEST_FIRST {
            match level.probe() {
                Err(RunnerError::Unavailable { .. }) => {}
                result => return result.map(|()| level),
            }
        }
        Ok(Self::None)
    }

    /// Runs a trivial command, since some systems allow the first steps and refuse a later one.
    pub fn probe(self) -> Result<(), RunnerError> {
        if self == Self::None {
            return Ok(());
        }
        let launch = Launch { args: vec!["-c".into(), ":".into()], ..Launch::new(self, "/bin/sh") };
        let cpu = Duration::from_secs(10);
        let limits =
            Limits { cpu, memory_bytes: 64 << 20, output_bytes: 1024, disk_bytes: 1 << 20 };
        let cause = match run_once(&launch, b"", limits) {
            Ok(raw) if raw.ending == Ending::Exited(0) => return Ok(()),
            Ok(raw) => format!("/bin/sh: {:?} {}", raw.ending, raw.stderr.text()),
            Err(RunnerError::CannotStart { cause, .. }) => cause,
            Err(other) => return Err(other),
        };
        Err(RunnerError::Unavailable { isolation: self, cause })
    }

    pub fn gaps(self) -> Vec<Gap> {
        platform::gaps(self)
    }

    /// Fails if isolated programs could read any of `private`, which must be resolved paths.
    pub fn check_hides(self, private: &[PathBuf]) -> Result<(), RunnerError> {
        for &within in SYSTEM_PATHS.iter().filter(|_| self != Self::None) {
            let Ok(folder) = std::fs::canonicalize(within) else { continue };
            if let Some(private) = private.iter().find(|path| path.starts_with(&folder)) {
                return Err(RunnerError::Exposed { private: private.clone(), within });
            }
        }
        Ok(())
    }
}

impl fmt::Display for Isolation {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        self.serialize(f)
    }
}

impl npuzzle_core::i18n::Variable for Isolation {
    fn value(&self) -> npuzzle_core::i18n::FluentValue<'static> {
        self.to_string().into()
    }
}
