//! Why the page gives no verdict.

use npuzzle_core::base::visible;
use npuzzle_core::problem::{ProblemError, RequestError};
use npuzzle_core::show::words::submissions;
use npuzzle_core::{Complaint, Explain, Lang, Obstacle};

use crate::difference::Difference;

const MAX_QUOTE_LENGTH: usize = 300;

#[derive(Debug)]
pub enum WebError {
    Submission(Obstacle),
    /// The page cannot run the program as the command would.
    Differs(Difference),
    ProblemAtFault(String),
    /// The problem or the typed board cannot be read.
    Request(Box<dyn Explain>),
}

impl From<Obstacle> for WebError {
    fn from(obstacle: Obstacle) -> Self {
        Self::Submission(obstacle)
    }
}

impl From<Difference> for WebError {
    fn from(difference: Difference) -> Self {
        Self::Differs(difference)
    }
}

impl From<RequestError> for WebError {
    fn from(error: RequestError) -> Self {
        Self::Request(error.into())
    }
}

impl From<Vec<ProblemError>> for WebError {
    fn from(errors: Vec<ProblemError>) -> Self {
        Self::Request(errors.into())
    }
}

impl WebError {
    pub fn complaints(&self, lang: Lang) -> Vec<Complaint> {
        match self {
            Self::Submission(obstacle) => {
                let cause = submissions::obstacle(lang, obstacle).cause;
                let cause = tr!(lang, web_cannot_check, cause);
                let advice = advice_on_the_page(lang, obstacle);
                vec![Complaint { cause, advice }]
            }
            Self::Differs(difference) => vec![difference.complaint(lang)],
            Self::ProblemAtFault(said) => {
                let said = visible::clipped(said, MAX_QUOTE_LENGTH);
                vec![with_advice!(lang, toolchain_problem_at_fault, said).into()]
            }
            Self::Request(error) => error.complaints(lang),
        }
    }
}

/// The command's advice speaks of options, and of languages that the page cannot run.
fn advice_on_the_page(lang: Lang, obstacle: &Obstacle) -> Vec<String> {
    match obstacle {
        Obstacle::Unopened(archive) => advice_on_the_page(lang, &archive.obstacle),
        Obstacle::SeveralPrograms(_)
        | Obstacle::Undecided(_)
        | Obstacle::ImportsAProgram { .. } => {
            vec![tr!(lang, web_give_one_program)]
        }
        Obstacle::Notebook
        | Obstacle::SourceTooLarge(_)
        | Obstacle::AwkwardData(_)
        | Obstacle::NoMain(_)
        | Obstacle::NothingToCall(_)
        | Obstacle::NoEntryOfTheProblem { .. }
        | Obstacle::OnlyAWindow(_) => submissions::obstacle(lang, obstacle).advice,
        _ => vec![tr!(lang, web_give_python)],
    }
}
