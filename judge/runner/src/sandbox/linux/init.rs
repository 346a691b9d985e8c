//! The init: the process that starts, watches and ends each case for the judge. It keeps itself
//! small, and has only its main thread and the peak counter's.

use std::ffi::OsString;
use std::fs::File;
use std::io;
use std::os::fd::{AsFd, BorrowedFd};
use std::process::ExitCode;
use std::sync::Arc;
use std::time::Instant;

use npuzzle_core::{Delivery, Limits};

use super::confine::Confinement;
use super::fork_server::ForkServer;
use super::keyboard::Keyboard;
use super::peak_counter::PeakCounter;
use super::protocol::{self, Response, RunRequest};
use super::scratch::{Scratch, ScratchSpace};
use super::spawn::{ProcessRole, Spawner};
use super::streams::CaseEnds;
use super::tree::{self, ProcessTree};
use super::watch::{Leader, RunningCase};
use super::{inheritance, streams};
use crate::sandbox::{Input, Isolation, Launch, RawOutput};

/// As the first argument, this makes the binary an init.
pub const ARGUMENT: &str = "--internal-init";

/// If this process was started as an init, serves the judge to the end and gives the exit status.
pub fn run_as_init_if_asked() -> Option<ExitCode> {
    if std::env::args_os().nth(1)? != ARGUMENT {
        return None;
    }
    match serve() {
        Ok(()) => Some(ExitCode::SUCCESS),
        // The judge has closed its pipe, which is the usual way to end.
        Err(error) if error.kind() == io::ErrorKind::UnexpectedEof => Some(ExitCode::SUCCESS),
        Err(_) => Some(ExitCode::FAILURE),
    }
}

fn serve() -> io::Result<()> {
    // What the judge's own parent left open must not reach a case.
    // SAFETY: nothing in this process owns a descriptor above 2 yet.
    unsafe { libc::syscall(libc::SYS_close_range, 3, u32::MAX, 0) };
    inheritance::reset_signals();
    // These files have no buffer, so polling the descriptor tells the truth.
    let mut requests = File::from(io::stdin().as_fd().try_clone_to_owned()?);
    let mut responses = File::from(io::stdout().as_fd().try_clone_to_owned()?);

    let launch: Launch = protocol::receive(&mut requests)?;
    let mut init = match Init::new(&launch) {
        Ok(init) => init,
        Err(refusal) => {
            // The judge reads only after it has sent a request.
            protocol::receive::<RunRequest>(&mut requests)?;
            return protocol::send(&mut responses, &refusal);
        }
    };
    loop {
        let request: RunRequest = protocol::receive(&mut requests)?;
        let response = init.run(&request, requests.as_fd()).unwrap_or_else(broken);
        protocol::send(&mut responses, &response)?;
    }
}

fn broken(error: io::Error) -> Response {
    Response::Broken(error.to_string())
}

fn unavailable(error: io::Error) -> Response {
    Response::Unavailable(error.to_string())
}

struct Init<'a> {
    launch: &'a Launch,
    /// This field comes before the scratch space, so that the server is ended first.
    server: Option<ForkServer>,
    /// This is false once a fork server has failed, or could not vouch for a case.
    may_fork: bool,
    confinement: Confinement,
    counter: PeakCounter,
    space: ScratchSpace,
}

impl<'a> Init<'a> {
    /// Sets the isolation up. The error is the response that the judge is to get.
    fn new(launch: &'a Launch) -> Result<Self, Response> {
        if launch.never_as_root {
            crate::sandbox::never_as_root();
        }
        let space = ScratchSpace::new(launch).map_err(broken)?;
        let confinement = match Confinement::enter(launch, &space) {
            Ok(confinement) => confinement,
            Err(error) if launch.isolation == Isolation::None => return Err(broken(error)),
            Err(error) => return Err(unavailable(error)),
        };
        // With huge pages a sparse array is wholly resident, and a verdict would depend on the
        // host.
        let _ = rustix::thread::disable_transparent_huge_pages(true);
        tree::adopt_orphans().map_err(broken)?;
        let counter = PeakCounter::start(launch).map_err(unavailable)?;
        Ok(Self {
            launch,
            server: None,
            may_fork: true,
            confinement,
            counter,
            space,
        })
    }

