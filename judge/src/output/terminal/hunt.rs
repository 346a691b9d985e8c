//! The end of a hunt.

use npuzzle_core::View;
use npuzzle_core::examine::hunt::Hunt;
use npuzzle_core::show::render::line::{Line, NOTE, notice, quotation};
use npuzzle_core::show::render::{
    case, summary, {self},
};
use npuzzle_core::show::view::PartView;
use npuzzle_core::show::words;

use super::check;
use super::screen::Screen;
use crate::output::Checked;

/// `hunt` is `None` if the program does not build.
pub fn hunt(
    screen: &mut Screen,
    checked: &Checked,
    hunt: Option<&Hunt>,
    view: PartView,
    is_adapted: bool,
    command_for: impl Fn(&str) -> Vec<String>,
) {
    let (lang, subject) = (screen.lang, &view.subject);
    let mut lines = vec![
        check::title(lang, checked).with(
            NOTE,
            &subject
                .part
                .map_or(String::new(), |part| format!("   [{part}]")),
        ),
        Line::default(),
    ];
    lines.extend(check::choice(lang, checked));
    lines.extend(is_adapted.then(|| notice(lang, &tr!(lang, hunt_adapted))));
    let failure = hunt.and(view.cases().next()).and_then(|case| case.result);
    if let Some(error) = view.compile_error {
        lines.extend(quotation(lang, &words::compile_error(lang, error), 20, 2));
    } else if let Some(result) = failure {
        lines.push(render::hunt::failure_heading(lang, result));
        lines.extend(case::details(lang, subject, result));
        lines.push(Line::default());
    }
    lines.extend(summary::advice(lang, &View::of([view])));
    match failure.map(|result| (result.case, &result.case.puzzles[..])) {
        // That command would run it in the problem's own form.
        Some((_, [_])) if is_adapted => {}
        Some((_, [only])) => lines.push(Line::new(&check::how_to_rerun(
            lang,
            &command_for(&only.board.to_string()),
        ))),
        Some((case, _)) => {
            lines.push(Line::new(&tr!(lang, hunt_fails_only_together)));
            lines.extend(
                subject
                    .convention
                    .lines(case.boards())
                    .lines()
                    .map(Line::new),
            );
        }
        None => {}
    }
    lines.extend(render::hunt::ending(lang, hunt, view.verdict()));
    screen.print_all(lines);
}
