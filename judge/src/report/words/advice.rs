//! Diagnoses.

use crate::diagnosis::{Diagnosis, WrongMoveMap};
use crate::problem::Problem;
use crate::report::{Lang, visible};
use crate::toolchain::MoveMapAnswer;

pub fn diagnosis(lang: Lang, problem: &Problem, diagnosis: &Diagnosis) -> String {
    let Diagnosis::WrongMoveMap(WrongMoveMap { board, target, expected, answer }) = diagnosis;
    let call = format!("moveMap('{}', {}, {target})", problem.input.board(*board), board.blank());
    let expected = problem.input.board(*expected);
    let (MoveMapAnswer::Returned(shown) | MoveMapAnswer::Raised(shown)) = answer;
    let shown = visible::clipped(shown, 80);
    let did = match answer {
        MoveMapAnswer::Returned(_) => tr!(lang, "returned {shown}", "返回了 {shown}"),
        MoveMapAnswer::Raised(_) => tr!(lang, "raised {shown}", "抛出了 {shown}"),
    };
    tr!(
        lang,
        "{call} {did}, but swapping those two cells gives '{expected}'.",
        "{call} {did}，但交换这两个位置应得到 '{expected}'。",
    )
}
