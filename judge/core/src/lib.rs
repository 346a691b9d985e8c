//! What a problem is, and what an answer is worth. It touches no file, process or clock, so it runs
//! in a browser too. It is internal, and has no stable interface.
#![doc(hidden)]

#[macro_use]
pub mod i18n;

pub mod adapt;
pub mod advice;
pub mod assessment;
pub mod audit;
pub mod choice;
pub mod convention;
pub mod diagnosis;
pub mod digest;
pub mod executor;
pub mod hunt;
pub mod language;
pub mod limits;
pub mod method;
mod moment;
pub mod ordered_results;
pub mod probes;
pub mod problem;
pub mod progress;
pub mod public;
pub mod python;
pub mod render;
pub mod report;
pub mod rules;
pub mod space;
pub mod stand_ins;
mod stored_board;
pub mod submission;
pub mod text;
pub mod verdict;
pub mod view;
pub mod visible;
pub mod words;

// What nearly every user of the crate needs.
pub use assessment::Assessment;
pub use convention::{Answer, Convention, Crash, Ending, Invocation, Output};
pub use digest::Digest;
pub use i18n::Lang;
pub use language::Language;
pub use limits::{Limit, Limits};
pub use moment::Moment;
pub use problem::{Case, Problem};
pub use report::{CaseResult, CompileError, Evidence, Report};
pub use rules::{AnswerKind, Puzzle, Rules};
pub use submission::{Obstacle, Submission};
pub use verdict::{Fault, Verdict};
pub use view::{CaseView, Subject, View, Viewer};
pub use words::{Complaint, Explain};
