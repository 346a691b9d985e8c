//! The end of a hunt. It claims no more than was run.

use super::line::{BAD, GOOD, Line, STRONG};
use super::summary;
use crate::examine::hunt::HuntOutcome;
use crate::show::words;
use crate::{CaseResult, Lang, Verdict};

pub fn failure_heading(lang: Lang, result: &CaseResult) -> Line {
    let title = match result.case.depth() {
        Some(depth) => {
            let moves = words::moves(lang, depth);
            tr!(lang, hunt_shallowest_failure_found, moves)
        }
        None => tr!(lang, hunt_failure_unsolvable_board),
    };
    Line::styled(STRONG, &title).with(BAD, &words::verdict(lang, result.verdict()))
}

/// Says how many boards were tried, and then what came of it. `hunt` is `None` if the program does
/// not build.
pub fn ending(lang: Lang, hunt: Option<&HuntOutcome>, verdict: Verdict) -> Vec<Line> {
    let Some(hunt) = hunt else {
        return vec![summary::last_line(lang, verdict)];
    };
    let mut coverage = boards_tried(lang, hunt);
    let has_found_a_failure = !hunt.evidence.is_empty();
    if has_found_a_failure {
        return vec![Line::new(&coverage), summary::last_line(lang, verdict)];
    }

    if hunt.has_many_goals {
        coverage += &tr!(lang, hunt_many_goals);
    } else if !hunt.is_exhaustive
        && let Some(depth) = hunt.right_to_depth
        && depth > 0
    {
        coverage += &tr!(lang, hunt_right_to_depth, moves = words::moves(lang, depth));
    }
    let mut lines = vec![Line::new(&coverage)];
    if hunt.left_one_running {
        lines.push(Line::new(&tr!(lang, hunt_left_one_running)));
    }
    let conclusion = if hunt.is_exhaustive {
        tr!(lang, hunt_correct_every_solvable)
    } else {
        tr!(lang, hunt_no_failing_board)
    };
    lines.push(Line::styled(GOOD, &conclusion));
    lines
}

fn boards_tried(lang: Lang, hunt: &HuntOutcome) -> String {
    let tried = hunt.boards_tried;
    let mut text = match hunt.solvable_boards {
        Some(all) => tr!(lang, hunt_boards_tried, tried, all),
        None => tr!(lang, hunt_boards_tried_sample, tried),
    };
    if hunt.boards_resumed > 0 {
        text += &tr!(lang, hunt_boards_resumed, resumed = hunt.boards_resumed);
    }
    text
}
