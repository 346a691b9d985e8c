//! The heuristic audit.

use super::moves;
use crate::Lang;
use crate::base::visible;
use crate::examine::audit::{Calls, HeuristicAudit, KnownHeuristic, NotAudited};
use crate::puzzle::space::Estimate;
use crate::show::view::PartView;

/// An error that the program raised is cut to this width.
const ERROR_COLUMNS: usize = 80;
/// A heuristic whose strength is this near to 1 is as strong as the Manhattan distance.
const STRENGTH_TOLERANCE: f64 = 1e-9;
/// From this size on, a heuristic's value is written with an exponent.
const LARGE_VALUE: f64 = 1e9;

/// Says what the audit found. It quotes no board, so it is fit for any reader.
pub fn heuristic(lang: Lang, part: &PartView) -> Option<String> {
    let audit = part.audit();
    let heuristic = part.subject.heuristic();
    let mut text = match audit.heuristic.as_ref()? {
        Ok(found) => properties(lang, &heuristic, found),
        Err(why) => not_audited(lang, &heuristic, why),
    };
    if let Some(counted) = &audit.calls {
        text += &calls(lang, &part.subject.method(), counted);
    }
    Some(text)
}

fn properties(lang: Lang, heuristic: &str, audit: &HeuristicAudit) -> String {
    let mut clauses = Vec::new();
    if let Some(known) = audit.known {
        clauses.push(name(lang, known));
    }
    clauses.push(tr!(lang, audit_at_the_goal, at_goal = value(audit.at_goal)));
    clauses.push(match audit.overestimates {
        0 => tr!(lang, audit_admissible),
        overestimates => tr!(lang, audit_too_high, overestimates),
    });
    clauses.push(match audit.inconsistencies {
        0 => tr!(lang, audit_consistent),
        inconsistencies => tr!(lang, audit_inconsistent, inconsistencies),
    });
    if let Some(strength) = audit.strength
        && (strength - 1.0).abs() > STRENGTH_TOLERANCE
    {
        let strength = format!("{strength:.2}");
        clauses.push(tr!(lang, audit_average_times_manhattan, strength));
    }
    let scope = scope(lang, audit);
    let parts = clauses.join(&tr!(lang, semicolon));
    tr!(lang, audit_findings, heuristic, scope, parts)
}

/// Says how many boards the audit covered, and why not all.
fn scope(lang: Lang, audit: &HeuristicAudit) -> String {
    let covered = audit.covered;
    let total = audit.total;
    if covered == total {
        return tr!(lang, audit_all_boards, total);
    }
    match &audit.failure {
        Some(error) => {
            let error = visible::clipped(error, ERROR_COLUMNS);
            tr!(lang, audit_until_it_raised, covered, total, error)
        }
        None => tr!(lang, audit_until_the_time_ran_out, covered, total),
    }
}

fn not_audited(lang: Lang, heuristic: &str, why: &NotAudited) -> String {
    match why {
        NotAudited::NoValues(Some(error)) => {
            let error = visible::clipped(error, ERROR_COLUMNS);
            tr!(lang, audit_raised_at_the_goal, heuristic, error)
        }
        NotAudited::NoValues(None) => tr!(lang, audit_no_values, heuristic),
        NotAudited::OtherArguments => tr!(lang, audit_other_arguments, heuristic),
        NotAudited::TooManyBoards => tr!(lang, audit_too_many_boards, heuristic),
    }
}

fn calls(lang: Lang, method: &str, calls: &Calls) -> String {
    let moves = moves(lang, calls.depth);
    let at_least = if calls.has_finished {
        String::new()
    } else {
        tr!(lang, audit_at_least)
    };
    let made = calls.made;
    let reference = calls.reference;
    tr!(lang, audit_calls, method, moves, at_least, made, reference)
}

pub fn name(lang: Lang, KnownHeuristic { estimate, weight }: KnownHeuristic) -> String {
    let name = match estimate {
        Estimate::Zero => tr!(lang, heuristic_zero),
        Estimate::Manhattan => tr!(lang, heuristic_manhattan),
        Estimate::ManhattanWithBlank => tr!(lang, heuristic_manhattan_with_blank),
        Estimate::MisplacedTiles => tr!(lang, heuristic_misplaced_tiles),
        Estimate::MisplacedTilesWithBlank => tr!(lang, heuristic_misplaced_tiles_with_blank),
        Estimate::LinearConflict => tr!(lang, heuristic_linear_conflict),
        Estimate::LinearConflictByPairs => tr!(lang, heuristic_linear_conflict_by_pairs),
        Estimate::ManhattanByTile => tr!(lang, heuristic_manhattan_by_tile),
        Estimate::MisplacedByTile => tr!(lang, heuristic_misplaced_by_tile),
        Estimate::Euclidean => tr!(lang, heuristic_euclidean),
        Estimate::IndexDifference => tr!(lang, heuristic_index_difference),
        Estimate::IndexDifferenceWithBlank => tr!(lang, heuristic_index_difference_with_blank),
        Estimate::DigitDifference => tr!(lang, heuristic_digit_difference),
    };
    if weight == 1.0 {
        name
    } else {
        tr!(lang, heuristic_weighted, weight, name)
    }
}

/// Writes a heuristic's value in a few characters, whatever a program returns.
pub fn value(h: f64) -> String {
    if h.abs() < LARGE_VALUE {
        to_thousandths(h).to_string()
    } else {
        format!("{h:.2e}")
    }
}

pub fn to_thousandths(number: f64) -> f64 {
    (number * 1000.0).round() / 1000.0
}
