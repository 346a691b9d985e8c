//! What a program did on the board that shows a cause.

use crate::base::visible;
use crate::examine::audit::WrongMove;
use crate::examine::diagnosis::{Behaviour, Cause, HintExample};
use crate::run::executor::SwapAnswer;
use crate::show::words::{audit, list, moves};
use crate::{Lang, Subject};

pub fn evidence(
    lang: Lang,
    subject: &Subject,
    cause: &Cause,
    example: &HintExample,
) -> Option<String> {
    let board = subject.convention.board(example.board);
    Some(match &example.shown {
        Behaviour::Nothing => return None,
        Behaviour::Board => tr!(lang, example_board, board),
        Behaviour::Path {
            depth,
            moves: given,
        } => {
            tr!(
                lang,
                example_path,
                board,
                moves = moves(lang, *depth),
                given = moves(lang, *given)
            )
        }
        Behaviour::Names(names) if names.is_empty() => return None,
        Behaviour::Names(names) => tr!(lang, example_names, names = list(names)),
        Behaviour::Answer { depth, text } => {
            let text = visible::clipped(text, 50);
            let text = if text.is_empty() {
                tr!(lang, example_answer_nothing)
            } else {
                format!("'{text}'")
            };
            match depth.map(|depth| moves(lang, depth)) {
                Some(moves) => tr!(lang, example_answer, board, moves, text),
                None => tr!(lang, example_answer_when_unsolvable, board, text),
            }
        }
        Behaviour::Heuristic(found) => {
            let (h, next_h) = (audit::value(found.h), audit::value(found.next_h));
            let (moves, next) = (
                moves(lang, found.depth),
                subject.convention.board(found.next),
            );
            match cause {
                Cause::Inadmissible { .. } => tr!(lang, example_overestimate, h, board, moves),
                _ => tr!(lang, example_inconsistency, h, board, next_h, next),
            }
        }
        Behaviour::Move(WrongMove {
            expected, answer, ..
        }) => {
            let call = format!(
                "{}('{board}', {}, {})",
                subject.class().swap,
                example.board.blank(),
                expected.blank()
            );
            let expected = subject.convention.board(*expected);
            let (SwapAnswer::Returned(shown) | SwapAnswer::Raised(shown)) = answer;
            let shown = visible::clipped(shown, 80);
            let did = match answer {
                SwapAnswer::Returned(_) => tr!(lang, example_returned, shown),
                SwapAnswer::Raised(_) => tr!(lang, example_raised, shown),
            };
            tr!(lang, example_move, call, did, expected)
        }
    })
}
