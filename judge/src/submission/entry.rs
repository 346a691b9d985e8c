//! Which file is the program. Where two are plausible the user is asked: a guess could grade the
//! wrong one.

use std::collections::BTreeSet;
use std::sync::LazyLock;

use globset::Glob;
use regex::Regex;

use super::files::is_executable;
use super::{Files, Obstacle, Submission, code_only, names, references};
use crate::language::{Language, is_header};
use crate::problem::Interface;

static MAIN: LazyLock<Regex> = LazyLock::new(|| {
    Regex::new(r"(?m)(?:^|\b(?:int|int32_t|signed|void|auto|fn))\s*\bmain\s*\(").unwrap()
});

static SOLUTION_CLASS: LazyLock<Regex> =
    LazyLock::new(|| Regex::new(r"(?m)^class\s+Solution\b").unwrap());

static READS_INPUT: LazyLock<Regex> = LazyLock::new(|| {
    Regex::new(r"\binput\s*\(|stdin|open\(0|\bcin\b|scanf|\bgets|getchar|System\.in\b").unwrap()
});

pub fn choose(files: &Files, interface: Interface, globs: &[Glob]) -> Result<String, Obstacle> {
    let all: Vec<&String> =
        files.sources.keys().filter(|name| Language::of_file(name).is_some()).collect();
    let mut candidates = all.clone();
    if all.is_empty() {
        let executables = files.data.iter().filter(|(_, bytes)| is_executable(bytes));
        candidates.extend(executables.map(|(name, _)| name));
    }
    if candidates.is_empty() {
        return Err(Obstacle::NoSource(files.names().cloned().collect()));
    }
    if !globs.is_empty() {
        let matchers: Vec<_> = globs.iter().map(Glob::compile_matcher).collect();
        let matches = |name: &str| matchers.iter().any(|matcher| matcher.is_match(name));
        let offered = candidates.iter().map(|&name| name.clone()).collect();
        candidates.retain(|name| matches(name) || matches(names::base(name)));
        if candidates.is_empty() {
            return Err(Obstacle::NoEntryMatches(offered));
        }
    }

    prefer(&mut candidates, |name| !is_support_file(name));
    if interface == Interface::Educoder {
        prefer(&mut candidates, |name| {
            Language::of_file(name) == Some(Language::Python)
                && SOLUTION_CLASS.is_match(&code(files, name))
        });
    }
    prefer(&mut candidates, |name| runs_something(files, name));
    if candidates.len() > 1 {
        let parts: BTreeSet<String> = (candidates.iter())
            .filter(|name| Language::of_file(name) == Some(Language::Python))
            .flat_map(|name| used_by(files, name).into_iter().skip(1))
            .collect();
        prefer(&mut candidates, |name| !parts.contains(name));
    }
    // An IDE's untouched template is called main too, but it reads nothing.
    prefer(&mut candidates, |name| {
        names::stem(name).trim_matches('_').eq_ignore_ascii_case("main")
            && used_by(files, name).iter().any(|part| READS_INPUT.is_match(&code(files, part)))
    });
    match candidates[..] {
        [only] => Ok(only.clone()),
        _ => Err(Obstacle::SeveralPrograms(candidates.into_iter().cloned().collect())),
    }
}

pub fn assemble(files: Files, entry: String) -> Submission {
    let language = Language::of_file(&entry).unwrap_or(Language::Executable);
    let used = used_by(&files, &entry);
    let is_companion = |name: &&String| {
        Language::of_file(name).is_some_and(|other| other.links_with(language))
            && !used.contains(name)
            && !runs_something(&files, name)
    };
    let companions = files.sources.keys().filter(is_companion).cloned().collect();
    Submission { language, entry, used, companions, sources: files.sources, data: files.data }
}

/// Keeps those that pass `test`, if any does.
fn prefer(candidates: &mut Vec<&String>, test: impl Fn(&str) -> bool) {
    if candidates.len() > 1 {
        let passed: Vec<&String> = candidates.iter().copied().filter(|name| test(name)).collect();
        if !passed.is_empty() {
            *candidates = passed;
        }
    }
}

/// `entry` first.
fn used_by(files: &Files, entry: &str) -> Vec<String> {
    let mut used = vec![entry.to_owned()];
    let Some(language) = Language::of_file(entry) else { return used };
    let mut next = 0;
    while let Some(user) = used.get(next).cloned() {
        next += 1;
        for guess in references::guesses(language, entry, &user, &files.sources[&user]) {
            let found = match language.is_c_family() {
                true => names::resolve_include(files.sources.keys(), "", &guess),
                false => files.sources.get_key_value(&guess).map(|(name, _)| name),
            };
            // A C program has one `main`, whatever is named like its headers.
            let is_rival = |name: &str| {
                language.is_c_family()
                    && runs_something(files, name)
                    && runs_something(files, entry)
            };
            used.extend(found.filter(|name| !used.contains(name) && !is_rival(name)).cloned());
        }
    }
    used
}

fn is_support_file(name: &str) -> bool {
    let stem = names::stem(name).to_lowercase();
    ["setup.py", "conftest.py", "__init__.py", "build.rs"].contains(&names::base(name))
        || stem.starts_with("test_")
        || stem.ends_with("_test")
}

/// Whether it has a `main`, or in Python does more than define things.
fn runs_something(files: &Files, name: &str) -> bool {
    let code = code(files, name);
    if Language::of_file(name) != Some(Language::Python) {
        return !is_header(name) && MAIN.is_match(&code);
    }
    const INERT: [&str; 7] = ["def ", "class ", "import ", "from ", "@", " ", "\t"];
    let acts = |line: &str| line.contains('(') || line.trim_end().ends_with(':');
    code.lines().any(|line| !INERT.iter().any(|start| line.starts_with(start)) && acts(line))
}

fn code(files: &Files, name: &str) -> String {
    let source = files.sources.get(name).map_or("", String::as_str);
    code_only(Language::of_file(name).unwrap_or(Language::C), source)
}
