//! What the class page and the self-check page both take: a letter for each verdict, and a puzzle
//! to replay.

use std::collections::BTreeMap;

use npuzzle_solver::Cost;
use serde_json::{Value, json};

use crate::show::words;
use crate::{Lang, Puzzle, Subject, Verdict};

const LETTERS: [(Verdict, char); 10] = [
    (Verdict::Accepted, 'A'),
    (Verdict::WrongAnswer, 'W'),
    (Verdict::TimeLimitExceeded, 'T'),
    (Verdict::MemoryLimitExceeded, 'M'),
    (Verdict::OutputLimitExceeded, 'O'),
    (Verdict::RuntimeError, 'R'),
    (Verdict::CompileError, 'C'),
    (Verdict::Skipped, 'S'),
    (Verdict::JudgeError, 'J'),
    (Verdict::NeedsAttention, 'N'),
];

/// Gives the letter and the name of every verdict.
pub fn verdicts(lang: Lang) -> Vec<(char, String)> {
    LETTERS
        .iter()
        .map(|&(verdict, letter)| (letter, words::verdict(lang, verdict)))
        .collect()
}

pub fn letter(verdict: Verdict) -> char {
    let found = LETTERS.iter().find(|(known, _)| *known == verdict);
    let (_, letter) = found.expect("every verdict has a letter");
    *letter
}

pub fn puzzle(subject: &Subject, puzzle: &Puzzle) -> Value {
    json!({
        "input": subject.convention.board(puzzle.board),
        "tiles": puzzle.board.tiles().collect::<Vec<_>>(),
        "expected": subject.expected(std::slice::from_ref(puzzle)),
        "goal": puzzle.goal.tiles().collect::<Vec<_>>(),
        "columns": puzzle.goal.shape().columns(),
        "wantsPath": subject.rules.answer.is_a_path(),
        "words": words_for_moves(subject),
        "best": subject.rules.best_path(puzzle).map(ToString::to_string),
        "costsItsTile": subject.rules.measure() == Cost::Tile,
    })
}

/// Gives how the problem spells each move, with the separator that follows it.
fn words_for_moves(subject: &Subject) -> BTreeMap<char, String> {
    let format = &subject.convention.output;
    let mut words = BTreeMap::new();
    for letter in "udlr".chars() {
        words.insert(letter, format.word(letter) + format.between_words());
    }
    words
}
