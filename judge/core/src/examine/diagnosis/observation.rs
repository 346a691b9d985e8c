//! What a program did on one board. A case may hold many boards, and causes are found by board.

use npuzzle_solver::Path;

use super::{Behaviour, HintExample};
use crate::{AnswerKind, CaseResult, Evidence, Fault, Puzzle, Rules, Terms, Verdict};

/// The line that stands for the middle of an output of which only the ends were kept.
const LEFT_OUT: &str = "…\n";

pub struct Observation<'a> {
    pub puzzle: &'a Puzzle,
    /// All the boards of a case share one run.
    pub run: &'a Evidence,
    /// It is `None` if the run ended without an answer.
    pub answer: Option<&'a str>,
    pub is_right: bool,
    rules: &'a Rules,
}

/// The observations go from shallow to deep, with unsolvable boards last.
pub fn all<'a>(terms: &'a Terms, results: &'a [CaseResult]) -> Vec<Observation<'a>> {
    let rules = &terms.rules;
    let mut observations = Vec::new();
    for result in results {
        let Some(run) = result.evidence() else {
            continue;
        };
        let puzzles = &result.case.puzzles;
        if !has_answered(result, run) {
            // The deepest board is the likeliest to have stopped it.
            if let Some(deepest) = puzzles.iter().max_by_key(|puzzle| rank_by_depth(puzzle)) {
                observations.push(Observation::new(rules, deepest, run, None));
            }
        } else if rules.many {
            observations.extend(of_many_boards(rules, puzzles, run));
        } else {
            let answer = run.meant().trim_ascii();
            observations.push(Observation::new(rules, &puzzles[0], run, Some(answer)));
        }
    }
    observations.sort_by_key(|seen| rank_by_depth(seen.puzzle));
    observations
}

fn rank_by_depth(puzzle: &Puzzle) -> usize {
    puzzle.depth().unwrap_or(usize::MAX)
}

/// Whether the run ended well, with an answer that could be read.
fn has_answered(result: &CaseResult, run: &Evidence) -> bool {
    if let Some(wrong) = run.wrong_answer()
        && wrong.mistake.is_around_the_answer()
    {
        return false;
    }
    matches!(result.verdict(), Verdict::Accepted | Verdict::WrongAnswer)
}

/// Gives each board of a run its part of the output, where that can be told.
fn of_many_boards<'a>(
    rules: &'a Rules,
    puzzles: &'a [Puzzle],
    run: &'a Evidence,
) -> Vec<Observation<'a>> {
    let observations = share_out_the_lines(rules, puzzles, run);
    if run.fault.is_some() && observations.iter().all(|seen| seen.is_right) {
        // The fault lies in no one line.
        return vec![Observation::new(rules, &puzzles[0], run, None)];
    }
    observations
}

/// It gives nothing if the lines cannot be matched with the boards.
fn share_out_the_lines<'a>(
    rules: &'a Rules,
    puzzles: &'a [Puzzle],
    run: &'a Evidence,
) -> Vec<Observation<'a>> {
    let lines: Vec<&str> = run.actual.split_inclusive('\n').collect();
    if lines.contains(&LEFT_OUT) {
        return Vec::new();
    }
    let is_solved = |puzzle: &Puzzle| puzzle.depth() == Some(0);
    let solved_boards = puzzles.iter().filter(|puzzle| is_solved(puzzle)).count();
    let lines_short = match run.wrong_answer() {
        Some(wrong) => wrong.lines_short,
        None => 0,
    };
    let skips_solved_boards = solved_boards > 0 && lines_short == solved_boards;

    let lines_a_board = if skips_solved_boards || (lines.len() <= puzzles.len() && lines_short == 0)
    {
        1
    } else if !lines.is_empty() && lines.len().is_multiple_of(puzzles.len()) {
        // A prompt before every answer makes as many lines for each board.
        lines.len() / puzzles.len()
    } else {
        return Vec::new();
    };

    let mut observations = Vec::new();
    let mut unread_lines = lines.iter();
    let mut start = 0;
    for puzzle in puzzles {
        if skips_solved_boards && is_solved(puzzle) {
            observations.push(Observation::new(rules, puzzle, run, None));
            continue;
        }
        let own_lines = unread_lines.by_ref().take(lines_a_board);
        let end = start + own_lines.map(|line| line.len()).sum::<usize>();
        let answer = run.actual[start..end].trim_ascii();
        observations.push(Observation::new(rules, puzzle, run, Some(answer)));
        start = end;
    }
    observations
}

impl<'a> Observation<'a> {
    fn new(
        rules: &'a Rules,
        puzzle: &'a Puzzle,
        run: &'a Evidence,
        answer: Option<&'a str>,
    ) -> Self {
        // A run of many boards may fail on another board than this one.
        let is_right = run.fault.is_none()
            || (rules.many && answer.is_some_and(|text| rules.accepts(puzzle, text)));
        Self {
            puzzle,
            run,
            answer,
            is_right,
            rules,
        }
    }

    /// The fewest moves or the least cost, whichever the answer is about. It is 0 for an unsolvable
    /// board too.
    pub fn minimum(&self) -> usize {
        self.rules.minimum(self.puzzle).unwrap_or(0)
    }

    /// The answer, if that is a path which reaches the goal.
    pub fn solution(&self) -> Option<Path> {
        let question = self.puzzle.question();
        let path = question.path_in(self.answer?)?;
        question.is_solved_by(&path).then_some(path)
    }

    /// What to hold against the [`minimum`](Self::minimum): the answer if that is a number, and
    /// otherwise the moves or the cost of its path.
    pub fn total(&self) -> Option<i64> {
        match self.solution() {
            Some(path) => Some(self.rules.total(self.puzzle.board, &path) as i64),
            None => self.number(),
        }
    }

    /// It is 0 for an unsolvable board too.
    pub fn depth(&self) -> usize {
        self.puzzle.depth().unwrap_or(0)
    }

    pub fn is_solvable(&self) -> bool {
        self.puzzle.shortest.is_some()
    }

    /// Whether the board is the goal itself.
    pub fn is_solved_already(&self) -> bool {
        self.puzzle.depth() == Some(0)
    }

    /// The answer as the rules take it. It is empty if there was none.
    pub fn text(&self) -> &str {
        self.answer.unwrap_or_default()
    }

    /// The answer in the program's own words.
    pub fn said(&self) -> &str {
        if self.run.meant.is_some() {
            self.run.actual.trim_ascii()
        } else {
            self.text()
        }
    }

    /// The answer, if that is a bare number.
    pub fn number(&self) -> Option<i64> {
        self.answer?.parse().ok()
    }

    pub fn timed_out(&self) -> bool {
        matches!(self.run.fault, Some(Fault::TooSlow { .. }))
    }

    pub fn example(&self) -> HintExample {
        let shown = if let Some(Fault::Missing(missing)) = &self.run.fault {
            Behaviour::Names(missing.found.clone())
        } else if self.puzzle.goal.shape().blanks() > 1
            && let Some(path) = self.solution()
        {
            // A row of boards, or the judge's own letters for two blanks, would tell a student little.
            Behaviour::Path {
                depth: self.minimum(),
                moves: self.rules.total(self.puzzle.board, &path),
            }
        } else if self.rules.answer == AnswerKind::Neighbours {
            Behaviour::Board
        } else if self.answer.is_some() {
            Behaviour::Answer {
                depth: self.rules.minimum(self.puzzle),
                text: self.said().into(),
            }
        } else {
            Behaviour::Nothing
        };
        HintExample {
            board: self.puzzle.board,
            goal: Some(self.puzzle.goal),
            shown,
        }
    }
}
