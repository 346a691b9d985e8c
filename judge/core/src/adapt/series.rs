//! Several test boards that a program solves in turn. Only one gives way to the case's board. The rest
//! become the goal, so that they take no time, and none of them reports that it has no solution.

use std::collections::BTreeSet;

use npuzzle_solver::Board;

use super::written::{
    Written, {self},
};
use crate::Language;
use crate::submission::code_only;

/// `source` with the goal in place of the boards that follow `first` in its series, or `None` if none
/// does. Every byte outside them keeps its offset.
pub fn with_the_rest_solved(
    language: Language,
    source: &str,
    first: &Written,
    goal: Board,
) -> Option<String> {
    let code = code_only(language, source);
    let (start, mut end) = (first.tokens.first()?.start, first.tokens.last()?.end);
    let lead = names(written::statement_ending(&code[..start]));
    let mut changed = source.to_owned();
    for next in written::in_source(language, source, goal.shape()) {
        let Some(between) = code.get(end..next.tokens.first()?.start) else {
            continue;
        };
        // A board under another name may be a table that the search needs.
        if !names(between).is_subset(&lead) {
            break;
        }
        end = next.tokens.last()?.end;
        write_over(&mut changed, source, &next, goal)?;
    }
    (changed != source).then_some(changed)
}

/// `test1` and `test2` are one.
fn names(code: &str) -> BTreeSet<&str> {
    code.split(|c: char| !c.is_alphabetic())
        .filter(|name| !name.is_empty())
        .collect()
}

/// Its own tiles change places, so that the blank is still written in its own way.
fn write_over(changed: &mut String, source: &str, written: &Written, goal: Board) -> Option<()> {
    let is_a_token_each = written.tokens.len() == written.cells.len();
    let places = if is_a_token_each {
        &written.tokens
    } else {
        &written.cells
    };
    let (start, mut text) = (places.first()?.start, String::new());
    let mut at = start;
    for (place, tile) in places.iter().zip(goal.tiles()) {
        let from = written.board.tiles().position(|own| own == tile)?;
        text.extend([&source[at..place.start], &source[places[from].clone()]]);
        at = place.end;
    }
    changed.replace_range(start..at, &text);
    Some(())
}

#[cfg(test)]
mod tests {
    use super::*;

    fn rest_solved(source: &str) -> Option<String> {
        let goal: Board = "123456780".parse().unwrap();
        let boards = written::in_source(Language::Python, source, goal.shape());
        with_the_rest_solved(Language::Python, source, &boards[0], goal)
    }

    #[test]
    fn only_boards_of_the_same_list_or_the_same_name_become_the_goal() {
        for (source, other, solved) in [
            (
                "tests = {'easy': '123456708', 'hard': @}",
                "'867254301'",
                "'123456780'",
            ),
            (
                "test1 = '123456708'\ntest2 = @",
                "'8 6 7 2 5 4 3 x 1'",
                "'1 2 3 4 5 6 7 8 x'",
            ),
            (
                "run('123456708')\nrun(@)",
                "[8,6,7,2,5,4,3,None,1]",
                "[1,2,3,4,5,6,7,8,None]",
            ),
        ] {
            assert_eq!(
                rest_solved(&source.replace('@', other)),
                Some(source.replace('@', solved))
            );
        }
        assert_eq!(
            rest_solved("start = '123456708'\nhome = [8, 0, 1, 2, 3, 4, 5, 6, 7]"),
            None
        );
    }
}
