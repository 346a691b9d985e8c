//! From each student's work to their mark.

pub(crate) mod extras;
pub(crate) mod graded;
pub(crate) mod graded_program;
pub(crate) mod grader;
pub(crate) mod lateness;
pub(crate) mod mark;
pub(crate) mod program;
pub(crate) mod submitted;
