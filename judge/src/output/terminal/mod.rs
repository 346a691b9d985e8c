//! The text forms.

pub mod authoring;
mod check;
mod doctor;
mod hunt;
mod list;
mod progress;
mod screen;
pub mod validation;

use npuzzle_core::Explain;
use npuzzle_core::show::render::line::{BAD, Line, notice};

pub use check::CheckScreen;
pub use doctor::checkup;
pub use hunt::hunt;
pub use list::{print_text, problem, problem_list};
pub use progress::{LongProgress, Progress};
pub use screen::Screen;

pub fn lines(screen: &mut Screen, lines: &[String]) {
    screen.print_all(lines.iter().map(|line| Line::new(line)));
}

pub fn no_isolation_notice(screen: &mut Screen) {
    screen.print(notice(screen.lang, &tr!(screen.lang, notice_no_isolation)));
}

pub fn public_cases_notice(screen: &mut Screen, problem: &str) {
    screen.print(notice(
        screen.lang,
        &tr!(screen.lang, class_public_cases, problem),
    ));
}

pub fn resume_notice(screen: &mut Screen) {
    screen.print(notice(screen.lang, &tr!(screen.lang, how_to_resume)));
}

pub fn error(screen: &mut Screen, error: &dyn Explain) {
    for complaint in error.complaints(screen.lang) {
        let label = tr!(screen.lang, label_error);
        screen.print(Line::styled(BAD, &label).plain(&complaint.cause));
        screen.print_all(
            complaint
                .advice
                .iter()
                .map(|advice| Line::new(&format!("  {advice}"))),
        );
    }
}
