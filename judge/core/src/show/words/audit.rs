//! The heuristic audit, and the examination of the method.

use super::moves;
use crate::Lang;
use crate::base::visible;
use crate::examine::audit::{Calls, HeuristicAudit, KnownHeuristic, NotAudited};
use crate::examine::method::{MethodFinding, SearchKind, WhyUnknown, median};
use crate::puzzle::space::Estimate;
use crate::show::view::PartView;

/// It quotes no board, so it is fit for any reader.
pub fn heuristic(lang: Lang, view: &PartView) -> Option<String> {
    let (audit, method, heuristic) = (
        view.audit(),
        &view.subject.method(),
        &view.subject.heuristic(),
    );
    let found = match audit.heuristic.as_ref()? {
        Ok(found) => properties(lang, heuristic, found),
        Err(why) => not_audited(lang, heuristic, why),
    };
    Some(
        found
            + &audit
                .calls
                .as_ref()
                .map(|calls| self::calls(lang, method, calls))
                .unwrap_or_default(),
    )
}

fn properties(lang: Lang, heuristic: &str, audit: &HeuristicAudit) -> String {
    let HeuristicAudit {
        covered,
        total,
        overestimates,
        inconsistencies,
        ..
    } = *audit;
    let scope = match (&audit.failure, audit.covered == audit.total) {
        (_, true) => tr!(lang, audit_all_boards, total),
        (None, false) => tr!(lang, audit_until_the_time_ran_out, covered, total),
        (Some(error), false) => {
            tr!(
                lang,
                audit_until_it_raised,
                covered,
                total,
                error = visible::clipped(error, 80)
            )
        }
    };
    let at_goal = value(audit.at_goal);
    let mut parts = Vec::from_iter(audit.known.map(|known| name(lang, known)));
    parts.push(tr!(lang, audit_at_the_goal, at_goal));
    parts.push(match audit.overestimates {
        0 => tr!(lang, audit_admissible),
        _ => tr!(lang, audit_too_high, overestimates),
    });
    parts.push(match audit.inconsistencies {
        0 => tr!(lang, audit_consistent),
        _ => tr!(lang, audit_inconsistent, inconsistencies),
    });
    parts.extend(
        audit
            .strength
            .filter(|strength| (strength - 1.0).abs() > 1e-9)
            .map(|strength| {
                tr!(
                    lang,
                    audit_average_times_manhattan,
                    strength = format!("{strength:.2}")
                )
            }),
    );
    tr!(
        lang,
        audit_findings,
        heuristic,
        scope,
        parts = parts.join(&tr!(lang, semicolon))
    )
}

fn not_audited(lang: Lang, heuristic: &str, why: &NotAudited) -> String {
    match why {
        NotAudited::NoValues(Some(error)) => {
            tr!(
                lang,
                audit_raised_at_the_goal,
                heuristic,
                error = visible::clipped(error, 80)
            )
        }
        NotAudited::NoValues(None) => tr!(lang, audit_no_values, heuristic),
        NotAudited::OtherArguments => tr!(lang, audit_other_arguments, heuristic),
        NotAudited::TooManyBoards => tr!(lang, audit_too_many_boards, heuristic),
    }
}

fn calls(lang: Lang, method: &str, calls: &Calls) -> String {
    let Calls {
        made,
        reference,
        has_finished,
        ..
    } = *calls;
    let at_least = if has_finished {
        String::new()
    } else {
        tr!(lang, audit_at_least)
    };
    tr!(
        lang,
        audit_calls,
        method,
        moves = moves(lang, calls.depth),
        at_least,
        made,
        reference
    )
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

/// Short, whatever a program returns.
pub fn value(h: f64) -> String {
    if h.abs() < 1e9 {
        ((h * 1e3).round() / 1e3).to_string()
    } else {
        format!("{h:.2e}")
    }
}

pub fn search(lang: Lang, search: &MethodFinding) -> String {
    let finding = match (search.kind, search.why_unknown) {
        (SearchKind::Informed, _) => tr!(lang, method_informed),
        (SearchKind::Uninformed, _) => tr!(lang, method_uninformed),
        (SearchKind::Precomputed, _) => tr!(lang, method_precomputed),
        (_, Some(WhyUnknown::WrongAnswers)) => tr!(lang, method_unknown_wrong_answers),
        (_, Some(WhyUnknown::TooSlow)) => tr!(lang, method_unknown_too_slow),
        (_, Some(WhyUnknown::TooFast)) => tr!(lang, method_unknown_too_fast),
        (_, Some(WhyUnknown::NoTable)) => tr!(lang, method_unknown_no_table),
        _ => tr!(lang, method_unknown_unclear),
    };
    let times = search
        .measurements
        .last()
        .zip(search.baseline_ms)
        .map(|(last, base)| {
            let (depth, easy, hard) = (last.depth, median(&last.easy_ms), median(&last.hard_ms));
            tr!(lang, method_times, depth, easy, hard, base)
        });
    let base_pages = search.baseline_pages.filter(|&pages| pages > 0.0);
    let pages = search
        .measurements
        .last()
        .zip(base_pages)
        .map(|(last, base)| {
            let (easy, hard) = (median(&last.easy_pages), median(&last.hard_pages));
            tr!(lang, method_pages, easy, hard, base)
        });
    [Some(tr!(lang, method_finding, finding)), times, pages]
        .into_iter()
        .flatten()
        .collect()
}
