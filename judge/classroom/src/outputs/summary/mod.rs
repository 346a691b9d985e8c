//! The end of `grade`: how the class did, then what the instructor should look at.

mod gradebook;
mod moved;
mod notices;
mod overview;
mod reviews;
mod roster;
mod rubric;
mod sections;
mod similar;
mod steps;

use std::path::Path;

use npuzzle_core::Lang;
use npuzzle_core::show::render::line::Line;

use super::review::Review;
use super::written::WrittenOutputs;
use crate::Class;
use crate::folder::out_folder::{
    FEEDBACK, GRADES_CSV, GRADES_XLSX, MARKING_SHEET, REPORT, REPORTS, RESULTS, SOURCES,
};

/// Gives the sections that have anything to say, with an empty line between them.
pub fn summary(lang: Lang, class: &Class, out: &Path, written: &WrittenOutputs) -> Vec<Line> {
    let review = |kind| reviews::review(lang, class, out, kind);
    let mut sections = vec![
        overview::lines(lang, class),
        overview::misconceptions(lang, class),
        rubric::lines(lang, class),
        reviews::several_attempts(lang, class),
        reviews::exceptions(lang, class),
        review(Review::Override),
        review(Review::WrongSearch),
        review(Review::Convention),
        review(Review::BeyondTheCases),
        review(Review::MissingPart),
        reviews::identical(lang, class),
        similar::lines(lang, class, out),
        moved::lines(lang, class),
        review(Review::NeedsAttention),
        review(Review::JudgeError),
        review(Review::Conflict),
        review(Review::DaysLate),
        reviews::unmarked(lang, class, out),
        roster::lines(lang, class),
        review(Review::Unlisted),
        filled_gradebook(lang, class, out, written),
        reviews::parts_failed_alike(lang, class),
        reviews::parts_too_deep(lang, class),
        notices::lines(lang, class, out, written),
        vec![what_to_open(lang, class, out)],
        steps::lines(lang, class, out, written),
    ];
    sections.retain(|lines| !lines.is_empty());
    sections.join(&Line::default())
}

fn filled_gradebook(lang: Lang, class: &Class, out: &Path, written: &WrittenOutputs) -> Vec<Line> {
    if let Some(filled) = &class.gradebook
        && let Some(name) = &written.gradebook
    {
        return gradebook::lines(lang, filled, &out.join(name));
    }
    Vec::new()
}

fn what_to_open(lang: Lang, class: &Class, out: &Path) -> Line {
    let mut others = vec![
        GRADES_XLSX,
        GRADES_CSV,
        RESULTS,
        MARKING_SHEET,
        FEEDBACK,
        SOURCES,
    ];
    if class
        .students
        .iter()
        .any(|graded| !graded.work.reports.is_empty())
    {
        others.push(REPORTS);
    }
    let others = others.join(", ");
    let report = out.join(REPORT).display().to_string();
    Line::new(&tr!(lang, grade_open_the_report, report, others))
}
