//! `judge export`: a problem, packed for use elsewhere. There is one file for each destination.

pub mod class;
pub mod gradescope;
pub mod kattis;
pub mod practice;
mod twins;
pub mod web;
