//! Limits that the judge inherits, as from `ulimit`, and cannot lift. A failure that one of them
//! may have caused is no verdict.

use std::sync::LazyLock;
use std::time::Duration;

use npuzzle_core::base::limits::MAX_THREADS;
use npuzzle_core::{Ending, Limit, Limits};
use regex::Regex;

use super::{MAX_OPEN_FILES, Resource, SandboxError, platform};

/// A shell gives this status for a command that died of `SIGSEGV`.
const SEGFAULT_STATUS: i32 = 139;

/// Runtimes say such things when they are refused memory.
static NO_MEMORY: LazyLock<Regex> = LazyLock::new(|| {
    Regex::new("(?i)memory|alloc|not reserve|failed to map|(start|create|spawn).* thread").unwrap()
});
/// Runtimes say such things when they are refused a process or a thread.
static NO_PROCESS: LazyLock<Regex> = LazyLock::new(|| {
    Regex::new("(?i)resource temporarily unavailable|cannot fork|(t start new|create( new)? native) thread").unwrap()
});

/// One hard limit of the judge's. Its numbers are bytes, seconds or a count, as the resource has
/// it.
#[derive(Clone, Copy, Debug)]
pub struct Inherited {
    pub resource: Resource,
    pub limit: u64,
    /// With this much, the limit never matters to a program that keeps to the judge's own limits.
    pub needed: u64,
}

impl Resource {
    /// Gives the option of `ulimit` that sets this limit.
    pub fn flag(self) -> &'static str {
        match self {
            Self::Stack => "-s",
            Self::AddressSpace => "-v",
            Self::Data => "-d",
            Self::Cpu => "-t",
            Self::FileSize => "-f",
            Self::OpenFiles => "-n",
            Self::Processes => "-u",
        }
    }

    fn needed(self, limits: Limits) -> u64 {
        match self {
            Self::Stack => limits.stack_bytes(),
            // Java and numpy reserve far more than they use, and so does each thread.
            Self::AddressSpace | Self::Data => 4 * limits.memory_bytes + (4 << 30),
            Self::Cpu => limits.cpu_kill().as_secs() + 1,
            Self::FileSize => limits.disk_bytes + 1,
            Self::OpenFiles => MAX_OPEN_FILES,
            Self::Processes => 2 * MAX_THREADS as u64,
        }
    }
}

impl Inherited {
    fn is_low(&self) -> bool {
        self.limit < self.needed
    }

    fn may_have_caused(&self, run: &FailedRun) -> bool {
        match run.ending {
            // The kernel's limit on the size of a file looks like the judge's own limit on the
            // disk.
            Ending::Stopped(Limit::Disk) => {
                return self.resource == Resource::FileSize && self.is_low();
            }
            // A program may hang because it was refused something.
            Ending::Stopped(Limit::Wall) => {}
            // It has passed one of the judge's own limits, whatever else held it back.
            Ending::Stopped(_) => return false,
            _ => {}
        }
        match self.resource {
            Resource::Stack => {
                let has_crashed = matches!(
                    run.ending,
                    Ending::Crashed(_) | Ending::Exited(SEGFAULT_STATUS)
                );
                self.is_low() && (has_crashed || run.has_printed("Stack overflow"))
            }
            Resource::AddressSpace | Resource::Data => {
                self.is_low() || run.has_printed_match(&NO_MEMORY)
            }
            Resource::Cpu => {
                let came_near = run.cpu.as_secs_f64() >= 0.8 * self.limit as f64;
                self.is_low() && came_near
            }
            Resource::FileSize => {
                self.is_low()
                    && (run.has_printed("File size limit") || run.has_printed("File too large"))
            }
            Resource::OpenFiles => self.is_low(),
            Resource::Processes => {
                let ended_badly = run.ending != Ending::Exited(0);
                (self.is_low() && ended_badly) || run.has_printed_match(&NO_PROCESS)
            }
        }
    }
}

struct FailedRun<'a> {
    ending: Ending,
    cpu: Duration,
    printed: &'a [&'a str],
}

impl FailedRun<'_> {
    fn has_printed(&self, words: &str) -> bool {
        self.printed.iter().any(|text| text.contains(words))
    }

    fn has_printed_match(&self, pattern: &Regex) -> bool {
        self.printed.iter().any(|text| pattern.is_match(text))
    }
}

/// Lists the inherited limits that are below what `limits` allow a program.
pub fn too_low(limits: Limits) -> Vec<Inherited> {
    all(limits).filter(Inherited::is_low).collect()
}

/// Fails if an inherited limit may be why a run has failed. `printed` is all that the run printed.
pub fn rule_out(
    limits: Limits,
    ending: Ending,
    cpu: Duration,
    printed: &[&str],
) -> Result<(), SandboxError> {
    let run = FailedRun {
        ending,
        cpu,
        printed,
    };
    match all(limits).find(|inherited| inherited.may_have_caused(&run)) {
        Some(inherited) => Err(SandboxError::Limited(inherited)),
        None => Ok(()),
    }
}

fn all(limits: Limits) -> impl Iterator<Item = Inherited> {
    let hard_limits = platform::hard_limits().into_iter();
    hard_limits.map(move |(resource, limit)| Inherited {
        resource,
        limit,
        needed: resource.needed(limits),
    })
}
