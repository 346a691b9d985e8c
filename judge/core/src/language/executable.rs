//! The row of a program that comes ready to run. It has no source, so there is little to say.

use super::code::Syntax;
use super::outline::Outline;
use super::row::{EndOfInput, FileLookup, Row, SearchedFolders, StartingFolder};
use super::signs::Signs;
use super::vocabulary::Vocabulary;

pub static ROW: Row = Row {
    name: "executable",
    endings: &[],
    header_endings: &[],
    build_scripts: &[],
    links_with: &[],
    syntax: Syntax {
        line_comment: None,
        enclosures: &[],
        has_characters: false,
    },
    vocabulary: Vocabulary::NONE,
    refuses_wide_spaces: false,
    signs: Signs::NONE,
    windows: &[],
    outline: |_code, _name| Outline::new(false, Vec::new()),
    searched_folders: SearchedFolders::Own,
    file_lookup: FileLookup::Exact,
    driver_uses_every_file: false,
    call_uses_defining_files: false,
    starting_folder: StartingFolder::OfTheEntryPoint,
    end_of_input: EndOfInput::PassesInSilence,
    needs_utf8_data: false,
    board_reader: None,
    has_a_recorder: false,
};
