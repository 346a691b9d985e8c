//! Errors in words. Each crate has its own, and the command line needs to know only this of them.

use std::any::Any;
use std::fmt::{Debug, Display};

use crate::{Lang, Verdict};

/// Why the judge could not do its job. An error never becomes a score.
pub trait Explain: Any + Debug + Send + Sync {
    /// At least one.
    fn complaints(&self, lang: Lang) -> Vec<Complaint>;

    /// For the submission that it kept from being graded.
    fn verdict(&self) -> Verdict {
        Verdict::JudgeError
    }

    /// Whether the user stopped the judge.
    fn is_interrupt(&self) -> bool {
        false
    }

    /// Whether only [`for_the_student`](Self::for_the_student) may be shown where secrets are hidden.
    fn may_hold_a_secret(&self) -> bool {
        false
    }

    /// All of it, as lines.
    fn in_full(&self, lang: Lang) -> String {
        let complaints = self.complaints(lang).into_iter();
        complaints
            .flat_map(|each| [vec![each.cause], each.advice].concat())
            .collect::<Vec<_>>()
            .join("\n")
    }

    /// Why one student has no score, in a line.
    fn for_the_instructor(&self, lang: Lang) -> String {
        self.complaints(lang).remove(0).in_a_line(lang)
    }

    /// The same, with nothing of the instructor's machine or of a classmate.
    fn for_the_student(&self, lang: Lang) -> String {
        tr!(lang, student_judge_failed)
    }
}

impl<E: Explain> From<E> for Box<dyn Explain> {
    fn from(error: E) -> Self {
        Box::new(error)
    }
}

/// The error as a reader may see it from whom secrets are hidden.
pub fn without_secrets(error: Box<dyn Explain>) -> Box<dyn Explain> {
    if error.may_hold_a_secret() {
        Box::new(Veiled(error))
    } else {
        error
    }
}

#[derive(Debug)]
struct Veiled(Box<dyn Explain>);

impl Explain for Veiled {
    fn complaints(&self, lang: Lang) -> Vec<Complaint> {
        vec![Complaint::bare(self.0.for_the_student(lang))]
    }

    fn verdict(&self) -> Verdict {
        self.0.verdict()
    }

    fn for_the_student(&self, lang: Lang) -> String {
        self.0.for_the_student(lang)
    }
}

/// The file and the cause, then what to do.
pub struct Complaint {
    pub cause: String,
    pub advice: Vec<String>,
}

impl From<(String, String)> for Complaint {
    fn from((cause, advice): (String, String)) -> Self {
        Self::new(cause, advice)
    }
}

impl Complaint {
    pub fn new(cause: String, advice: String) -> Self {
        Self {
            cause,
            advice: vec![advice],
        }
    }

    pub fn bare(cause: String) -> Self {
        Self {
            cause,
            advice: Vec::new(),
        }
    }

    pub fn about(self, place: impl Display) -> Self {
        Self {
            cause: format!("{place}: {}", self.cause),
            ..self
        }
    }

    pub fn in_a_line(self, lang: Lang) -> String {
        match self.advice.first() {
            Some(advice) => tr!(lang, finding_flaw, cause = self.cause, advice),
            None => self.cause,
        }
    }
}
