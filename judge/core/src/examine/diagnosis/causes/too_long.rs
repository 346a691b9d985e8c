//! What to blame for answers that are longer than the shortest path.

use super::found_cause::{FoundCause, Observations, failures, select};
use crate::examine::diagnosis::observation::Observation;
use crate::examine::diagnosis::{Cause, Findings, Suspect};

/// How many paths must be far too long before the order of the search is blamed.
const MIN_FAR_TOO_LONG: usize = 3;

/// What the audit leaves under suspicion.
pub fn suspect(findings: &Findings) -> Suspect {
    match &findings.audit.heuristic {
        Some(Ok(audit)) if audit.overestimates > 0 => Suspect::Heuristic,
        Some(Ok(audit)) if audit.covered == audit.total => Suspect::OpenList,
        _ => Suspect::Either,
    }
}

/// Explains failures that are all too long. Where the answer is about cost, that is too dear.
pub fn explain<'s>(answered: &Observations<'s>, mut suspect: Suspect) -> FoundCause<'s> {
    let wrong = failures(answered);
    // Half as long again, and three moves more, is no matter of a heuristic's overestimate.
    let is_far_too_long =
        |seen: &Observation| 2 * seen.total().unwrap_or(0) >= 3 * seen.minimum() as i64 + 6;
    let far_too_long = select(&wrong, is_far_too_long).len();
    let is_a_third_or_more = 3 * far_too_long >= wrong.len();
    if far_too_long >= MIN_FAR_TOO_LONG && is_a_third_or_more {
        suspect = Suspect::Order;
    }
    FoundCause::new(Cause::NotShortest(suspect), wrong)
}
