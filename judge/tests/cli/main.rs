//! The `judge` binary, run as its users run it. `scripts/test.sh` provides the toolchains.

#![cfg(linux_runner)]

mod answers;
mod builds;
mod bundled;
mod commands;
mod educoder;
mod isolation;
mod limits;
mod output;
mod problems;
mod python;
mod submissions;
mod support;
mod warm;
