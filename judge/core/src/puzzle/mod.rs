//! The puzzle itself: what counts as a right answer, and every board as a graph.

pub mod rules;
pub mod space;
