//! What a program did on the board that shows a cause.

use npuzzle_solver::Board;

use crate::base::visible;
use crate::examine::audit::{Excess, WrongMove};
use crate::examine::diagnosis::{Behaviour, Cause, HintExample};
use crate::run::executor::SwapAnswer;
use crate::show::words::{audit, board_and_goal, distance, list};
use crate::{Lang, Subject};

const ANSWER_COLUMNS: usize = 50;
const SWAP_RESULT_COLUMNS: usize = 80;

/// This is `None` if the example has nothing to show.
pub fn evidence(
    lang: Lang,
    subject: &Subject,
    cause: &Cause,
    example: &HintExample,
) -> Option<String> {
    let goal = example.goal.unwrap_or(subject.goal);
    let board = board_and_goal(lang, subject, example.board, goal);
    let text = match &example.shown {
        Behaviour::Nothing => return None,
        Behaviour::Board => tr!(lang, example_board, board),
        Behaviour::Path {
            depth,
            moves: count,
        } => {
            let given = distance(lang, subject, *count);
            let moves = distance(lang, subject, *depth);
            tr!(lang, example_path, board, moves, given)
        }
        Behaviour::Names(names) if names.is_empty() => return None,
        Behaviour::Names(names) => tr!(lang, example_names, names = list(names)),
        Behaviour::Answer { depth, text } => answer(lang, subject, &board, *depth, text),
        Behaviour::Heuristic(found) => excess(lang, subject, cause, &board, found),
        Behaviour::Move(wrong) => wrong_swap(lang, subject, example.board, wrong),
    };
    Some(text)
}

/// `depth` is `None` if the board cannot be solved.
fn answer(lang: Lang, subject: &Subject, board: &str, depth: Option<usize>, text: &str) -> String {
    let clipped = visible::clipped(text, ANSWER_COLUMNS);
    let text = if clipped.is_empty() {
        tr!(lang, example_answer_nothing)
    } else {
        format!("'{clipped}'")
    };
    match depth {
        Some(depth) => tr!(
            lang,
            example_answer,
            board,
            moves = distance(lang, subject, depth),
            text
        ),
        None => tr!(lang, example_answer_when_unsolvable, board, text),
    }
}

fn excess(lang: Lang, subject: &Subject, cause: &Cause, board: &str, excess: &Excess) -> String {
    let h = audit::value(excess.h);
    if matches!(cause, Cause::Inadmissible { .. }) {
        let moves = distance(lang, subject, excess.depth);
        return tr!(lang, example_overestimate, h, board, moves);
    }
    let next_h = audit::value(excess.next_h);
    let next = subject.convention.board(excess.next);
    tr!(lang, example_inconsistency, h, board, next_h, next)
}

fn wrong_swap(lang: Lang, subject: &Subject, board: Board, wrong: &WrongMove) -> String {
    let call = format!(
        "{}('{}', {}, {})",
        subject.class().swap,
        subject.convention.board(board),
        board.blank(),
        wrong.expected.blank()
    );
    let did = match &wrong.answer {
        SwapAnswer::Returned(value) => {
            let shown = visible::clipped(value, SWAP_RESULT_COLUMNS);
            tr!(lang, example_returned, shown)
        }
        SwapAnswer::Raised(error) => {
            let shown = visible::clipped(error, SWAP_RESULT_COLUMNS);
            tr!(lang, example_raised, shown)
        }
    };
    let expected = subject.convention.board(wrong.expected);
    tr!(lang, example_move, call, did, expected)
}
