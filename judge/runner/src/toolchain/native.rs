//! The runs of a program that has been compiled to machine code.

use npuzzle_core::Output;

use super::backend::{self, Runtime};
use crate::RunnerError;
use crate::sandbox::RawOutput;

/// How a panic of Rust's and an uncaught exception of C++'s are announced.
const STARTS_OF_A_CRASH: [&str; 2] = ["thread '", "terminate called"];

pub struct NativeRuntime;

impl Runtime for NativeRuntime {
    fn interpret(&self, run: Output, _raw: &RawOutput) -> Result<Output, RunnerError> {
        let stderr = &run.stderr;
        let start = STARTS_OF_A_CRASH
            .iter()
            .find_map(|words| stderr.rfind(words));
        let crash_report = stderr[start.unwrap_or(0)..]
            .split_inclusive('\n')
            .filter(|line| !line.contains("RUST_BACKTRACE"))
            .collect();
        Ok(backend::with_crash_report(run, crash_report))
    }
}
