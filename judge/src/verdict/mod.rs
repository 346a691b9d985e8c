//! From a case and a run to a verdict. Pure: every command that judges comes through here.

use std::time::Duration;

use serde::{Deserialize, Serialize};

use crate::problem::{Case, Rules, WrongAnswer};
use crate::runner::{Crash, Ending, Limit, Limits};
use crate::toolchain::{Reply, Run};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Verdict {
    Accepted,
    WrongAnswer,
    TimeLimitExceeded,
    MemoryLimitExceeded,
    OutputLimitExceeded,
    RuntimeError,
    CompileError,
    Skipped,
    JudgeError,
    NeedsAttention,
}

/// Why a run was not accepted.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Fault {
    Wrong(WrongAnswer),
    WrongType { type_name: String },
    TooSlow { limit: Duration },
    Asleep { backstop: Duration },
    TooMuchMemory,
    TooMuchOutput,
    TooManyFiles,
    TooManyProcesses,
    Crashed(Crash),
    ExitStatus(i32),
    NoClass(Vec<String>),
    NoMethod(Vec<String>),
    NeverReturned,
    ThreadCrashed,
}

impl Fault {
    pub fn verdict(&self) -> Verdict {
        match self {
            Self::Wrong(_) | Self::WrongType { .. } => Verdict::WrongAnswer,
            Self::TooSlow { .. } | Self::Asleep { .. } => Verdict::TimeLimitExceeded,
            Self::TooMuchMemory => Verdict::MemoryLimitExceeded,
            Self::TooMuchOutput | Self::TooManyFiles => Verdict::OutputLimitExceeded,
            _ => Verdict::RuntimeError,
        }
    }
}

/// Limits come before the exit status, since a limit may have caused it.
pub fn judge(rules: &Rules, case: &Case, limits: Limits, run: &Run) -> Result<(), Fault> {
    match run.ending {
        Ending::Stopped(Limit::Output) => Err(Fault::TooMuchOutput),
        Ending::Stopped(Limit::Disk) => Err(Fault::TooManyFiles),
        Ending::Stopped(Limit::Processes) => Err(Fault::TooManyProcesses),
        Ending::Stopped(Limit::Memory) => Err(Fault::TooMuchMemory),
        Ending::Stopped(Limit::Cpu) => Err(Fault::TooSlow { limit: limits.cpu }),
        _ if run.out_of_memory || run.peak_memory_bytes > limits.memory_bytes => {
            Err(Fault::TooMuchMemory)
        }
        _ if run.cpu > limits.cpu => Err(Fault::TooSlow { limit: limits.cpu }),
        Ending::Stopped(Limit::Wall) => Err(Fault::Asleep { backstop: limits.wall() }),
        Ending::Crashed(crash) => Err(Fault::Crashed(crash)),
        Ending::Exited(status) => match &run.reply {
            Reply::NoClass(found) => Err(Fault::NoClass(found.clone())),
            Reply::NoMethod(found) => Err(Fault::NoMethod(found.clone())),
            _ if status != 0 => Err(Fault::ExitStatus(status)),
            Reply::Text(text) if run.thread_crashed => {
                rules.check(&case.puzzles, text).map_err(|_| Fault::ThreadCrashed)
            }
            _ if run.thread_crashed => Err(Fault::ThreadCrashed),
            Reply::NeverReturned => Err(Fault::NeverReturned),
            Reply::WrongType { type_name, .. } => {
                Err(Fault::WrongType { type_name: type_name.clone() })
            }
            Reply::Text(text) => rules.check(&case.puzzles, text).map_err(Fault::Wrong),
        },
    }
}

/// Whether the run failed by so little time, or in such a way, that other cases running beside it
/// may be the cause.
pub fn deserves_a_run_alone(limits: Limits, run: &Run) -> bool {
    match run.ending {
        // As the kernel does when a machine or a cluster's job is out of memory.
        ending if ending.signal_from_outside().is_some() => true,
        Ending::Exited(_) => run.cpu > limits.cpu,
        // One that used next to no time was asleep, and would be again.
        Ending::Stopped(Limit::Wall) => run.cpu > limits.cpu / 4,
        _ => false,
    }
}
