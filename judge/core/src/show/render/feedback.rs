//! What a student reads of their graded program.

use std::collections::BTreeMap;

use super::line::Line;
use super::{case, summary};
use crate::show::view::Counterexample;
use crate::show::words;
use crate::{Lang, Subject, Verdict, View};

/// This many failed cases are shown in detail, and the rest are only listed.
const MAX_FAILURES_SHOWN: usize = 5;
// The compiler's output is cut to this many lines of its start, and of its end.
const COMPILER_HEAD: usize = 40;
const COMPILER_TAIL: usize = 5;

/// The names of some failed cases, by their verdict and then their group.
type CaseNames<'a> = BTreeMap<(Verdict, &'a str), Vec<&'a str>>;

pub fn feedback(lang: Lang, view: &View) -> Vec<Line> {
    let mut lines = cases(lang, view);
    for part in &view.parts {
        if let Some(found) = part.counterexample() {
            lines.extend(counterexample(lang, &part.subject, &found));
        }
    }
    lines
}

fn cases(lang: Lang, view: &View) -> Vec<Line> {
    let mut lines = summary::quoted_compile_errors(lang, view, COMPILER_HEAD, COMPILER_TAIL);
    let has_a_compile_error = !lines.is_empty();
    if has_a_compile_error && !view.has_parts() {
        return lines;
    }
    lines.extend(summary::groups_and_advice(lang, view));
    lines.extend(summary::watched_searches(lang, view));
    let ends_with_text = lines
        .last()
        .is_some_and(|line| line.to_plain_text() != "\n");
    if ends_with_text {
        lines.push(Line::default());
    }
    lines.extend(failures(lang, view));
    lines
}

/// Shows the first few failed cases in detail, and then lists the others by their verdict.
fn failures(lang: Lang, view: &View) -> Vec<Line> {
    let mut lines = Vec::new();
    let mut shown = 0;
    let mut others = CaseNames::new();
    let mut hidden = CaseNames::new();
    for case in view.cases() {
        if case.verdict == Verdict::Accepted {
            continue;
        }
        let key = (case.verdict, case.group);
        let Some(result) = case.result else {
            hidden.entry(key).or_default().push(case.name);
            continue;
        };
        if case.run().is_some() && shown < MAX_FAILURES_SHOWN {
            shown += 1;
            lines.push(case::heading(lang, &case));
            lines.extend(case::details(lang, &case.subject, result));
            lines.push(Line::default());
        } else {
            others.entry(key).or_default().push(case.name);
        }
    }

    for ((verdict, _), names) in others {
        let verdict = words::verdict(lang, verdict);
        let count = names.len();
        let text = tr!(lang, feedback_case, verdict, count, names = listed(names));
        lines.push(Line::new(&text));
    }
    for ((verdict, _), names) in hidden {
        let verdict = words::verdict(lang, verdict);
        let count = names.len();
        let text = tr!(
            lang,
            feedback_hidden_case,
            verdict,
            count,
            names = listed(names)
        );
        lines.push(Line::new(&text));
    }
    lines
}

/// Cases whose own names cannot be shown all go by their group's, which is given once.
fn listed(mut names: Vec<&str>) -> String {
    names.sort_unstable();
    names.dedup();
    names.join(", ")
}

fn counterexample(lang: Lang, subject: &Subject, found: &Counterexample) -> Vec<Line> {
    let result = found.tried.result();
    let verdict = words::verdict(lang, result.verdict());
    let heading = tr!(lang, feedback_beyond_cases_program, verdict);
    let mut lines = vec![Line::new(&heading)];
    lines.extend(case::details(lang, subject, &result));
    lines.push(Line::default());
    for diagnosis in &found.diagnoses {
        // What the audit found has been said with the cases.
        if !diagnosis.cause.kind().is_from_the_audit() {
            let hint = summary::hint(lang, subject, diagnosis);
            lines.push(Line::new(&(hint.label + &hint.text)));
        }
    }
    lines
}
