//! The init's end of the runner. It keeps itself small, and has one thread beside the peak counter's.

use std::fs::File;
use std::io;
use std::os::fd::{AsFd, BorrowedFd};
use std::process::ExitCode;
use std::time::Instant;

use super::confine::Confinement;
use super::fork_server::ForkServer;
use super::peak_counter::PeakCounter;
use super::protocol::{
    Request, Response, {self},
};
use super::scratch::ScratchSpace;
use super::spawn::Spawner;
use super::tree::{
    Tree, {self},
};
use super::watch::{Leader, watch};
use super::{inheritance, streams};
use crate::sandbox::{Isolation, Launch, RawOutput};

/// As the first argument, this makes the binary an init.
pub const ARGUMENT: &str = "--internal-init";

pub fn run_as_init_if_asked() -> Option<ExitCode> {
    (std::env::args_os().nth(1)? == ARGUMENT).then(|| match serve() {
        Err(error) if error.kind() != io::ErrorKind::UnexpectedEof => ExitCode::FAILURE,
        _ => ExitCode::SUCCESS,
    })
}

fn serve() -> io::Result<()> {
    // What the judge's own parent left open must not reach a case.
    // SAFETY: nothing in this process owns a descriptor above 2 yet.
    unsafe { libc::syscall(libc::SYS_close_range, 3, u32::MAX, 0) };
    inheritance::reset_signals();
    // Unbuffered, so that polling the descriptor tells the truth.
    let mut requests = File::from(io::stdin().as_fd().try_clone_to_owned()?);
    let mut responses = File::from(io::stdout().as_fd().try_clone_to_owned()?);
    let launch: Launch = protocol::receive(&mut requests)?;
    let mut init = Init::new(&launch);
    loop {
        let request: Request = protocol::receive(&mut requests)?;
        let response = match &mut init {
            Ok(init) => init.run(&request, requests.as_fd()),
            Err(refusal) => return protocol::send(&mut responses, refusal),
        };
        protocol::send(&mut responses, &response.unwrap_or_else(broken))?;
    }
}

fn broken(error: io::Error) -> Response {
    Response::Broken(error.to_string())
}

struct Init<'a> {
    launch: &'a Launch,
    /// Before the scratch space, so that it is ended first.
    server: Option<ForkServer>,
    /// False once a fork server has failed, or could not vouch for a case.
    may_fork: bool,
    confinement: Confinement,
    counter: PeakCounter,
    space: ScratchSpace,
}

impl<'a> Init<'a> {
    fn new(launch: &'a Launch) -> Result<Self, Response> {
        if launch.never_as_root {
            crate::sandbox::never_as_root();
        }
        let space = ScratchSpace::new(launch).map_err(broken)?;
        let confinement =
            Confinement::enter(launch, &space).map_err(|error| match launch.isolation {
                Isolation::None => broken(error),
                _ => Response::Unavailable(error.to_string()),
            })?;
        // With huge pages a sparse array is wholly resident, and a verdict would depend on the host.
        let _ = rustix::thread::disable_transparent_huge_pages(true);
        tree::adopt_orphans().map_err(broken)?;
        let counter = PeakCounter::post(launch.isolation)
            .map_err(|error| Response::Unavailable(error.to_string()))?;
        Ok(Self {
            launch,
            server: None,
            may_fork: true,
            confinement,
            counter,
            space,
        })
    }

    fn run(&mut self, request: &Request, requests: BorrowedFd) -> io::Result<Response> {
        if let Some(raw) = self.run_forked(request, requests)? {
            return Ok(Response::Ran(raw.into()));
        }
        let scratch = self.space.fresh(request)?;
        let (streams, ends) = streams::open(request.limits, self.launch.answer_stream, &scratch)?;
        self.counter.begin(scratch.gauge.clone(), None);
        let spawner = Spawner {
            launch: self.launch,
            confinement: &self.confinement,
            scratch: &scratch,
        };
        let args: Vec<_> = self
            .launch
            .args
            .iter()
            .cloned()
            .chain(request.input.args.iter().map(Into::into))
            .collect();
        let pid = match spawner.spawn(&args, request.limits, ends, None) {
            Ok(pid) => pid,
            Err(error) => return Ok(Response::CannotStart(error.to_string())),
        };
        let tree = Tree::of_child(pid);
        let raw = watch(
            Leader::spawned(pid)?,
            tree,
            streams,
            &scratch,
            &self.counter,
            request.limits,
            requests,
        )?;
        let raw = raw.expect("only a fork server can lose its case");
        Ok(Response::Ran(
            self.space.completed(raw, &scratch, request).into(),
        ))
    }

    /// `None` if the case must be started cold. A server's trouble is never held against a case.
    fn run_forked(
        &mut self,
        request: &Request,
        requests: BorrowedFd,
    ) -> io::Result<Option<RawOutput>> {
        let Some(args) = self
            .launch
            .fork_server_args
            .as_ref()
            .filter(|_| self.may_fork)
        else {
            return Ok(None);
        };
        // A case that is stopped, or that leaves processes behind, takes the server with it.
        if !self.server.as_ref().is_some_and(ForkServer::is_alive) {
            self.server = None;
            let scratch = self.space.fresh(&Request {
                input: Default::default(),
                limits: request.limits,
            })?;
            let spawner = Spawner {
                launch: self.launch,
                confinement: &self.confinement,
                scratch: &scratch,
            };
            self.server = ForkServer::start(&spawner, args, request.limits, requests)?;
        }
        let mut raw = None;
        if let Some(server) = &self.server {
            let scratch = self.space.fresh(request)?;
            let (streams, ends) =
                streams::open(request.limits, self.launch.answer_stream, &scratch)?;
            self.counter
                .begin(scratch.gauge.clone(), Some(server.pid()));
            self.confinement.restart_pids();
            if server.fork(ends, &request.input.args).is_ok() {
                let started = Instant::now();
                let leader = Leader::Forked(server);
                let tree = Tree::beside(server.pid());
                let limits = server.limits_to_stop_at(request.limits);
                let ran = watch(
                    leader,
                    tree,
                    streams,
                    &scratch,
                    &self.counter,
                    limits,
                    requests,
                )?;
                if let Some(ran) = ran
                    && server.vouches_for(&ran, started.elapsed(), request.limits)
                {
                    raw = Some(self.space.completed(ran, &scratch, request));
                }
            }
        }
        if raw.is_none() {
            (self.server, self.may_fork) = (None, false);
        }
        Ok(raw)
    }
}
