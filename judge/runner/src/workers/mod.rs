//! This machine as the core's [`Host`](npuzzle_core::run::host::Host): it builds programs with the
//! installed toolchains, and runs their cases side by side in sandboxes.

mod machine;
mod parallel_job;
mod pool;
mod sandboxed;
mod turns;

pub use machine::Machine;
pub use pool::Pool;
