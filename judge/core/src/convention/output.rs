//! What comes back from one run.

use std::time::Duration;

use serde::{Deserialize, Serialize};

use super::ReadAnswer;
use crate::Limit;

/// The numbers of SIGHUP, SIGINT, SIGKILL and SIGTERM.
const SIGNALS_FROM_OUTSIDE: [i32; 4] = [1, 2, 9, 15];
/// Java and shells turn a signal into an exit status by adding this to its number.
const SIGNAL_STATUS_BASE: i32 = 128;

/// What one run gave, with everything that is particular to a language worked out.
#[derive(Clone, Debug, Default)]
pub struct Output {
    pub ending: Ending,
    pub input_wanted: InputWanted,
    /// It passed a limit only after its answer, which an adaptation has excused.
    pub went_on: bool,
    pub cpu: Duration,
    pub peak_memory_bytes: u64,
    /// The number of page faults, which unlike a time hardly varies from run to run. It is 0 where
    /// they are not counted.
    pub pages_touched: u64,
    /// An allocation was refused, which looks like a crash.
    pub out_of_memory: bool,
    /// An exception ended a thread, which leaves the exit status 0.
    pub thread_crashed: bool,
    /// What the call returned, if there was one and it came that far.
    pub returned: Option<Answer>,
    /// The file that is called into did not finish loading.
    pub failed_at_import: bool,
    /// The text of the file that was asked for, or else the names of the files that there are.
    pub file: Option<Result<String, Vec<String>>>,
    pub stdout: String,
    pub stderr: String,
    /// The part of `stderr` that explains a crash.
    pub crash_report: String,
}

/// Whether a program wanted more input than it was given.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum InputWanted {
    /// The input was given at once, so no wait could be seen.
    #[default]
    Unknown,
    NoMore,
    /// It was waiting when the run was ended, so what it printed ends with its prompt.
    More,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Answer {
    Text(String),
    /// The course has a format of its own, or an adaptation has found the answer.
    Read(ReadAnswer),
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
    /// The names of the same kind that the program does have.
    pub found: Vec<String>,
}

impl Answer {
    /// The answer as the rules take it.
    pub fn meant(&self) -> Option<&str> {
        match self {
            Self::Text(text) => Some(text),
            Self::Read(read) => Some(&read.meant),
            _ => None,
        }
    }
}

impl Ending {
    /// The signal with which something else on the machine has ended the run. The runner's own
    /// stops never show as one.
    pub fn signal_from_outside(self) -> Option<i32> {
        let signal = match self {
            Self::Crashed(Crash::Signal(signal)) => signal,
            Self::Exited(status) => status.checked_sub(SIGNAL_STATUS_BASE)?,
            _ => return None,
        };
        if SIGNALS_FROM_OUTSIDE.contains(&signal) {
            Some(signal)
        } else {
            None
        }
    }
}

impl Default for Ending {
    fn default() -> Self {
        Self::Exited(0)
    }
}
