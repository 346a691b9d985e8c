//! The second step of grading: further runs, and what all the runs say about a program.

pub mod audit;
pub mod diagnosis;
pub mod hunt;
pub mod method;
pub mod stand_ins;
