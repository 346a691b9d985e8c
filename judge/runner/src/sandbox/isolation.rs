//! The levels of isolation. `docs/isolation.md` has their promises.

use std::fmt;
use std::path::PathBuf;

use serde::{Deserialize, Serialize};

use super::SandboxError;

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

/// How a program is kept from the rest of the machine. The levels sort from the strongest to the
/// weakest.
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
pub enum Gap {
    UnixSockets,
}

impl Isolation {
    pub const STRONGEST_FIRST: [Self; 3] = [Self::Namespaces, Self::Landlock, Self::None];

    /// Fails if isolated programs could read any of `private`, which must be resolved paths.
    pub fn check_hides(self, private: &[PathBuf]) -> Result<(), SandboxError> {
        if self == Self::None {
            return Ok(());
        }
        for &within in SYSTEM_PATHS {
            let Ok(folder) = std::fs::canonicalize(within) else {
                continue;
            };
            if let Some(private) = private.iter().find(|path| path.starts_with(&folder)) {
                return Err(SandboxError::Exposed {
                    private: private.clone(),
                    within,
                });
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
