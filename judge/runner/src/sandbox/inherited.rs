//! Limits that the judge inherits, as from `ulimit`, and cannot lift. A failure that one of them may
//! have caused is no verdict.

use std::sync::LazyLock;
use std::time::Duration;

use npuzzle_core::base::limits::MAX_THREADS;
use npuzzle_core::{Ending, Limit, Limits};
use regex::Regex;

use super::{MAX_OPEN_FILES, Resource, SandboxError, platform};

static NO_MEMORY: LazyLock<Regex> = LazyLock::new(|| {
    Regex::new("(?i)memory|alloc|not reserve|failed to map|(start|create|spawn).* thread").unwrap()
});
static NO_PROCESS: LazyLock<Regex> = LazyLock::new(|| {
    Regex::new("(?i)resource temporarily unavailable|cannot fork|(t start new|create( new)? native) thread").unwrap()
});

/// In bytes, seconds or a count.
#[derive(Clone, Copy, Debug)]
pub struct Inherited {
    pub resource: Resource,
    pub limit: u64,
    /// For it never to matter to a program that keeps to the judge's own limits.
    pub needed: u64,
}

impl Resource {
    /// Of `ulimit`.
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

/// Those that are below what `limits` allow.
pub fn too_low(limits: Limits) -> Vec<Inherited> {
    all(limits)
        .filter(|found| found.limit < found.needed)
        .collect()
}

/// For a run that has failed. `words` are all that it printed.
pub fn rule_out(
    limits: Limits,
    ending: Ending,
    cpu: Duration,
    words: &[&str],
) -> Result<(), SandboxError> {
    let says = |sign: &Regex| words.iter().any(|text| sign.is_match(text));
    let has = |sign: &str| words.iter().any(|text| text.contains(sign));
    let may_be_the_cause = |&Inherited {
                                resource,
                                limit,
                                needed,
                            }: &Inherited| {
        let is_low = limit < needed;
        match (resource, ending) {
            (Resource::FileSize, Ending::Stopped(Limit::Disk)) => is_low,
            (_, Ending::Stopped(own)) if own != Limit::Wall => false,
            (Resource::Stack, Ending::Crashed(_) | Ending::Exited(139)) => is_low,
            (Resource::Stack, _) => is_low && has("Stack overflow"),
            (Resource::AddressSpace | Resource::Data, _) => is_low || says(&NO_MEMORY),
            (Resource::Cpu, _) => is_low && cpu.as_secs_f64() >= 0.8 * limit as f64,
            (Resource::FileSize, _) => is_low && (has("File size limit") || has("File too large")),
            (Resource::OpenFiles, _) => is_low,
            (Resource::Processes, _) => is_low && ending != Ending::Exited(0) || says(&NO_PROCESS),
        }
    };
    all(limits)
        .find(may_be_the_cause)
        .map_or(Ok(()), |found| Err(SandboxError::Limited(found)))
}

fn all(limits: Limits) -> impl Iterator<Item = Inherited> {
    let with_need = move |(resource, limit): (Resource, _)| Inherited {
        resource,
        limit,
        needed: resource.needed(limits),
    };
    platform::hard_limits().into_iter().map(with_need)
}
