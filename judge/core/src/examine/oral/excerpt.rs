//! The lines of a student's own source that a question is about.

use std::ops::RangeInclusive;

use super::own_functions::{OwnFunction, OwnFunctions};
use crate::Submission;
use crate::examine::watch::{HeuristicName, Line};
use crate::submission::SourcePlace;

/// So many lines are shown on each side of one that a question points at.
const LINES_AROUND: usize = 4;

/// Some lines in a row, of one file or of one cell of a notebook.
pub struct Excerpt {
    /// The place of the first line.
    pub place: SourcePlace,
    pub lines: Vec<String>,
    /// The index of the line that the question points at, if it points at one.
    pub marked: Option<usize>,
}

impl Excerpt {
    /// It is `None` for a line of a file that the course has provided.
    pub fn around(submission: &Submission, line: &Line) -> Option<Self> {
        let first = line.number.saturating_sub(LINES_AROUND).max(1);
        let numbers = first..=line.number + LINES_AROUND;
        let mut excerpt = Self::of(submission, &line.file, numbers, line.number)?;
        let source = &submission.sources[&line.file];
        let place = SourcePlace::of_line(&line.file, source, line.number);
        excerpt.marked = place.line.checked_sub(excerpt.place.line);
        Some(excerpt)
    }

    /// The lines of the heuristic, whose value the program first holds after `line`. There are
    /// none if its function cannot be told.
    pub fn of_the_heuristic(
        submission: &Submission,
        name: HeuristicName,
        line: Option<&Line>,
    ) -> Vec<Self> {
        let functions = OwnFunctions::of(submission);
        match functions.heuristic(name, line) {
            Some(heuristic) => Self::of_each(submission, functions.with_its_helpers(heuristic)),
            None => Vec::new(),
        }
    }

    /// The function of this name, which the problem calls.
    pub fn of_the_function(submission: &Submission, name: &str) -> Vec<Self> {
        let functions = OwnFunctions::of(submission);
        match functions.named(name) {
            Some(called) => Self::of_each(submission, functions.with_its_helpers(called)),
            None => Vec::new(),
        }
    }

    fn of_each(submission: &Submission, functions: Vec<&OwnFunction>) -> Vec<Self> {
        let mut excerpts = Vec::new();
        for own in functions {
            let numbers = own.function.lines.clone();
            excerpts.extend(Self::of(submission, own.file, numbers, own.first()));
        }
        excerpts
    }

    /// In a notebook, it keeps to the cell that has the line `within`.
    fn of(
        submission: &Submission,
        file: &str,
        numbers: RangeInclusive<usize>,
        within: usize,
    ) -> Option<Self> {
        if submission.provided.iter().any(|name| name == file) {
            return None;
        }
        let source = submission.sources.get(file)?;
        let cell = SourcePlace::of_line(file, source, within).cell;
        let mut lines = Vec::new();
        for (number, text) in (1..=*numbers.end()).zip(source.lines()) {
            if !numbers.contains(&number) {
                continue;
            }
            let place = SourcePlace::of_line(file, source, number);
            // The judge's own comment before a cell is its line 0.
            if place.cell == cell && place.line > 0 {
                lines.push((place, text));
            }
        }
        let has_text = |(_, text): &(SourcePlace, &str)| !text.trim().is_empty();
        let lines = &lines[lines.iter().position(has_text)?..=lines.iter().rposition(has_text)?];
        Some(Self {
            place: lines[0].0.clone(),
            lines: lines.iter().map(|&(_, text)| text.to_owned()).collect(),
            marked: None,
        })
    }

    /// The place of the marked line, or else of the first.
    pub fn main_place(&self) -> SourcePlace {
        SourcePlace {
            line: self.place.line + self.marked.unwrap_or(0),
            ..self.place.clone()
        }
    }
}
