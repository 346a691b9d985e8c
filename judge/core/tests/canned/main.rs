//! The core, against programs that are only functions.

mod adapting;
mod conventions;
mod diagnoses;
mod method;
mod support;
mod verdicts;
mod view;
