//! Runs a command on many inputs, under limits. It knows no languages and no puzzles.
//!
//! ```text
//! judge ── requests ──▶ init ── stdin ──────────────────▶ case ──▶ its children
//!       ◀─ outcomes ───      ◀─ stdout, stderr, channel ──
//! ```
//!
//! A [`Sandbox`] is a handle on one init: this same binary, executed again. The init starts each
//! case, watches it, and ends its whole process tree. It is a process of its own because a child
//! inherits its parent's peak memory, because it must adopt the case's orphans and nothing else,
//! and because it can still clean up when the judge is killed.

#![allow(unsafe_code)]

pub mod init;
pub mod interrupt;
mod outcome;
mod protocol;
mod sandbox;

use std::ffi::OsString;
use std::io;
use std::time::Duration;

use serde::{Deserialize, Serialize};

pub use outcome::{Ending, Limit, Outcome};
pub use sandbox::Sandbox;

/// The name of the isolation in force, for reports.
pub const ISOLATION: &str = "none";

/// A case with more processes than this at once is stopped.
pub const MAX_PROCESSES: usize = 128;

/// The command that a sandbox runs for every input.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Launch {
    pub program: OsString,
    pub args: Vec<OsString>,
    /// Added to a minimal environment.
    pub env: Vec<(OsString, OsString)>,
    /// `None` is a fresh, empty folder for each run.
    pub working_dir: Option<OsString>,
    pub answer_stream: AnswerStream,
}

/// The stream that [`Limits::output_bytes`] applies to. Of the others only the ends are kept.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum AnswerStream {
    #[default]
    Stdout,
    /// File descriptor 3, which prints cannot disturb.
    Channel,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Limits {
    /// User and system time of the whole process tree.
    pub cpu: Duration,
    /// Resident memory of the whole process tree.
    pub memory_bytes: u64,
    pub output_bytes: u64,
}

impl Limits {
    /// Letting a run overshoot a little tells a near miss, which deserves a second try, from a
    /// clear one.
    fn cpu_kill(self) -> Duration {
        self.cpu.mul_f64(1.25)
    }

    /// The backstop for a program that sleeps or blocks.
    pub fn wall(self) -> Duration {
        self.cpu * 2 + Duration::from_secs(1)
    }
}

/// A fault of the judge or of the machine, never of the program that was run.
#[derive(Debug)]
pub enum RunnerError {
    CannotStart { program: OsString, cause: String },
    Broken(io::Error),
    Interrupted,
}

impl From<io::Error> for RunnerError {
    fn from(error: io::Error) -> Self {
        Self::Broken(error)
    }
}

/// For a command that runs only once, such as a compiler.
pub fn run_once(launch: &Launch, input: &[u8], limits: Limits) -> Result<Outcome, RunnerError> {
    Sandbox::open(launch)?.run(input, limits, &|| false)
}
