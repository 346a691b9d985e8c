//! The second step of grading: further runs, and what all the runs say about a program.

pub mod audit;
mod case_run;
pub mod diagnosis;
pub mod hunt;
pub mod method;
pub mod oral;
pub mod stand_ins;
pub mod timing;
pub mod watch;

pub use case_run::CaseRun;
