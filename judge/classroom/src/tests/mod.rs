//! The promises of the record, tried on generated classes. They go through the real files and the
//! real store, but run no program.

pub mod course;
mod hand_ins;
mod markers;
mod roster;
mod versions;
