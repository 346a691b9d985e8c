//! What a stored run may be reused for.

use npuzzle_core::{Digest, Part, Terms};

use crate::toolchain::Toolchain;

/// Everything that affects a run, but for its input. `judge` is the build's fingerprint, and
/// `program` covers the files and the entry point.
pub fn run_key(
    judge: &str,
    program: &Digest,
    part: &Part,
    terms: &Terms,
    toolchain: &Toolchain,
    cold: bool,
) -> Digest {
    let limits = terms.limits.of(toolchain.language);
    Digest::of(&(
        judge,
        program,
        part.rules_digest(terms),
        limits,
        toolchain.description(),
        cold,
    ))
}
