//! From the record alone come the students, and what counts for each.

pub(crate) mod attendance;
pub(crate) mod history;
pub(crate) mod new_work;
pub(crate) mod resolve;
pub(crate) mod ruling;
pub(crate) mod student;
pub(crate) mod work;
