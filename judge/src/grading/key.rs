//! What a stored run may be reused for.

use crate::digest::Digest;
use crate::problem::Problem;
use crate::toolchain::Toolchain;

pub const JUDGE: &str = concat!(env!("CARGO_PKG_VERSION"), "+", env!("JUDGE_SOURCE_DIGEST"));

/// Everything that affects a run, but for its input. `program` covers the files and the entry point.
pub fn run_key(program: &Digest, problem: &Problem, toolchain: &Toolchain, cold: bool) -> Digest {
    let limits = problem.limits.of(toolchain.language);
    Digest::of(&(JUDGE, program, problem.rules_digest(), limits, toolchain.description(), cold))
}
