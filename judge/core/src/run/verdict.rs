//! From what a run gave to a verdict.

use std::time::Duration;

use serde::{Deserialize, Serialize};

use crate::convention::Missing;
use crate::puzzle::rules::WrongAnswer;
use crate::{Answer, Crash, Ending, Limit, Limits, Output, Puzzle, Rules};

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
    Missing(Missing),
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

pub fn judge(
    rules: &Rules,
    puzzles: &[Puzzle],
    limits: Limits,
    output: &Output,
    answer: &Answer,
) -> Result<(), Fault> {
    match (of_the_ending(limits, output), answer) {
        (Ok(()) | Err(Fault::ExitStatus(_)), Answer::Missing(missing)) => {
            return Err(Fault::Missing(missing.clone()));
        }
        (ending, _) => ending?,
    }
    match answer {
        Answer::Missing(_) | Answer::NeverReturned => Err(Fault::NeverReturned),
        Answer::WrongType { type_name, .. } => Err(Fault::WrongType {
            type_name: type_name.clone(),
        }),
        Answer::Text(text) => rules.check(puzzles, text).map_err(Fault::Wrong),
        Answer::Read(reading) => reading.check(rules, puzzles).map_err(Fault::Wrong),
    }
    .map_err(|fault| {
        if output.thread_crashed {
            Fault::ThreadCrashed
        } else {
            fault
        }
    })
}

/// Limits come before the exit status, since a limit may have caused it.
pub fn of_the_ending(limits: Limits, output: &Output) -> Result<(), Fault> {
    match output.ending {
        Ending::Stopped(Limit::Output) => Err(Fault::TooMuchOutput),
        Ending::Stopped(Limit::Disk) => Err(Fault::TooManyFiles),
        Ending::Stopped(Limit::Processes) => Err(Fault::TooManyProcesses),
        Ending::Stopped(Limit::Memory) => Err(Fault::TooMuchMemory),
        Ending::Stopped(Limit::Cpu) => Err(Fault::TooSlow { limit: limits.cpu }),
        _ if output.out_of_memory || output.peak_memory_bytes > limits.memory_bytes => {
            Err(Fault::TooMuchMemory)
        }
        _ if output.cpu > limits.cpu => Err(Fault::TooSlow { limit: limits.cpu }),
        Ending::Stopped(Limit::Wall) => Err(Fault::Asleep {
            backstop: limits.wall(),
        }),
        Ending::Crashed(crash) => Err(Fault::Crashed(crash)),
        Ending::Exited(0) => Ok(()),
        Ending::Exited(status) => Err(Fault::ExitStatus(status)),
    }
}

/// Whether the run failed by so little time, or in such a way, that other cases running beside it
/// may be the cause.
pub fn deserves_a_run_alone(limits: Limits, output: &Output) -> bool {
    match output.ending {
        // As the kernel does when a machine or a cluster's job is out of memory.
        ending if ending.signal_from_outside().is_some() => true,
        Ending::Exited(_) => output.cpu > limits.cpu,
        // One that used next to no time was asleep, and would be again.
        Ending::Stopped(Limit::Wall) => output.cpu > limits.cpu / 4,
        _ => false,
    }
}
