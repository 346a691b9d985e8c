//! Why no sheets can be made.

use std::path::PathBuf;

use npuzzle_core::show::words::list;
use npuzzle_core::{Complaint, Explain, Lang};

#[derive(Debug)]
pub enum OralError {
    /// This folder has no finished grading.
    NotGraded(PathBuf),
    /// The problem is no longer in this folder.
    ProblemGone(PathBuf),
    /// The page would take the place of this file of the results.
    InTheWay(PathBuf),
    UnknownStudents {
        ids: Vec<String>,
        class: Vec<String>,
    },
    NobodyFlagged,
}

impl Explain for OralError {
    fn complaints(&self, lang: Lang) -> Vec<Complaint> {
        let complaint = match self {
            Self::NotGraded(folder) => {
                Complaint::from(with_advice!(lang, oral_not_graded)).about(folder.display())
            }
            Self::ProblemGone(folder) => {
                Complaint::from(with_advice!(lang, oral_problem_gone)).about(folder.display())
            }
            Self::InTheWay(file) => {
                Complaint::from(with_advice!(lang, oral_in_the_way)).about(file.display())
            }
            Self::UnknownStudents { ids, class } => {
                let ids = list(ids);
                with_advice!(lang, oral_unknown_students, ids, class = list(class)).into()
            }
            Self::NobodyFlagged => with_advice!(lang, oral_nobody_flagged).into(),
        };
        vec![complaint]
    }
}
