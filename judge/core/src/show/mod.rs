//! The last step of grading: what a reader may see, in words and as JSON.

pub mod case_names;
pub mod render;
pub mod subject;
pub mod view;
pub mod words;
