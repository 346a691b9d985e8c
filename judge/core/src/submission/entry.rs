//! Which file is the program. Where two are plausible the user is asked: a guess could grade the
//! wrong one.

use std::collections::BTreeSet;

use globset::{Glob, GlobBuilder, GlobMatcher};

use super::assembly::used_by;
use super::files::is_executable;
use super::{Files, Obstacle, names, notebook, purpose};
use crate::convention::Call;
use crate::{Convention, Language};

/// Weighing each means following all its imports.
const MAX_CANDIDATES: usize = 24;

pub fn choose(files: &Files, convention: &Convention, globs: &[Glob]) -> Result<String, Obstacle> {
    let mut candidates: Vec<&String> = files
        .sources
        .keys()
        .filter(|name| Language::of_file(name).is_some())
        .collect();
    candidates.retain(|name| !files.provided.contains(name));
    if candidates.is_empty() {
        let executables = files.data.iter().filter(|(_, bytes)| is_executable(bytes));
        candidates.extend(
            executables
                .map(|(name, _)| name)
                .filter(|name| !files.provided.contains(name)),
        );
    }
    if candidates.is_empty() {
        return Err(why_no_program(files));
    }
    if let Some(driver) = convention.driver() {
        return Ok(driver.clone());
    }
    candidates = named(files, candidates, convention, globs)?;
    let is_called = convention.own_call().is_some();
    if let Some(call) = convention.own_call() {
        candidates = called(files, candidates, call)?;
    }

    let reads_input = |name: &str| files.passes(name, purpose::reads_input);
    let takes_a_board = |name: &str| {
        let has_class = files.passes(name, purpose::has_called_class);
        let used = || used_by(files, name);
        is_called
            || has_class && convention.class.is_some()
            || purpose::program_reads_input(files, &used())
            || !convention.has_plain_input()
                && used()
                    .iter()
                    .any(|part| files.passes(part, purpose::reads_arguments_or_files))
    };
    prefer(&mut candidates, |name| !purpose::is_build_script(name));
    if convention.class.is_some() {
        prefer(&mut candidates, |name| {
            files.passes(name, purpose::has_called_class)
        });
    }
    prefer(&mut candidates, |name| {
        is_called || files.passes(name, purpose::is_program)
    });
    let can_start = |name: &&String| {
        is_called
            || !files.sources.contains_key(*name)
            || files.passes(name, purpose::is_program)
            || files.passes(name, purpose::has_called_class)
    };
    let several = |candidates: Vec<&String>| {
        let kind = if candidates.iter().any(can_start) {
            Obstacle::SeveralPrograms
        } else {
            Obstacle::NoMain
        };
        Err(kind(candidates.into_iter().cloned().collect()))
    };
    if candidates.len() > MAX_CANDIDATES {
        return several(candidates);
    }
    // A name alone proves nothing: students call their solutions `test`, and IDEs call their
    // templates `main`.
    if candidates
        .iter()
        .any(|name| !purpose::is_named_as_test(name) && takes_a_board(name))
    {
        prefer(&mut candidates, |name| !purpose::is_named_as_test(name));
        prefer(&mut candidates, takes_a_board);
    }
    if candidates.len() > 1 {
        let helpers: BTreeSet<String> = (candidates.iter())
            .filter(|name| reads_input(name))
            .flat_map(|name| used_by(files, name).into_iter().skip(1))
            .filter(|part| !reads_input(part))
            .collect();
        prefer(&mut candidates, |name| !helpers.contains(name));
    }
    prefer(&mut candidates, |name| {
        purpose::is_named_main(name) && takes_a_board(name)
    });
    let all = candidates.clone();
    prefer(&mut candidates, |name| {
        !all.iter().any(|other| stands_for(files, other, name))
    });
    if candidates.len() > 1 {
        // A program that was sent both loose and zipped is one program.
        candidates.sort_by_key(|name| name.matches('/').count());
        let mut seen = BTreeSet::new();
        candidates.retain(|name| {
            let texts = used_by(files, name)
                .into_iter()
                .map(|part| files.sources.get(&part));
            !files.sources.contains_key(*name) || seen.insert(texts.collect::<Vec<_>>())
        });
    }
    match candidates[..] {
        [only] => Ok(only.clone()),
        _ => several(candidates),
    }
}

/// Whether `export` was made from the notebook `name`, even if it has been edited since.
fn stands_for(files: &Files, export: &str, name: &str) -> bool {
    let sources = files.sources.get(name).zip(files.sources.get(export));
    sources.is_some_and(|(script, other)| {
        let is_namesake = names::stem(name) == names::stem(export)
            && Language::of_file(export) == Some(Language::Python)
            && notebook::is_script(script)
            && !notebook::is_script(other);
        is_namesake || notebook::is_exported_as(script, other)
    })
}

