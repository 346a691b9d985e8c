//! How a mark adds up, in words. The student may read all of it.

use npuzzle_core::render::summary::once_each;
use npuzzle_core::{Explain, Lang, Problem, Viewer, words};

use crate::mark::Mark;
use crate::{Graded, Override, gradebook};

/// `None` where the score is just that of the cases, or has been replaced.
pub fn sum(lang: Lang, problem: &Problem, graded: &Graded) -> Option<String> {
    let Mark { cases, items, late_penalty, adjustment, .. } = &graded.mark;
    let shown = |mark: &Option<f64>| mark.map_or("?".into(), |mark| mark.to_string());
    let strict = graded.view(Viewer::student).map(|view| view.score().0);
    let (score, max) = (shown(cases), problem.max_score());
    let mut terms = vec![match strict == *cases {
        true => tr!(lang, sum_cases, score, max),
        false => tr!(lang, sum_adapted_cases, score, max, percent = problem.marking.adapted),
    }];
    for (item, mark) in problem.marking.items.iter().zip(items) {
        terms.push(format!("+ {} {}/{}", item.name, shown(mark), item.points));
    }
    let days = graded.mark.days_late.filter(|_| *late_penalty > 0.0);
    let percent = problem.marking.late_per_day;
    terms.extend(days.map(|days| tr!(lang, sum_late, points = late_penalty, days, percent)));
    terms.extend(graded.mark.waits_for_days.then(|| tr!(lang, sum_late_by_unknown)));
    let is_plain = terms.len() == 1 && strict == *cases;
    terms.extend(adjustment.map(|points| {
        let sign = if points < 0.0 { '−' } else { '+' };
        tr!(lang, sum_adjustment, sign, points = points.abs())
    }));
    let (terms, score, max) = (terms.join(" "), shown(&graded.score()), problem.max_mark());
    (!is_plain && !graded.mark.is_replaced).then(|| tr!(lang, sum_whole, terms, score, max))
}

pub fn lateness(lang: Lang, mark: &Mark) -> Option<String> {
    let time = mark.submitted_at.map(|time| time.to_string().replacen('T', " ", 1));
    mark.is_late.then(|| match time {
        Some(time) => tr!(lang, student_handed_late_at, time),
        None => tr!(lang, student_handed_late),
    })
}

/// For a gradebook's cell.
pub fn comment(lang: Lang, problem: &Problem, graded: &Graded) -> String {
    let score = graded.score().unwrap_or_default();
    let mut said = vec![tr!(lang, comment_score, score, max = problem.max_mark())];
    said.extend(sum(lang, problem, graded));
    said.extend(graded.ruling.iter().filter_map(|it| ruling(lang, it, &graded.mark)));
    said.extend(
        graded.error().map(|error| {
            tr!(lang, feedback_not_graded_judge, reason = error.for_the_student(lang))
        }),
    );
    if let Some(view) = graded.view(Viewer::student) {
        let (verdict, (passed, all)) = (words::verdict(lang, view.verdict()), view.passed());
        said.push(tr!(lang, feedback_passed, verdict, passed, all));
        let hints = once_each(lang, &view, |part| {
            let found = part.diagnoses().into_iter();
            found.map(|found| words::diagnosis(lang, &part.subject, &found)).collect()
        });
        said.extend(hints.into_iter().take(2).map(|(parts, hint)| parts + &hint));
    }
    gradebook::signed(lang, &said.join(" "))
}

/// `None` for a row that changes nothing and gives no reason.
pub fn ruling(lang: Lang, ruling: &Override, mark: &Mark) -> Option<String> {
    // With items, the cases are not the score that it changes.
    let earned = mark.cases.filter(|_| mark.items.is_empty() && mark.late_penalty == 0.0);
    let change = match (ruling.score, ruling.adjustment, earned) {
        (Some(score), _, None) => Some(tr!(lang, student_score_set, score)),
        (Some(score), _, Some(earned)) => Some(tr!(lang, student_score_set_from, score, earned)),
        (_, Some(change), Some(earned)) => {
            Some(tr!(lang, student_adjusted, change = format!("{change:+}"), earned))
        }
        (_, Some(change), None) if mark.score.is_some() => Some(format!("{change:+}")),
        (_, Some(change), None) => {
            Some(tr!(lang, student_to_be_adjusted, change = format!("{change:+}")))
        }
        _ => None,
    };
    let files = ruling.files.as_ref().map(|_| tr!(lang, student_replacement_files_graded));
    let entry =
        ruling.entry.as_ref().map(|entry| tr!(lang, student_entry_point, entry = entry.glob()));
    let reason = Some(&ruling.reason).filter(|reason| !reason.is_empty());
    let is_a_comment = !ruling.is_an_exception();
    let reason =
        reason.map(
            |reason| if is_a_comment { reason.clone() } else { tr!(lang, student_reason, reason) },
        );
    let parts: Vec<_> = [files, entry, change, reason].into_iter().flatten().collect();
    let all = parts.join(&tr!(lang, semicolon));
    (!parts.is_empty()).then(|| tr!(lang, student_instructor, all))
}
