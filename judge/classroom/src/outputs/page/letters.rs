//! The letter that stands for each verdict in the page.

use npuzzle_core::{Lang, Verdict, words};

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
    LETTERS.iter().map(|&(verdict, letter)| (letter, words::verdict(lang, verdict))).collect()
}

pub fn letter(verdict: Verdict) -> char {
    LETTERS.iter().find(|(known, _)| *known == verdict).expect("every verdict has a letter").1
}
