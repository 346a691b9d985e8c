//! Why the page gives no verdict.

use npuzzle_core::base::visible;
use npuzzle_core::run::python::MissingModule;
use npuzzle_core::show::words::submissions;
use npuzzle_core::{Complaint, Explain, Lang, Language, Obstacle};

#[derive(Debug)]
pub enum WebError {
    Submission(Obstacle),
    OtherLanguage(Language),
    MissingModule(MissingModule),
    /// Threads and further processes.
    NotInABrowser,
    /// The browser's own stack, which is far smaller than a process's, has overflowed.
    TooDeep,
    ProblemAtFault(String),
}

impl From<Obstacle> for WebError {
    fn from(obstacle: Obstacle) -> Self {
        Self::Submission(obstacle)
    }
}

impl Explain for WebError {
    fn complaints(&self, lang: Lang) -> Vec<Complaint> {
        let use_the_command = tr!(lang, web_use_the_command);
        vec![match self {
            // The usual advice is to add an option.
            Self::Submission(several @ (Obstacle::SeveralPrograms(_) | Obstacle::Undecided(_))) => {
                Complaint::new(
                    submissions::obstacle(lang, several).cause,
                    tr!(lang, web_give_one_program),
                )
            }
            Self::Submission(obstacle) => submissions::obstacle(lang, obstacle),
            Self::OtherLanguage(language) => Complaint::new(
                tr!(lang, web_other_language, name = language.name()),
                use_the_command,
            ),
            Self::MissingModule(MissingModule { module, file, .. }) => {
                let (cause, own) = with_advice!(lang, web_missing_module, file, module);
                Complaint {
                    cause,
                    advice: vec![own, use_the_command],
                }
            }
            Self::NotInABrowser => Complaint::new(tr!(lang, web_no_threads), use_the_command),
            Self::TooDeep => Complaint::new(tr!(lang, web_too_deep), use_the_command),
            Self::ProblemAtFault(said) => with_advice!(
                lang,
                toolchain_problem_at_fault,
                said = visible::clipped(said, 300)
            )
            .into(),
        }]
    }
}
