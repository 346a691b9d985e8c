//! What one run may use.

use std::time::Duration;

use serde::{Deserialize, Serialize};

/// A case that has more processes or more threads than these at once is stopped.
pub const MAX_PROCESSES: usize = 128;
pub const MAX_THREADS: usize = 1024;
/// A case may add so many files and folders to its own.
pub const MAX_NEW_FILES: u64 = 4096;

const MAX_STACK_BYTES: u64 = 1 << 30;
/// A run is stopped when it has used this multiple of its time limit.
const CPU_OVERSHOOT: f64 = 1.25;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Limits {
    /// The user and system time of the whole process tree.
    pub cpu: Duration,
    /// The resident memory of the whole process tree.
    pub memory_bytes: u64,
    pub output_bytes: u64,
    /// What a case may add to its scratch folder.
    pub disk_bytes: u64,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Limit {
    Cpu,
    Wall,
    Memory,
    Output,
    Disk,
    Processes,
}

impl Limits {
    /// Letting a run overshoot a little tells a near miss, which deserves a second try, from a
    /// clear one.
    pub fn cpu_kill(self) -> Duration {
        self.cpu.mul_f64(CPU_OVERSHOOT)
    }

    /// The same limits, under which a run is stopped as soon as it has used `cpu`.
    pub fn stopping_at(self, cpu: Duration) -> Self {
        Self {
            cpu: cpu.div_f64(CPU_OVERSHOOT),
            ..self
        }
    }

    /// Deep recursion may use all of the memory limit. Each thread reserves as much, which the
    /// system refuses beyond the memory that it has.
    pub fn stack_bytes(self) -> u64 {
        self.memory_bytes.min(MAX_STACK_BYTES)
    }

    /// The backstop for a program that sleeps or blocks.
    pub fn wall(self) -> Duration {
        self.cpu * 2 + Duration::from_secs(1)
    }
}
