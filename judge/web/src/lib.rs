//! The self-check page's side of the core. It runs in a worker beside Python, which `pages/worker`
//! drives. It is internal, and has no stable interface.
#![doc(hidden)]

#[macro_use]
extern crate npuzzle_core;

mod browser;
mod check;
mod difference;
mod doubt;
mod error;
mod files;
mod host;
mod hunt;
mod program;
mod request;
mod show;
mod watch;

use serde_json::json;

use error::WebError;
use request::{Action, PageRequest};

/// Takes one request from the page, and does it to the end.
#[expect(unsafe_code, reason = "the page calls it by name")]
#[unsafe(no_mangle)]
pub extern "C" fn serve() {
    std::panic::set_hook(Box::new(|panic| {
        host::tell(json!({ "broken": panic.to_string() }))
    }));
    let request: PageRequest = host::ask(json!({ "ask": "request" }));
    if let Err(error) = answer(&request) {
        show::conclusion::refusal(&request, &error);
    }
}

fn answer(request: &PageRequest) -> Result<(), WebError> {
    let lang = request.lang();
    match &request.action {
        Action::Describe => {
            show::labels(lang);
            show::problem(lang, &*request.problem()?)
        }
        Action::Open { names } => files::open(names),
        Action::Check { files, board } => check::check(request, files, board.as_deref()),
        Action::Hunt { files } => hunt::hunt(request, files),
        Action::Watch { files, board } => watch::watch(lang, &*request.problem()?, files, board),
    }
}
