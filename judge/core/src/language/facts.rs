//! Everything that is known of one source file. It is worked out once, from the file's tokens.

use std::collections::BTreeMap;
use std::ops::Range;
use std::sync::{Arc, Mutex};

use super::code::{Code, Patterns};
use super::outline::Outline;
use super::row::{EndOfInput, Row};
use super::signs::Signs;
use super::{Language, heuristic, paths};
use crate::Digest;

/// The punctuation of a Chinese keyboard, which looks much like that of code.
const WIDE_PUNCTUATION: &str = "（）［］｛｝【】，：；“”‘’！＝";
const WIDE_SPACE: char = '\u{3000}';

/// The fields that have namesakes in a row's `Signs` say that the file has one of those signs.
#[derive(Debug)]
pub struct SourceFacts {
    pub outline: Outline,
    pub reads_input: bool,
    pub reads_a_size: bool,
    pub reads_arguments: bool,
    pub opens_files: bool,
    pub touches_arguments_or_files: bool,
    pub evaluates_text: bool,
    pub sends_signals: bool,
    /// Whether it might carry on, or end without a word, when it wants more input than it has.
    pub may_hide_the_end_of_input: bool,
    /// Whether its code names or computes a heuristic. A comment may speak of an A* that is
    /// elsewhere, and does not count.
    pub mentions_a_heuristic: bool,
    /// The libraries with which it opens a window.
    pub windows: Vec<&'static str>,
    /// Its strings that could be the names of files, as the program would have them.
    pub paths: Vec<String>,
    /// The offset of the first mark of a Chinese keyboard that is outside strings and comments.
    pub wide_punctuation: Option<usize>,
}

impl SourceFacts {
    /// The file's name tells its language.
    pub fn of(name: &str, source: &str) -> Self {
        let of_an_entry_point = Language::of_file(name);
        let language = Language::of_source(name);
        let row = language.unwrap_or(Language::Executable).row();
        let code = Code::without_tables(source, &row.syntax);
        let shows = |sign: fn(&Signs) -> Patterns| {
            code.has_any(sign(&Signs::COMMON)) || code.has_any(sign(&row.signs))
        };

        let mut outline = (row.outline)(&code, name);
        if of_an_entry_point.is_none() {
            outline.is_program = false;
        }
        let windows = row.windows.iter();
        let windows = windows.filter(|library| code.has_any(library.signs));
        Self {
            outline,
            reads_input: shows(|signs| signs.reads_input),
            reads_a_size: shows(|signs| signs.reads_a_size),
            reads_arguments: reads_arguments(&code, row),
            opens_files: shows(|signs| signs.opens_files),
            touches_arguments_or_files: shows(|signs| signs.touches_arguments_or_files),
            evaluates_text: shows(|signs| signs.evaluates_text),
            sends_signals: shows(|signs| signs.sends_signals),
            may_hide_the_end_of_input: match row.end_of_input {
                EndOfInput::PassesInSilence => true,
                EndOfInput::IsAnError { unless } => code.has_any(unless),
            },
            mentions_a_heuristic: heuristic::is_in_file_name(name) || heuristic::is_in(&code),
            windows: windows.map(|library| library.name).collect(),
            paths: paths::in_strings(&code),
            wide_punctuation: wide_punctuation(source, row),
        }
    }
}

/// Many a `main` declares arguments, and never looks at them.
fn reads_arguments(code: &Code, row: &Row) -> bool {
    let mut uses = Vec::new();
    for signs in [&Signs::COMMON, &row.signs] {
        for pattern in signs.reads_arguments {
            uses.extend(code.find_all(pattern));
        }
    }
    let of_main = brackets_of_main(code);
    uses.iter().any(|found| {
        let before = of_main.partition_point(|brackets| brackets.start <= found.start);
        before == 0 || !of_main[before - 1].contains(&found.start)
    })
}

/// Where a `main` may declare its arguments: the indices of the tokens from each `main(` to the
/// next `)`. Any name that ends in `main` counts, for the sake of `_tmain`. The ranges
/// are in order and do not overlap, so they can be searched by halves.
fn brackets_of_main(code: &Code) -> Vec<Range<usize>> {
    let mut all: Vec<Range<usize>> = Vec::new();
    for opening in code.find_all("*main (") {
        let is_inside_the_last = all.last().is_some_and(|last| opening.start < last.end);
        if is_inside_the_last {
            continue;
        }
        let closing = (opening.end..code.tokens.len()).find(|&index| code.text(index) == ")");
        let Some(closing) = closing else { break };
        all.push(opening.start..closing);
    }
    all
}

fn wide_punctuation(source: &str, row: &'static Row) -> Option<usize> {
    if source.is_ascii() {
        return None;
    }
    let is_refused = |character: char| {
        !character.is_ascii() && WIDE_PUNCTUATION.contains(character)
            || character == WIDE_SPACE && row.refuses_wide_spaces
    };
    row.syntax.blank_out_prose(source).find(is_refused)
}

/// The facts that have been worked out for one student's files. Its clones share them.
///
/// They are kept by each file's name and text, so a file that has been changed, as adapting does,
/// never gets the facts of what it was.
#[derive(Clone, Debug, Default)]
pub struct FactsMemo(Arc<Mutex<BTreeMap<Digest, Arc<SourceFacts>>>>);

impl FactsMemo {
    pub fn facts(&self, name: &str, source: &str) -> Arc<SourceFacts> {
        let key = Digest::of(&(name, source));
        let mut known = self.0.lock().unwrap();
        let facts = known
            .entry(key)
            .or_insert_with(|| Arc::new(SourceFacts::of(name, source)));
        facts.clone()
    }
}
