//! Whether the program that was chosen is surely the student's answer.

use std::collections::HashSet;

use super::files::is_a_text_report;
use super::{Files, Obstacle, archive, assembly, entry, names, notebook, purpose, references};
use crate::language::extension;
use crate::{Convention, Language};

/// Code that the judge cannot run.
const OTHER_CODE: [&str; 9] = ["cs", "go", "ipynb", "js", "kt", "m", "r", "ts", "txt"];

const LONGEST_TEMPLATE: usize = 1000;

/// The reason, if there is one, to think that the answer lies elsewhere in the files. `is_named` says
/// that a glob chose among several questions.
pub fn find(
    files: &Files,
    chosen: &str,
    convention: &Convention,
    is_named: bool,
    is_utf8: impl Fn(&str) -> bool,
) -> Option<Obstacle> {
    rival(files, chosen, convention, is_named).or_else(|| awkward_data(files, chosen, is_utf8))
}

fn rival(files: &Files, chosen: &str, convention: &Convention, is_named: bool) -> Option<Obstacle> {
    if convention.own_call().is_some() || convention.driver().is_some() {
        return entry::unopened(files);
    }
    let takes_a_board = |name: &str| {
        files.passes(name, purpose::reads_input)
            || !convention.has_plain_input()
                && files.passes(name, purpose::reads_arguments_or_files)
            || convention.class.is_some() && files.passes(name, purpose::has_called_class)
    };
    let used = assembly::used_by(files, chosen);
    let is_named =
        is_named || !convention.entry.is_empty() && used.iter().any(|name| takes_a_board(name));
    let is_a_mere_script = !is_named && !used.iter().any(|name| takes_a_board(name));
    // A program that reads no input was passed over as a template or a demonstration, but those are short.
    let won_by_reading = convention.class.is_none() && !purpose::is_named_main(chosen);
    let length: usize = used
        .iter()
        .filter_map(|name| files.sources.get(name))
        .map(String::len)
        .sum();
    let length = length.max(LONGEST_TEMPLATE);
    let stem = names::stem(chosen).to_lowercase();
    // As `Q1_fixed` is of `Q1`, and `Q10` is not.
    let is_a_version = |name: &str| {
        let own = names::stem(name).to_lowercase();
        own.split_once(&stem)
            .is_some_and(|(_, after)| !after.starts_with(|c: char| c.is_ascii_digit()))
    };
    let is_a_rival = |name: &&String| match files.sources.get(*name) {
        Some(text) => {
            Language::of_file(name).is_some()
                && !used
                    .iter()
                    .filter_map(|part| files.sources.get(part))
                    .any(|part| part == text || notebook::is_exported_as(text, part))
                && !purpose::is_named_as_test(name)
                && (files.passes(name, purpose::is_program)
                    || files.passes(name, purpose::has_called_class))
                && match is_named {
                    true => is_a_version(name),
                    false => takes_a_board(name) || won_by_reading && text.len() > length,
                }
        }
        None => {
            let is_its_output = convention.output.file.as_deref() == Some(names::base(name));
            is_a_mere_script
                && OTHER_CODE.contains(&&*extension(name))
                && !is_a_text_report(name)
                && !is_its_output
        }
    };
    let is_own = |name: &&String| {
        !files.provided.contains(name) && !entry::is_of_another_part(name, convention)
    };
    let rivals: Vec<String> = files
        .names()
        .filter(is_own)
        .filter(is_a_rival)
        .cloned()
        .collect();
    let several = || Obstacle::SeveralPrograms([vec![chosen.to_owned()], rivals.clone()].concat());
    entry::unopened(files).or_else(|| (!rivals.is_empty()).then(several))
}

/// A file that the program names, and could read on its author's computer but perhaps not here.
fn awkward_data(files: &Files, chosen: &str, is_utf8: impl Fn(&str) -> bool) -> Option<Obstacle> {
    let used = assembly::used_by(files, chosen);
    let sources = used.iter().filter_map(|name| files.sources.get(name));
    let paths = sources.flat_map(|source| references::paths_in_strings(source));
    let named: HashSet<_> = paths.map(|path| names::base(&path).to_owned()).collect();
    let is_python = Language::of_file(chosen) == Some(Language::Python);
    let texts = files.data.keys().filter(|name| {
        is_python
            && ["csv", "json", "txt"].contains(&&*extension(name))
            && named.contains(names::base(name))
            && !files.provided.contains(name)
            && !is_utf8(name)
    });
    let zips = files
        .data
        .keys()
        .flat_map(|name| name.split('/'))
        .filter(|step| archive::is_archive(step));
    let found = texts
        .map(|name| names::base(name))
        .chain(zips)
        .find(|name| named.contains(*name));
    found.map(|name| Obstacle::AwkwardData(name.into()))
}
