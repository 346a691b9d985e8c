//! What one run of a program has shown: the boards that each of its variables held, in order.

mod printed;
mod spelling;

use std::collections::BTreeMap;

use npuzzle_solver::{Board, Shape};
use rustc_hash::FxHashMap;

use super::boards::textbook::Task;
use crate::base::recorder::MARK;
use crate::convention::lenient::all_said;
use crate::{Convention, Ending, Limit, Output};

/// A recording comes from the student's process, so what is kept of it is bounded.
const MOST_VARIABLES: usize = 2000;
const MOST_SIGHTINGS: usize = 600_000;
/// A variable that holds fewer boards than this follows no search.
const LEAST_SIGHTINGS: usize = 3;
const BOARDS_TO_BE_ALIKE: usize = 20;
const PLACES_OF_A_PEEK: usize = 3;
/// No heuristic is as large as this.
const LARGEST_NUMBER: f64 = 1e9;

pub struct Recording {
    pub task: Task,
    /// Each has a name that is the same in every run of the program.
    pub variables: BTreeMap<String, Variable>,
    pub extent: Extent,
    /// The count of nodes that the program gave, where the problem asks for one.
    pub reported: Option<u64>,
    /// For each board, these are the moments at which a variable came to hold it, in order.
    moments: FxHashMap<Board, Vec<usize>>,
}

/// How much of a run was seen.
#[derive(Clone, Copy, PartialEq)]
pub enum Extent {
    Whole,
    /// The program was stopped after so many steps or so much output, or it crashed.
    CutShort,
    OutOfTime,
}

/// A variable as it is at one place in the program, or a kind of line that the program prints.
pub struct Variable {
    /// It is `None` for what is printed.
    pub place: Option<Line>,
    pub sightings: Vec<Sighting>,
}

/// A line of one of the program's sources. A recorder gives those of the working copy.
#[derive(Clone, PartialEq)]
pub struct Line {
    pub file: String,
    pub number: usize,
}

pub struct Sighting {
    pub board: Board,
    /// It counts the sightings of the whole run.
    pub moment: usize,
    /// The numbers that lay beside the board. Few are ever needed, so they are left as text.
    beside: Box<str>,
}

impl Variable {
    fn first_boards(&self) -> impl Iterator<Item = Board> {
        let first = self.sightings.iter().take(BOARDS_TO_BE_ALIKE);
        first.map(|sighting| sighting.board)
    }
}

impl Sighting {
    pub fn has_numbers(&self) -> bool {
        !self.beside.is_empty()
    }

    /// A position has `None` if what lay there was no number.
    pub fn numbers(&self) -> impl Iterator<Item = Option<f64>> {
        let read = |word: &str| {
            word.parse()
                .ok()
                .filter(|number: &f64| number.abs() < LARGEST_NUMBER)
        };
        self.beside.split(' ').map(read)
    }
}

impl Recording {
    pub fn of(task: Task, convention: &Convention, output: &Output) -> Self {
        let shape = task.goal.shape();
        let said = all_said(output);
        let mut report = Report::read(&output.stderr, shape);
        for (_, variable) in &mut report.variables {
            spelling::respell(variable, task);
        }
        let extent = match (report.has_ended, output.ending) {
            (_, Ending::Stopped(Limit::Cpu | Limit::Wall)) => Extent::OutOfTime,
            (true, _) => Extent::Whole,
            // Without a recorder, the run's own ending must tell.
            (false, Ending::Exited(_)) if !output.stderr.contains(MARK) => Extent::Whole,
            (false, _) => Extent::CutShort,
        };

        let mut variables = BTreeMap::from_iter(report.variables);
        let printed = [said.as_str(), &report.other_text].concat();
        variables.extend(printed::variables(&printed, task, &convention.blank));
        variables.retain(|_, variable| variable.sightings.len() >= LEAST_SIGHTINGS);
        Self {
            task,
            moments: moments_of(&variables),
            variables,
            extent,
            reported: convention.output.reported_nodes(&said),
        }
    }

    pub fn is_whole(&self) -> bool {
        self.extent == Extent::Whole
    }

    /// How many different boards the program was seen to hold.
    pub fn boards_held(&self) -> usize {
        self.moments.len()
    }

    /// The variables whose first boards are those of the one called `name`, with their names. They
    /// come in the order in which they get them.
    pub fn variables_like(&self, name: &str) -> Vec<(&str, &Variable)> {
        let mut alike = Vec::new();
        for (other_name, other) in &self.variables {
            if other.first_boards().eq(self.variables[name].first_boards()) {
                alike.push((other_name.as_str(), other));
            }
        }
        alike.sort_by_key(|(_, variable)| variable.sightings[1].moment);
        alike
    }

