//! Which levels of isolation work on this machine.

use std::time::Duration;

use npuzzle_core::{Ending, Limits};

use super::{Gap, Isolation, Launch, SandboxError, platform, run_once};

impl Isolation {
    /// Gives `wanted` if it works. If no level is wanted, gives the strongest that works.
    pub fn choose(wanted: Option<Self>) -> Result<Self, SandboxError> {
        if let Some(level) = wanted {
            level.probe()?;
            return Ok(level);
        }
        for level in Self::STRONGEST_FIRST {
            match level.probe() {
                Ok(()) => return Ok(level),
                Err(SandboxError::Unavailable { .. }) => {}
                Err(error) => return Err(error),
            }
        }
        Ok(Self::None)
    }

    /// Checks that this level works. It runs a trivial command, since some systems allow the first
    /// steps and refuse a later one.
    pub fn probe(self) -> Result<(), SandboxError> {
        if self == Self::None {
            return Ok(());
        }
        let launch = Launch {
            args: vec!["-c".into(), ":".into()],
            ..Launch::new(self, "/bin/sh")
        };
        let limits = Limits {
            cpu: Duration::from_secs(10),
            memory_bytes: 64 << 20,
            output_bytes: 1024,
            disk_bytes: 1 << 20,
        };
        let cause = match run_once(&launch, b"", limits) {
            Ok(raw) if raw.ending == Ending::Exited(0) => return Ok(()),
            Ok(raw) => format!("/bin/sh: {:?} {}", raw.ending, raw.stderr.text()),
            Err(SandboxError::CannotStart { cause, .. }) => cause,
            Err(other) => return Err(other),
        };
        Err(SandboxError::Unavailable {
            isolation: self,
            cause,
        })
    }

    /// Lists the promises of this level that this machine cannot keep.
    pub fn gaps(self) -> Vec<Gap> {
        platform::gaps(self)
    }
}
