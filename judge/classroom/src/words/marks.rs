//! How a mark adds up, in words. The student may read all of it.

use npuzzle_core::show::render::parts::{OfParts, once_each};
use npuzzle_core::show::words;
use npuzzle_core::{Explain, Lang, Moment, Problem, View, Viewer};

use super::rubric;
use crate::Graded;
use crate::facts::decision::Column;
use crate::grading::graded_program::GradedPart;
use crate::grading::lateness::{Lateness, LatenessDoubt};
use crate::grading::mark::{ItemMark, Mark};
use crate::input::gradebook;
use crate::students::ruling::Ruling;

/// A comment in a gradebook has room for this many hints.
const MAX_HINTS_IN_A_COMMENT: usize = 2;

/// Writes out the sum that gives the score. This is `None` where the score is just that of the
/// cases, or has been replaced.
pub fn sum(lang: Lang, problem: &Problem, graded: &Graded) -> Option<String> {
    let mark = &graded.mark;
    if mark.is_replaced {
        return None;
    }
    let has_adapted_credit = graded.parts().iter().any(GradedPart::has_adapted_credit);
    let further_terms = further_terms(lang, problem, mark);
    if !has_adapted_credit && further_terms.is_empty() {
        return None;
    }

    let score = points_or_unknown(mark.cases);
    let max = problem.max_score();
    let mut terms = Vec::new();
    if has_adapted_credit {
        let percent = problem.marking.adapted;
        terms.push(tr!(lang, sum_adapted_cases, score, max, percent));
    } else {
        terms.push(tr!(lang, sum_cases, score, max));
    }
    terms.extend(further_terms);
    if let Some(points) = mark.adjustment {
        let sign = if points < 0.0 { '−' } else { '+' };
        terms.push(tr!(lang, sum_adjustment, sign, points = points.abs()));
    }
    let terms = terms.join(" ");
    let score = points_or_unknown(mark.score);
    Some(tr!(lang, sum_whole, terms, score, max = problem.max_mark()))
}

/// Gives the terms of the sum that follow the cases' score.
fn further_terms(lang: Lang, problem: &Problem, mark: &Mark) -> Vec<String> {
    let mut terms = Vec::new();
    for ItemMark { item, given } in &mark.items {
        let given = points_or_unknown(*given);
        terms.push(format!("+ {} {given}/{}", item.name, item.points));
    }
    let points = mark.rubric_penalty();
    if points > 0.0 {
        terms.push(tr!(lang, rubric_in_the_sum, points));
    }
    if let Some(days) = mark.days_late
        && mark.late_penalty > 0.0
    {
        let points = mark.late_penalty;
        let percent = problem.marking.late_per_day;
        terms.push(tr!(lang, sum_late, points, days, percent));
    }
    if mark.waits_for_days {
        terms.push(tr!(lang, sum_late_by_unknown));
    }
    terms
}

fn points_or_unknown(points: Option<f64>) -> String {
    match points {
        Some(points) => points.to_string(),
        None => "?".into(),
    }
}

/// Writes a moment with a space between its date and its time.
pub fn time(at: Moment) -> String {
    at.to_string().replacen('T', " ", 1)
}

/// Says that the work was late. Nobody is told so while that is in doubt.
pub fn lateness(lang: Lang, mark: &Mark) -> Option<String> {
    if !mark.is_late {
        return None;
    }
    let is_in_doubt = matches!(
        mark.lateness,
        Lateness::Unsettled(LatenessDoubt::OnTimeByTheSystem | LatenessDoubt::UndatedExtension)
    );
    let has_days_late = mark.days_late > Some(0);
    if is_in_doubt && !has_days_late {
        return None;
    }
    match mark.timing.at {
        Some(at) => Some(tr!(lang, student_handed_late_at, time = time(at))),
        None => Some(tr!(lang, student_handed_late)),
    }
}

/// Says why a person must give the days late, if one must.
pub fn doubt_of_lateness(lang: Lang, mark: &Mark) -> Option<String> {
    let Lateness::Unsettled(doubt) = mark.lateness else {
        return None;
    };
    if !mark.waits_for_days {
        return None;
    }
    let time = mark.timing.at.map(time).unwrap_or_default();
    match doubt {
        LatenessDoubt::OnlyAFlag => lateness(lang, mark),
        LatenessDoubt::UndatedExtension => Some(tr!(lang, student_has_an_extension, time)),
        LatenessDoubt::OnTimeByTheSystem => Some(tr!(lang, student_on_time_by_the_system, time)),
        LatenessDoubt::ChangeOfClocks => Some(tr!(lang, student_late_by_the_zone, time)),
    }
}

