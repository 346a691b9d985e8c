//! The end of a hunt. It claims no more than was run.

use npuzzle_core::hunt::Hunt;
use npuzzle_core::render::line::{BAD, GOOD, Line, NOTE, STRONG, notice, quotation};
use npuzzle_core::render::{case, summary};
use npuzzle_core::view::PartView;
use npuzzle_core::{Lang, View, words};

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
        check::title(lang, checked)
            .with(NOTE, &subject.part.map_or(String::new(), |part| format!("   [{part}]"))),
        Line::default(),
    ];
    lines.extend(check::choice(lang, checked));
    lines.extend(is_adapted.then(|| notice(lang, &tr!(lang, hunt_adapted))));
    let failure = hunt.and(view.cases().next()).and_then(|case| case.result);
    if let Some(error) = view.compile_error {
        lines.extend(quotation(lang, &words::compile_error(lang, error), 20, 2));
    } else if let Some(result) = failure {
        let title = match result.case.depth() {
            Some(depth) => {
                tr!(lang, hunt_shallowest_failure_found, moves = words::moves(lang, depth))
            }
            None => tr!(lang, hunt_failure_unsolvable_board),
        };
        lines.push(Line::styled(STRONG, &title).with(BAD, &words::verdict(lang, result.verdict())));
        lines.extend(case::details(lang, subject, result));
        lines.push(Line::default());
    }
    lines.extend(summary::advice(lang, &View::of([view])));
    match failure.map(|result| (result.case, &result.case.puzzles[..])) {
        // That command would run it in the problem's own form.
        Some((_, [_])) if is_adapted => {}
        Some((_, [only])) => {
            lines.push(Line::new(&check::how_to_rerun(lang, &command_for(&only.board.to_string()))))
        }
        Some((case, _)) => {
            lines.push(Line::new(&tr!(lang, hunt_fails_only_together)));
            lines.extend(subject.convention.lines(case.boards()).lines().map(Line::new));
        }
        None => {}
    }
    lines.extend(hunt.into_iter().flat_map(|hunt| coverage(lang, hunt)));
    lines.push(match hunt.filter(|_| failure.is_none()) {
        None => summary::last_line(lang, view.verdict()),
        Some(hunt) if hunt.is_exhaustive => {
            Line::styled(GOOD, &tr!(lang, hunt_correct_every_solvable))
        }
        Some(_) => Line::styled(GOOD, &tr!(lang, hunt_no_failing_board)),
    });
    screen.print_all(lines);
}

fn coverage(lang: Lang, hunt: &Hunt) -> Vec<Line> {
    let (tried, resumed) = (hunt.boards_tried, hunt.boards_resumed);
    let mut text = match hunt.solvable_boards {
        Some(all) => tr!(lang, hunt_boards_tried, tried, all),
        None => tr!(lang, hunt_boards_tried_sample, tried),
    };
    if hunt.boards_resumed > 0 {
        text += &tr!(lang, hunt_boards_resumed, resumed);
    }
    if let Some(depth) = hunt
        .right_to_depth
        .filter(|&depth| depth > 0 && !hunt.is_exhaustive && hunt.evidence.is_empty())
    {
        text += &tr!(lang, hunt_right_to_depth, moves = words::moves(lang, depth));
    }
    let slow = (hunt.left_one_running && hunt.evidence.is_empty())
        .then(|| tr!(lang, hunt_left_one_running));
    [Some(text), slow].iter().flatten().map(|text| Line::new(text)).collect()
}
