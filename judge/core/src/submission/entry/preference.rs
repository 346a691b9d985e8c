//! The preferences that narrow several possible entry points down, if possible to one.

use std::collections::BTreeSet;

use crate::Convention;
use crate::submission::assembly::used_by;
use crate::submission::{Files, notebook, purpose};

/// More than this are not weighed, since weighing each means following all its imports.
const MAX_CANDIDATES: usize = 24;

/// The candidates that no preference can tell apart. The strongest preference is applied first.
pub fn likeliest<'a>(
    files: &Files,
    mut candidates: Vec<&'a String>,
    convention: &Convention,
) -> Vec<&'a String> {
    prefer(&mut candidates, |name| !purpose::is_build_script(name));
    if convention.class.is_some() {
        prefer(&mut candidates, |name| {
            files.shows(name, purpose::has_called_class)
        });
    }
    if convention.own_call().is_none() {
        prefer(&mut candidates, |name| files.is_program(name));
    }
    if candidates.len() <= 1 || candidates.len() > MAX_CANDIDATES {
        return candidates;
    }

    // A name alone proves nothing: students call their solutions `test`, and IDEs call their
    // templates `main`.
    let takes_a_board = |name: &str| takes_a_board(files, name, convention);
    let is_no_test = |name: &str| !purpose::is_named_as_test(name);
    if candidates
        .iter()
        .any(|name| is_no_test(name) && takes_a_board(name))
    {
        prefer(&mut candidates, is_no_test);
        prefer(&mut candidates, takes_a_board);
    }
    let helpers = helpers_among(files, &candidates);
    prefer(&mut candidates, |name| !helpers.contains(name));
    prefer(&mut candidates, |name| {
        purpose::is_named_main(name) && takes_a_board(name)
    });
    let all = candidates.clone();
    prefer(&mut candidates, |name| !has_an_export(files, name, &all));
    without_copies(files, candidates)
}

/// Keeps those that pass `test`, if any does.
fn prefer(candidates: &mut Vec<&String>, test: impl Fn(&str) -> bool) {
    if candidates.len() <= 1 {
        return;
    }
    let mut passed = candidates.clone();
    passed.retain(|name| test(name));
    if !passed.is_empty() {
        *candidates = passed;
    }
}

/// Whether the program that starts at `entry` has a way to get a board by the convention.
fn takes_a_board(files: &Files, entry: &str, convention: &Convention) -> bool {
    if convention.own_call().is_some() {
        return true;
    }
    if convention.class.is_some() && files.shows(entry, purpose::has_called_class) {
        return true;
    }
    let used = used_by(files, entry);
    if files.program_reads_input(&used) {
        return true;
    }
    let touches_arguments_or_files =
        |name: &String| files.shows(name, |facts| facts.touches_arguments_or_files);
    !convention.has_plain_input() && used.iter().any(touches_arguments_or_files)
}

/// The files that read no input, and that are used by a candidate which does.
fn helpers_among(files: &Files, candidates: &[&String]) -> BTreeSet<String> {
    let reads_input = |name: &str| files.shows(name, |facts| facts.reads_input);
    let mut helpers = BTreeSet::new();
    for reader in candidates.iter().filter(|name| reads_input(name)) {
        let used = used_by(files, reader).into_iter();
        helpers.extend(used.filter(|name| !reads_input(name)));
    }
    helpers
}

/// Whether `name` is a notebook from which one of `candidates` was made.
fn has_an_export(files: &Files, name: &str, candidates: &[&String]) -> bool {
    let Some(script) = files.sources.get(name) else {
        return false;
    };
    candidates.iter().any(|other| {
        let Some(text) = files.sources.get(*other) else {
            return false;
        };
        notebook::is_exported_as(script, text)
            || notebook::is_named_as_an_export(other, name)
                && notebook::is_script(script)
                && !notebook::is_script(text)
    })
}

/// A program that was sent both loose and zipped is one program. The copy nearest the root is kept.
fn without_copies<'a>(files: &Files, mut candidates: Vec<&'a String>) -> Vec<&'a String> {
    candidates.sort_by_key(|name| name.matches('/').count());
    let mut seen = BTreeSet::new();
    candidates.retain(|name| {
        let is_an_executable = !files.sources.contains_key(*name);
        let used = used_by(files, name);
        let texts: Vec<_> = used.iter().map(|part| files.sources.get(part)).collect();
        is_an_executable || seen.insert(texts)
    });
    candidates
}
