//! What `judge watch` prints for one part.

use npuzzle_core::examine::method::MethodFinding;
use npuzzle_core::show::render;
use npuzzle_core::show::render::line::{Line, quotation};
use npuzzle_core::show::words;
use npuzzle_core::{CompileError, Subject};

use super::check::{self, FIRST_COMPILER_LINES, LAST_COMPILER_LINES};
use super::screen::Screen;
use crate::output::Checked;

pub fn watch(
    screen: &mut Screen,
    checked: &Checked,
    subject: &Subject,
    found: &Result<MethodFinding, CompileError>,
) {
    let lang = screen.lang;
    let mut lines = vec![
        check::title_of_a_part(lang, checked, subject.part),
        Line::default(),
    ];
    lines.extend(check::choice(lang, checked));
    match found {
        Ok(found) => lines.extend(render::watch::lines(lang, subject, found)),
        Err(error) => {
            let text = words::compile_error(lang, error);
            lines.extend(quotation(
                lang,
                &text,
                FIRST_COMPILER_LINES,
                LAST_COMPILER_LINES,
            ));
        }
    }
    if subject.part.is_some() {
        lines.push(Line::default());
    }
    screen.print_all(lines);
}
