//! The end of a check: groups, advice, the count passed, and the verdict on the last line.

use std::collections::BTreeMap;

use super::line::{BAD, GOOD, Line, NOTE, PLAIN, abridged, quotation, table};
use crate::examine::diagnosis::Diagnosis;
use crate::show::view::{AdaptedView, PartView};
use crate::show::words;
use crate::{AnswerKind, Lang, Subject, Verdict, View};

const MAX_GROUPS_SHOWN: usize = 12;

pub fn summary(lang: Lang, view: &View, hints: &[String]) -> Vec<Line> {
    let mut lines = groups_and_advice(lang, view);
    lines.extend(notes(lang, view, |part| {
        Vec::from_iter(part.search.map(|search| {
            (
                tr!(lang, summary_search),
                words::audit::search(lang, search),
            )
        }))
    }));
    lines.extend(hints.iter().map(|hint| Line::new(hint)));
    lines.extend([
        Line::new(&tally(lang, view)),
        last_line(lang, view.verdict()),
    ]);
    lines
}

pub fn groups_and_advice(lang: Lang, view: &View) -> Vec<Line> {
    let mut lines = Vec::new();
    let has_run = view.has_parts() || view.parts[0].compile_error.is_none();
    if has_run && view.cases().nth(1).is_some() {
        let rows = group_table(lang, view);
        let most = if view.parts.len() > 1 {
            rows.len()
        } else {
            MAX_GROUPS_SHOWN
        };
        lines.extend(abridged(lang, &rows, most, 0, Line::clone));
        lines.push(Line::default());
    }
    let skipped = view.cases().find(|case| case.verdict == Verdict::Skipped);
    lines.extend(skipped.map(|case| {
        Line::new(&tr!(
            lang,
            summary_skipped,
            count = case.subject.stop_after_timeouts
        ))
    }));
    lines.extend(advice(lang, view));
    lines
}

pub fn advice(lang: Lang, view: &View) -> Vec<Line> {
    notes(lang, view, |part| {
        let adapted =
            adapted(lang, &View::of([*part])).map(|text| (tr!(lang, summary_adapted), text));
        let label = match accepts_any_path(&part.subject) {
            true => tr!(lang, summary_heuristic_at_no_cost),
            false => tr!(lang, summary_heuristic),
        };
        let hints = part
            .diagnoses()
            .into_iter()
            .map(|found| hint(lang, &part.subject, &found));
        let audit = words::audit::heuristic(lang, part).map(|text| (label, text));
        adapted.into_iter().chain(hints).chain(audit).collect()
    })
}

/// What adapting has shown, and what that is worth.
pub fn adapted(lang: Lang, view: &View) -> Option<String> {
    let (
        AdaptedView {
            verdict,
            passed,
            score,
            is_of_every_case,
        },
        (_, max),
        (_, total),
    ) = (view.adapted()?, view.score(), view.passed());
    let finding = match verdict {
        Verdict::Accepted if is_of_every_case => tr!(lang, summary_adapted_right, total),
        Verdict::Accepted => tr!(lang, summary_adapted_right_so_far, total),
        _ => tr!(lang, summary_adapted_partly, passed, total),
    };
    let (percent, earned) = (view.parts[0].adapted_credit(), view.earned());
    Some(match (max, percent) {
        (0.0, _) => finding,
        (_, 0.0) => tr!(lang, summary_adapted_for_nothing, finding, score, max),
        _ => tr!(
            lang,
            summary_adapted_for_credit,
            finding,
            score,
            max,
            percent,
            earned
        ),
    })
}

/// What the compiler said, or why a part has no program, each with the parts that it is of.
pub fn compile_errors(lang: Lang, view: &View) -> Vec<(String, String)> {
    once_each(lang, view, |part| {
        Vec::from_iter(
            part.compile_error
                .map(|error| words::compile_error(lang, error)),
        )
    })
}

pub fn quoted_compile_errors(lang: Lang, view: &View, head: usize, tail: usize) -> Vec<Line> {
    let quoted = |(parts, text): (String, String)| {
        let title = view.has_parts().then(|| Line::styled(NOTE, &parts));
        title
            .into_iter()
            .chain(quotation(lang, &text, head, tail))
            .chain([Line::default()])
    };
    compile_errors(lang, view)
        .into_iter()
        .flat_map(quoted)
        .collect()
}

