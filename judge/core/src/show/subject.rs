//! What any reader may know of a part of a problem.

use npuzzle_solver::{Board, Path};

use crate::convention::CalledClass;
use crate::problem::HandoutSample;
use crate::puzzle::Goals;
use crate::{AnswerKind, Convention, Language, Limits, Part, Puzzle, Rules};

/// A part without its cases, as it applies to a program in one language.
#[derive(Clone, Copy)]
pub struct Subject<'a> {
    /// The name of the problem.
    pub name: &'a str,
    pub title: &'a str,
    /// The name of the part, if the problem has parts.
    pub part: Option<&'a str>,
    /// Hints and examples speak of this goal. A case has its own.
    pub goal: Board,
    pub goals: Goals,
    pub rules: &'a Rules,
    pub convention: &'a Convention,
    pub handout: Option<&'a HandoutSample>,
    pub language: Language,
    pub limits: Limits,
    pub stop_after_timeouts: usize,
    /// Whether the distance of every board is known.
    pub has_table: bool,
    /// Whether a line of the rubric follows a hint.
    pub hints_may_cost_marks: bool,
}

impl<'a> Subject<'a> {
    pub fn of(part: &'a Part, language: Language) -> Self {
        let terms = &part.terms;
        Self {
            name: &part.problem_name,
            title: &part.title,
            part: part.name.as_deref(),
            goal: part.oracle.goal(),
            goals: part.oracle.goals(),
            rules: &terms.rules,
            convention: &terms.convention,
            handout: part.handout.as_ref(),
            language,
            limits: terms.limits.of(language),
            stop_after_timeouts: terms.limits.stop_after_timeouts,
            has_table: part.oracle.has_table(),
            hints_may_cost_marks: part.hints_may_cost_marks,
        }
    }

    /// Whether a student may be told that a poor heuristic costs no marks.
    pub fn takes_any_heuristic(&self) -> bool {
        self.rules.answer == AnswerKind::Path && !self.hints_may_cost_marks
    }

    /// The class that is called. Where none is, its names are empty, and no message uses them.
    pub fn class(&self) -> CalledClass {
        self.convention.class.unwrap_or_default()
    }

    /// The name of the function that is called. It is empty if none is.
    pub fn method(&self) -> String {
        match &self.convention.call {
            Some(call) => call.function(),
            None => String::new(),
        }
    }

    /// The name of the function that gives the heuristic.
    pub fn heuristic(&self) -> String {
        match self.convention.class {
            Some(class) => class.heuristic.into(),
            None => self.method(),
        }
    }

    /// A right answer to the puzzles, without anything that the convention puts around it.
    pub fn expected(&self, puzzles: &[Puzzle]) -> String {
        self.convention.expected(self.rules, puzzles)
    }

    /// The handout's sample, if it is of this puzzle.
    pub fn handout_of(&self, puzzle: &Puzzle) -> Option<&'a HandoutSample> {
        self.handout.filter(|handout| handout.is_of(puzzle))
    }

    /// All that a right program might give as its output for the puzzle.
    pub fn right_output(&self, puzzle: &Puzzle) -> String {
        if let Some(handout) = self.handout_of(puzzle)
            && let Some(output) = &handout.output
        {
            return output.clone();
        }
        match self.convention.example_output(self.rules, puzzle) {
            Some(output) => output,
            None => self.expected(std::slice::from_ref(puzzle)),
        }
    }

    /// The puzzle with which messages show the form of an answer. It is the handout's, if that has
    /// an output to show, and otherwise one that takes a single move.
    pub fn example_puzzle(&self) -> Puzzle {
        if let Some(handout) = self.handout
            && handout.output.is_some()
            && handout.case.depth() > Some(0)
        {
            return handout.case.puzzles[0].clone();
        }
        let neighbour = self.goal.successors().next();
        let (_, board) = neighbour.expect("every board has a neighbour");
        let shortest = Path::from_iter(board.step_to(self.goal));
        Puzzle::new(self.goals.ask(board), Some(shortest), self.rules.cost)
    }
}