/// Sums up a student's result for a gradebook's column of comments.
pub fn comment(lang: Lang, problem: &Problem, graded: &Graded) -> String {
    let score = graded.score().unwrap_or_default();
    let mut said = vec![tr!(lang, comment_score, score, max = problem.max_mark())];
    said.extend(sum(lang, problem, graded));
    let lines = rubric::lines(lang, &graded.mark);
    if !lines.is_empty() {
        said.push(tr!(lang, rubric_heading));
        said.push(lines.join(&tr!(lang, semicolon)));
    }
    said.extend(ruling(lang, &graded.student.ruling, &graded.mark));
    said.extend(why_not_graded(lang, graded));
    if let Some(view) = graded.view(Viewer::student) {
        said.push(cases_passed(lang, &view));
        said.extend(hints(lang, &view).take(MAX_HINTS_IN_A_COMMENT));
    }
    gradebook::signed(lang, &said.join(" "))
}

/// Says why their program could not be graded, if it could not.
pub fn why_not_graded(lang: Lang, graded: &Graded) -> Option<String> {
    let reason = graded.error()?.for_the_student(lang);
    Some(tr!(lang, feedback_not_graded_judge, reason))
}

/// Gives the verdict, and how many of the cases passed.
pub fn cases_passed(lang: Lang, view: &View) -> String {
    let verdict = words::verdict(lang, view.verdict());
    let passed = view.passed();
    let all = view.case_count();
    tr!(lang, feedback_passed, verdict, passed, all)
}

fn hints(lang: Lang, view: &View) -> impl Iterator<Item = String> {
    let hints = once_each(lang, view, |part| {
        let mut hints = Vec::new();
        for diagnosis in part.diagnoses() {
            hints.push(words::diagnosis(lang, &part.subject, &diagnosis));
        }
        hints
    });
    hints.into_iter().map(OfParts::into_text)
}

/// Says what the instructor has decided. This is `None` for a row that changes nothing and gives no
/// reason.
pub fn ruling(lang: Lang, ruling: &Ruling, mark: &Mark) -> Option<String> {
    let mut clauses = Vec::new();
    if ruling.files().is_some() {
        clauses.push(tr!(lang, student_replacement_files_graded));
    }
    if let Some(entry) = ruling.entry() {
        clauses.push(tr!(lang, student_entry_point, entry = entry.glob()));
    }
    clauses.extend(change_of_score(lang, ruling, mark));
    clauses.extend(reason(lang, ruling));
    if clauses.is_empty() {
        return None;
    }
    let all = clauses.join(&tr!(lang, semicolon));
    Some(tr!(lang, student_instructor, all))
}

fn change_of_score(lang: Lang, ruling: &Ruling, mark: &Mark) -> Option<String> {
    if !ruling.conflicts.is_empty() {
        return None;
    }
    // With items or a penalty, the cases' score is not the one that the ruling changes.
    let has_a_penalty = mark.late_penalty > 0.0 || mark.rubric_penalty() > 0.0;
    let is_of_the_cases_alone = mark.items.is_empty() && !has_a_penalty;
    let earned = if is_of_the_cases_alone {
        mark.cases
    } else {
        None
    };
    if let Some(score) = ruling.score() {
        return match earned {
            Some(earned) => Some(tr!(lang, student_score_set_from, score, earned)),
            None => Some(tr!(lang, student_score_set, score)),
        };
    }
    let change = format!("{:+}", ruling.adjustment()?);
    match earned {
        Some(earned) => Some(tr!(lang, student_adjusted, change, earned)),
        None if mark.score.is_some() => Some(change),
        None => Some(tr!(lang, student_to_be_adjusted, change)),
    }
}

/// Where the ruling makes no exception, its reason is just a marker's comment.
fn reason(lang: Lang, ruling: &Ruling) -> Option<String> {
    let reason = ruling.text(&Column::Reason);
    if reason.is_empty() {
        return None;
    }
    if ruling.is_an_exception() {
        return Some(tr!(lang, student_reason, reason));
    }
    Some(reason.to_owned())
}
