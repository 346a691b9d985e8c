//! The marking desk, which `judge serve` puts behind the class page.
//!
//! A mark goes straight into the record. Anything else is a `Change`, which one job at a time
//! grades as `judge grade` would. The page asks for the `State` every second or so.

mod board;
mod change;
mod error;
mod http;
mod job;
mod problem_choice;
mod rules_file;
mod state;
mod uploads;

pub use http::Server;
pub use state::Desk;
