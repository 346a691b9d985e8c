//! The text forms.

mod check;
mod diff;
mod doctor;
mod failure;
mod list;
mod progress;
mod screen;
mod summary;

pub use check::CheckView;
pub use doctor::checkup;
pub use list::{problem, problem_list, starters};
pub use progress::Progress;
pub use screen::Screen;

use super::words;
use crate::error::Error;
use screen::{BAD, Line, NOTE};

pub fn no_isolation_notice(screen: &mut Screen) {
    let label = tr!(screen.lang, "notice: ", "注意：");
    screen.print(Line::styled(NOTE, &label).plain(&words::no_isolation(screen.lang)));
}

pub fn error(screen: &mut Screen, error: &Error) {
    for complaint in words::error(screen.lang, error) {
        let label = tr!(screen.lang, "error: ", "错误：");
        screen.print(Line::styled(BAD, &label).plain(&complaint.cause));
        screen.print_all(complaint.advice.iter().map(|advice| Line::new(&format!("  {advice}"))));
    }
}
