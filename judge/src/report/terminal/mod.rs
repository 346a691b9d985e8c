//! The text forms.

pub mod authoring;
mod check;
mod class;
mod diff;
mod doctor;
mod failure;
mod feedback;
mod hunt;
mod list;
mod progress;
mod screen;
mod summary;
pub mod validation;

pub use check::CheckView;
pub use class::class_summary;
pub use doctor::checkup;
pub use feedback::feedback;
pub use hunt::hunt;
pub use list::{print_text, problem, problem_list};
pub use progress::{LongProgress, Progress};
pub use screen::Screen;

use super::{Lang, Subject, words};
use crate::error::Error;
use crate::grading::{CaseResult, Report};
use screen::{BAD, Line, NOTE};

/// For other formats: why a case failed, or nothing if it passed or is hidden.
pub fn case_as_text(lang: Lang, subject: &Subject, result: &CaseResult) -> String {
    let run = result.evidence().filter(|run| run.fault.is_some() && !subject.hides(result.case));
    let lines = run.map(|run| failure::details(lang, subject, result, run));
    lines.iter().flatten().map(Line::to_plain_text).collect()
}

pub fn advice_as_text(lang: Lang, subject: &Subject, report: &Report) -> String {
    summary::advice(lang, subject, report).iter().map(Line::to_plain_text).collect()
}

pub fn lines(screen: &mut Screen, lines: &[String]) {
    screen.print_all(lines.iter().map(|line| Line::new(line)));
}

pub fn no_isolation_notice(screen: &mut Screen) {
    screen.print(notice(screen.lang, &words::no_isolation(screen.lang)));
}

pub fn public_cases_notice(screen: &mut Screen, problem: &str) {
    screen.print(notice(screen.lang, &words::public_cases(screen.lang, problem)));
}

pub fn resume_notice(screen: &mut Screen) {
    screen.print(notice(screen.lang, &words::how_to_resume(screen.lang)));
}

fn notice(lang: Lang, text: &str) -> Line {
    Line::styled(NOTE, &tr!(lang, label_notice)).plain(text)
}

pub fn error(screen: &mut Screen, error: &Error) {
    for complaint in words::error(screen.lang, error) {
        let label = tr!(screen.lang, label_error);
        screen.print(Line::styled(BAD, &label).plain(&complaint.cause));
        screen.print_all(complaint.advice.iter().map(|advice| Line::new(&format!("  {advice}"))));
    }
}
