use std::io;

use derive_more::From;

use crate::authoring::AuthoringError;
use crate::classroom::ClassError;
use crate::classroom::shards::Recorded;
use crate::problem::{ProblemError, RequestError};
use crate::runner::RunnerError;
use crate::sheet::SheetError;
use crate::submission::SubmissionError;
use crate::toolchain::ToolchainError;
use crate::verdict::Verdict;

/// Why the judge could not do its job. An error never becomes a score.
#[derive(Debug, From)]
pub enum Error {
    Problem(Vec<ProblemError>),
    Request(RequestError),
    Submission(SubmissionError),
    Toolchain(ToolchainError),
    Runner(RunnerError),
    Authoring(AuthoringError),
    Class(ClassError),
    Sheet(SheetError),
    OfAShard(Recorded),
    /// The report could not be written.
    #[from(skip)]
    Output(io::Error),
}

impl Error {
    /// For the submission that it kept from being graded.
    pub fn verdict(&self) -> Verdict {
        match self {
            Self::Submission(_)
            | Self::Toolchain(
                ToolchainError::MissingModule { .. } | ToolchainError::MissingJavaLibrary { .. },
            ) => Verdict::NeedsAttention,
            Self::OfAShard(error) => error.verdict,
            _ => Verdict::JudgeError,
        }
    }
}
