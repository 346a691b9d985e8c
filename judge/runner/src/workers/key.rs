//! What a stored run may be reused for.

use npuzzle_core::{Digest, Problem};

use crate::toolchain::Toolchain;

/// Everything that affects a run, but for its input. `judge` is the build's fingerprint, and
/// `program` covers the files and the entry point.
pub fn run_key(
    judge: &str,
    program: &Digest,
    problem: &Problem,
    toolchain: &Toolchain,
    cold: bool,
) -> Digest {
    let limits = problem.limits.of(toolchain.language);
    Digest::of(&(
        judge,
        program,
        problem.rules_digest(),
        limits,
        toolchain.description(),
        cold,
    ))
}
