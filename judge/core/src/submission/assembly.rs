//! From an entry point to the whole program: the files that it uses, and its language.

use super::{Files, Submission, WorkingCopyLayout, names, references};
use crate::language::FileLookup;
use crate::{Convention, Language};

pub fn assemble(files: Files, entry: String, convention: &Convention) -> Submission {
    let language = language_of(&files, &entry);
    let mut used = used_by(&files, &entry);
    for start in further_starts(&files, language, convention) {
        for name in used_by(&files, start) {
            if !used.contains(&name) {
                used.push(name);
            }
        }
    }
    let is_companion = |name: &&String| {
        Language::of_file(name).is_some_and(|other| other.links_with(language))
            && !used.contains(name)
            && !files.is_program(name)
    };
    let companions = files.sources.keys().filter(is_companion).cloned().collect();
    let call = convention.call_for(language);
    Submission {
        layout: WorkingCopyLayout::of(&files, &used, language),
        call: call.map(|call| call.source(language)),
        language,
        entry,
        used,
        companions,
        is_lone_file: false,
        sources: files.sources,
        data: files.data,
        provided: files.provided,
        other_names: files.unread,
        recorder: None,
        has_its_search_called: false,
        memo: files.memo,
    }
}

fn language_of(files: &Files, entry: &str) -> Language {
    let by_its_code = files
        .facts(entry)
        .and_then(|facts| facts.outline.true_language);
    by_its_code
        .or(Language::of_file(entry))
        .unwrap_or(Language::Executable)
}

/// The files that the problem's driver or call can use, though the entry point does not name them.
fn further_starts<'f>(
    files: &'f Files,
    language: Language,
    convention: &Convention,
) -> Vec<&'f String> {
    let sources = files.sources.keys();
    let in_its_language: Vec<&String> = sources
        .filter(|name| Language::of_file(name) == Some(language))
        .collect();
    if language.row().driver_uses_every_file && convention.driver().is_some() {
        return in_its_language;
    }
    if language.row().call_uses_defining_files
        && let Some(call) = convention.call_for(language)
    {
        let last_to_define = |wanted: &String| files.defining(&in_its_language, wanted).pop();
        return call.names().iter().filter_map(last_to_define).collect();
    }
    Vec::new()
}

/// `entry`, and then the sources that it refers to, directly or not.
pub fn used_by(files: &Files, entry: &str) -> Vec<String> {
    let mut used = vec![entry.to_owned()];
    let Some(language) = Language::of_file(entry) else {
        return used;
    };
    let lookup = language.row().file_lookup;
    // A C program has one `main`, whatever is named like its headers.
    let shuns_other_programs = lookup == FileLookup::IncludePath && files.is_program(entry);
    let mut next = 0;
    while let Some(user) = used.get(next).cloned() {
        next += 1;
        let Some(facts) = files.facts(&user) else {
            continue;
        };
        for guess in references::from_the_root(language, entry, &user, &facts) {
            let Some(name) = look_up(files, lookup, &guess) else {
                continue;
            };
            if used.contains(name) || shuns_other_programs && files.is_program(name) {
                continue;
            }
            used.push(name.clone());
        }
    }
    used
}

fn look_up<'f>(files: &'f Files, lookup: FileLookup, wanted: &str) -> Option<&'f String> {
    let mut all = files.sources.keys();
    let exact = files.sources.get_key_value(wanted).map(|(name, _)| name);
    match lookup {
        FileLookup::Exact => exact,
        FileLookup::AnyCase => exact.or_else(|| all.find(|name| name.eq_ignore_ascii_case(wanted))),
        FileLookup::IncludePath => names::resolve_include(all, "", wanted),
    }
}
