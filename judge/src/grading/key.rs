//! What a stored run may be reused for.

use crate::digest::Digest;
use crate::problem::{Problem, Rules};
use crate::toolchain::Toolchain;

pub const JUDGE: &str = concat!(env!("CARGO_PKG_VERSION"), "+", env!("JUDGE_SOURCE_DIGEST"));

/// Everything that affects a run, but for its input. `program` covers the files and the entry point.
pub fn run_key(program: &Digest, problem: &Problem, toolchain: &Toolchain, cold: bool) -> Digest {
    let limits = problem.limits.of(toolchain.language);
    Digest::of(&(JUDGE, program, rules_key(problem), limits, toolchain.description(), cold))
}

/// How a program is called, and what counts as right.
pub fn rules_key(problem: &Problem) -> Digest {
    let Rules { goal, answer, unsolvable, many } = &problem.rules;
    let goal = (goal.shape().to_string(), problem.input.board(*goal));
    Digest::of(&(goal, answer, unsolvable, many, problem.interface))
}
