//! The core, against programs that are only functions.

mod conventions;
mod diagnoses;
mod method;
mod support;
mod verdicts;
mod view;
