//! The end of a hunt. It claims no more than was run.

use super::line::{BAD, GOOD, Line, STRONG};
use super::summary;
use crate::examine::hunt::HuntOutcome;
use crate::show::words;
use crate::{CaseResult, Lang, Verdict};

pub fn failure_heading(lang: Lang, result: &CaseResult) -> Line {
    let title = match result.case.depth() {
        Some(depth) => {
            tr!(
                lang,
                hunt_shallowest_failure_found,
                moves = words::moves(lang, depth)
            )
        }
        None => tr!(lang, hunt_failure_unsolvable_board),
    };
    Line::styled(STRONG, &title).with(BAD, &words::verdict(lang, result.verdict()))
}

/// `hunt` is `None` if the program does not build.
pub fn ending(lang: Lang, hunt: Option<&HuntOutcome>, verdict: Verdict) -> Vec<Line> {
    let mut lines = hunt.map(|hunt| coverage(lang, hunt)).unwrap_or_default();
    lines.push(match hunt.filter(|hunt| hunt.evidence.is_empty()) {
        None => summary::last_line(lang, verdict),
        Some(hunt) if hunt.is_exhaustive => {
            Line::styled(GOOD, &tr!(lang, hunt_correct_every_solvable))
        }
        Some(_) => Line::styled(GOOD, &tr!(lang, hunt_no_failing_board)),
    });
    lines
}

fn coverage(lang: Lang, hunt: &HuntOutcome) -> Vec<Line> {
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
    [Some(text), slow]
        .iter()
        .flatten()
        .map(|text| Line::new(text))
        .collect()
}
