//! The first step of grading: a program is run on each case, and its answers are judged.

pub mod compile_error;
pub mod executor;
pub mod host;
pub mod ordered_results;
pub mod python;
pub mod report;
pub mod verdict;
