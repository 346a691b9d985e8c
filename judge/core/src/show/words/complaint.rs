//! Errors in words. Each crate has its own errors, and this is all that the command line needs to
//! know of them.

use std::any::Any;
use std::fmt::{Debug, Display};

use crate::{Lang, Verdict};

/// Why the judge could not do its job. An error never becomes a score.
pub trait Explain: Any + Debug + Send + Sync {
    /// Says what is wrong and what to do. There is always at least one complaint.
    fn complaints(&self, lang: Lang) -> Vec<Complaint>;

    /// The verdict of a submission that this error kept from being graded.
    fn verdict(&self) -> Verdict {
        Verdict::JudgeError
    }

    /// Whether the user stopped the judge.
    fn is_interrupt(&self) -> bool {
        false
    }

    /// Whether only [`for_the_student`](Self::for_the_student) may be shown where secrets are
    /// hidden.
    fn may_hold_a_secret(&self) -> bool {
        false
    }

    /// Gives every cause and all its advice, each on a line.
    fn in_full(&self, lang: Lang) -> String {
        let mut lines = Vec::new();
        for complaint in self.complaints(lang) {
            lines.push(complaint.cause);
            lines.extend(complaint.advice);
        }
        lines.join("\n")
    }

    /// Says in a line why one student has no score.
    fn for_the_instructor(&self, lang: Lang) -> String {
        self.complaints(lang).remove(0).in_a_line(lang)
    }

    /// Tells that student why, with nothing of the instructor's machine or of a classmate.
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

/// An error that says only what it would say to a student.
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

/// What is wrong and where, and then what to do about it.
pub struct Complaint {
    pub cause: String,
    pub advice: Vec<String>,
}

/// This takes what `with_advice!` gives: a cause, and then its advice.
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

    /// A complaint without advice.
    pub fn bare(cause: String) -> Self {
        Self {
            cause,
            advice: Vec::new(),
        }
    }

    /// Puts the file, or whatever else is at fault, before the cause.
    pub fn about(self, place: impl Display) -> Self {
        Self {
            cause: format!("{place}: {}", self.cause),
            ..self
        }
    }

    /// Puts the file before the cause, with the number of the line if that is known.
    pub fn about_line(self, file: impl Display, line: Option<usize>) -> Self {
        match line {
            Some(line) => self.about(format!("{file}:{line}")),
            None => self.about(file),
        }
    }

    /// Gives the cause with the first piece of advice.
    pub fn in_a_line(self, lang: Lang) -> String {
        match self.advice.first() {
            Some(advice) => tr!(lang, finding_flaw, cause = self.cause, advice),
            None => self.cause,
        }
    }
}
