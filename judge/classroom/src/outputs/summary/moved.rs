//! Whose score has moved since the last run, and who has gone.

use npuzzle_core::Lang;
use npuzzle_core::base::visible;
use npuzzle_core::show::render::line::Line;

use super::sections::section;
use crate::Class;
use crate::grading::falls::{self, Measure};
use crate::grading::since_last_run::{self, ThenAndNow};
use crate::students::student::SHOWN_COLUMNS;

/// This is empty on a first run.
pub fn lines(lang: Lang, class: &Class) -> Vec<Line> {
    if class.previous.is_none() {
        return Vec::new();
    }
    let mut lines = moved(lang, class);
    lines.extend(dropped(lang, class));
    lines
}

fn moved(lang: Lang, class: &Class) -> Vec<Line> {
    let mut rows = Vec::new();
    for student in since_last_run::moved(class) {
        let name = student.graded.student.shown();
        rows.push(vec![Line::new(&name), Line::new(&change(lang, &student))]);
    }
    if rows.is_empty() {
        return vec![Line::new(&tr!(lang, grade_no_score_moved))];
    }
    section(lang, &tr!(lang, grade_scores_moved), rows)
}

/// This is empty if no mark has fallen.
pub fn falls(lang: Lang, class: &Class) -> Vec<Line> {
    let mut rows = Vec::new();
    for fall in falls::falls(class) {
        let name = visible::clipped(&format!("{} {}", fall.id, fall.name), SHOWN_COLUMNS);
        let from = fall.from;
        let to = score_or_none(lang, fall.to);
        let change = match fall.measure {
            Measure::Score => format!("{from} -> {to}"),
            Measure::Cases => tr!(lang, grade_cases_fell, from, to),
        };
        rows.push(vec![Line::new(&name), Line::new(&change)]);
    }
    section(lang, &tr!(lang, desk_would_fall), rows)
}

fn change(lang: Lang, student: &ThenAndNow) -> String {
    let graded = student.graded;
    let now = score_or_none(lang, graded.score());
    let Some(before) = student.before else {
        return format!("{} -> {now}", tr!(lang, grade_new));
    };
    if before.score != graded.score() {
        return format!("{} -> {now}", score_or_none(lang, before.score));
    }
    let from = score_or_none(lang, before.earned_score);
    let to = score_or_none(lang, graded.mark.cases);
    tr!(lang, grade_cases_fell, from, to)
}

fn dropped(lang: Lang, class: &Class) -> Vec<Line> {
    let mut rows = Vec::new();
    for mark in since_last_run::dropped(class) {
        let name = visible::clipped(&format!("{} {}", mark.id, mark.name), SHOWN_COLUMNS);
        let score = score_or_none(lang, mark.score);
        rows.push(vec![Line::new(&name), Line::new(&score)]);
    }
    section(lang, &tr!(lang, grade_no_longer_listed), rows)
}

fn score_or_none(lang: Lang, score: Option<f64>) -> String {
    match score {
        Some(score) => score.to_string(),
        None => tr!(lang, grade_none),
    }
}
