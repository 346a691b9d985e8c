//! Which results of the page's the command might not share, and what verdict is left.
//!
//! A run that a [`Difference`] has cut short gives no result at all. These are the runs that came
//! to their end.

use std::collections::BTreeSet;

use npuzzle_core::{CaseResult, Language, Limits, Part, Submission, Verdict};

use crate::difference::{Difference, SLOWDOWN};

/// How many times larger an object may be on a machine.
const GROWTH_OF_OBJECTS: u64 = 2;

/// Holds one program's results against the differences.
pub struct Doubter {
    limits: Limits,
    has_narrow_integers: bool,
}

/// What one case came to here.
pub struct Outcome {
    pub verdict: Verdict,
    /// With the command, this may give the case another verdict.
    pub doubt: Option<Difference>,
}

impl Doubter {
    /// A part may have no program.
    pub fn new(part: &Part, submission: Option<&Submission>) -> Self {
        Self {
            limits: part.terms.limits.of(Language::Python),
            has_narrow_integers: submission.is_some_and(has_narrow_integers),
        }
    }

    pub fn outcome(&self, result: &CaseResult) -> Outcome {
        Outcome {
            verdict: result.verdict(),
            doubt: self.doubt(result),
        }
    }

    fn doubt(&self, result: &CaseResult) -> Option<Difference> {
        let run = result.evidence()?;
        // An array overflows in silence, so nothing tells such a failure from any other.
        if run.fault.is_some() && self.has_narrow_integers {
            return Some(Difference::NarrowIntegers);
        }
        let verdict = result.verdict();
        if verdict == Verdict::TimeLimitExceeded || verdict == Verdict::MemoryLimitExceeded {
            return None;
        }
        if run.cpu * SLOWDOWN > self.limits.cpu {
            return Some(Difference::SlowClock);
        }
        if run.peak_memory_bytes * GROWTH_OF_OBJECTS > self.limits.memory_bytes {
            return Some(Difference::SmallObjects);
        }
        None
    }
}

/// The verdict is that of the first case that fails. It gives `None` unless that is the same
/// whichever way each doubt goes.
pub fn sure_verdict(outcomes: &[Outcome]) -> Option<Verdict> {
    let mut possible = BTreeSet::new();
    let mut verdict_here = Verdict::Accepted;
    for Outcome { verdict, doubt } in outcomes {
        if let Some(difference) = doubt {
            possible.insert(other_verdict(difference)?);
        }
        if *verdict != Verdict::Accepted {
            verdict_here = *verdict;
            break;
        }
    }
    possible.remove(&verdict_here);
    if possible.is_empty() {
        Some(verdict_here)
    } else {
        None
    }
}

/// What a case in doubt may get from the command instead. It is `None` if that may be anything.
fn other_verdict(difference: &Difference) -> Option<Verdict> {
    match difference {
        Difference::SlowClock => Some(Verdict::TimeLimitExceeded),
        Difference::SmallObjects => Some(Verdict::MemoryLimitExceeded),
        _ => None,
    }
}

fn has_narrow_integers(submission: &Submission) -> bool {
    let mut facts = submission.facts_of_used();
    let imports_numpy = facts.any(|facts| {
        let mut imports = facts.outline.imports.iter();
        imports.any(|import| import.module.split('.').next() == Some("numpy"))
    });
    let mut used = submission.used.iter();
    imports_numpy || used.any(|name| relies_on_a_hash(&submission.sources[name]))
}

/// Among a search's many boards, some share a hash of 32 bits. That does no harm only where the
/// hash is what `__hash__` returns, since Python then compares the boards too.
fn relies_on_a_hash(source: &str) -> bool {
    let mut is_in_the_hash_method = false;
    for line in source.lines() {
        let code = line.split('#').next().unwrap_or_default().trim();
        if code.starts_with("def ") {
            is_in_the_hash_method = code.starts_with("def __hash__");
        }
        if calls_hash(code) && !is_in_the_hash_method {
            return true;
        }
    }
    false
}

fn calls_hash(code: &str) -> bool {
    let is_part_of_a_name = |last: char| last.is_alphanumeric() || last == '_' || last == '.';
    let mut calls = code.match_indices("hash(");
    calls.any(|(start, _)| !code[..start].ends_with(is_part_of_a_name))
}
