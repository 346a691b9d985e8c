//! The judge's end of the runner.

use std::io;
use std::os::unix::process::CommandExt;
use std::process::{Child, ChildStdin, ChildStdout, Command, Stdio};

use rustix::event::{PollFd, PollFlags, Timespec, poll};
use rustix::io::Errno;

use super::protocol::{self, Request, Response};
use super::{Launch, Limits, Outcome, RunnerError, init, interrupt};

const CANCEL_CHECK_INTERVAL: Timespec = Timespec { tv_sec: 0, tv_nsec: 20_000_000 };

/// Runs one command on many inputs, one at a time. After an error it must be dropped.
pub struct Sandbox {
    launch: Launch,
    requests: ChildStdin,
    responses: ChildStdout,
    // Last, so that the pipes close, and the init ends, before it is waited for.
    _init: WaitOnDrop,
}

impl Sandbox {
    pub fn open(launch: &Launch) -> Result<Self, RunnerError> {
        // This path stays valid even if the binary is replaced while the judge runs.
        let mut init = Command::new("/proc/self/exe")
            .arg0("judge")
            .arg(init::ARGUMENT)
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            // Ctrl-C must not reach the init, which has the case to clean up.
            .process_group(0)
            .spawn()?;
        let requests = init.stdin.take().expect("stdin is piped");
        let responses = init.stdout.take().expect("stdout is piped");
        let mut sandbox =
            Self { launch: launch.clone(), requests, responses, _init: WaitOnDrop(init) };
        protocol::send(&mut sandbox.requests, launch).map_err(lost_init)?;
        Ok(sandbox)
    }

    /// Gives up with [`RunnerError::Interrupted`] as soon as `cancelled` is true.
    pub fn run(
        &mut self,
        input: &[u8],
        limits: Limits,
        cancelled: &dyn Fn() -> bool,
    ) -> Result<Outcome, RunnerError> {
        let request = Request { input: input.to_vec(), limits };
        protocol::send(&mut self.requests, &request).map_err(lost_init)?;
        loop {
            if interrupt::requested() || cancelled() {
                return Err(RunnerError::Interrupted);
            }
            let mut readable = [PollFd::new(&self.responses, PollFlags::IN)];
            match poll(&mut readable, Some(&CANCEL_CHECK_INTERVAL)) {
                Ok(0) | Err(Errno::INTR) => {}
                Ok(_) => break,
                Err(error) => return Err(io::Error::from(error).into()),
            }
        }
        match protocol::receive(&mut self.responses).map_err(lost_init)? {
            Response::Ran(outcome) => Ok(outcome),
            Response::CannotStart(cause) => {
                Err(RunnerError::CannotStart { program: self.launch.program.clone(), cause })
            }
            Response::Broken(cause) => Err(io::Error::other(cause).into()),
        }
    }
}

fn lost_init(error: io::Error) -> io::Error {
    io::Error::other(format!("the process that watches the cases ended early ({error})"))
}

struct WaitOnDrop(Child);

impl Drop for WaitOnDrop {
    fn drop(&mut self) {
        let _ = self.0.wait();
    }
}
