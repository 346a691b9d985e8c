//! The lines of a student's own source that a question is about.

use std::ops::RangeInclusive;

use crate::Submission;
use crate::examine::watch::Line;
use crate::language::{FunctionLines, functions_of};
use crate::submission::SourcePlace;

/// So many lines are shown on each side of one that a question points at.
const LINES_AROUND: usize = 4;
/// No more lines than this are shown of a heuristic.
const MOST_LINES: usize = 36;

/// Some lines in a row, of one file or of one cell of a notebook.
pub struct Excerpt {
    /// The place of the first line.
    pub place: SourcePlace,
    pub lines: Vec<String>,
    /// The index of the line that the question points at, if it points at one.
    pub marked: Option<usize>,
}

/// A function in one of the student's own files.
struct OwnFunction<'s> {
    file: &'s str,
    function: FunctionLines,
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

    /// The lines of the heuristic, whose value the program first holds after `line`. Without that
    /// line it goes by the look of the functions, and shows none if several may be meant.
    pub fn of_the_heuristic(submission: &Submission, line: Option<&Line>) -> Vec<Self> {
        let functions = own_functions(submission);
        let mut heuristic = line.and_then(|line| heuristic_at(&functions, line));
        if heuristic.is_none() && line.is_none() {
            heuristic = the_only_heuristic(&functions);
        }
        if let Some(heuristic) = heuristic {
            return Self::with_its_helpers(submission, &functions, heuristic);
        }
        Vec::from_iter(line.and_then(|line| Self::around(submission, line)))
    }

    /// The function of this name, which the problem calls.
    pub fn of_the_function(submission: &Submission, name: &str) -> Vec<Self> {
        let functions = own_functions(submission);
        match the_only(functions.iter().filter(|own| own.function.name == name)) {
            Some(called) => Self::with_its_helpers(submission, &functions, called),
            None => Vec::new(),
        }
    }

    /// The functions that `main` calls follow it, as far as there is room.
    fn with_its_helpers(
        submission: &Submission,
        functions: &[OwnFunction],
        main: &OwnFunction,
    ) -> Vec<Self> {
        let mut shown = vec![main];
        let mut room = MOST_LINES.saturating_sub(main.length());
        for (name, _) in &main.function.calls {
            if let Some(helper) = the_only(functions.iter().filter(|own| own.is_called(name)))
                && !shown.iter().any(|own| own.has(helper.file, helper.first()))
                && helper.length() <= room
            {
                room -= helper.length();
                shown.push(helper);
            }
        }
        let excerpt = |own: &OwnFunction| {
            Self::of(
                submission,
                own.file,
                own.function.lines.clone(),
                own.first(),
            )
        };
        shown.into_iter().filter_map(excerpt).collect()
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

    /// The place of the line that the question points at.
    pub fn marked_place(&self) -> Option<SourcePlace> {
        Some(SourcePlace {
            line: self.place.line + self.marked?,
            ..self.place.clone()
        })
    }
}

fn own_functions(submission: &Submission) -> Vec<OwnFunction<'_>> {
    let mut functions = Vec::new();
    for (file, source) in &submission.sources {
        let is_run = submission.used.contains(file) || submission.companions.contains(file);
        if is_run && !submission.provided.contains(file) {
            let of_the_file = functions_of(submission.language, source).into_iter();
            functions.extend(of_the_file.map(|function| OwnFunction { file, function }));
        }
    }
    functions
}

/// The value is worked out by a function that the line calls, or else by the one that it lies in.
fn heuristic_at<'f>(functions: &'f [OwnFunction], line: &Line) -> Option<&'f OwnFunction<'f>> {
    let mut from_the_innermost = functions.iter().rev();
    let around = from_the_innermost.find(|own| own.has(&line.file, line.number))?;
    if around.function.looks_like_a_heuristic && around.fits() {
        return Some(around);
    }
    let is_called_there = |own: &&OwnFunction| {
        let mut calls = around.function.calls.iter();
        calls.any(|(name, number)| *number == line.number && own.is_called(name))
    };
    let called = functions.iter().filter(is_called_there);
    let called = the_only(called.filter(|own| own.function.looks_like_a_heuristic));
    called.or(Some(around)).filter(|own| own.fits())
}

fn the_only_heuristic<'f>(functions: &'f [OwnFunction]) -> Option<&'f OwnFunction<'f>> {
    let all = functions.iter();
    the_only(all.filter(|own| own.function.looks_like_a_heuristic)).filter(|own| own.fits())
}

fn the_only<T>(mut items: impl Iterator<Item = T>) -> Option<T> {
    let first = items.next()?;
    if items.next().is_some() {
        return None;
    }
    Some(first)
}

impl OwnFunction<'_> {
    fn first(&self) -> usize {
        *self.function.lines.start()
    }

    fn length(&self) -> usize {
        self.function.lines.clone().count()
    }

    fn fits(&self) -> bool {
        self.length() <= MOST_LINES
    }

    fn has(&self, file: &str, line: usize) -> bool {
        self.file == file && self.function.lines.contains(&line)
    }

    fn is_called(&self, name: &str) -> bool {
        self.function.name == name
    }
}
