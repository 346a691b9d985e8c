//! Runs a command on many inputs, isolated and under limits. It knows no languages and no puzzles.
//!
//! A [`Launch`] describes the command, and opens a [`Sandbox`]. Each run takes an [`Input`], and
//! gives a [`RawOutput`].
//!
//! `platform` is the one seam between systems: it is `linux` or `portable`. Each provides a
//! `Sandbox`, and says what its levels of isolation lack. The opening comment of `linux` explains
//! its processes and pipes.

mod copy;
mod environment;
mod folder;
mod free_memory;
pub mod inherited;
mod input;
pub mod interrupt;
mod isolation;
mod privilege;
mod probe;
mod raw_output;
mod resource;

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

use npuzzle_core::base::limits::{MAX_PROCESSES, MAX_THREADS};
use npuzzle_core::{Limit, Limits};
use serde::{Deserialize, Serialize};

pub use folder::{PrivateFolder, set_mode, sweep};
pub use free_memory::release_free_memory;
pub use input::Input;
pub use isolation::{Gap, Isolation};
pub use platform::{Sandbox, lift_soft_limits, limit_this_process, run_as_init_if_asked};
pub use privilege::never_as_root;
pub use raw_output::{Captured, RawOutput};
pub use resource::Resource;

const MAX_OPEN_FILES: u64 = 1024;

/// The command that a sandbox runs for every input. Paths are `OsString`s, which serde carries
/// even when they are not Unicode.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Launch {
    pub isolation: Isolation,
    /// Whether the command must not run as root, even without isolation.
    pub never_as_root: bool,
    pub program: OsString,
    pub args: Vec<OsString>,
    /// These variables are added to a minimal environment.
    pub env: Vec<(OsString, OsString)>,
    /// A folder whose contents are copied into the scratch folder, which is fresh for each run.
    pub files: Option<OsString>,
    /// The folder in which the command starts. It lies within the scratch folder, unless it is
    /// absolute.
    pub working_dir: OsString,
    pub answer_stream: AnswerStream,
    /// An isolated command can read only these and the system's own folders. A path that does not
    /// exist is passed over.
    pub readable: Vec<OsString>,
    /// A folder that it may write beside the scratch folder, and that outlasts the run.
    pub writable: Option<OsString>,
    /// Arguments that make `program` a fork server, from which cases start faster. The runner
    /// uses `args` whenever the server is unavailable, so both must behave alike.
    pub fork_server_args: Option<Vec<OsString>>,
    /// Whether the command says when its own work begins, so that it is not charged for a slow
    /// start where there is no fork server. At that moment it writes its CPU seconds and a line end
    /// to the file that `JUDGE_STARTED` names, if that is set.
    pub announces_its_start: bool,
    /// Whether some of its runs have their input typed. Such a run is ended by `SIGHUP`, on which
    /// the command should write out what it has buffered. Only Linux can type.
    pub is_typed_at: bool,
}

impl Launch {
    pub fn new(isolation: Isolation, program: impl Into<OsString>) -> Self {
        Self {
            isolation,
            never_as_root: privilege::is_never_as_root(),
            program: program.into(),
            args: Vec::new(),
            env: Vec::new(),
            files: None,
            working_dir: OsString::new(),
            answer_stream: AnswerStream::Stdout,
            readable: Vec::new(),
            writable: None,
            fork_server_args: None,
            announces_its_start: false,
            is_typed_at: false,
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
    /// The input's output file.
    File,
    /// Each of the three streams, as for a program that is watched.
    All,
}

/// One sample of a running case.
struct Usage {
    processes: usize,
    threads: usize,
    cpu: Duration,
    memory_bytes: u64,
}

impl Usage {
    fn limit_passed(&self, limits: Limits) -> Option<Limit> {
        if self.processes > MAX_PROCESSES || self.threads > MAX_THREADS {
            Some(Limit::Processes)
        } else if self.memory_bytes > limits.memory_bytes {
            Some(Limit::Memory)
        } else if self.cpu > limits.cpu_kill() {
            Some(Limit::Cpu)
        } else {
            None
        }
    }
}

/// A fault of the judge or of the machine, never of the program that was run.
#[derive(Debug)]
pub enum SandboxError {
    CannotStart {
        program: OsString,
        cause: String,
    },
    /// The machine does not offer a level of isolation that was asked for by name.
    Unavailable {
        isolation: Isolation,
        cause: String,
    },
    /// Something that programs must not read lies within a folder that they must.
    Exposed {
        private: PathBuf,
        within: &'static str,
    },
    /// A run failed, and this inherited limit may be why.
    Limited(inherited::Inherited),
    /// The program was killed by this signal, which it cannot have sent itself.
    KilledFromOutside(i32),
    /// The sandbox's own work has failed.
    Broken(io::Error),
    /// The judge has been asked to stop, by Ctrl-C or another signal.
    Interrupted,
    /// Whoever asked for the run no longer wants it.
    Cancelled,
}

impl From<io::Error> for SandboxError {
    fn from(error: io::Error) -> Self {
        Self::Broken(error)
    }
}

/// Makes Ctrl-C and termination signals end the judge's work in good order. A second signal exits
/// at once.
pub fn catch_interrupts() {
    platform::on_interrupt(interrupt::note);
}

/// Runs a command that is needed only once, such as a compiler.
pub fn run_once(launch: &Launch, stdin: &[u8], limits: Limits) -> Result<RawOutput, SandboxError> {
    let mut sandbox = Sandbox::open(launch)?;
    let input = Input {
        stdin: stdin.to_vec(),
        ..Input::default()
    };
    let never_cancelled = || false;
    sandbox.run(&input, limits, &never_cancelled)
}
