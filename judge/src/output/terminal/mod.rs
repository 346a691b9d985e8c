//! What the commands print for a person to read.

pub mod authoring;
mod check;
mod doctor;
mod hunt;
mod list;
mod progress;
mod screen;
mod shell;
pub mod validation;
mod watch;

use npuzzle_core::Explain;
use npuzzle_core::show::render::line::{BAD, Line};

pub use check::CheckScreen;
pub use doctor::checkup;
pub use hunt::hunt;
pub use list::{print_text, problem, problem_list};
pub use progress::{LongProgress, Progress};
pub use screen::Screen;
pub use shell::shell_words;
pub use watch::watch;

pub fn lines(screen: &mut Screen, lines: &[String]) {
    for line in lines {
        screen.say(line);
    }
}

pub fn no_isolation_notice(screen: &mut Screen) {
    screen.notice(&tr!(screen.lang, notice_no_isolation));
}

pub fn public_cases_notice(screen: &mut Screen, problem: &str) {
    screen.notice(&tr!(screen.lang, class_public_cases, problem));
}

pub fn resume_notice(screen: &mut Screen) {
    screen.notice(&tr!(screen.lang, how_to_resume));
}

pub fn error(screen: &mut Screen, error: &dyn Explain) {
    for complaint in error.complaints(screen.lang) {
        let label = tr!(screen.lang, label_error);
        screen.print(Line::styled(BAD, &label).plain(&complaint.cause));
        for advice in &complaint.advice {
            screen.say(&format!("  {advice}"));
        }
    }
}