/// By the user's globs, or by the problem's. A file that is another part's is never taken.
fn named<'a>(
    files: &Files,
    all: Vec<&'a String>,
    convention: &Convention,
    globs: &[Glob],
) -> Result<Vec<&'a String>, Obstacle> {
    let own = matching(&all, &globs_of(&convention.entry));
    let is_one_of_several = !convention.other_entries.is_empty();
    let can_start = |names: &[&String]| {
        names
            .iter()
            .any(|name| files.passes(name, purpose::is_program))
    };
    // The entry's name is a helper's, and the program is called something else.
    if own.as_ref().is_some_and(|own| !can_start(own))
        && can_start(&all)
        && convention.call.is_none()
        && globs.is_empty()
        && !is_one_of_several
    {
        return Ok(all);
    }
    if let Some(own) = own
        .clone()
        .filter(|_| globs.is_empty() || is_one_of_several)
    {
        return Ok(matching(&own, globs).unwrap_or(own));
    }
    let free: Vec<_> = all
        .iter()
        .copied()
        .filter(|name| convention.entry.is_empty() || !is_of_another_part(name, convention))
        .collect();
    let found = all.iter().map(|&name| name.clone()).collect();
    let none = match matching(&free, globs) {
        Some(chosen) => return Ok(chosen),
        // Course systems and students rename a file that is handed in alone.
        None if globs.is_empty()
            && (convention.entry.is_empty() || free.len() == 1 && all.len() == 1) =>
        {
            return Ok(free);
        }
        None if globs.is_empty() || is_one_of_several => Obstacle::NoEntryOfTheProblem {
            wanted: convention.entry.clone(),
            found,
        },
        None => Obstacle::NoEntryMatches(found),
    };
    Err(unopened(files).unwrap_or(none))
}

/// Those that define the first of the call's names that any does.
fn called<'a>(
    files: &Files,
    mut all: Vec<&'a String>,
    call: &Call,
) -> Result<Vec<&'a String>, Obstacle> {
    all.retain(|name| Language::of_file(name).is_some_and(|language| call.suits(language)));
    let names = call.names();
    let mut defining = names
        .iter()
        .map(|name| purpose::defining(files, &all, name));
    let found = defining
        .find(|found| !found.is_empty())
        .or((all.len() == 1).then(|| all.clone()));
    found.ok_or_else(|| unopened(files).unwrap_or(Obstacle::NothingToCall(names.clone())))
}

/// The one file is the program, whatever its name, unless it is plainly not.
pub fn of_lone_file(
    files: &Files,
    name: &String,
    convention: &Convention,
) -> Result<String, Obstacle> {
    let Some(driver) = convention.driver() else {
        let only = named(files, vec![name], convention, &[])?;
        convention
            .own_call()
            .map(|call| called(files, only, call))
            .transpose()?;
        return Ok(name.clone());
    };
    Ok(driver.clone())
}

pub fn is_of_another_part(name: &String, convention: &Convention) -> bool {
    matching(&[name], &globs_of(&convention.other_entries)).is_some()
}

fn globs_of(patterns: &[String]) -> Vec<Glob> {
    patterns
        .iter()
        .flat_map(|pattern| Glob::new(pattern))
        .collect()
}

fn why_no_program(files: &Files) -> Obstacle {
    unopened(files).unwrap_or_else(|| {
        Obstacle::NoSource(
            files
                .names()
                .filter(|name| !files.provided.contains(name))
                .cloned()
                .collect(),
        )
    })
}

pub fn unopened(files: &Files) -> Option<Obstacle> {
    files
        .unopened
        .first()
        .cloned()
        .map(Box::new)
        .map(Obstacle::Unopened)
}

/// Those that a glob names, or failing that, names loosely: `Q2.py` then stands for `1001_q2.py`,
/// and for `Q2.ipynb`.
fn matching<'a>(candidates: &[&'a String], globs: &[Glob]) -> Option<Vec<&'a String>> {
    let exact = globs.iter().map(Glob::compile_matcher).collect();
    let loose = (globs.iter())
        .flat_map(|glob| [glob.to_string(), format!("*[-_ /]{glob}")])
        .flat_map(|pattern| GlobBuilder::new(&pattern).case_insensitive(true).build())
        .map(|glob| glob.compile_matcher());
    let matched = |matchers: Vec<GlobMatcher>, names_of: fn(&str) -> Vec<String>| {
        let matches = |name: &str| matchers.iter().any(|matcher| matcher.is_match(name));
        let is_meant = |name: &String| matches(name) || matches(names::base(name));
        let found = candidates
            .iter()
            .filter(|name| is_meant(name) || names_of(name).iter().any(is_meant));
        Some(found.copied().collect::<Vec<_>>()).filter(|found| !found.is_empty())
    };
    matched(exact, |_| Vec::new()).or_else(|| matched(loose.collect(), notebook::other_names))
}

/// Keeps those that pass `test`, if any does.
fn prefer(candidates: &mut Vec<&String>, test: impl Fn(&str) -> bool) {
    if candidates.len() > 1 {
        let passed: Vec<&String> = candidates
            .iter()
            .copied()
            .filter(|name| test(name))
            .collect();
        if !passed.is_empty() {
            *candidates = passed;
        }
    }
}
