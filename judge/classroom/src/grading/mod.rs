//! From each student's work to their mark.

pub(crate) mod class;
mod dismissed;
pub(crate) mod extras;
pub(crate) mod failed_alike;
pub(crate) mod falls;
pub(crate) mod graded;
pub(crate) mod graded_program;
pub(crate) mod grader;
pub(crate) mod identical;
pub(crate) mod last_grading;
pub(crate) mod lateness;
pub(crate) mod mark;
mod pasted;
pub(crate) mod program;
pub(crate) mod rescoring;
pub(crate) mod rubric;
pub(crate) mod since_last_run;
pub(crate) mod submitted;
pub(crate) mod too_slow;
