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
            Self::TooManyProcesses
            | Self::Crashed(_)
            | Self::ExitStatus(_)
            | Self::Missing(_)
            | Self::NeverReturned
            | Self::ThreadCrashed => Verdict::RuntimeError,
        }
    }
}

/// Judges how the run ended, and then its answer.
pub fn judge(
    rules: &Rules,
    puzzles: &[Puzzle],
    limits: Limits,
    output: &Output,
    answer: &Answer,
) -> Result<(), Fault> {
    let ending = of_the_ending(limits, output);
    // A name that is missing says more than the exit status that it may have caused.
    if let Answer::Missing(missing) = answer
        && matches!(ending, Ok(()) | Err(Fault::ExitStatus(_)))
    {
        return Err(Fault::Missing(missing.clone()));
    }
    ending?;

    let result = of_the_answer(rules, puzzles, answer);
    if result.is_err() && output.thread_crashed {
        return Err(Fault::ThreadCrashed);
    }
    result
}

pub fn of_the_answer(rules: &Rules, puzzles: &[Puzzle], answer: &Answer) -> Result<(), Fault> {
    match answer {
        Answer::Text(text) => rules.check(puzzles, text).map_err(Fault::Wrong),
        Answer::Read(read) => read.check(rules, puzzles).map_err(Fault::Wrong),
        Answer::WrongType { type_name, .. } => Err(Fault::WrongType {
            type_name: type_name.clone(),
        }),
        Answer::Missing(_) | Answer::NeverReturned => Err(Fault::NeverReturned),
    }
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
    // The kernel sends such a signal when a machine or a cluster's job is out of memory.
    if output.ending.signal_from_outside().is_some() {
        return true;
    }
    match output.ending {
        Ending::Exited(_) => output.cpu > limits.cpu,
        // One that used next to no time was asleep, and would be again.
        Ending::Stopped(Limit::Wall) => output.cpu > limits.cpu / 4,
        _ => false,
    }
}
