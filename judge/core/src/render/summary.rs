//! The end of a check: groups, advice, the count passed, and the verdict on the last line.

use std::collections::BTreeMap;

use super::line::{BAD, GOOD, Line, NOTE, PLAIN, abridged, table};
use crate::diagnosis::Diagnosis;
use crate::{AnswerKind, Lang, Subject, Verdict, View, words};

const MAX_GROUPS_SHOWN: usize = 12;

pub fn summary(lang: Lang, view: &View, hints: &[String]) -> Vec<Line> {
    let mut lines = groups_and_advice(lang, view);
    lines.extend(view.search.map(|search| {
        let label = tr!(lang, summary_search);
        Line::styled(NOTE, &label).plain(&words::audit::search(lang, search))
    }));
    lines.extend(hints.iter().map(|hint| Line::new(hint)));
    lines.extend([Line::new(&tally(lang, view)), last_line(lang, view.verdict())]);
    lines
}

pub fn groups_and_advice(lang: Lang, view: &View) -> Vec<Line> {
    let mut lines = Vec::new();
    if view.compile_error.is_none() && view.cases().len() > 1 {
        let rows = group_table(lang, view);
        lines.extend(abridged(lang, &rows, MAX_GROUPS_SHOWN, 0, Line::clone));
        lines.push(Line::default());
    }
    if view.cases().any(|case| case.verdict == Verdict::Skipped) {
        lines.push(Line::new(&tr!(
            lang,
            summary_skipped,
            count = view.subject.stop_after_timeouts
        )));
    }
    lines.extend(advice(lang, view));
    lines
}

pub fn advice(lang: Lang, view: &View) -> Vec<Line> {
    let mut lines: Vec<_> =
        view.diagnoses().iter().map(|found| hint(lang, &view.subject, found)).collect();
    lines.extend(words::audit::heuristic(lang, view).map(|text| {
        let label = match accepts_any_path(&view.subject) {
            true => tr!(lang, summary_heuristic_at_no_cost),
            false => tr!(lang, summary_heuristic),
        };
        Line::styled(NOTE, &label).plain(&text)
    }));
    lines
}

/// Elsewhere, what the audit finds may be why a case fails.
fn accepts_any_path(subject: &Subject) -> bool {
    subject.rules.answer == AnswerKind::Path
}

pub fn hint(lang: Lang, subject: &Subject, diagnosis: &Diagnosis) -> Line {
    let label = match diagnosis.cause.is_from_the_audit() && accepts_any_path(subject) {
        true => tr!(lang, summary_advice_at_no_cost),
        false => tr!(lang, summary_hint),
    };
    Line::styled(NOTE, &label).plain(&words::diagnosis(lang, subject, diagnosis))
}

fn group_table(lang: Lang, view: &View) -> Vec<Line> {
    let row = |group: &str| {
        let mut counts = BTreeMap::<Verdict, usize>::new();
        for case in view.cases().filter(|case| case.group == group) {
            *counts.entry(case.verdict).or_default() += 1;
        }
        let total: usize = counts.values().sum();
        let passed = counts.remove(&Verdict::Accepted).unwrap_or(0);
        let (score, max_score) = view.score(Some(group));
        let describe = |(verdict, count)| format!("{count} {}", words::verdict(lang, verdict));
        vec![
            Line::new(group),
            Line::styled(if passed == total { PLAIN } else { BAD }, &format!("{passed}/{total}")),
            Line::new(&tr!(lang, summary_points, score, max_score)),
            Line::new(&counts.into_iter().map(describe).collect::<Vec<_>>().join(", ")),
        ]
    };
    table(&view.groups().into_iter().map(row).collect::<Vec<_>>())
}

fn tally(lang: Lang, view: &View) -> String {
    let total = view.cases().len();
    let passed = view.passed();
    let not_run = [Verdict::Skipped, Verdict::CompileError];
    let failed = view.cases().filter(|case| !not_run.contains(&case.verdict)).count() - passed;
    let count = match failed {
        0 if passed < total => tr!(lang, summary_passed, passed, total),
        0 => tr!(lang, summary_all_passed, passed, total),
        _ => tr!(lang, summary_some_failed, passed, total, failed),
    };
    match view.score(None) {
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
