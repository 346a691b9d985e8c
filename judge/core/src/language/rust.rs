//! Rust's row. It is the shortest, and a good one to copy for a new language.

use std::path::Path;

use super::code::{Code, Enclosure, Syntax, TokenKind};
use super::outline::Outline;
use super::row::{EndOfInput, FileLookup, Row, SearchedFolders, StartingFolder};
use super::signs::Signs;
use super::vocabulary::{Blocks, Vocabulary};

pub static ROW: Row = Row {
    name: "Rust",
    endings: &["rs"],
    header_endings: &[],
    build_scripts: &["build.rs"],
    links_with: &[],
    syntax: Syntax {
        line_comment: Some("//"),
        enclosures: &[
            Enclosure::comment("/*", "*/"),
            Enclosure::raw_string("r#\"", "\"#"),
            Enclosure::raw_string("r\"", "\""),
            Enclosure::long_string("\""),
        ],
        has_characters: true,
    },
    vocabulary: Vocabulary {
        keywords: "as break continue else enum false fn for if impl in loop match return struct \
            trait true type where while bool char i8 i32 i64 isize str u8 u16 u32 u64 \
            usize main",
        fillers: "const let mut pub ref self static std",
        library: "BTreeMap BTreeSet BinaryHeap Clone Copy Debug Eq Err Hash HashMap HashSet None \
            Ok Option Ord Ordering PartialEq PartialOrd Result Reverse Self Some String \
            Vec VecDeque abs abs_diff as_bytes bytes chars clone cmp collect contains \
            contains_key derive entry enumerate expect filter get insert into_iter iter \
            len map map_or new or_insert partial_cmp pop position println push read_line \
            stdin sum swap then then_with to_digit trim unwrap unwrap_or vec",
        imports: "use mod",
        blocks: Blocks::Braced,
    },
    refuses_wide_spaces: true,
    signs: Signs {
        reads_input: &[],
        reads_a_size: &[],
        reads_arguments: &["env :: args*"],
        opens_files: &[],
        touches_arguments_or_files: &[],
        writes_a_file: &[],
        evaluates_text: &[],
        sends_signals: &[],
    },
    windows: &[],
    outline,
    searched_folders: SearchedFolders::OwnEntryAndRoot,
    file_lookup: FileLookup::Exact,
    driver_uses_every_file: false,
    call_uses_defining_files: false,
    starting_folder: StartingFolder::RootOfTheProject,
    end_of_input: EndOfInput::PassesInSilence,
    needs_utf8_data: false,
    board_reader: None,
    has_a_recorder: false,
};

fn outline(code: &Code, name: &str) -> Outline {
    let mut references = files_of_modules(code, name);
    references.extend(included_files(code));
    Outline::new(code.has("fn main ("), references)
}

/// A module lies beside the file that declares it, or in a folder that is named after that file.
fn files_of_modules(code: &Code, name: &str) -> Vec<String> {
    let own_folder = Path::new(name).file_stem().unwrap_or_default();
    let mut files = Vec::new();
    for declaration in code.find_all("mod <name> ;") {
        let module = code.text(declaration.start + 1);
        for folder in [".", &own_folder.to_string_lossy()] {
            files.push(format!("{folder}/{module}.rs"));
            files.push(format!("{folder}/{module}/mod.rs"));
        }
    }
    files
}

fn included_files(code: &Code) -> Vec<String> {
    let mut files = Vec::new();
    for opening in code.find_all("include* ! (") {
        if let Some(argument) = code.tokens.get(opening.end)
            && argument.kind == TokenKind::String
        {
            files.push(argument.contents().to_owned());
        }
    }
    files
}