/// Each has a label and a text.
fn notes(lang: Lang, view: &View, say: impl Fn(&PartView) -> Vec<(String, String)>) -> Vec<Line> {
    let line = |(parts, (label, text)): (String, (String, String))| {
        Line::styled(NOTE, &(parts + &label)).plain(&text)
    };
    once_each(lang, view, say).into_iter().map(line).collect()
}

/// What several parts have in common is said once, after their names.
pub fn once_each<T: PartialEq>(
    lang: Lang,
    view: &View,
    say: impl Fn(&PartView) -> Vec<T>,
) -> Vec<(String, T)> {
    let mut said: Vec<(Vec<&str>, T)> = Vec::new();
    for (part, text) in view
        .parts
        .iter()
        .flat_map(|part| say(part).into_iter().map(|text| (part.subject.part, text)))
    {
        match said.iter_mut().find(|(_, earlier)| *earlier == text) {
            Some((parts, _)) => parts.extend(part),
            None => said.push((Vec::from_iter(part), text)),
        }
    }
    let lead = |parts: Vec<&str>| {
        if parts.is_empty() {
            String::new()
        } else {
            tr!(lang, summary_of_parts, parts = parts.join(", "))
        }
    };
    said.into_iter()
        .map(|(parts, text)| (lead(parts), text))
        .collect()
}

/// Elsewhere, what the audit finds may be why a case fails.
fn accepts_any_path(subject: &Subject) -> bool {
    subject.rules.answer == AnswerKind::Path
}

/// Its label and its text.
pub fn hint(lang: Lang, subject: &Subject, diagnosis: &Diagnosis) -> (String, String) {
    let label = match diagnosis.cause.kind().is_from_the_audit() && accepts_any_path(subject) {
        true => tr!(lang, summary_advice_at_no_cost),
        false => tr!(lang, summary_hint),
    };
    (label, words::diagnosis(lang, subject, diagnosis))
}

/// A row for each part, or for each group where there is only one.
fn group_table(lang: Lang, view: &View) -> Vec<Line> {
    let row = |part: &PartView, group: Option<&str>| {
        let mut counts = BTreeMap::<Verdict, usize>::new();
        for case in part
            .cases()
            .filter(|case| group.is_none_or(|group| case.group == group))
        {
            *counts.entry(case.verdict).or_default() += 1;
        }
        let total: usize = counts.values().sum();
        let passed = counts.remove(&Verdict::Accepted).unwrap_or(0);
        let (score, max_score) = part.score(group);
        let describe = |(verdict, count)| format!("{count} {}", words::verdict(lang, verdict));
        vec![
            Line::new(group.or(part.subject.part).unwrap_or_default()),
            Line::styled(
                if passed == total { PLAIN } else { BAD },
                &format!("{passed}/{total}"),
            ),
            Line::new(&tr!(lang, summary_points, score, max_score)),
            Line::new(
                &counts
                    .into_iter()
                    .map(describe)
                    .collect::<Vec<_>>()
                    .join(", "),
            ),
        ]
    };
    table(&match &view.parts[..] {
        [only] => only
            .groups()
            .into_iter()
            .map(|group| row(only, Some(group)))
            .collect::<Vec<_>>(),
        parts => parts.iter().map(|part| row(part, None)).collect(),
    })
}

pub fn tally(lang: Lang, view: &View) -> String {
    let (passed, total) = view.passed();
    let not_run = [Verdict::Skipped, Verdict::CompileError];
    let failed = view
        .cases()
        .filter(|case| !not_run.contains(&case.verdict))
        .count()
        - passed;
    let count = match failed {
        0 if passed < total => tr!(lang, summary_passed, passed, total),
        0 => tr!(lang, summary_all_passed, passed, total),
        _ => tr!(lang, summary_some_failed, passed, total, failed),
    };
    match view.score() {
        (_, 0.0) => count,
        (score, max) => count + &tr!(lang, summary_score, score, max),
    }
}

/// Scripts look for exactly `Accepted`, so the English name leads in either language.
pub fn last_line(lang: Lang, verdict: Verdict) -> Line {
    let (english, local) = (
        words::verdict(Lang::ENGLISH, verdict),
        words::verdict(lang, verdict),
    );
    match verdict {
        Verdict::Accepted => Line::styled(GOOD, &english),
        _ => Line::styled(BAD, &tr!(lang, summary_last_line, english, local)),
    }
}
