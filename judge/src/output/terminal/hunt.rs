//! What `judge hunt` prints when it has finished with a part.

use npuzzle_core::assess::Hunted;
use npuzzle_core::show::render::line::{Line, notice, quotation};
use npuzzle_core::show::render::{self, case, summary};
use npuzzle_core::show::view::PartView;
use npuzzle_core::show::words;
use npuzzle_core::{Case, Lang, Subject, View};

use super::check::{self, FIRST_COMPILER_LINES, LAST_COMPILER_LINES};
use super::screen::Screen;
use crate::output::Checked;

/// `command_for` gives the words of the command that reruns a board.
pub fn hunt(
    screen: &mut Screen,
    checked: &Checked,
    hunted: &Hunted,
    view: PartView,
    command_for: impl Fn(&str) -> Vec<String>,
) {
    let lang = screen.lang;
    let is_adapted = !hunted.changes().is_empty();
    let mut lines = vec![
        check::title_of_a_part(lang, checked, view.subject.part),
        Line::default(),
    ];
    lines.extend(check::choice(lang, checked));
    if is_adapted {
        lines.push(notice(lang, &tr!(lang, hunt_adapted)));
    }

    // A hunt keeps no case but the one that failed. There is no hunt if the program does not build.
    let mut failure = None;
    if hunted.hunt().is_some() {
        failure = view.cases().next().and_then(|case| case.result);
    }
    if let Some(error) = view.compile_error {
        let text = words::compile_error(lang, error);
        lines.extend(quotation(
            lang,
            &text,
            FIRST_COMPILER_LINES,
            LAST_COMPILER_LINES,
        ));
    } else if let Some(result) = failure {
        lines.push(render::hunt::failure_heading(lang, result));
        lines.extend(case::details(lang, &view.subject, result));
        lines.push(Line::default());
    }
    lines.extend(summary::advice(lang, &View::of([view])));

    if let Some(result) = failure {
        if result.case.puzzles.len() != 1 {
            lines.extend(failing_together(lang, &view.subject, result.case));
        } else if !is_adapted {
            // The command would not serve an adapted program, as it keeps the problem's convention.
            let command = command_for(&view.subject.goals.write(result.case.puzzles[0].question()));
            lines.push(Line::new(&check::how_to_rerun(lang, &command)));
        }
    }
    let mut ending = render::hunt::ending(lang, hunted.hunt(), view.verdict());
    let last_line = ending.pop();
    lines.extend(ending);
    if hunted.hunt().is_some_and(|hunt| hunt.left_one_running) && failure.is_none() {
        lines.push(Line::new(&tr!(lang, hunt_give_more_seconds)));
    }
    lines.extend(last_line);
    screen.print_all(lines);
}

/// Lists boards on which the program fails only when it gets them all at once.
fn failing_together(lang: Lang, subject: &Subject, case: &Case) -> Vec<Line> {
    let mut lines = vec![Line::new(&tr!(lang, hunt_fails_only_together))];
    let questions = case.questions().into_iter();
    let boards = questions.flat_map(|question| subject.goals.boards_of(question));
    lines.extend(subject.convention.lines(boards).lines().map(Line::new));
    lines
}
