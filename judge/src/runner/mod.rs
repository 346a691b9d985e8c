//! Runs a command on many inputs, isolated and under limits. It knows no languages and no puzzles.
//!
//! `platform` is the one seam between systems. Each side of it provides a `Sandbox`, and says what
//! its levels of isolation lack.

mod environment;
mod folder;
pub mod interrupt;
mod isolation;
mod outcome;
mod privilege;

#[cfg(linux_runner)]
mod linux;
#[cfg(any(not(linux_runner), test))]
mod portable;
#[cfg(linux_runner)]
use linux as platform;
#[cfg(not(linux_runner))]
use portable as platform;

use std::ffi::OsString;
use std::io;
use std::path::PathBuf;
use std::time::Duration;

use serde::{Deserialize, Serialize};

pub use folder::private_folder;
pub use isolation::{Gap, Isolation};
pub use outcome::{Crash, Ending, Limit, Outcome};
pub use platform::{Sandbox, run_as_init_if_asked};
pub use privilege::never_as_root;

/// A case with more than these at once is stopped.
pub const MAX_PROCESSES: usize = 128;
pub const MAX_THREADS: usize = 1024;

/// The command that a sandbox runs for every input. Paths are `OsString`s, which serde carries
/// even when they are not Unicode.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Launch {
    pub isolation: Isolation,
    /// Refuses to run it as root, even without isolation.
    pub never_as_root: bool,
    pub program: OsString,
    pub args: Vec<OsString>,
    /// Added to a minimal environment.
    pub env: Vec<(OsString, OsString)>,
    /// `None` is the scratch folder, which is fresh and empty for each run.
    pub working_dir: Option<OsString>,
    pub answer_stream: AnswerStream,
    /// With the system's own folders, all that an isolated command can read. Absent ones are passed over.
    pub readable: Vec<OsString>,
    /// A folder that it may write beside the scratch folder, and that outlasts the run.
    pub writable: Option<OsString>,
    /// Arguments that make `program` a fork server, from which cases start faster. The runner
    /// uses `args` whenever the server is unavailable, so both must behave alike.
    pub fork_server_args: Option<Vec<OsString>>,
}

impl Launch {
    pub fn new(isolation: Isolation, program: impl Into<OsString>) -> Self {
        Self {
            isolation,
            never_as_root: privilege::is_never_as_root(),
            program: program.into(),
            args: Vec::new(),
            env: Vec::new(),
            working_dir: None,
            answer_stream: AnswerStream::Stdout,
            readable: Vec::new(),
            writable: None,
            fork_server_args: None,
        }
    }
}

/// The stream that [`Limits::output_bytes`] applies to. Of the others only the ends are kept.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum AnswerStream {
    Stdout,
    /// A stream that prints cannot disturb: the file named by `JUDGE_CHANNEL` if that is set, or
    /// else descriptor 3.
    Channel,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Limits {
    /// User and system time of the whole process tree.
    pub cpu: Duration,
    /// Resident memory of the whole process tree.
    pub memory_bytes: u64,
    pub output_bytes: u64,
    /// All the files in the scratch folder.
    pub disk_bytes: u64,
}

/// One sample of a running case.
struct Usage {
    processes: usize,
    threads: usize,
    cpu: Duration,
    memory_bytes: u64,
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

    fn passed_by(self, usage: &Usage) -> Option<Limit> {
        if usage.processes > MAX_PROCESSES || usage.threads > MAX_THREADS {
            Some(Limit::Processes)
        } else if usage.memory_bytes > self.memory_bytes {
            Some(Limit::Memory)
        } else {
            (usage.cpu > self.cpu_kill()).then_some(Limit::Cpu)
        }
    }
}

/// A fault of the judge or of the machine, never of the program that was run.
#[derive(Debug)]
pub enum RunnerError {
    CannotStart {
        program: OsString,
        cause: String,
    },
    /// The level was asked for by name.
    Unavailable {
        isolation: Isolation,
        cause: String,
    },
    /// Something that programs must not read lies within a folder that they must.
    Exposed {
        private: PathBuf,
        within: &'static str,
    },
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
