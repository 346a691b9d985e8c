//! The core, against programs that are only functions.

mod adapting;
mod choice;
mod conventions;
mod diagnoses;
mod memo;
mod support;
mod timing;
mod verdicts;
mod view;
mod watching;
