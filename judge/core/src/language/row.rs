//! The facts that every language must supply. No field has a default, so the compiler asks a new
//! language for each.

use super::Language;
use super::board_reader::BoardReader;
use super::code::{Code, Patterns, Syntax};
use super::outline::Outline;
use super::signs::{Signs, WindowLibrary};
use super::vocabulary::Vocabulary;

pub struct Row {
    /// The name that people know it by.
    pub name: &'static str,
    /// The endings of the files that can be an entry point, in lower case and without the dot.
    pub endings: &'static [&'static str],
    /// The endings of the sources that are only ever included in others.
    pub header_endings: &'static [&'static str],
    /// The names of sources that serve a build tool, and are seldom the program.
    pub build_scripts: &'static [&'static str],
    /// The other languages whose files can be parts of the same program.
    pub links_with: &'static [Language],

    /// How its comments and strings are written.
    pub syntax: Syntax,
    pub vocabulary: Vocabulary,
    /// Whether a full-width space in its code is an error. If not, its toolchain must mend them.
    pub refuses_wide_spaces: bool,
    /// How its code shows what a program does.
    pub signs: Signs,
    /// The libraries that open a window. A program that has several is said to use the first.
    pub windows: &'static [WindowLibrary],
    /// Reads a file's structure. It is given the file's code and the file's name.
    pub outline: fn(&Code, &str) -> Outline,

    /// Where a file that a source refers to is looked for.
    pub searched_folders: SearchedFolders,
    /// How exactly a source must spell the name of such a file.
    pub file_lookup: FileLookup,
    /// Whether a course's driver can use any of the student's files, though it names none of them.
    pub driver_uses_every_file: bool,
    /// Whether a call can use any file that defines one of its names, beside the entry point.
    pub call_uses_defining_files: bool,

    /// Where its usual editors start a program.
    pub starting_folder: StartingFolder,
    pub end_of_input: EndOfInput,
    /// Whether a program fails here on a text file that is not UTF-8, though it may read that file
    /// on its author's computer.
    pub needs_utf8_data: bool,
    /// How a board that is written in a source is replaced by the case's. `None` if it is not.
    pub board_reader: Option<BoardReader>,
    /// Whether its toolchain can build a program with a recorder, so that its search is watched.
    pub has_a_recorder: bool,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum SearchedFolders {
    /// Only the folder of the file that refers to it.
    Own,
    /// That folder, the entry point's, and the submission's root.
    OwnEntryAndRoot,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum FileLookup {
    Exact,
    /// Letter case does not matter, as on Windows.
    AnyCase,
    /// Letter case does not matter, and every folder is on the include path. A header also brings
    /// in the source of the same name, unless that is another program.
    IncludePath,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum StartingFolder {
    OfTheEntryPoint,
    RootOfTheProject,
}

/// What becomes of a program that wants more input than it has.
pub enum EndOfInput {
    /// It may carry on with whatever is in its variables.
    PassesInSilence,
    /// It ends with an error that says so, unless its code has one of these patterns.
    IsAnError { unless: Patterns },
}
