//! What the command's tests and the classroom's have in common. Each suite has a `Desk` of its own,
//! and these files add to it.

// Neither suite uses all of it.
#![allow(dead_code)]

pub mod classes;
pub mod desk;
pub mod packing;
