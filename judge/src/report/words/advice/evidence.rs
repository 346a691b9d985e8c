//! What a program did on the board that shows a cause.

use crate::audit::WrongMove;
use crate::diagnosis::{Cause, Example, Shown};
use crate::problem::Problem;
use crate::report::words::{audit, list, moves};
use crate::report::{Lang, visible};
use crate::toolchain::MoveMapAnswer;

pub fn evidence(lang: Lang, problem: &Problem, cause: &Cause, example: &Example) -> Option<String> {
    let board = problem.input.board(example.board);
    Some(match &example.shown {
        Shown::Nothing => return None,
        // The example is a run in the problem's own style.
        _ if matches!(cause, Cause::InputStyle(_)) => return None,
        Shown::Names(names) if names.is_empty() => return None,
        Shown::Names(names) => {
            let names = list(names);
            tr!(lang, "found only {names}", "只找到了 {names}")
        }
        Shown::Answer { depth, text } => {
            let text = visible::clipped(text, 50);
            let text = if text.is_empty() {
                tr!(lang, "nothing", "空输出")
            } else {
                format!("'{text}'")
            };
            match depth.map(|depth| moves(lang, depth)) {
                Some(moves) => tr!(
                    lang,
                    "for {board}, which takes {moves}, it gave {text}",
                    "{board} 最少需要 {moves}，程序给出的是 {text}"
                ),
                None => tr!(
                    lang,
                    "for {board}, which is unsolvable, it gave {text}",
                    "{board} 无解，程序给出的是 {text}"
                ),
            }
        }
        Shown::Heuristic(found) => {
            let (h, next_h) = (audit::value(found.h), audit::value(found.next_h));
            let (moves, next) = (moves(lang, found.depth), problem.input.board(found.next));
            match cause {
                Cause::Inadmissible { .. } => tr!(
                    lang,
                    "it gives {h} for {board}, which takes {moves}",
                    "{board} 只需 {moves}，它却估计为 {h}"
                ),
                _ => tr!(
                    lang,
                    "from {h} for {board} to {next_h} for {next}",
                    "{board} 为 {h}，走一步到 {next} 就降为 {next_h}"
                ),
            }
        }
        Shown::Move(WrongMove { expected, answer, .. }) => {
            let call =
                format!("moveMap('{board}', {}, {})", example.board.blank(), expected.blank());
            let expected = problem.input.board(*expected);
            let (MoveMapAnswer::Returned(shown) | MoveMapAnswer::Raised(shown)) = answer;
            let shown = visible::clipped(shown, 80);
            let did = match answer {
                MoveMapAnswer::Returned(_) => tr!(lang, "returned {shown}", "返回了 {shown}"),
                MoveMapAnswer::Raised(_) => tr!(lang, "raised {shown}", "抛出了 {shown}"),
            };
            tr!(
                lang,
                "{call} {did}, but swapping those two cells gives '{expected}'",
                "{call} {did}，但交换这两个位置应得到 '{expected}'"
            )
        }
    })
}
