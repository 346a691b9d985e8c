//! How a mark adds up, in words. The student may read all of it.

use npuzzle_core::show::render::parts::once_each;
use npuzzle_core::show::words;
use npuzzle_core::{Explain, Lang, Moment, Problem, Viewer};

use crate::Graded;
use crate::facts::decision::Column;
use crate::grading::lateness::{Doubt, Lateness};
use crate::grading::mark::Mark;
use crate::input::gradebook;
use crate::students::ruling::Ruling;

/// `None` where the score is just that of the cases, or has been replaced.
pub fn sum(lang: Lang, problem: &Problem, graded: &Graded) -> Option<String> {
    let Mark {
        cases,
        items,
        late_penalty,
        adjustment,
        ..
    } = &graded.mark;
    let shown = |mark: &Option<f64>| mark.map_or("?".into(), |mark| mark.to_string());
    let strict = graded.view(Viewer::student).map(|view| view.score());
    let (score, max) = (shown(cases), problem.max_score());
    let mut terms = vec![match strict == *cases {
        true => tr!(lang, sum_cases, score, max),
        false => tr!(
            lang,
            sum_adapted_cases,
            score,
            max,
            percent = problem.marking.adapted
        ),
    }];
    for (item, mark) in problem.marking.items.iter().zip(items) {
        terms.push(format!("+ {} {}/{}", item.name, shown(mark), item.points));
    }
    let days = graded.mark.days_late.filter(|_| *late_penalty > 0.0);
    let percent = problem.marking.late_per_day;
    terms.extend(days.map(|days| tr!(lang, sum_late, points = late_penalty, days, percent)));
    terms.extend(
        graded
            .mark
            .waits_for_days
            .then(|| tr!(lang, sum_late_by_unknown)),
    );
    let is_plain = terms.len() == 1 && strict == *cases;
    terms.extend(adjustment.map(|points| {
        let sign = if points < 0.0 { '−' } else { '+' };
        tr!(lang, sum_adjustment, sign, points = points.abs())
    }));
    let (terms, score, max) = (terms.join(" "), shown(&graded.score()), problem.max_mark());
    (!is_plain && !graded.mark.is_replaced).then(|| tr!(lang, sum_whole, terms, score, max))
}

pub fn time(at: Moment) -> String {
    at.to_string().replacen('T', " ", 1)
}

/// Nobody is told that they were late while that is in doubt.
pub fn lateness(lang: Lang, mark: &Mark) -> Option<String> {
    let is_in_doubt = [Doubt::OnTimeByTheSystem, Doubt::UndatedExtension]
        .iter()
        .any(|doubt| mark.lateness == Lateness::Unsettled(*doubt));
    if !mark.is_late || is_in_doubt && mark.days_late.unwrap_or(0) == 0 {
        return None;
    }
    match mark.timing.at {
        Some(at) => Some(tr!(lang, student_handed_late_at, time = time(at))),
        None => Some(tr!(lang, student_handed_late)),
    }
}

/// Why a person must give the days. `None` if nobody need.
pub fn doubt_of_lateness(lang: Lang, mark: &Mark) -> Option<String> {
    let Lateness::Unsettled(doubt) = mark.lateness else {
        return None;
    };
    if !mark.waits_for_days {
        return None;
    }
    let time = mark.timing.at.map(time).unwrap_or_default();
    match doubt {
        Doubt::OnlyAFlag => lateness(lang, mark),
        Doubt::UndatedExtension => Some(tr!(lang, student_has_an_extension, time)),
        Doubt::OnTimeByTheSystem => Some(tr!(lang, student_on_time_by_the_system, time)),
        Doubt::ChangeOfClocks => Some(tr!(lang, student_late_by_the_zone, time)),
    }
}

/// For a gradebook's cell.
pub fn comment(lang: Lang, problem: &Problem, graded: &Graded) -> String {
    let score = graded.score().unwrap_or_default();
    let mut said = vec![tr!(lang, comment_score, score, max = problem.max_mark())];
    said.extend(sum(lang, problem, graded));
    said.extend(ruling(lang, &graded.student.ruling, &graded.mark));
    said.extend(graded.error().map(|error| {
        tr!(
            lang,
            feedback_not_graded_judge,
            reason = error.for_the_student(lang)
        )
    }));
    if let Some(view) = graded.view(Viewer::student) {
        let verdict = words::verdict(lang, view.verdict());
        let passed = view.passed();
        let all = view.case_count();
        said.push(tr!(lang, feedback_passed, verdict, passed, all));
        let hints = once_each(lang, &view, |part| {
            let found = part.diagnoses().into_iter();
            found
                .map(|found| words::diagnosis(lang, &part.subject, &found))
                .collect()
        });
        said.extend(hints.into_iter().take(2).map(|hint| hint.into_text()));
    }
    gradebook::signed(lang, &said.join(" "))
}

/// `None` for a row that changes nothing and gives no reason.
pub fn ruling(lang: Lang, ruling: &Ruling, mark: &Mark) -> Option<String> {
    // With items, the cases are not the score that it changes.
    let earned = mark
        .cases
        .filter(|_| mark.items.is_empty() && mark.late_penalty == 0.0);
    let change = match (ruling.score(), ruling.adjustment(), earned) {
        _ if !ruling.conflicts.is_empty() => None,
        (Some(score), _, None) => Some(tr!(lang, student_score_set, score)),
        (Some(score), _, Some(earned)) => Some(tr!(lang, student_score_set_from, score, earned)),
        (_, Some(change), Some(earned)) => Some(tr!(
            lang,
            student_adjusted,
            change = format!("{change:+}"),
            earned
        )),
        (_, Some(change), None) if mark.score.is_some() => Some(format!("{change:+}")),
        (_, Some(change), None) => Some(tr!(
            lang,
            student_to_be_adjusted,
            change = format!("{change:+}")
        )),
        _ => None,
    };
    let files = ruling
        .files()
        .map(|_| tr!(lang, student_replacement_files_graded));
    let entry = ruling
        .entry()
        .map(|entry| tr!(lang, student_entry_point, entry = entry.glob()));
    let reason = match ruling.text(&Column::Reason) {
        "" => None,
        reason if ruling.is_an_exception() => Some(tr!(lang, student_reason, reason)),
        comment => Some(comment.to_owned()),
    };
    let parts: Vec<_> = [files, entry, change, reason]
        .into_iter()
        .flatten()
        .collect();
    let all = parts.join(&tr!(lang, semicolon));
    (!parts.is_empty()).then(|| tr!(lang, student_instructor, all))
}
