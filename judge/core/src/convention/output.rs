//! What comes back from one run.

use std::time::Duration;

use serde::{Deserialize, Serialize};

use super::Reading;
use crate::Limit;

/// With everything that is particular to a language worked out.
#[derive(Clone, Debug, Default)]
pub struct Output {
    pub ending: Ending,
    pub cpu: Duration,
    pub peak_memory_bytes: u64,
    /// Page faults, which unlike times hardly vary from run to run. 0 where they are not counted.
    pub pages_touched: u64,
    /// An allocation was refused, which looks like a crash.
    pub out_of_memory: bool,
    /// An exception ended a thread, which leaves the exit status 0.
    pub thread_crashed: bool,
    /// Of a call, if it came that far.
    pub returned: Option<Answer>,
    /// The file that is called into did not finish loading.
    pub failed_at_import: bool,
    /// The file that was asked for, or else the names of those that there are.
    pub file: Option<Result<String, Vec<String>>>,
    pub stdout: String,
    pub stderr: String,
    /// The part of `stderr` that explains a crash.
    pub crash_report: String,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Answer {
    Text(String),
    /// Where the course has a format of its own.
    Read(Reading),
    /// The call returned something that is no answer.
    WrongType {
        type_name: String,
        shown: String,
    },
    Missing(Missing),
    NeverReturned,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Ending {
    Exited(i32),
    Crashed(Crash),
    /// A run can also pass its time or memory limit and end by itself between two samples, so
    /// those measurements must be compared with the limits too.
    Stopped(Limit),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Crash {
    BadAddress,
    Abort,
    Arithmetic,
    Signal(i32),
}

/// A name in the call that the program does not have.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Missing {
    pub name: String,
    pub is_attribute: bool,
    /// Those of its kind that it has.
    pub found: Vec<String>,
}

impl Answer {
    /// As the rules take it.
    pub fn meant(&self) -> Option<&str> {
        match self {
            Self::Text(text) | Self::Read(Reading { meant: text, .. }) => Some(text),
            _ => None,
        }
    }
}

impl Ending {
    /// SIGHUP, SIGINT, SIGKILL or SIGTERM, which the runner's own stops never show as. Java and
    /// shells turn those into an exit status.
    pub fn signal_from_outside(self) -> Option<i32> {
        match self {
            Self::Crashed(Crash::Signal(signal @ (1 | 2 | 9 | 15))) => Some(signal),
            Self::Exited(status @ (129 | 130 | 137 | 143)) => Some(status - 128),
            _ => None,
        }
    }
}

impl Default for Ending {
    fn default() -> Self {
        Self::Exited(0)
    }
}
