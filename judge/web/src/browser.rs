//! The browser as the core's [`Host`]. It runs only Python, and one case at a time.

use std::sync::Arc;
use std::time::Duration;

use npuzzle_core::run::host::Host;
use npuzzle_core::{CompileError, Submission, Terms};
use serde_json::json;

use crate::error::WebError;
use crate::host;
use crate::program::{ProgramExecutor, PythonProgram};

pub struct Browser;

impl Host for Browser {
    type Error = WebError;
    type Program = Arc<PythonProgram>;
    type Executor = ProgramExecutor;

    fn build(
        &self,
        submission: &Submission,
        terms: &Terms,
    ) -> Result<Result<Self::Program, CompileError>, WebError> {
        Ok(PythonProgram::build(submission, terms)?.map(Arc::new))
    }

    fn executor(&self, program: &Self::Program) -> ProgramExecutor {
        ProgramExecutor::new(program.clone())
    }

    /// This is the time that the runs have taken, which is the same when they are replayed.
    fn now(&self) -> Duration {
        Duration::from_secs_f64(host::ask(json!({ "ask": "clock" })))
    }
}
