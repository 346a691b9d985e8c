//! The sandbox for Linux.
//!
//! ```text
//! judge ── requests ───▶ init ── stdin ─────────────────────▶ case ──▶ its children
//!       ◀─ responses ───      ◀─ stdout, stderr, channel ────
//!                             ◀─ held system calls ──────────
//!                             ◀─ socket ─▶ fork server, which may fork the case
//! ```
//!
//! A [`Sandbox`] is the judge's handle on one *init*, which is this same binary, executed again.
//! The judge writes to the init's stdin and reads from its stdout, as `protocol` describes. When
//! the first of those pipes closes, the init ends any running case and then itself, so a killed
//! judge leaves no process behind.
//!
//! The init (`init`) sets the isolation up once (`confine`). Here a *case* is the processes of one
//! run. For each request the init:
//!
//! 1. makes a fresh folder with a copy of the submission (`scratch`);
//! 2. opens a file for stdin, and pipes for stdout, stderr and the channel (`streams`). Input
//!    that is typed comes through a pipe too (`keyboard`);
//! 3. starts the case (`spawn`), or has a warm interpreter fork it (`fork_server`);
//! 4. drains the pipes and samples the case until it ends or passes a limit (`watch`), while a
//!    second thread counts the short peaks that samples would miss (`peak_counter`);
//! 5. ends every process of the case (`tree`), and sends the judge what happened.
//!
//! The init is a process of its own for three reasons. A child inherits its parent's peak memory,
//! so the parent must be small. It must adopt the case's orphans and nothing else. And it can
//! still clean up when the judge is killed.

#![allow(unsafe_code)]

mod confine;
mod fork_server;
mod inheritance;
mod init;
mod keyboard;
mod peak_counter;
mod procfs;
mod protocol;
mod rlimits;
mod scratch;
mod signals;
mod spawn;
mod streams;
mod tree;
mod vfork;
mod watch;

use std::io;
use std::os::unix::process::CommandExt;
use std::process::{Child, ChildStdin, ChildStdout, Command, Stdio};

use npuzzle_core::Limits;
use rustix::event::{PollFd, PollFlags, Timespec, poll};
use rustix::io::Errno;

pub use confine::gaps;
pub use inheritance::{hard_limits, lift_soft_limits};
pub use init::run_as_init_if_asked;
pub use rlimits::limit_this_process;
pub use signals::on_interrupt;

use super::{Input, Launch, RawOutput, SandboxError, environment, interrupt};
use protocol::{Response, RunRequest};

const CANCEL_CHECK_INTERVAL: Timespec = Timespec {
    tv_sec: 0,
    tv_nsec: 20_000_000,
};

/// Runs one command on many inputs, one at a time. After an error it must be dropped.
pub struct Sandbox {
    launch: Launch,
    requests: ChildStdin,
    responses: ChildStdout,
    // This field is dropped last, so the pipes have closed, and the init ends, when it is waited
    // for.
    _init: WaitOnDrop,
}

impl Sandbox {
    /// Starts an init, and tells it the command that it is to run.
    pub fn open(launch: &Launch) -> Result<Self, SandboxError> {
        let mut init = start_init()?;
        let requests = init.stdin.take().expect("stdin is piped");
        let responses = init.stdout.take().expect("stdout is piped");
        let mut sandbox = Self {
            launch: environment::completed(launch),
            requests,
            responses,
            _init: WaitOnDrop(init),
        };
        protocol::send(&mut sandbox.requests, &sandbox.launch).map_err(lost_init)?;
        Ok(sandbox)
    }

    /// Runs the command once. It gives up with [`SandboxError::Cancelled`] as soon as `cancelled`
    /// is true.
    pub fn run(
        &mut self,
        input: &Input,
        limits: Limits,
        cancelled: &dyn Fn() -> bool,
    ) -> Result<RawOutput, SandboxError> {
        let request = RunRequest {
            input: input.clone(),
            limits,
        };
        protocol::send(&mut self.requests, &request).map_err(lost_init)?;
        self.wait_for_response(cancelled)?;
        let response = protocol::receive(&mut self.responses).map_err(lost_init)?;
        interrupt::check()?;
        match response {
            Response::Ran(raw) => {
                if raw.ending.signal_from_outside().is_some() {
                    interrupt::wait_in_case_it_follows()?;
                }
                Ok(*raw)
            }
            Response::CannotStart(cause) => Err(SandboxError::CannotStart {
                program: self.launch.program.clone(),
                cause,
            }),
            Response::Unavailable(cause) => Err(SandboxError::Unavailable {
                isolation: self.launch.isolation,
                cause,
            }),
            Response::Broken(cause) => Err(io::Error::other(cause).into()),
        }
    }

    fn wait_for_response(&self, cancelled: &dyn Fn() -> bool) -> Result<(), SandboxError> {
        loop {
            interrupt::check()?;
            if cancelled() {
                return Err(SandboxError::Cancelled);
            }
            let mut readable = [PollFd::new(&self.responses, PollFlags::IN)];
            match poll(&mut readable, Some(&CANCEL_CHECK_INTERVAL)) {
                Ok(0) | Err(Errno::INTR) => {}
                Ok(_) => return Ok(()),
                Err(error) => return Err(io::Error::from(error).into()),
            }
        }
    }
}

fn start_init() -> io::Result<Child> {
    // This path stays valid even if the binary is replaced while the judge runs.
    let mut command = Command::new("/proc/self/exe");
    // The init has another name, so that `pkill judge` leaves it to clean up.
    command.arg0("npuzzle-init").arg(init::ARGUMENT);
    // It has a process group of its own, so that Ctrl-C does not reach it either.
    command.process_group(0);
    command.env_clear();
    for name in ["TMPDIR", "LD_LIBRARY_PATH"] {
        if let Some(value) = std::env::var_os(name) {
            command.env(name, value);
        }
    }
    command.stdin(Stdio::piped()).stdout(Stdio::piped()).spawn()
}

fn lost_init(error: io::Error) -> io::Error {
    io::Error::other(format!(
        "the process that watches the cases ended early ({error})"
    ))
}

struct WaitOnDrop(Child);

impl Drop for WaitOnDrop {
    fn drop(&mut self) {
        let _ = self.0.wait();
    }
}
