//! The init's end of the runner. It is single-threaded, and keeps itself small.

mod procfs;
mod scratch;
mod spawn;
mod streams;
mod tree;
mod watch;

use std::fs::File;
use std::io;
use std::os::fd::AsFd;
use std::process::ExitCode;

use super::Launch;
use super::protocol::{self, Request, Response};
use scratch::Scratch;

/// As the first argument, this makes the binary an init.
pub const ARGUMENT: &str = "--internal-init";

pub fn main() -> ExitCode {
    match serve() {
        Err(error) if error.kind() != io::ErrorKind::UnexpectedEof => ExitCode::FAILURE,
        _ => ExitCode::SUCCESS,
    }
}

fn serve() -> io::Result<()> {
    // Unbuffered, so that polling the descriptor tells the truth.
    let mut requests = File::from(io::stdin().as_fd().try_clone_to_owned()?);
    let mut responses = File::from(io::stdout().as_fd().try_clone_to_owned()?);
    let launch: Launch = protocol::receive(&mut requests)?;
    let ready = tree::adopt_orphans();
    loop {
        let request: Request = protocol::receive(&mut requests)?;
        let response = match &ready {
            Ok(()) => run_case(&launch, &request, &requests),
            Err(error) => Err(io::Error::other(error.to_string())),
        };
        let response = response.unwrap_or_else(|error| Response::Broken(error.to_string()));
        protocol::send(&mut responses, &response)?;
    }
}

fn run_case(launch: &Launch, request: &Request, requests: &File) -> io::Result<Response> {
    let scratch = Scratch::new()?;
    let (streams, case_ends) = streams::open(request, launch.answer_stream)?;
    match spawn::spawn(launch, request.limits, scratch.path(), case_ends) {
        Ok(leader) => {
            let tree = tree::Tree::new(leader);
            watch::watch(tree, streams, request.limits, requests.as_fd()).map(Response::Ran)
        }
        Err(error) => Ok(Response::CannotStart(error.to_string())),
    }
}
