//! The order in which a program's prompts ask for the board and for the goal.

use std::sync::LazyLock;

use regex::Regex;

use super::written::{
    Role, {self},
};

const MAX_BYTES: usize = 4000;

/// A prompt ends with a colon or a line end. No line end follows what is typed from a file.
static PROMPT: LazyLock<Regex> = LazyLock::new(|| Regex::new(r"[^:：\n]+[:：]?").unwrap());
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

/// `None` unless it asks for both. What it prints of a board that it has read is no request.
pub fn asked_in(printed: &str) -> Option<Order> {
    let printed = crate::base::text::shorten(printed, MAX_BYTES);
    let mut asked = Vec::new();
    for prompt in PROMPT.find_iter(&printed) {
        let is_unanswered =
            prompt.as_str().ends_with([':', '：']) && !TILES.is_match(&printed[prompt.end()..]);
        let is_a_request = REQUEST.is_match(prompt.as_str());
        if !is_a_request && !is_unanswered {
            continue;
        }
        let roles: Vec<Role> = written::roles(prompt.as_str()).collect();
        if roles.is_empty() && is_a_request && A_BOARD.is_match(prompt.as_str()) {
            asked.push(Role::Start);
        }
        asked.extend(roles);
    }
    if !asked.contains(&Role::Start) || !asked.contains(&Role::Goal) {
        return None;
    }
    Some(if asked[0] == Role::Goal {
        Order::GoalFirst
    } else {
        Order::GoalLast
    })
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
