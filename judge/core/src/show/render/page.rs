//! What the class page and the self-check page both take: a letter for each verdict, and a puzzle to replay.

use std::collections::BTreeMap;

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

pub fn verdicts(lang: Lang) -> Vec<(char, String)> {
    LETTERS
        .iter()
        .map(|&(verdict, letter)| (letter, words::verdict(lang, verdict)))
        .collect()
}

pub fn letter(verdict: Verdict) -> char {
    LETTERS
        .iter()
        .find(|(known, _)| *known == verdict)
        .expect("every verdict has a letter")
        .1
}

pub fn puzzle(subject: &Subject, puzzle: &Puzzle) -> Value {
    let format = &subject.convention.output;
    json!({
        "input": subject.convention.board(puzzle.board),
        "tiles": puzzle.board.tiles().collect::<Vec<_>>(),
        "expected": subject.expected(std::slice::from_ref(puzzle)),
        "goal": puzzle.goal.tiles().collect::<Vec<_>>(),
        "columns": puzzle.goal.shape().columns(),
        "wantsPath": subject.rules.answer.is_a_path(),
        "words": BTreeMap::from_iter("udlr".chars().map(|letter| (letter, format.word(letter) + format.between_words()))),
        "shortest": puzzle.shortest.as_ref().map(ToString::to_string),
    })
}
