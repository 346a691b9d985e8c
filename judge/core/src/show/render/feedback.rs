//! What a student reads of their graded program.

use std::collections::BTreeMap;

use super::line::Line;
use super::{case, summary};
use crate::show::view::Counterexample;
use crate::show::words;
use crate::{Lang, Subject, Verdict, View};

const MAX_FAILURES_SHOWN: usize = 5;

pub fn feedback(lang: Lang, view: &View) -> Vec<Line> {
    let mut lines = cases(lang, view);
    for part in &view.parts {
        lines.extend(
            part.counterexample()
                .iter()
                .flat_map(|found| counterexample(lang, &part.subject, found)),
        );
    }
    lines
}

fn counterexample(lang: Lang, subject: &Subject, found: &Counterexample) -> Vec<Line> {
    let result = found.tried.result();
    let verdict = words::verdict(lang, result.verdict());
    let mut lines = vec![Line::new(&tr!(
        lang,
        feedback_beyond_cases_program,
        verdict
    ))];
    lines.extend(case::details(lang, subject, &result));
    lines.push(Line::default());
    let new = found
        .diagnoses
        .iter()
        .filter(|found| !found.cause.kind().is_from_the_audit());
    lines.extend(new.map(|found| {
        let (label, text) = summary::hint(lang, subject, found);
        Line::new(&(label + &text))
    }));
    lines
}

fn cases(lang: Lang, view: &View) -> Vec<Line> {
    let mut lines = summary::quoted_compile_errors(lang, view, 40, 5);
    if !lines.is_empty() && !view.has_parts() {
        return lines;
    }
    lines.extend(summary::groups_and_advice(lang, view));
    if lines
        .last()
        .is_some_and(|line| line.to_plain_text() != "\n")
    {
        lines.push(Line::default());
    }
    let (mut shown, mut rest) = (0, BTreeMap::<(bool, Verdict), Vec<usize>>::new());
    for case in view
        .cases()
        .filter(|case| case.verdict != Verdict::Accepted)
    {
        match case
            .result
            .filter(|_| case.run().is_some() && shown < MAX_FAILURES_SHOWN)
        {
            Some(result) => {
                shown += 1;
                lines.push(case::heading(lang, &case));
                lines.extend(case::details(lang, &case.subject, result));
                lines.push(Line::default());
            }
            None => rest
                .entry((case.result.is_none(), case.verdict))
                .or_default()
                .push(case.number),
        }
    }
    lines.extend(rest.into_iter().map(|((hidden, verdict), numbers)| {
        let (verdict, count, numbers) = (
            words::verdict(lang, verdict),
            numbers.len(),
            as_ranges(&numbers),
        );
        Line::new(&match hidden {
            true => tr!(lang, feedback_hidden_case, verdict, count, numbers),
            false => tr!(lang, feedback_case, verdict, count, numbers),
        })
    }));
    lines
}

/// Such as `2, 3, 7-12`.
fn as_ranges(numbers: &[usize]) -> String {
    let runs = numbers
        .chunk_by(|a, b| a + 1 == *b)
        .flat_map(|run| match run {
            [first, _, .., last] => vec![format!("{first}-{last}")],
            few => few.iter().map(usize::to_string).collect(),
        });
    Vec::from_iter(runs).join(", ")
}
