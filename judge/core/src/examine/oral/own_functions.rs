//! Finds the function of a student's that is their heuristic. It would rather find none than the
//! wrong one.

use crate::Submission;
use crate::examine::watch::{HeuristicName, Line};
use crate::language::{FunctionLines, functions_of};
use crate::puzzle::space::Estimate;

/// No more lines than this are shown of a heuristic.
const MOST_LINES: usize = 36;

/// The functions in the student's own files.
pub struct OwnFunctions<'s>(Vec<OwnFunction<'s>>);

pub struct OwnFunction<'s> {
    pub file: &'s str,
    pub function: FunctionLines,
}

impl<'s> OwnFunctions<'s> {
    pub fn of(submission: &'s Submission) -> Self {
        let mut functions = Vec::new();
        for (file, source) in &submission.sources {
            let is_run = submission.used.contains(file) || submission.companions.contains(file);
            if is_run && !submission.provided.contains(file) {
                let of_the_file = functions_of(submission.language, source).into_iter();
                functions.extend(of_the_file.map(|function| OwnFunction { file, function }));
            }
        }
        Self(functions)
    }

    /// It is `None` if several have this name.
    pub fn named(&self, name: &str) -> Option<&OwnFunction<'s>> {
        the_only(self.0.iter().filter(|own| own.function.name == name))
    }

    /// The program first holds the heuristic's value after `line`, if that was seen. The line may
    /// lie in the heuristic, or in whatever has called it.
    pub fn heuristic(&self, name: HeuristicName, line: Option<&Line>) -> Option<&OwnFunction<'s>> {
        let may_be_it = |own: &&OwnFunction| self.may_be_the_heuristic(own, name);
        let mut from_the_innermost = self.0.iter().rev();
        let around = line.and_then(|line| from_the_innermost.find(|own| own.has(line)));
        if let Some(around) = around
            && (may_be_it(&around) || self.works_it_out(around, name))
        {
            return Some(around);
        }
        // Any other function might give only one term of the sum.
        if has_several_terms(name) {
            return None;
        }
        let called = around.map(|around| self.called_by(around));
        let called = the_only(called.into_iter().flatten().filter(may_be_it));
        called.or_else(|| the_only(self.0.iter().filter(may_be_it)))
    }

    /// Whether a function that comes to hold the value has worked it out, whatever it looks like.
    fn works_it_out(&self, own: &OwnFunction, name: HeuristicName) -> bool {
        if own.length() > MOST_LINES {
            return false;
        }
        let called = self.called_by(own);
        if own.function.has_a_loop {
            return called.is_empty();
        }
        has_several_terms(name) && called.iter().any(|term| term.function.adds_up_distances)
    }

    fn may_be_the_heuristic(&self, own: &OwnFunction, name: HeuristicName) -> bool {
        if own.length() > MOST_LINES {
            return false;
        }
        // The sum for one tile is often a function of its own.
        let mut pieces = self.called_by(own);
        pieces.retain(|helper| !helper.function.has_a_loop);
        pieces.push(own);
        let adds = pieces.iter().any(|each| each.function.adds_up_distances);
        let counts = pieces.iter().any(|each| each.function.counts_differences);
        if !adds && !counts {
            return own.function.is_named_as_a_heuristic;
        }
        let is_of_its_kind = match name {
            HeuristicName::Known(
                Estimate::MisplacedTiles
                | Estimate::MisplacedTilesWithBlank
                | Estimate::MisplacedByTile,
            ) => counts,
            _ => adds,
        };
        is_of_its_kind && own.function.has_a_loop
    }

    /// Gives `main`, and then the functions that it calls, as far as there is room.
    pub fn with_its_helpers<'f>(&'f self, main: &'f OwnFunction<'s>) -> Vec<&'f OwnFunction<'s>> {
        let mut shown = vec![main];
        let mut room = MOST_LINES.saturating_sub(main.length());
        for helper in self.called_by(main) {
            let is_within =
                helper.file == main.file && main.function.lines.contains(&helper.first());
            if !is_within && helper.length() <= room {
                room -= helper.length();
                shown.push(helper);
            }
        }
        shown
    }

    /// Each comes once, and `caller` is not among them.
    fn called_by(&self, caller: &OwnFunction) -> Vec<&OwnFunction<'s>> {
        let mut called: Vec<&OwnFunction> = Vec::new();
        for name in &caller.function.calls {
            let is_known = called.iter().any(|own| own.function.name == *name);
            if !is_known && *name != caller.function.name {
                called.extend(self.named(name));
            }
        }
        called
    }
}

fn has_several_terms(name: HeuristicName) -> bool {
    matches!(
        name,
        HeuristicName::Other
            | HeuristicName::Known(Estimate::LinearConflict | Estimate::LinearConflictByPairs)
    )
}

fn the_only<T>(mut items: impl Iterator<Item = T>) -> Option<T> {
    let first = items.next()?;
    if items.next().is_some() {
        return None;
    }
    Some(first)
}

impl OwnFunction<'_> {
    pub fn first(&self) -> usize {
        *self.function.lines.start()
    }

    fn length(&self) -> usize {
        self.function.lines.clone().count()
    }

    fn has(&self, line: &Line) -> bool {
        self.file == line.file && self.function.lines.contains(&line.number)
    }
}
