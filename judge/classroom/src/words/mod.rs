//! What is said of a class, and of its students.

mod classes;
pub mod history;
pub mod marks;
pub mod misconceptions;
pub mod programs;
pub mod rubric;
mod shards;
mod sheets;
pub mod similar;
pub mod students;

use npuzzle_core::{Complaint, Explain, Lang, Verdict};

use crate::ClassroomError;

impl ClassroomError {
    fn inner(&self) -> &dyn Explain {
        match self {
            Self::Class(error) => error,
            Self::Sheet(error) => error,
            Self::Problem(error) => error,
            Self::Submission(error) => error,
            Self::Runner(error) => error,
            Self::OfAShard(error) => error,
        }
    }
}

impl Explain for ClassroomError {
    fn complaints(&self, lang: Lang) -> Vec<Complaint> {
        self.inner().complaints(lang)
    }

    fn verdict(&self) -> Verdict {
        self.inner().verdict()
    }

    fn is_interrupt(&self) -> bool {
        self.inner().is_interrupt()
    }

    fn for_the_instructor(&self, lang: Lang) -> String {
        self.inner().for_the_instructor(lang)
    }

    fn for_the_student(&self, lang: Lang) -> String {
        self.inner().for_the_student(lang)
    }
}
