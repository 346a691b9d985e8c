//! From each student's work to their mark.

pub(crate) mod graded;
pub(crate) mod grader;
pub(crate) mod lateness;
pub(crate) mod mark;
pub(crate) mod program;
pub(crate) mod submitted;