    /// The line that gives the variable `name` its boards, or that gives them to its like.
    ///
    /// The top of an open list holds each board just before the variable that takes it. But it does
    /// so at only a few places, while the other keeps the board for the rest of the loop.
    pub fn line_that_takes(&self, name: &str) -> Option<&Line> {
        let mut alike: Vec<(&str, &Line)> = Vec::new();
        for (name, variable) in self.variables_like(name) {
            let path = name.rsplit('/').next().unwrap_or(name);
            alike.extend(variable.place.as_ref().map(|line| (path, line)));
        }
        let places_of = |path| alike.iter().filter(|&&(other, _)| other == path).count();
        let &(first_path, first) = alike.first()?;
        let first_places = places_of(first_path);
        let keeps_them = alike
            .iter()
            .find(|&&(path, _)| places_of(path) > first_places);
        match keeps_them {
            Some(&(_, line)) if first_places <= PLACES_OF_A_PEEK => Some(line),
            _ => Some(first),
        }
    }

    /// The first moment at which any variable held `board`.
    pub fn first_held(&self, board: Board) -> Option<usize> {
        self.moments.get(&board)?.first().copied()
    }

    /// Whether a variable came to hold `board` after one moment, and before another.
    pub fn has_held_between(&self, board: Board, after: usize, before: usize) -> bool {
        let Some(moments) = self.moments.get(&board) else {
            return false;
        };
        let next = moments.partition_point(|&moment| moment <= after);
        moments.get(next).is_some_and(|&moment| moment < before)
    }
}

fn moments_of(variables: &BTreeMap<String, Variable>) -> FxHashMap<Board, Vec<usize>> {
    let mut moments: FxHashMap<Board, Vec<usize>> = FxHashMap::default();
    for sighting in variables.values().flat_map(|variable| &variable.sightings) {
        moments
            .entry(sighting.board)
            .or_default()
            .push(sighting.moment);
    }
    for of_a_board in moments.values_mut() {
        of_a_board.sort_unstable();
    }
    moments
}

/// What a recorder has written, as `base/recorder.rs` describes it.
#[derive(Default)]
struct Report {
    /// Each has its name, and is at the index of its number.
    variables: Vec<(String, Variable)>,
    sightings: usize,
    has_ended: bool,
    /// What the program itself wrote on the same stream.
    other_text: String,
}

impl Report {
    fn read(stderr: &str, shape: Shape) -> Self {
        let mut report = Self::default();
        for line in stderr.lines().filter(|line| !line.is_empty()) {
            let Some(line) = line.strip_prefix(MARK) else {
                report.other_text.extend(["\n", line]);
                continue;
            };
            // A line that makes no sense is passed over.
            match line.split_once(' ') {
                Some(("v", fields)) => _ = report.add_variable(fields),
                Some(("s", fields)) => _ = report.add_sighting(fields, shape),
                _ => report.has_ended |= line == "end",
            }
        }
        let is_too_long =
            report.variables.len() == MOST_VARIABLES || report.sightings == MOST_SIGHTINGS;
        report.has_ended &= !is_too_long;
        report
    }

    fn add_variable(&mut self, fields: &str) -> Option<()> {
        let mut fields = fields.splitn(4, ' ');
        let number: usize = fields.next()?.parse().ok()?;
        if number != self.variables.len() || number == MOST_VARIABLES {
            return None;
        }
        let name = fields.next()?.to_owned();
        let line = Line {
            number: fields.next()?.parse().unwrap_or(0),
            file: fields.next()?.to_owned(),
        };
        let variable = Variable {
            place: Some(line),
            sightings: Vec::new(),
        };
        self.variables.push((name, variable));
        Some(())
    }

    fn add_sighting(&mut self, fields: &str, shape: Shape) -> Option<()> {
        if self.sightings == MOST_SIGHTINGS {
            return None;
        }
        let mut fields = fields.splitn(3, ' ');
        let number: usize = fields.next()?.parse().ok()?;
        let (_, variable) = self.variables.get_mut(number)?;
        variable.sightings.push(Sighting {
            board: board_of_digits(fields.next()?, shape)?,
            moment: self.sightings,
            beside: fields.next().unwrap_or_default().into(),
        });
        self.sightings += 1;
        Some(())
    }
}

fn board_of_digits(digits: &str, shape: Shape) -> Option<Board> {
    let mut tiles = [0; Shape::MAX_CELLS];
    for (tile, digit) in tiles.iter_mut().zip(digits.chars()) {
        *tile = digit.to_digit(16)? as u8;
    }
    Board::new(shape, tiles.get(..digits.len())?).ok()
}
