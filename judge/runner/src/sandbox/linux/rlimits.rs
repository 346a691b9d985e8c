//! Sets the limits of the calling process, never above those that it has inherited.

use std::io;
use std::time::Duration;

use rustix::process::{self, Resource, Rlimit};

/// Sets the soft limit on the stack. The init enforces the memory limit, so a program that raises
/// this one further does no harm.
pub fn allow_stack(bytes: u64) -> io::Result<()> {
    let maximum = process::getrlimit(Resource::Stack).maximum;
    let current = Some(bytes.min(maximum.unwrap_or(u64::MAX)));
    process::setrlimit(Resource::Stack, Rlimit { current, maximum })?;
    Ok(())
}

/// Sets both the soft and the hard limit, so that the program cannot raise it again.
pub fn cap(resource: Resource, wanted: u64) -> io::Result<()> {
    let allowed = process::getrlimit(resource).maximum.unwrap_or(u64::MAX);
    let value = Some(wanted.min(allowed));
    let limit = Rlimit {
        current: value,
        maximum: value,
    };
    process::setrlimit(resource, limit)?;
    Ok(())
}

/// For a process of the judge's own that reads a student's file.
pub fn limit_this_process(cpu: Duration, memory_bytes: u64) -> io::Result<()> {
    cap(Resource::Cpu, cpu.as_secs())?;
    cap(Resource::Data, memory_bytes)?;
    cap(Resource::Core, 0)
}
