//! The `judge` binary, run as its users run it. `scripts/test.sh` provides the toolchains.
//!
//! A test that takes more than about seven seconds goes in its file's module `long`. `.ci/run` runs
//! those too.

#![cfg(all(
    target_os = "linux",
    any(target_arch = "x86_64", target_arch = "aarch64")
))]

mod adapting;
mod answers;
mod audit;
mod authoring;
mod builds;
mod bundled;
mod calling;
mod catalogues;
mod class_reruns;
mod commands;
mod conventions;
mod conversing;
mod copying;
mod courses;
mod depths;
mod diagnoses;
mod educoder;
mod exports;
mod fingerprint;
mod grading;
mod handouts;
mod hunts;
mod isolation;
mod large_boards;
mod limits;
mod machine_faults;
mod manual;
mod method;
mod notebooks;
mod oral;
mod output;
mod own_files;
mod parts;
mod problems;
mod puzzles;
mod python;
mod readme;
mod released;
mod secrets;
mod serve;
mod shards;
#[path = "../shared/mod.rs"]
mod shared;
mod slurm;
mod submissions;
mod support;
mod validation;
mod versions;
mod warm;
