//! The runner for Linux.
//!
//! ```text
//! judge ── requests ──▶ init ── stdin ──────────────────▶ case ──▶ its children
//!       ◀─ outcomes ───      ◀─ stdout, stderr, channel ──
//! ```
//!
//! A [`Sandbox`] is a handle on one init: this same binary, executed again. The init sets the
//! isolation up once, then starts each case, watches it, and ends its whole process tree. It is a
//! process of its own because a child inherits its parent's peak memory, because it must adopt the
//! case's orphans and nothing else, and because it can still clean up when the judge is killed.

#![allow(unsafe_code)]

mod confine;
mod fork_server;
mod inheritance;
mod init;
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
pub use signals::on_interrupt;

use super::{Input, Launch, RawOutput, SandboxError, environment, interrupt};
use protocol::{Request, Response};

const CANCEL_CHECK_INTERVAL: Timespec = Timespec {
    tv_sec: 0,
    tv_nsec: 20_000_000,
};

/// Runs one command on many inputs, one at a time. After an error it must be dropped.
pub struct Sandbox {
    launch: Launch,
    requests: ChildStdin,
    responses: ChildStdout,
    // Last, so that the pipes close, and the init ends, before it is waited for.
    _init: WaitOnDrop,
}

impl Sandbox {
    pub fn open(launch: &Launch) -> Result<Self, SandboxError> {
        let needed =
            ["TMPDIR", "LD_LIBRARY_PATH"].map(|name| Some((name, std::env::var_os(name)?)));
        // This path stays valid even if the binary is replaced while the judge runs.
        let mut init = Command::new("/proc/self/exe")
            // Under another name, so that `pkill judge` leaves it to clean up.
            .arg0("npuzzle-init")
            .arg(init::ARGUMENT)
            .env_clear()
            .envs(needed.into_iter().flatten())
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            // Nor must Ctrl-C reach it.
            .process_group(0)
            .spawn()?;
        let requests = init.stdin.take().expect("stdin is piped");
        let responses = init.stdout.take().expect("stdout is piped");
        let launch = environment::completed(launch);
        let mut sandbox = Self {
            launch,
            requests,
            responses,
            _init: WaitOnDrop(init),
        };
        protocol::send(&mut sandbox.requests, &sandbox.launch).map_err(lost_init)?;
        Ok(sandbox)
    }

    /// Gives up with [`SandboxError::Cancelled`] as soon as `cancelled` is true.
    pub fn run(
        &mut self,
        input: &Input,
        limits: Limits,
        cancelled: &dyn Fn() -> bool,
    ) -> Result<RawOutput, SandboxError> {
        let request = Request {
            input: input.clone(),
            limits,
        };
        protocol::send(&mut self.requests, &request).map_err(lost_init)?;
        loop {
            interrupt::check()?;
            if cancelled() {
                return Err(SandboxError::Cancelled);
            }
            let mut readable = [PollFd::new(&self.responses, PollFlags::IN)];
            match poll(&mut readable, Some(&CANCEL_CHECK_INTERVAL)) {
                Ok(0) | Err(Errno::INTR) => {}
                Ok(_) => break,
                Err(error) => return Err(io::Error::from(error).into()),
            }
        }
        let Launch {
            program, isolation, ..
        } = &self.launch;
        match protocol::receive(&mut self.responses).map_err(lost_init)? {
            _ if interrupt::requested() => Err(SandboxError::Interrupted),
            Response::Ran(raw) if raw.ending.signal_from_outside().is_some() => {
                interrupt::wait_in_case_it_follows().map(|()| *raw)
            }
            Response::Ran(raw) => Ok(*raw),
            Response::CannotStart(cause) => Err(SandboxError::CannotStart {
                program: program.clone(),
                cause,
            }),
            Response::Unavailable(cause) => Err(SandboxError::Unavailable {
                isolation: *isolation,
                cause,
            }),
            Response::Broken(cause) => Err(io::Error::other(cause).into()),
        }
    }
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
