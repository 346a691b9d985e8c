//! One file a family of causes. A cause is named only if it fits the right answers as well as the
//! wrong ones.

mod counts;
mod form;
mod giving_up;
mod goals;
mod interface;
mod paths;
mod speed;

pub use goals::common_goals;

use super::observation::Observation;
use super::{Cause, Findings, Suspect};
use crate::{AnswerKind, Terms};

type Seen<'s> = [&'s Observation<'s>];

/// A cause, with the failures that it explains.
type Found<'s> = Option<(Cause, Vec<&'s Observation<'s>>)>;

pub fn find<'s>(
    terms: &Terms,
    observations: &'s [Observation<'s>],
    findings: &Findings,
) -> Vec<(Cause, Vec<&'s Observation<'s>>)> {
    let all: Vec<_> = observations.iter().collect();
    if all.iter().all(|seen| seen.is_right) {
        return Vec::new();
    }
    if let Some(found) = interface::find(terms, &all) {
        return vec![found];
    }
    if !terms.rules.answer.takes_a_search() {
        return Vec::new();
    }
    // Programs treat the solved board apart, so it is no evidence for a rule, nor against one.
    let answered = those(&all, |seen| {
        seen.answer.is_some() && seen.puzzle.depth() != Some(0)
    });
    let everywhere = (goals::find(terms, &answered))
        .or_else(|| form::find(terms, &answered))
        .or_else(|| giving_up::ignores_input(terms, &answered));
    let mut found = Vec::from_iter(everywhere);
    if found.is_empty() {
        let (gave_up, rest) = giving_up::split(terms, &answered);
        found.extend(gave_up);
        let rest = those(&rest, Observation::is_solvable);
        found.extend(match terms.rules.answer {
            _ if rest.iter().all(|seen| seen.is_right) => None,
            AnswerKind::Steps => counts::find(&rest, suspect(findings)),
            _ => paths::find(&rest, suspect(findings)),
        });
    }
    match (solved_board(&all), found.first_mut()) {
        (Some(solved), _) => found.insert(0, solved),
        (None, Some((cause, shown_by))) if cause.is_of_input_or_output() => {
            let is_alike =
                |seen: &Observation| !seen.is_right && seen.depth() == 0 && seen.answer.is_some();
            let others = those(&all, |seen| {
                is_alike(seen) && !shown_by.iter().any(|s| std::ptr::eq(*s, seen))
            });
            shown_by.extend(others);
        }
        _ => {}
    }
    found.extend(speed::find(terms, &all));
    found
}

/// The solved board fails, and the next shallowest do not.
fn solved_board<'s>(all: &Seen<'s>) -> Found<'s> {
    let failed = those(all, |seen| seen.puzzle.depth() == Some(0) && !seen.is_right);
    let next = those(all, |seen| seen.depth() > 0);
    let only_it =
        !failed.is_empty() && next.len() >= 2 && next.iter().take(5).all(|seen| seen.is_right);
    let is_its_own_fault = failed.iter().all(|seen| {
        seen.answer.is_some() || seen.run.wrong_answer().is_none_or(|w| w.lines_short > 0)
    });
    (only_it && is_its_own_fault).then_some((Cause::SolvedBoard, failed))
}

fn suspect(findings: &Findings) -> Suspect {
    match &findings.audit.heuristic {
        Some(Ok(audit)) if audit.overestimates > 0 => Suspect::Heuristic,
        Some(Ok(audit)) if audit.covered == audit.total => Suspect::OpenList,
        _ => Suspect::Either,
    }
}

fn those<'s>(seen: &Seen<'s>, test: impl Fn(&Observation<'s>) -> bool) -> Vec<&'s Observation<'s>> {
    seen.iter().copied().filter(|seen| test(seen)).collect()
}

fn failures<'s>(seen: &Seen<'s>) -> Vec<&'s Observation<'s>> {
    those(seen, |seen| !seen.is_right)
}

fn distinct_depths(seen: &Seen) -> usize {
    seen.chunk_by(|a, b| a.puzzle.depth() == b.puzzle.depth())
        .count()
}

/// Too long on most boards, and by a lot, is no matter of a heuristic's overestimate.
fn not_shortest<'s>(
    seen: &Seen<'s>,
    length: impl Fn(&Observation) -> usize,
    suspect: Suspect,
) -> Found<'s> {
    let wrong = failures(seen);
    let far_too_long = wrong
        .iter()
        .filter(|seen| 2 * length(seen) >= 3 * seen.depth() + 6)
        .count();
    let suspect = if far_too_long >= 3 && 3 * far_too_long >= wrong.len() {
        Suspect::Order
    } else {
        suspect
    };
    Some((Cause::NotShortest(suspect), wrong))
}
