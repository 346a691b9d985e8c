//! What a problem is, and what an answer is worth. It touches no file, process or clock, so it runs
//! in a browser too. It is internal, and has no stable interface.
#![doc(hidden)]

#[macro_use]
pub mod i18n;

pub mod adapt;
pub mod assess;
pub mod base;
pub mod convention;
pub mod examine;
pub mod language;
pub mod problem;
pub mod puzzle;
pub mod run;
pub mod show;
pub mod similarity;
pub mod submission;

// What nearly every user of the crate needs.
pub use assess::assessment::Assessment;
pub use base::digest::Digest;
pub use base::limits::{Limit, Limits};
pub use base::moment::Moment;
pub use convention::{
    Answer, Convention, Crash, Delivery, Ending, InputWanted, Invocation, Output,
};
pub use i18n::Lang;
pub use language::Language;
pub use problem::{Case, CaseSet, Part, Problem, Terms};
pub use puzzle::rules::{AnswerKind, Rules};
pub use puzzle::{Puzzle, Question};
pub use run::compile_error::CompileError;
pub use run::report::{CaseResult, Evidence, Report};
pub use run::verdict::{Fault, Verdict};
pub use show::subject::Subject;
pub use show::view::{CaseView, View, Viewer};
pub use show::words::{Complaint, Explain};
pub use submission::{Obstacle, Submission};
