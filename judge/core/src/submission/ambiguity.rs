//! Whether the program that was chosen is surely the student's answer.

use std::collections::HashSet;

use super::file_kinds::is_a_text_report;
use super::{Files, Obstacle, archive, assembly, entry, names, notebook, purpose};
use crate::language::extension;
use crate::{Convention, Language};

/// The endings of files that may hold code which the judge cannot run.
const OTHER_CODE: [&str; 9] = ["cs", "go", "ipynb", "js", "kt", "m", "r", "ts", "txt"];

/// The endings of the data files that a program is likely to read as text.
const TEXT_DATA: [&str; 3] = ["csv", "json", "txt"];

/// A program of up to this many bytes may be an IDE's template or a demonstration.
const LONGEST_TEMPLATE: usize = 1000;

/// The reason, if there is one, to think that the answer lies elsewhere in the files. `entry_globs`
/// are those by which the user has chosen among the programs.
pub fn find(
    files: &Files,
    chosen: &str,
    convention: &Convention,
    entry_globs: &[globset::Glob],
    is_utf8: impl Fn(&str) -> bool,
) -> Option<Obstacle> {
    if let Some(unopened) = files.first_unopened() {
        return Some(unopened);
    }
    let used = assembly::used_by(files, chosen);
    let is_fixed_by_the_problem = convention.own_call().is_some() || convention.driver().is_some();
    if !is_fixed_by_the_problem {
        let rivals = ChosenProgram::new(files, &used, convention, entry_globs).rivals();
        if !rivals.is_empty() {
            let all = [vec![chosen.to_owned()], rivals].concat();
            return Some(Obstacle::SeveralPrograms(all));
        }
    }
    awkward_data(files, &used, is_utf8)
}

struct ChosenProgram<'a> {
    files: &'a Files,
    convention: &'a Convention,
    entry: &'a str,
    /// The text of each source that it uses.
    sources: Vec<&'a String>,
    grounds: Grounds,
}

/// Why a program was taken for the answer.
#[derive(PartialEq)]
enum Grounds {
    /// A glob names it, so the other programs answer other questions.
    IsNamed,
    TakesABoard,
    /// It is a mere script, and there was nothing better.
    NothingBetter,
}

impl<'a> ChosenProgram<'a> {
    /// `used` has the entry point first.
    fn new(
        files: &'a Files,
        used: &'a [String],
        convention: &'a Convention,
        entry_globs: &[globset::Glob],
    ) -> Self {
        let takes_a_board = used
            .iter()
            .any(|name| takes_a_board(files, name, convention));
        let grounds = if !entry_globs.is_empty() || takes_a_board && !convention.entry.is_empty() {
            Grounds::IsNamed
        } else if takes_a_board {
            Grounds::TakesABoard
        } else {
            Grounds::NothingBetter
        };
        let sources = used.iter().filter_map(|name| files.sources.get(name));
        Self {
            files,
            convention,
            entry: &used[0],
            sources: sources.collect(),
            grounds,
        }
    }

    /// The student's other files that could as well be the answer.
    fn rivals(&self) -> Vec<String> {
        let mut rivals = Vec::new();
        for name in self.files.names() {
            if self.files.provided.contains(name)
                || entry::is_of_another_part(name, self.convention)
            {
                continue;
            }
            let is_a_rival = match self.files.sources.get(name) {
                Some(text) => self.is_a_rival_source(name, text),
                None => self.may_hold_other_code(name),
            };
            if is_a_rival {
                rivals.push(name.clone());
            }
        }
        rivals
    }

    fn is_a_rival_source(&self, name: &str, text: &str) -> bool {
        let is_a_copy = |own: &&String| *own == text || notebook::is_exported_as(text, own);
        if Language::of_file(name).is_none()
            || self.sources.iter().any(is_a_copy)
            || purpose::is_named_as_test(name)
            || !self.files.can_be_started(name)
        {
            return false;
        }
        if self.grounds == Grounds::IsNamed {
            return is_a_version_of(name, self.entry);
        }
        if takes_a_board(self.files, name, self.convention) {
            return true;
        }
        // A program that reads no input was passed over as a template or a demonstration, but those
        // are short.
        let won_by_reading = self.convention.class.is_none() && !purpose::is_named_main(self.entry);
        let own_length: usize = self.sources.iter().map(|source| source.len()).sum();
        won_by_reading && text.len() > own_length.max(LONGEST_TEMPLATE)
    }

    fn may_hold_other_code(&self, name: &str) -> bool {
        let is_its_output = self.convention.output.file.as_deref() == Some(names::base(name));
        self.grounds == Grounds::NothingBetter
            && OTHER_CODE.contains(&extension(name).as_str())
            && !is_a_text_report(name)
            && !is_its_output
    }
}

/// Whether this one file has a way to get a board by the convention.
fn takes_a_board(files: &Files, name: &str, convention: &Convention) -> bool {
    files.shows(name, |facts| {
        facts.reads_input
            || !convention.has_plain_input() && facts.touches_arguments_or_files
            || convention.class.is_some() && purpose::has_called_class(facts)
    })
}

/// `Q1_fixed` is a version of `Q1`, and `Q10` is not.
fn is_a_version_of(name: &str, original: &str) -> bool {
    let stem = names::stem(name).to_lowercase();
    let original = names::stem(original).to_lowercase();
    match stem.split_once(&original) {
        Some((_, after)) => !after.starts_with(|next: char| next.is_ascii_digit()),
        None => false,
    }
}

/// A file that the program names, and could read on its author's computer but perhaps not here.
fn awkward_data(
    files: &Files,
    used: &[String],
    is_utf8: impl Fn(&str) -> bool,
) -> Option<Obstacle> {
    let mut named = HashSet::new();
    for facts in used.iter().filter_map(|name| files.facts(name)) {
        named.extend(facts.paths.iter().map(|path| names::base(path).to_owned()));
    }

    let language = Language::of_file(&used[0]);
    if language.is_some_and(|language| language.row().needs_utf8_data) {
        for name in files.data.keys() {
            if TEXT_DATA.contains(&extension(name).as_str())
                && named.contains(names::base(name))
                && !files.provided.contains(name)
                && !is_utf8(name)
            {
                return Some(Obstacle::AwkwardData(names::base(name).into()));
            }
        }
    }
    // An archive has been unpacked, and is a folder here.
    let mut steps = files.data.keys().flat_map(|name| name.split('/'));
    let unpacked = steps.find(|step| archive::is_archive(step) && named.contains(*step))?;
    Some(Obstacle::AwkwardData(unpacked.into()))
}
