//! The files that the problem's globs, or the user's, name as the entry point.

use globset::{Glob, GlobBuilder, GlobMatcher};

use crate::Convention;
use crate::submission::{Files, Obstacle, names, notebook};

/// Those of `all` that the globs name. A file that is another part's is never taken.
pub fn named<'a>(
    files: &Files,
    all: Vec<&'a String>,
    convention: &Convention,
    users_globs: &[Glob],
) -> Result<Vec<&'a String>, Obstacle> {
    let is_one_of_several_parts = !convention.other_entries.is_empty();
    let follows_the_problem = users_globs.is_empty() || is_one_of_several_parts;

    if follows_the_problem && let Some(own) = matching(&all, &globs_of(&convention.entry)) {
        let has_a_program = |names: &[&String]| names.iter().any(|name| files.is_program(name));
        // The entry's name is a helper's, and the program is called something else.
        if !is_one_of_several_parts
            && convention.call.is_none()
            && !has_a_program(&own)
            && has_a_program(&all)
        {
            return Ok(all);
        }
        return Ok(matching(&own, users_globs).unwrap_or(own));
    }

    let mut free = all.clone();
    if !convention.entry.is_empty() {
        free.retain(|name| !is_of_another_part(name, convention));
    }
    if let Some(chosen) = matching(&free, users_globs) {
        return Ok(chosen);
    }
    // Course systems and students rename a file that is handed in alone.
    let is_alone = free.len() == 1 && all.len() == 1;
    if users_globs.is_empty() && (convention.entry.is_empty() || is_alone) {
        return Ok(free);
    }

    if let Some(unopened) = files.first_unopened() {
        return Err(unopened);
    }
    let found = all.into_iter().cloned().collect();
    if follows_the_problem {
        let wanted = convention.entry.clone();
        Err(Obstacle::NoEntryOfTheProblem { wanted, found })
    } else {
        Err(Obstacle::NoEntryMatches(found))
    }
}

pub fn is_of_another_part(name: &String, convention: &Convention) -> bool {
    matching(&[name], &globs_of(&convention.other_entries)).is_some()
}

fn globs_of(patterns: &[String]) -> Vec<Glob> {
    let globs = patterns.iter().map(|pattern| Glob::new(pattern));
    globs.filter_map(Result::ok).collect()
}

/// Those that a glob names, or failing that, names loosely: `Q2.py` then stands for `1001_q2.py`,
/// and for `Q2.ipynb`. `None` if there are none.
fn matching<'a>(candidates: &[&'a String], globs: &[Glob]) -> Option<Vec<&'a String>> {
    let exact: Vec<GlobMatcher> = globs.iter().map(Glob::compile_matcher).collect();
    let mut found = candidates.to_vec();
    found.retain(|name| is_matched(name, &exact));
    if !found.is_empty() {
        return Some(found);
    }

    let loose = loose_matchers(globs);
    let mut found = candidates.to_vec();
    found.retain(|name| {
        let other_names = notebook::other_names(name);
        is_matched(name, &loose) || other_names.iter().any(|other| is_matched(other, &loose))
    });
    if found.is_empty() { None } else { Some(found) }
}

/// These take no notice of letter case, or of a label before the name.
fn loose_matchers(globs: &[Glob]) -> Vec<GlobMatcher> {
    let mut matchers = Vec::new();
    for glob in globs {
        for pattern in [glob.to_string(), format!("*[-_ /]{glob}")] {
            if let Ok(loose) = GlobBuilder::new(&pattern).case_insensitive(true).build() {
                matchers.push(loose.compile_matcher());
            }
        }
    }
    matchers
}

fn is_matched(name: &str, matchers: &[GlobMatcher]) -> bool {
    let base = names::base(name);
    matchers
        .iter()
        .any(|matcher| matcher.is_match(name) || matcher.is_match(base))
}
