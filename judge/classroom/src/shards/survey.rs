//! Which shards can be used, and the marks that they add up to.

use std::collections::{BTreeMap, HashMap};
use std::path::Path;
use std::sync::Arc;

use npuzzle_core::assess::Assessor;
use npuzzle_core::{Digest, Part};
use npuzzle_runner::sandbox::Isolation;
use rayon::prelude::*;

use super::basis::Basis;
use super::command_line::CommandLine;
use super::note::{Done, Note, ProgramResult};
use crate::grading::grader::{Outcome, Outcomes};
use crate::{Class, ClassError, ClassFlaw, ClassroomError, Enrolment, Extras, Store, Unready};

/// The notes of one grading's shards, and what they are checked against.
struct Survey<'s, 'a> {
    store: &'s Store,
    extras: Extras,
    wanted: Basis,
    /// The notes that have not been examined yet, by their shard's number.
    notes: HashMap<usize, Note>,
    /// The part that each candidate is for, by the candidate's digest.
    parts: HashMap<&'s Digest, &'a Part>,
}

/// A shard that a merge can use.
struct ReadyShard<'a> {
    done: Done,
    outcomes: BTreeMap<Digest, Outcome<'a>>,
}

/// Gives the command line of the shard that started last, which the others must agree with, and the
/// number of shards.
pub fn latest_command_line(store: &Store, out: &Path) -> Result<(CommandLine, usize), ClassError> {
    let notes: Vec<Note> = store.shards();
    match notes.into_iter().max_by_key(|note| note.started) {
        Some(latest) => Ok((latest.command_line, latest.shard.count)),
        None => Err(ClassError::new(out, ClassFlaw::NoShards)),
    }
}

/// Gives the shards that a merge would refuse, and those with a program that the machine could not
/// grade, since a compiler or a module may have been installed meanwhile.
pub fn missing(enrolment: &Enrolment, command_line: &CommandLine, count: usize) -> Vec<usize> {
    let mut survey = Survey::new(enrolment, command_line, count);
    let mut missing = Vec::new();
    for index in 0..count {
        let shard = survey.examine(index);
        let is_sound = shard.is_ok_and(|shard| shard.done.ungraded().next().is_none());
        if !is_sound {
            missing.push(index);
        }
    }
    // A merge follows the latest shard, so one must run to tell it of this command line.
    if missing.is_empty() && !is_the_latest(enrolment, command_line, count) {
        missing.push(0);
    }
    missing
}

fn is_the_latest(enrolment: &Enrolment, command_line: &CommandLine, count: usize) -> bool {
    match latest_command_line(enrolment.store, &enrolment.request.out) {
        Ok((latest, latest_count)) => latest == *command_line && latest_count == count,
        Err(_) => false,
    }
}

pub fn merge<'a>(
    mut enrolment: Enrolment<'_, 'a>,
    command_line: &CommandLine,
    count: usize,
) -> Result<Class<'a>, ClassroomError> {
    // This comes first, since a roster or a sheet that changes someone's program must reach the
    // shards.
    enrolment.commit()?;
    let outcomes = merged_outcomes(&enrolment, command_line, count)?;
    enrolment.conclude(outcomes, command_line.extras)
}

fn merged_outcomes<'a>(
    enrolment: &Enrolment<'_, 'a>,
    command_line: &CommandLine,
    count: usize,
) -> Result<Outcomes<'a>, ClassError> {
    let mut survey = Survey::new(enrolment, command_line, count);
    let mut merged = Outcomes::none(Isolation::Namespaces);
    let mut unready = Vec::new();
    for index in 0..count {
        match survey.examine(index) {
            Ok(shard) => {
                merged.by_program.extend(shard.outcomes);
                merged.cases_run += shard.done.cases_run;
                // Nodes can differ, and the results claim only the weakest.
                merged.isolation = merged.isolation.max(shard.done.isolation);
            }
            Err(cause) => unready.push((index, cause)),
        }
    }
    if !unready.is_empty() {
        let flaw = ClassFlaw::ShardsNotReady { count, unready };
        return Err(ClassError::new(&enrolment.request.out, flaw));
    }
    Ok(merged)
}

impl<'s, 'a> Survey<'s, 'a> {
    fn new(enrolment: &'s Enrolment<'_, 'a>, command_line: &CommandLine, count: usize) -> Self {
        let mut notes = HashMap::new();
        for note in enrolment.store.shards::<Note>() {
            if note.shard.count == count {
                notes.insert(note.shard.index, note);
            }
        }
        let mut parts = HashMap::new();
        for shortlist in enrolment.shortlists() {
            for candidate in &shortlist.candidates {
                parts.insert(&candidate.digest, candidate.part);
            }
        }
        Self {
            store: enrolment.store,
            extras: command_line.extras,
            wanted: Basis::of(enrolment, command_line),
            notes,
            parts,
        }
    }

    /// Reads all that one shard has done, or says why it must be run again.
    fn examine(&mut self, index: usize) -> Result<ReadyShard<'a>, Unready> {
        let note = self.notes.remove(&index).ok_or(Unready::Missing)?;
        if let Some(difference) = note.basis.difference_from(&self.wanted) {
            return Err(difference);
        }
        let done = note.done.ok_or(Unready::Unfinished)?;
        let outcomes = done
            .results
            .par_iter()
            .map(|(program, result)| Ok((program.clone(), self.recall(program, result)?)))
            .collect::<Result<_, Unready>>()?;
        Ok(ReadyShard { done, outcomes })
    }

    /// Makes a program's outcome again, from the runs that its shard has stored.
    fn recall(&self, program: &Digest, result: &ProgramResult) -> Result<Outcome<'a>, Unready> {
        let outcome = match result {
            ProgramResult::Ungraded(error) => {
                Err(Arc::new(ClassroomError::OfAShard(error.clone())))
            }
            ProgramResult::Runs(key) => {
                let part = *self.parts.get(program).ok_or(Unready::OtherSubmissions)?;
                let options = self.extras.options();
                let stored = Assessor::new(part).recall(options, &self.store.runs(key));
                Ok(Arc::new(stored.ok_or(Unready::Damaged)?))
            }
        };
        Ok(outcome)
    }
}
