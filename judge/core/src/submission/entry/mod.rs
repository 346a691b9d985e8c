//! Which file is likeliest to be the program, before any is run. Where two are plausible this gives
//! an obstacle, since a guess could grade the wrong one. `assess/choice.rs` then runs them.

mod globs;
mod preference;

use globset::Glob;

pub use globs::is_of_another_part;

use super::file_kinds::is_executable;
use super::{Files, Obstacle};
use crate::convention::Call;
use crate::{Convention, Language};

/// `globs` are the user's. They choose among the programs.
pub fn likeliest(
    files: &Files,
    convention: &Convention,
    globs: &[Glob],
) -> Result<String, Obstacle> {
    let all = possible_entries(files);
    if all.is_empty() {
        return Err(why_no_program(files));
    }
    if let Some(driver) = convention.driver() {
        return Ok(driver.clone());
    }
    let mut candidates = globs::named(files, all, convention, globs)?;
    if let Some(call) = convention.own_call() {
        candidates = called(files, candidates, call)?;
    }
    match preference::likeliest(files, candidates, convention).as_slice() {
        &[only] => Ok(only.clone()),
        several => Err(why_undecided(files, several, convention)),
    }
}

/// The one file is the program, whatever its name, unless it is plainly not.
pub fn of_lone_file(
    files: &Files,
    name: &String,
    convention: &Convention,
) -> Result<String, Obstacle> {
    if let Some(driver) = convention.driver() {
        return Ok(driver.clone());
    }
    let only = globs::named(files, vec![name], convention, &[])?;
    if let Some(call) = convention.own_call() {
        called(files, only, call)?;
    }
    Ok(name.clone())
}

/// The student's sources but for the headers or, if there are none, their executables.
fn possible_entries(files: &Files) -> Vec<&String> {
    let is_own = |name: &String| !files.provided.contains(name);
    let sources = files.sources.keys();
    let sources: Vec<&String> = sources
        .filter(|name| is_own(name) && Language::of_file(name).is_some())
        .collect();
    if !sources.is_empty() {
        return sources;
    }
    let data = files.data.iter();
    data.filter(|(name, bytes)| is_own(name) && is_executable(bytes))
        .map(|(name, _)| name)
        .collect()
}

/// Those of `candidates` that define the first of the call's names that any of them does.
fn called<'a>(
    files: &Files,
    mut candidates: Vec<&'a String>,
    call: &Call,
) -> Result<Vec<&'a String>, Obstacle> {
    candidates.retain(|name| Language::of_file(name).is_some_and(|language| call.suits(language)));
    let wanted = call.names();
    for name in &wanted {
        let defining = files.defining(&candidates, name);
        if !defining.is_empty() {
            return Ok(defining);
        }
    }
    if candidates.len() == 1 {
        return Ok(candidates);
    }
    let nothing_to_call = Obstacle::NothingToCall(wanted);
    Err(files.first_unopened().unwrap_or(nothing_to_call))
}

fn why_no_program(files: &Files) -> Obstacle {
    if let Some(unopened) = files.first_unopened() {
        return unopened;
    }
    let own = files.names().filter(|name| !files.provided.contains(name));
    Obstacle::NoSource(own.cloned().collect())
}

fn why_undecided(files: &Files, candidates: &[&String], convention: &Convention) -> Obstacle {
    let can_start = |name: &&String| {
        let is_an_executable = !files.sources.contains_key(*name);
        convention.own_call().is_some() || is_an_executable || files.can_be_started(name)
    };
    let names = candidates.iter().map(|&name| name.clone()).collect();
    if candidates.iter().any(can_start) {
        Obstacle::SeveralPrograms(names)
    } else {
        Obstacle::NoMain(names)
    }
}
