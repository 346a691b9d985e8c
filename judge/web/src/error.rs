//! Why the page gives no verdict.

use npuzzle_core::base::visible;
use npuzzle_core::run::python::MissingModule;
use npuzzle_core::show::words::submissions;
use npuzzle_core::{Complaint, Explain, Lang, Language, Obstacle};

const MAX_QUOTE_LENGTH: usize = 300;

#[derive(Debug)]
pub enum WebError {
    Submission(Obstacle),
    OtherLanguage(Language),
    MissingModule(MissingModule),
    /// The program needs threads or further processes.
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
        let complaint = match self {
            Self::Submission(obstacle) => obstacle_on_the_page(lang, obstacle),
            Self::OtherLanguage(language) => {
                let cause = tr!(lang, web_other_language, name = language.name());
                Complaint::new(cause, use_the_command)
            }
            Self::MissingModule(MissingModule { module, file, .. }) => {
                let (cause, own_advice) = with_advice!(lang, web_missing_module, file, module);
                let advice = vec![own_advice, use_the_command];
                Complaint { cause, advice }
            }
            Self::NotInABrowser => Complaint::new(tr!(lang, web_no_threads), use_the_command),
            Self::TooDeep => Complaint::new(tr!(lang, web_too_deep), use_the_command),
            Self::ProblemAtFault(said) => {
                let said = visible::clipped(said, MAX_QUOTE_LENGTH);
                with_advice!(lang, toolchain_problem_at_fault, said).into()
            }
        };
        vec![complaint]
    }
}

fn obstacle_on_the_page(lang: Lang, obstacle: &Obstacle) -> Complaint {
    let usual = submissions::obstacle(lang, obstacle);
    match obstacle {
        // The usual advice is to add an option, and the page has none.
        Obstacle::SeveralPrograms(_) | Obstacle::Undecided(_) => {
            Complaint::new(usual.cause, tr!(lang, web_give_one_program))
        }
        _ => usual,
    }
}
