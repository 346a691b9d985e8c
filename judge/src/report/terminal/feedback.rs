//! The file that goes back to one student. Of a secret case it has only the verdict.

use std::collections::BTreeMap;

use super::screen::{Line, quotation};
use super::{failure, summary};
use crate::classroom::{Class, Graded};
use crate::grading::Report;
use crate::report::words::{self, students};
use crate::report::{Lang, Subject};
use crate::verdict::Verdict;

const MAX_FAILURES_SHOWN: usize = 5;

pub fn feedback(lang: Lang, class: &Class, graded: &Graded) -> String {
    let (max, verdict) = (class.max_score(), words::verdict(lang, graded.verdict()));
    let mut text = vec![class.problem.title.clone(), students::who(&graded.student), String::new()];
    text.push(match graded.score() {
        Some(score) => tr!(lang, feedback_score, score, max),
        None => {
            tr!(lang, feedback_score_none_yet)
        }
    });
    text.push(match &graded.outcome {
        Ok(report) => {
            let (passed, all) = (report.passed(), report.results.len());
            tr!(lang, feedback_passed, verdict, passed, all)
        }
        Err(error) => {
            let reason = students::reason_for_the_student(lang, error);
            tr!(lang, feedback_not_graded_judge, reason)
        }
    });
    text.extend(graded.program.as_ref().map(|program| {
        let (files, language) = (words::list(&program.used), program.language.name());
        tr!(lang, feedback_program, files, language)
    }));
    text.extend(students::notes(lang, graded));

    let mut lines: Vec<Line> = text.iter().map(|line| Line::new(line)).collect();
    if let (Some(report), Some(program)) = (graded.report(), &graded.program) {
        let subject =
            Subject { problem: class.problem, language: program.language, hide_secret: true };
        lines.push(Line::default());
        lines.extend(details(lang, &subject, report));
        let show = |found: &Report| counterexample(lang, &subject, found);
        let hunted =
            graded.hunt().and_then(|hunt| hunt.counterexample(class.problem, report, true, show));
        lines.extend(hunted.into_iter().flatten());
    }
    format!("{}\n", lines.iter().map(Line::to_plain_text).collect::<String>().trim_end())
}

fn counterexample(lang: Lang, subject: &Subject, found: &Report) -> Vec<Line> {
    let (result, verdict) = (&found.results[0], words::verdict(lang, found.verdict()));
    let mut lines = vec![Line::new(&tr!(lang, feedback_beyond_cases_program, verdict))];
    lines.extend(
        result.evidence().into_iter().flat_map(|run| failure::details(lang, subject, result, run)),
    );
    lines.push(Line::default());
    let new = found.diagnoses.iter().filter(|found| !found.cause.is_from_the_audit());
    lines.extend(new.map(|found| summary::hint(lang, subject, found)));
    lines
}

fn details(lang: Lang, subject: &Subject, report: &Report) -> Vec<Line> {
    if let Some(error) = &report.compile_error {
        return quotation(lang, &words::compile_error(lang, error), 40, 5);
    }
    let mut lines = summary::groups_and_advice(lang, subject, report);
    if lines.last().is_some_and(|line| line.to_plain_text() != "\n") {
        lines.push(Line::default());
    }
    let failures =
        (1..).zip(&report.results).filter(|(_, result)| result.verdict() != Verdict::Accepted);
    let (mut shown, mut rest) = (0, BTreeMap::<(bool, Verdict), Vec<String>>::new());
    for (number, result) in failures {
        let hidden = subject.hides(result.case);
        match result.evidence().filter(|_| !hidden && shown < MAX_FAILURES_SHOWN) {
            Some(run) => {
                shown += 1;
                lines.push(failure::heading(lang, number, result, false));
                lines.extend(failure::details(lang, subject, result, run));
                lines.push(Line::default());
            }
            None => rest.entry((hidden, result.verdict())).or_default().push(number.to_string()),
        }
    }
    lines.extend(rest.into_iter().map(|((hidden, verdict), numbers)| {
        let (verdict, count, numbers) =
            (words::verdict(lang, verdict), numbers.len(), numbers.join(", "));
        Line::new(&match hidden {
            true => {
                tr!(lang, feedback_hidden_case, verdict, count, numbers)
            }
            false => tr!(lang, feedback_case, verdict, count, numbers),
        })
    }));
    lines
}
