//! Which shards can be used, and the marks that they add up to.

use std::collections::{BTreeMap, HashMap};
use std::path::Path;
use std::sync::Arc;

use npuzzle_core::Digest;
use npuzzle_core::assess::Assessor;
use npuzzle_runner::sandbox::Isolation;
use rayon::prelude::*;

use super::note::{Basis, CommandLine, Done, Note, ProgramResult};
use crate::grading::grader::{Outcome, Outcomes};
use crate::{Class, ClassError, ClassFlaw, ClassroomError, Enrolment, Store, Unready};

type Ready<'a> = (Done, BTreeMap<Digest, Outcome<'a>>);

/// That of the shard that started last, which the others must agree with, and the number of shards.
pub fn latest_command_line(store: &Store, out: &Path) -> Result<(CommandLine, usize), ClassError> {
    let latest = store
        .shards::<Note>()
        .into_iter()
        .max_by_key(|note| note.started);
    let latest = latest.ok_or(ClassError::new(out, ClassFlaw::NoShards))?;
    Ok((latest.command_line, latest.shard.count))
}

/// The shards that a merge would refuse, and those with a program that the machine could not grade,
/// since a compiler or a module may have been installed meanwhile.
pub fn missing(enrolment: &Enrolment, command_line: &CommandLine, count: usize) -> Vec<usize> {
    let shards = survey(enrolment, command_line, count).into_iter();
    let is_sound =
        shards.map(|shard| shard.is_ok_and(|(done, _)| done.ungraded().next().is_none()));
    let missing: Vec<usize> = (0..)
        .zip(is_sound)
        .filter(|(_, is_sound)| !is_sound)
        .map(|(i, _)| i)
        .collect();
    // A merge follows the latest shard, so one must run to tell it of this command line.
    let latest = latest_command_line(enrolment.store, &enrolment.request.out);
    let is_known = latest.is_ok_and(|latest| latest == (command_line.clone(), count));
    if missing.is_empty() && !is_known {
        vec![0]
    } else {
        missing
    }
}

pub fn merge<'a>(
    mut enrolment: Enrolment<'_, 'a>,
    command_line: &CommandLine,
    count: usize,
) -> Result<Class<'a>, ClassroomError> {
    // First, since a roster or a sheet that changes someone's program must reach the shards.
    enrolment.commit()?;
    let (mut merged, mut unready) = (Outcomes::none(Isolation::Namespaces), Vec::new());
    for (index, shard) in survey(&enrolment, command_line, count)
        .into_iter()
        .enumerate()
    {
        match shard {
            Ok((done, outcomes)) => {
                merged.by_program.extend(outcomes);
                merged.cases_run += done.cases_run;
                // Nodes can differ, and the results claim only the weakest.
                merged.isolation = merged.isolation.max(done.isolation);
            }
            Err(cause) => unready.push((index, cause)),
        }
    }
    if !unready.is_empty() {
        let flaw = ClassFlaw::ShardsNotReady { count, unready };
        return Err(ClassError::new(&enrolment.request.out, flaw).into());
    }
    enrolment.into_class(merged)
}

/// In the order of their indices.
fn survey<'a>(
    enrolment: &Enrolment<'_, 'a>,
    command_line: &CommandLine,
    count: usize,
) -> Vec<Result<Ready<'a>, Unready>> {
    let notes = enrolment
        .store
        .shards::<Note>()
        .into_iter()
        .filter(|note| note.shard.count == count);
    let mut notes: HashMap<_, _> = notes.map(|note| (note.shard.index, note)).collect();
    let wanted = Basis::of(enrolment, command_line);
    let parts: HashMap<_, _> = enrolment
        .shortlists()
        .into_iter()
        .flat_map(|shortlist| &shortlist.candidates)
        .map(|program| (&program.digest, program.part))
        .collect();
    let outcome = |(program, result): (&Digest, &ProgramResult)| {
        let outcome = match result {
            ProgramResult::Ungraded(error) => {
                Err(Arc::new(ClassroomError::OfAShard(error.clone())))
            }
            ProgramResult::Runs(key) => {
                let part = *parts.get(program).ok_or(Unready::OtherSubmissions)?;
                let options = command_line.extras.options_for(part);
                let stored = Assessor::new(part).recall(options, &enrolment.store.runs(key));
                Ok(Arc::new(stored.ok_or(Unready::Damaged)?))
            }
        };
        Ok((program.clone(), outcome))
    };
    let examine = |index| {
        let Note { basis, done, .. } = notes.remove(&index).ok_or(Unready::Missing)?;
        difference(&basis, &wanted).map_or(Ok(()), Err)?;
        let done = done.ok_or(Unready::Unfinished)?;
        let outcomes = done
            .results
            .par_iter()
            .map(outcome)
            .collect::<Result<_, Unready>>()?;
        Ok((done, outcomes))
    };
    (0..count).map(examine).collect()
}

fn difference(found: &Basis, wanted: &Basis) -> Option<Unready> {
    let checks = [
        (found.judge != wanted.judge, Unready::OtherJudge),
        (found.cases != wanted.cases, Unready::OtherCases),
        (found.limits != wanted.limits, Unready::OtherLimits),
        (
            found.submissions != wanted.submissions,
            Unready::OtherSubmissions,
        ),
        (found.options != wanted.options, Unready::OtherOptions),
    ];
    checks
        .into_iter()
        .find_map(|(differs, cause)| differs.then_some(cause))
}
