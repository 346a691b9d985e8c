use std::io;

use derive_more::From;

use crate::problem::{ProblemError, RequestError};
use crate::runner::RunnerError;
use crate::submission::SubmissionError;
use crate::toolchain::ToolchainError;

/// Why the judge could not do its job. An error never becomes a score.
#[derive(Debug, From)]
pub enum Error {
    Problem(Vec<ProblemError>),
    Request(RequestError),
    Submission(SubmissionError),
    Toolchain(ToolchainError),
    Runner(RunnerError),
    /// The report could not be written.
    #[from(skip)]
    Output(io::Error),
}
