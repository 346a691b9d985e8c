//! Several test boards that a program solves in turn. Only one gives way to the case's board. The
//! rest become the goal, so that they take no time, and none of them reports that it has no
//! solution.

use std::collections::BTreeSet;

use npuzzle_solver::Board;

use super::written::{self, WrittenBoard};
use crate::Language;
use crate::language::code::{Edit, edited};
use crate::language::code_only;

/// `source` with the goal in place of the boards that follow `first` in its series, or `None` if
/// none does. Every byte outside them keeps its offset.
pub fn with_the_rest_solved(
    language: Language,
    source: &str,
    first: &WrittenBoard,
    goal: Board,
) -> Option<String> {
    let code = code_only(language, source);
    let start = first.tokens.first()?.start;
    let names_of_the_series = names(written::statement_ending(&code[..start]));
    let mut end_of_the_last = first.tokens.last()?.end;
    let mut rest = Vec::new();
    for next in written::in_source(language, source, goal.shape()) {
        let start_of_the_next = next.tokens.first()?.start;
        if start_of_the_next < end_of_the_last {
            continue;
        }
        // A board under another name may be a table that the search needs.
        let between = &code[end_of_the_last..start_of_the_next];
        if !names(between).is_subset(&names_of_the_series) {
            break;
        }
        end_of_the_last = next.tokens.last()?.end;
        rest.push(next);
    }
    let changed = with_these_solved(source, &rest, goal);
    if changed == source {
        return None;
    }
    Some(changed)
}

/// `text` with the goal in place of these boards of it. Every byte outside them keeps its offset.
pub fn with_these_solved(text: &str, boards: &[WrittenBoard], goal: Board) -> String {
    let mut edits = Vec::new();
    for board in boards {
        edits.extend(edits_that_solve(text, board, goal));
    }
    edited(text, edits)
}

/// The names in `code` without their digits, so that `test1` and `test2` are one.
fn names(code: &str) -> BTreeSet<&str> {
    code.split(|c: char| !c.is_alphabetic())
        .filter(|name| !name.is_empty())
        .collect()
}

/// The board's own tiles change places, so that the blank is still written in its own way.
fn edits_that_solve(text: &str, written: &WrittenBoard, goal: Board) -> Vec<Edit> {
    let is_a_token_each = written.tokens.len() == written.cells.len();
    let places = if is_a_token_each {
        &written.tokens
    } else {
        &written.cells
    };
    let mut edits = Vec::new();
    for (place, tile) in places.iter().zip(goal.tiles()) {
        if let Some(cell_of_the_tile) = written.board.tiles().position(|own| own == tile) {
            edits.push(Edit {
                range: place.clone(),
                text: text[places[cell_of_the_tile].clone()].to_owned(),
            });
        }
    }
    edits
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
