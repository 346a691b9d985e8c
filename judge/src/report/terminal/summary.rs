//! The end of a check: groups, advice, the count passed, and the verdict on the last line.

use std::collections::BTreeMap;

use super::screen::{BAD, GOOD, Line, NOTE, PLAIN, abridged, table};
use crate::diagnosis::Diagnosis;
use crate::grading::Report;
use crate::rules::AnswerKind;
use crate::problem::groups;
use crate::report::{Lang, Subject, words};
use crate::verdict::Verdict;

const MAX_GROUPS_SHOWN: usize = 12;

pub fn summary(lang: Lang, subject: &Subject, report: &Report, hints: &[String]) -> Vec<Line> {
    let mut lines = groups_and_advice(lang, subject, report);
    lines.extend(report.search.as_ref().map(|search| {
        let label = tr!(lang, summary_search);
        Line::styled(NOTE, &label).plain(&words::audit::search(lang, search))
    }));
    lines.extend(hints.iter().map(|hint| Line::new(hint)));
    lines.extend([Line::new(&tally(lang, report)), last_line(lang, report.verdict())]);
    lines
}

pub fn groups_and_advice(lang: Lang, subject: &Subject, report: &Report) -> Vec<Line> {
    let mut lines = Vec::new();
    if report.compile_error.is_none() && report.results.len() > 1 {
        let rows = group_table(lang, report);
        lines.extend(abridged(lang, &rows, MAX_GROUPS_SHOWN, 0, Line::clone));
        lines.push(Line::default());
    }
    if report.results.iter().any(|result| result.verdict() == Verdict::Skipped) {
        lines.push(Line::new(&tr!(
            lang,
            summary_skipped,
            count = subject.problem.limits.stop_after_timeouts
        )));
    }
    lines.extend(advice(lang, subject, report));
    lines
}

pub fn advice(lang: Lang, subject: &Subject, report: &Report) -> Vec<Line> {
    let mut lines: Vec<_> =
        report.diagnoses.iter().map(|found| hint(lang, subject, found)).collect();
    lines.extend(words::audit::heuristic(lang, &report.findings.audit).map(|text| {
        let label = match accepts_any_path(subject) {
            true => tr!(lang, summary_heuristic_at_no_cost),
            false => tr!(lang, summary_heuristic),
        };
        Line::styled(NOTE, &label).plain(&text)
    }));
    lines
}

/// Elsewhere, what the audit finds may be why a case fails.
fn accepts_any_path(subject: &Subject) -> bool {
    subject.problem.rules.answer == AnswerKind::Path
}

pub fn hint(lang: Lang, subject: &Subject, diagnosis: &Diagnosis) -> Line {
    let label = match diagnosis.cause.is_from_the_audit() && accepts_any_path(subject) {
        true => tr!(lang, summary_advice_at_no_cost),
        false => tr!(lang, summary_hint),
    };
    Line::styled(NOTE, &label).plain(&words::diagnosis(lang, subject, diagnosis))
}

fn group_table(lang: Lang, report: &Report) -> Vec<Line> {
    let row = |group: &str| {
        let mut counts = BTreeMap::<Verdict, usize>::new();
        for result in report.results.iter().filter(|result| result.case.group() == group) {
            *counts.entry(result.verdict()).or_default() += 1;
        }
        let total: usize = counts.values().sum();
        let passed = counts.remove(&Verdict::Accepted).unwrap_or(0);
        let (score, max_score) = report.score(|case| case.group() == group);
        let describe = |(verdict, count)| format!("{count} {}", words::verdict(lang, verdict));
        vec![
            Line::new(group),
            Line::styled(if passed == total { PLAIN } else { BAD }, &format!("{passed}/{total}")),
            Line::new(&tr!(lang, summary_points, score, max_score)),
            Line::new(&counts.into_iter().map(describe).collect::<Vec<_>>().join(", ")),
        ]
    };
    let names = groups(report.results.iter().map(|result| result.case));
    table(&names.into_iter().map(row).collect::<Vec<_>>())
}

fn tally(lang: Lang, report: &Report) -> String {
    let total = report.results.len();
    let passed = report.passed();
    let failed =
        report.results.iter().filter_map(|result| result.evidence()?.fault.as_ref()).count();
    let count = match failed {
        0 if passed < total => tr!(lang, summary_passed, passed, total),
        0 => tr!(lang, summary_all_passed, passed, total),
        _ => tr!(lang, summary_some_failed, passed, total, failed),
    };
    match report.score(|_| true) {
        (_, 0.0) => count,
        (score, max) => count + &tr!(lang, summary_score, score, max),
    }
}

/// Scripts look for exactly `Accepted`, so the English name leads in either language.
pub fn last_line(lang: Lang, verdict: Verdict) -> Line {
    let (english, local) = (words::verdict(Lang::ENGLISH, verdict), words::verdict(lang, verdict));
    match verdict {
        Verdict::Accepted => Line::styled(GOOD, &english),
        _ => Line::styled(BAD, &tr!(lang, summary_last_line, english, local)),
    }
}
