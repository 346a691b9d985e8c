//! The order in which a program's prompts ask for the board and for the goal.

use std::sync::LazyLock;

use regex::Regex;

use super::written::{self, BoardRole};
use crate::base::text;

const MAX_BYTES: usize = 4000;

/// A prompt ends with a colon or a line end. No line end follows what is typed from a file.
static PROMPT: LazyLock<Regex> = LazyLock::new(|| Regex::new(r"[^:：\n]+[:：]?").unwrap());
/// This matches text that begins with the tiles of a board.
static TILES: LazyLock<Regex> = LazyLock::new(|| Regex::new(r"^(?:[^\pL0-9]*[0-9]){6}").unwrap());
static REQUEST: LazyLock<Regex> =
    LazyLock::new(|| Regex::new(r"(?i)enter|input|type|give|输入").unwrap());
static A_BOARD: LazyLock<Regex> = LazyLock::new(|| {
    Regex::new(r"(?i)board|tiles|state|puzzle|matrix|grid|config|状态|矩阵|棋盘|数码").unwrap()
});

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Order {
    GoalFirst,
    GoalLast,
}

/// It is `None` unless the program asks for both.
pub fn asked_in(printed: &str) -> Option<Order> {
    let printed = text::shorten(printed, MAX_BYTES);
    let mut asked = Vec::new();
    for prompt in PROMPT.find_iter(&printed) {
        asked.extend(asked_by(prompt.as_str(), &printed[prompt.end()..]));
    }
    if !asked.contains(&BoardRole::Start) || !asked.contains(&BoardRole::Goal) {
        return None;
    }
    if asked[0] == BoardRole::Goal {
        Some(Order::GoalFirst)
    } else {
        Some(Order::GoalLast)
    }
}

/// The boards that one prompt asks for. The heading of a board that the program prints asks for
/// none, and is known by the tiles that follow it.
fn asked_by(prompt: &str, what_follows: &str) -> Vec<BoardRole> {
    let is_unanswered = prompt.ends_with([':', '：']) && !TILES.is_match(what_follows);
    let is_a_request = REQUEST.is_match(prompt);
    if !is_a_request && !is_unanswered {
        return Vec::new();
    }
    let roles: Vec<BoardRole> = written::roles(prompt).collect();
    if roles.is_empty() && is_a_request && A_BOARD.is_match(prompt) {
        return vec![BoardRole::Start];
    }
    roles
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_prompts_for_both_boards_give_an_order() {
        for (printed, order) in [
            (
                "Welcome\nType the tiles of the board.\nTile 1:Type the goal state.\n",
                Some(Order::GoalLast),
            ),
            ("请输入目标状态：请输入初始状态：5", Some(Order::GoalFirst)),
            ("Goal rows:\nStart rows:\nMoves: 5", Some(Order::GoalFirst)),
            ("Goal:\n1 2 3\n4 5 6\nStart:\n4 5 6\n1 2 3", None),
            ("Enter the goal: 5", None),
        ] {
            assert_eq!(asked_in(printed), order, "{printed}");
        }
    }
}
