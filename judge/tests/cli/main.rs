//! The `judge` binary, run as its users run it. `scripts/test.sh` provides the toolchains.

#![cfg(linux_runner)]

mod answers;
mod audit;
mod authoring;
mod builds;
mod bundled;
mod class_downloads;
mod class_outputs;
mod class_reruns;
mod classes;
mod commands;
mod diagnoses;
mod educoder;
mod exports;
mod gradebooks;
mod hunts;
mod isolation;
mod large_boards;
mod limits;
mod method;
mod output;
mod overrides;
mod problems;
mod python;
mod readme;
mod released;
mod shards;
mod submissions;
mod support;
mod validation;
mod warm;