    /// Runs one case. `requests` is the pipe from the judge, which shows whether it is still there.
    fn run(&mut self, request: &RunRequest, requests: BorrowedFd) -> io::Result<Response> {
        if self.may_fork
            && let Some(server_args) = &self.launch.fork_server_args
        {
            self.start_server_if_needed(server_args, request.limits, requests)?;
            if let Some(raw) = self.run_forked(request, requests)? {
                return Ok(Response::Ran(Box::new(raw)));
            }
            // A server's trouble is never held against a case. This one and all later ones start
            // cold.
            self.server = None;
            self.may_fork = false;
        }
        self.run_cold(request, requests)
    }

    /// Runs a case as a new process of the init's own.
    fn run_cold(&self, request: &RunRequest, requests: BorrowedFd) -> io::Result<Response> {
        let scratch = self.space.fresh(request)?;
        let (streams, mut ends) =
            streams::open(request.limits, self.launch.answer_stream, &scratch)?;
        let keyboard = self.keyboard_for(&request.input, &mut ends)?;
        self.counter
            .begin(scratch.quota.clone(), None, keyboard.clone());

        let mut args = self.launch.args.clone();
        args.extend(request.input.args.iter().map(OsString::from));
        let pid = match self
            .spawner(&scratch)
            .spawn(&args, request.limits, ends, ProcessRole::Case)
        {
            Ok(pid) => pid,
            Err(error) => return Ok(Response::CannotStart(error.to_string())),
        };
        // The tree is made first, so that an error in the next step ends the case.
        let tree = ProcessTree::of_child(pid);
        let leader = Leader::spawned(pid)?;
        let case = RunningCase {
            streams,
            keyboard,
            tree,
            leader,
            scratch: &scratch,
            counter: &self.counter,
            limits: request.limits,
        };
        let raw = case
            .watch(requests)?
            .expect("only a fork server can lose its case");
        let raw = self.space.with_output_file(raw, &scratch, request);
        Ok(Response::Ran(Box::new(raw)))
    }

    /// Starts a fork server unless one is alive. A case that is stopped, or that leaves processes
    /// behind, takes the server with it.
    fn start_server_if_needed(
        &mut self,
        args: &[OsString],
        limits: Limits,
        requests: BorrowedFd,
    ) -> io::Result<()> {
        if self.server.as_ref().is_some_and(ForkServer::is_alive) {
            return Ok(());
        }
        // Dropping a server ends every descendant of the init, so the old one must go first.
        self.server = None;
        let no_input = RunRequest {
            input: Input::default(),
            limits,
        };
        let scratch = self.space.fresh(&no_input)?;
        self.server = ForkServer::start(&self.spawner(&scratch), args, limits, requests)?;
        Ok(())
    }

    /// Runs a case as a child of the fork server. Gives `None` if it must be started cold instead.
    fn run_forked(
        &self,
        request: &RunRequest,
        requests: BorrowedFd,
    ) -> io::Result<Option<RawOutput>> {
        let Some(server) = &self.server else {
            return Ok(None);
        };
        let scratch = self.space.fresh(request)?;
        let (streams, mut ends) =
            streams::open(request.limits, self.launch.answer_stream, &scratch)?;
        let keyboard = self.keyboard_for(&request.input, &mut ends)?;
        self.counter
            .begin(scratch.quota.clone(), Some(server.pid()), keyboard.clone());
        self.confinement.restart_pids();
        if server.fork(ends, &request.input.args).is_err() {
            return Ok(None);
        }

        let started = Instant::now();
        let case = RunningCase {
            streams,
            keyboard,
            tree: ProcessTree::beside(server.pid()),
            leader: Leader::Forked(server),
            scratch: &scratch,
            counter: &self.counter,
            limits: server.limits_to_stop_at(request.limits),
        };
        let Some(raw) = case.watch(requests)? else {
            return Ok(None);
        };
        if !server.vouches_for(&raw, started.elapsed(), request.limits) {
            return Ok(None);
        }
        Ok(Some(self.space.with_output_file(raw, &scratch, request)))
    }

    /// Gives `None` if the input is to be given at once, or must be since no wait can be seen.
    fn keyboard_for(
        &self,
        input: &Input,
        ends: &mut CaseEnds,
    ) -> io::Result<Option<Arc<Keyboard>>> {
        let sees_waits = self.launch.is_typed_at && self.counter.holds_calls();
        if input.delivery == Delivery::AtOnce || !sees_waits {
            return Ok(None);
        }
        ends.connect_a_keyboard(input).map(Some)
    }

    fn spawner<'s>(&'s self, scratch: &'s Scratch) -> Spawner<'s> {
        Spawner {
            launch: self.launch,
            confinement: &self.confinement,
            scratch,
        }
    }
}
