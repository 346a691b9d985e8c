//! What a program says of its answer beside the part that is read: a count in words, the boards of
//! its path, or its moves. An answer that one of these contradicts is no right answer.

use npuzzle_solver::{Board, Move, Path};
use serde::{Deserialize, Serialize};

use super::boards::{Drawn, drawn};
use super::chain::{self, Chain};
use super::moves;
use super::stated::statements;
use crate::convention::notation::orders;
use crate::{Question, Rules};

/// A drawing may leave out both ends of the path, or repeat them.
const FEWER_BOARDS: usize = 1;
const MORE_BOARDS: usize = 4;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Claim {
    /// The count that is stated under this label.
    Count(String),
    /// A path that is drawn with this blank, or with a gap for it.
    Boards(Option<String>),
    /// A path that is spelt in these words for up, down, left and right.
    Moves([String; 4]),
    /// The cost that is stated under this label.
    Cost(String),
}

/// An answer of `length` moves.
#[derive(Clone, Copy)]
pub struct Journey {
    pub start: Board,
    pub goal: Board,
    pub length: usize,
    pub cost: usize,
}

/// What a claim in one output says of the answer that was read from it.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Bearing {
    Agrees,
    StatesAnother(i64),
    ShowsAnIllegalPath,
    /// The output has nothing of the kind.
    Absent,
}

impl Journey {
    /// `meant` is an answer as the rules take it. A number stands for both the length and the cost,
    /// though only one of those is asked for.
    pub fn of(rules: &Rules, question: Question, meant: &str) -> Self {
        let mut length = meant.parse().unwrap_or(0);
        let mut cost = length;
        if let Some(path) = question.path_in(meant) {
            length = path.len();
            cost = rules.cost.of_path(question.board, &path) as usize;
        }
        Self {
            start: question.board,
            goal: question.goal,
            length,
            cost,
        }
    }

    /// Its length, as a number that a program might state.
    pub fn count(self) -> i64 {
        self.length as i64
    }
}

impl Claim {
    /// Every way in which a path might be drawn.
    pub(super) fn of_boards() -> Vec<Self> {
        chain::blanks().into_iter().map(Self::Boards).collect()
    }

    /// Every way in which a path might be spelt.
    pub(super) fn of_moves() -> Vec<Self> {
        moves::unmistakable_alphabets().map(Self::Moves).collect()
    }

    pub fn bearing(&self, text: &str, journey: Journey) -> Bearing {
        match self {
            Self::Count(label) => bearing_of_a_count(text, label, journey.count()),
            Self::Cost(label) => bearing_of_a_count(text, label, journey.cost as i64),
            Self::Boards(blank) => bearing_of_boards(text, blank.as_deref(), journey),
            Self::Moves(words) => bearing_of_moves(text, words, journey),
        }
    }
}

fn bearing_of_a_count(text: &str, label: &str, right: i64) -> Bearing {
    match statements(text).get(label) {
        None => Bearing::Absent,
        Some(stated) if stated.counts.contains(&right) => Bearing::Agrees,
        Some(stated) => Bearing::StatesAnother(stated.counts[0]),
    }
}

/// Boards are taken for a path if there are about as many as it has, and one of its ends is among
/// them.
fn bearing_of_boards(text: &str, blank: Option<&str>, journey: Journey) -> Bearing {
    let Journey {
        start,
        goal,
        length,
        ..
    } = journey;
    let all = drawn(text, start.shape(), blank);
    let ends = all
        .iter()
        .filter(|found| found.board == start || found.board == goal)
        .count();
    let boards = count_without_overlaps(&all);
    if ends == 0 || boards + FEWER_BOARDS < length || boards > length + MORE_BOARDS {
        return Bearing::Absent;
    }
    if Chain::drawn_path(text, blank, start, goal).is_some() {
        return Bearing::Agrees;
    }
    // The goal itself need not be drawn, if every other board is on the way to it.
    let between = boards.saturating_sub(ends);
    for (_, near_the_goal) in goal.successors() {
        if let Some(path) = Chain::drawn_path(text, blank, start, near_the_goal)
            && path.len() >= between
        {
            return Bearing::Agrees;
        }
    }
    Bearing::ShowsAnIllegalPath
}

/// A number beside a board can make another that overlaps it, and the two count once.
fn count_without_overlaps(all: &[Drawn]) -> usize {
    let mut count = 0;
    let mut end_of_the_last = 0;
    for found in all {
        if found.place.start >= end_of_the_last {
            count += 1;
            end_of_the_last = found.place.end;
        }
    }
    count
}

fn bearing_of_moves(text: &str, words: &[String; 4], journey: Journey) -> Bearing {
    let mut lists = moves::lists(text, words);
    lists.retain(|list| list.len().abs_diff(journey.length) <= 1);
    // One sign again and again is rather an arrow between boards, or a label such as `d=3`.
    if words[0].chars().count() == 1 {
        lists.retain(|list| list.iter().any(|step| *step != list[0]));
    }
    if lists.is_empty() {
        return Bearing::Absent;
    }
    if lists.iter().any(|list| may_reach_the_goal(list, journey)) {
        return Bearing::Agrees;
    }
    Bearing::ShowsAnIllegalPath
}

/// Programs name the directions in every way, and list them from either end. A path is illegal only
/// if it is so however it is read.
fn may_reach_the_goal(list: &[Move], journey: Journey) -> bool {
    let reaches_the_goal = |path: Path| journey.start.replay(&path) == Ok(journey.goal);
    for order in orders() {
        let renamed = |&step: &Move| Move::ALL[order[step as usize]];
        let forwards = list.iter().map(renamed).collect();
        let backwards = list.iter().rev().map(renamed).collect();
        if reaches_the_goal(forwards) || reaches_the_goal(backwards) {
            return true;
        }
    }
    false
}
