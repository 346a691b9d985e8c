//! A [`View`](crate::show::view::View) as lines of text and as JSON.

pub mod case;
mod diff;
pub mod feedback;
mod findings_json;
pub mod groups;
pub mod hunt;
pub mod json;
pub mod line;
mod method_json;
pub mod page;
pub mod page_search;
pub mod parts;
pub mod samples;
pub mod summary;
pub mod watch;
