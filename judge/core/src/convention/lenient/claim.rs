//! What a program says of its answer beside the part that is read: a count in words, the boards of
//! its path, or its moves. An answer that one of these contradicts is no right answer.

use npuzzle_solver::{Board, Move, Path};
use serde::{Deserialize, Serialize};

use super::boards::drawn;
use super::chain::{BLANKS, Chain};
use super::moves;
use super::stated::statements;
use crate::convention::notation::orders;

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
}

/// An answer of `length` moves.
#[derive(Clone, Copy)]
pub struct Journey {
    pub start: Board,
    pub goal: Board,
    pub length: usize,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Bearing {
    Agrees,
    StatesAnother(i64),
    ShowsAnIllegalPath,
    /// The output has nothing of the kind.
    Absent,
}

impl Journey {
    /// Its length, as a number that a program might state.
    pub fn count(self) -> i64 {
        self.length as i64
    }
}

impl Claim {
    /// Every way in which a path might be shown.
    pub fn of_paths() -> impl Iterator<Item = Self> {
        let blanks = BLANKS
            .map(|blank| Some(blank.to_owned()))
            .into_iter()
            .chain([None]);
        blanks
            .map(Self::Boards)
            .chain(moves::unmistakable_alphabets().map(Self::Moves))
    }

    pub fn bearing(&self, text: &str, journey: Journey) -> Bearing {
        match self {
            Self::Count(label) => match statements(text).get(label) {
                None => Bearing::Absent,
                Some(stated) if stated.counts.contains(&journey.count()) => Bearing::Agrees,
                Some(stated) => Bearing::StatesAnother(stated.counts[0]),
            },
            Self::Boards(blank) => of_boards(text, blank, journey),
            Self::Moves(words) => of_moves(text, words, journey),
        }
    }
}

/// Boards are taken for a path if there are about as many as it has, with one of its ends among them.
fn of_boards(
    text: &str,
    blank: &Option<String>,
    Journey {
        start,
        goal,
        length,
    }: Journey,
) -> Bearing {
    let all = drawn(text, start.shape(), blank.as_deref());
    let ends = all
        .iter()
        .filter(|found| found.board == start || found.board == goal)
        .count();
    // A number beside a board can make another that overlaps it, and the two count once.
    let mut boards = 0;
    let mut end_of_the_last = 0;
    for found in &all {
        if found.place.start >= end_of_the_last {
            boards += 1;
            end_of_the_last = found.place.end;
        }
    }
    if ends == 0 || boards + FEWER_BOARDS < length || boards > length + MORE_BOARDS {
        return Bearing::Absent;
    }
    if Chain::any_path(text, blank, start, goal).is_some() {
        return Bearing::Agrees;
    }
    // The goal itself need not be drawn, if every other board is on the way to it.
    let between = boards.saturating_sub(ends);
    let mut to_a_neighbour = goal
        .successors()
        .filter_map(|(_, near)| Chain::any_path(text, blank, start, near));
    if to_a_neighbour.any(|path| path.len() >= between) {
        return Bearing::Agrees;
    }
    Bearing::ShowsAnIllegalPath
}

/// Programs name the directions in every way, and list them from either end. A path is illegal only
/// if it is so however it is read.
fn of_moves(
    text: &str,
    words: &[String; 4],
    Journey {
        start,
        goal,
        length,
    }: Journey,
) -> Bearing {
    let mut lists = moves::lists(text, words);
    lists.retain(|list| list.len().abs_diff(length) <= 1);
    // One sign again and again is rather an arrow between boards, or a label such as `d=3`.
    if words[0].chars().count() == 1 {
        lists.retain(|list| list.iter().any(|step| *step != list[0]));
    }
    if lists.is_empty() {
        return Bearing::Absent;
    }
    let leads_to_the_goal = |list: &Vec<Move>, order: [usize; 4]| {
        let renamed = |step: &Move| {
            Move::ALL[order[Move::ALL.iter().position(|each| each == step).unwrap_or(0)]]
        };
        let forwards: Path = list.iter().map(renamed).collect();
        let backwards: Path = list.iter().rev().map(renamed).collect();
        start.replay(&forwards) == Ok(goal) || start.replay(&backwards) == Ok(goal)
    };
    if lists
        .iter()
        .any(|list| orders().any(|order| leads_to_the_goal(list, order)))
    {
        return Bearing::Agrees;
    }
    Bearing::ShowsAnIllegalPath
}
