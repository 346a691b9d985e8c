//! The steps of grading, put in order.

pub mod advice;
pub mod assessment;
pub mod choice;
pub mod public;
