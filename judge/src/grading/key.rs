//! What a stored run may be reused for.

use crate::digest::Digest;
use crate::problem::{Problem, Rules};
use crate::toolchain::Toolchain;

const JUDGE: &str = concat!(env!("CARGO_PKG_VERSION"), "+", env!("JUDGE_SOURCE_DIGEST"));

/// Everything that affects a run, but for its input. `program` covers the files and the entry point.
pub fn run_key(program: &Digest, problem: &Problem, toolchain: &Toolchain, cold: bool) -> Digest {
    let Rules { goal, answer, unsolvable, many } = &problem.rules;
    let rules = (goal.shape().to_string(), problem.input.board(*goal), answer, unsolvable, many);
    let limits = problem.limits.of(toolchain.language);
    Digest::of(&(JUDGE, program, rules, problem.interface, limits, toolchain.description(), cold))
}
