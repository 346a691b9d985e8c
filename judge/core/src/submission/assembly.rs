//! From an entry point to the whole program: the files that it uses, and its language.

use super::{Files, Layout, Submission, names, purpose, references};
use crate::{Convention, Language};

pub fn assemble(
    files: Files,
    entry: String,
    convention: &Convention,
    is_lone_file: bool,
) -> Submission {
    let mut used = used_by(&files, &entry);
    let language = match Language::of_file(&entry) {
        Some(Language::C) if files.passes(&entry, purpose::needs_cpp) => Language::Cpp,
        found => found.unwrap_or(Language::Executable),
    };
    let call = convention.call_for(language);
    let same: Vec<_> = files
        .sources
        .keys()
        .filter(|name| Language::of_file(name) == Some(language))
        .collect();
    let also_used = match (language, call) {
        // A driver finds the student's modules wherever they lie.
        (Language::Python, _) if convention.driver().is_some() => same,
        (Language::Java, Some(call)) => call
            .names()
            .iter()
            .filter_map(|name| purpose::defining(&files, &same, name).pop())
            .collect(),
        _ => Vec::new(),
    };
    for name in also_used.into_iter().flat_map(|name| used_by(&files, name)) {
        used.extend(Some(name).filter(|name| !used.contains(name)));
    }
    let is_companion = |name: &&String| {
        Language::of_file(name).is_some_and(|other| other.links_with(language))
            && !used.contains(name)
            && !files.passes(name, purpose::is_program)
    };
    let companions = files.sources.keys().filter(is_companion).cloned().collect();
    let layout = Layout::of(&files, &used, language);
    Submission {
        layout,
        call: call.map(|call| call.source(language)),
        provided: files.provided,
        other_names: files.unread,
        language,
        entry,
        used,
        companions,
        is_lone_file,
        sources: files.sources,
        data: files.data,
    }
}

/// `entry` first.
pub fn used_by(files: &Files, entry: &str) -> Vec<String> {
    let mut used = vec![entry.to_owned()];
    let Some(language) = Language::of_file(entry) else {
        return used;
    };
    let mut next = 0;
    while let Some(user) = used.get(next).cloned() {
        next += 1;
        for guess in references::guesses(language, entry, &user, &files.sources[&user]) {
            let found = match language.is_c_family() {
                true => names::resolve_include(files.sources.keys(), "", &guess),
                false => {
                    (files.sources.get_key_value(&guess).map(|(name, _)| name)).or_else(|| {
                        let is_alike = |name: &&String| name.eq_ignore_ascii_case(&guess);
                        files
                            .sources
                            .keys()
                            .filter(|_| language == Language::Python)
                            .find(is_alike)
                    })
                }
            };
            // A C program has one `main`, whatever is named like its headers.
            let is_rival = |name: &str| {
                language.is_c_family()
                    && files.passes(name, purpose::is_program)
                    && files.passes(entry, purpose::is_program)
            };
            used.extend(
                found
                    .filter(|name| !used.contains(name) && !is_rival(name))
                    .cloned(),
            );
        }
    }
    used
}
