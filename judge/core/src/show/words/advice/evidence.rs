//! What a program did on the board that shows a cause.

use npuzzle_solver::Board;

use crate::base::visible;
use crate::examine::audit::{Excess, WrongMove};
use crate::examine::diagnosis::{Behaviour, Cause, HintExample};
use crate::run::executor::SwapAnswer;
use crate::show::words::{audit, list, moves};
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
    let board = subject.convention.board(example.board);
    let text = match &example.shown {
        Behaviour::Nothing => return None,
        Behaviour::Board => tr!(lang, example_board, board),
        Behaviour::Path {
            depth,
            moves: count,
        } => {
            let given = moves(lang, *count);
            let moves = moves(lang, *depth);
            tr!(lang, example_path, board, moves, given)
        }
        Behaviour::Names(names) if names.is_empty() => return None,
        Behaviour::Names(names) => tr!(lang, example_names, names = list(names)),
        Behaviour::Answer { depth, text } => answer(lang, &board, *depth, text),
        Behaviour::Heuristic(found) => excess(lang, subject, cause, &board, found),
        Behaviour::Move(wrong) => wrong_swap(lang, subject, example.board, wrong),
    };
    Some(text)
}

/// `depth` is `None` if the board cannot be solved.
fn answer(lang: Lang, board: &str, depth: Option<usize>, text: &str) -> String {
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
            moves = moves(lang, depth),
            text
        ),
        None => tr!(lang, example_answer_when_unsolvable, board, text),
    }
}

fn excess(lang: Lang, subject: &Subject, cause: &Cause, board: &str, excess: &Excess) -> String {
    let h = audit::value(excess.h);
    if matches!(cause, Cause::Inadmissible { .. }) {
        let moves = moves(lang, excess.depth);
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
