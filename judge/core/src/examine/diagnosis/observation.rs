//! What a program did on one board.

use super::{Example, Shown};
use crate::{CaseResult, Evidence, Fault, Puzzle, Rules, Terms, Verdict};

pub struct Observation<'a> {
    pub puzzle: &'a Puzzle,
    /// Shared by all the boards of a case.
    pub run: &'a Evidence,
    /// `None` if the run ended without one.
    pub answer: Option<&'a str>,
    pub is_right: bool,
}

/// From shallow to deep, with unsolvable boards last.
pub fn all<'a>(terms: &Terms, results: &'a [CaseResult]) -> Vec<Observation<'a>> {
    let mut observations = Vec::new();
    for (result, run) in results
        .iter()
        .filter_map(|result| Some((result, result.evidence()?)))
    {
        let puzzles = &result.case.puzzles;
        let observe = |(puzzle, answer): (&'a Puzzle, Option<&'a str>)| {
            let is_right = run.fault.is_none()
                || terms.rules.many && answer.is_some_and(|text| terms.rules.accepts(puzzle, text));
            Observation {
                puzzle,
                run,
                answer,
                is_right,
            }
        };
        let was_not_read = run
            .wrong_answer()
            .is_some_and(|wrong| wrong.mistake.is_around_the_answer());
        if was_not_read || !matches!(result.verdict(), Verdict::Accepted | Verdict::WrongAnswer) {
            let deepest = puzzles
                .iter()
                .max_by_key(|puzzle| puzzle.depth().unwrap_or(usize::MAX));
            observations.extend(deepest.map(|puzzle| observe((puzzle, None))));
        } else if terms.rules.many {
            observations.extend(by_line(&terms.rules, puzzles, run).into_iter().map(observe));
        } else {
            observations.push(observe((&puzzles[0], Some(run.meant().trim_ascii()))));
        }
    }
    observations.sort_by_key(|seen| seen.puzzle.depth().unwrap_or(usize::MAX));
    observations
}

/// Each board with its part of the output, where that can be told.
fn by_line<'a>(
    rules: &Rules,
    puzzles: &'a [Puzzle],
    run: &'a Evidence,
) -> Vec<(&'a Puzzle, Option<&'a str>)> {
    let lines: Vec<&str> = run.actual.split_inclusive('\n').collect();
    let solved = puzzles
        .iter()
        .filter(|puzzle| puzzle.depth() == Some(0))
        .count();
    let lines_short = run.wrong_answer().map_or(0, |wrong| wrong.lines_short);
    let mut answers: Vec<Option<&str>> = Vec::new();
    if lines.contains(&"…\n") {
        // Only its ends were kept.
    } else if solved > 0 && lines_short == solved {
        let mut lines = lines.into_iter();
        let answer =
            |puzzle: &Puzzle| (puzzle.depth() != Some(0)).then(|| lines.next().unwrap_or(""));
        answers.extend(puzzles.iter().map(answer));
    } else if lines.len() <= puzzles.len() && lines_short == 0 {
        answers.extend(
            lines
                .iter()
                .copied()
                .chain(std::iter::repeat(""))
                .map(Some)
                .take(puzzles.len()),
        );
    } else if lines.len().is_multiple_of(puzzles.len()) && !lines.is_empty() {
        // As many lines for each board, as a prompt before every answer makes.
        let mut rest = run.actual.as_str();
        answers.extend(lines.chunks(lines.len() / puzzles.len()).map(|chunk| {
            let own;
            (own, rest) = rest.split_at(chunk.iter().map(|line| line.len()).sum());
            Some(own)
        }));
    }
    let pairs: Vec<_> = puzzles
        .iter()
        .zip(answers.into_iter().map(|a| a.map(str::trim_ascii)))
        .collect();
    let is_right = |(puzzle, answer): &(&Puzzle, Option<&str>)| {
        answer.is_some_and(|a| rules.accepts(puzzle, a))
    };
    match run.fault.is_some() && pairs.iter().all(is_right) {
        // The fault lies in no one line.
        true => vec![(&puzzles[0], None)],
        false => pairs,
    }
}

impl Observation<'_> {
    /// 0 for an unsolvable board too.
    pub fn depth(&self) -> usize {
        self.puzzle.depth().unwrap_or(0)
    }

    pub fn is_solvable(&self) -> bool {
        self.puzzle.shortest.is_some()
    }

    pub fn text(&self) -> &str {
        self.answer.unwrap_or_default()
    }

    /// In the program's own words.
    pub fn said(&self) -> &str {
        if self.run.meant.is_some() {
            self.run.actual.trim_ascii()
        } else {
            self.text()
        }
    }

    pub fn number(&self) -> Option<i64> {
        self.answer?.parse().ok()
    }

    pub fn timed_out(&self) -> bool {
        matches!(self.run.fault, Some(Fault::TooSlow { .. }))
    }

    pub fn example(&self) -> Example {
        let shown = match (&self.run.fault, self.answer) {
            (Some(Fault::Missing(missing)), _) => Shown::Names(missing.found.clone()),
            (_, Some(_)) => Shown::Answer {
                depth: self.puzzle.depth(),
                text: self.said().into(),
            },
            _ => Shown::Nothing,
        };
        Example {
            board: self.puzzle.board,
            shown,
        }
    }
}
