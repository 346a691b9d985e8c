//! What the rows of C and C++ share. The signs of both count in both, since a `.c` file may be C++.

use std::collections::BTreeMap;
use std::ops::Range;

use super::board_reader::{self, BoardReader, Declaration, Replacement};
use super::code::{Code, Edit, Enclosure, Syntax, edited};
use super::outline::Outline;
use super::row::{EndOfInput, FileLookup, Row, SearchedFolders, StartingFolder};
use super::signs::{Signs, WindowLibrary};
use super::vocabulary::{Blocks, Vocabulary};

pub(super) const SHARED_ROW: Row = Row {
    name: "",
    endings: &[],
    header_endings: &[],
    build_scripts: &[],
    links_with: &[],
    syntax: Syntax {
        line_comment: Some("//"),
        enclosures: &[
            Enclosure::comment("/*", "*/"),
            Enclosure::raw_string("R\"(", ")\""),
            Enclosure::string("\""),
        ],
        has_characters: true,
    },
    vocabulary: Vocabulary {
        keywords: "auto bool break case catch char class continue default define delete do double \
            else enum false float for goto if int long namespace new nullptr NULL operator \
            return short sizeof struct switch template throw true try typedef typename \
            union unsigned void while cin cout cerr endl main string size_t uint8_t \
            uint32_t uint64_t",
        fillers: "const constexpr explicit extern friend inline noexcept override private \
            protected public register signed static std this virtual",
        library: "abs array assert at back begin bitset calloc clear count deque emplace \
            emplace_back empty end erase exit fgets fill find free front get getchar \
            getline greater insert length less list make_pair make_shared make_tuple \
            malloc map max memcmp memcpy memset min min_element move multimap multiset \
            pair pop pop_back printf priority_queue push push_back puts qsort queue \
            realloc reserve reverse scanf set shared_ptr size sort sprintf stack \
            static_cast stoi strchr strcmp strcpy strlen substr swap tie to_string top \
            tuple unordered_map unordered_set vector",
        imports: "using include pragma ifndef endif",
        blocks: Blocks::Braced,
    },
    refuses_wide_spaces: false,
    signs: Signs {
        reads_input: &["cin", "*scanf*", "gets*", "*getchar*", "*open ( 0"],
        reads_a_size: &[
            ">> n|N|size|Size|SIZE|dim|Dim|DIM",
            ", & n|N|size|Size|SIZE|dim|Dim|DIM",
        ],
        reads_arguments: &[],
        opens_files: &["fopen (", "*ifstream*"],
        touches_arguments_or_files: &["*fstream*"],
        writes_a_file: &["*ofstream*", "ios :: out"],
        evaluates_text: &[],
        sends_signals: &[],
    },
    windows: &[
        WindowLibrary {
            name: "Qt",
            signs: &["QApplication"],
        },
        WindowLibrary {
            name: "wxWidgets",
            signs: &["wxApp"],
        },
        WindowLibrary {
            name: "EasyX",
            signs: &["initgraph ("],
        },
        WindowLibrary {
            name: "Win32",
            signs: &["*WinMain (", "CWinApp*", "CDialog*"],
        },
    ],
    outline,
    searched_folders: SearchedFolders::OwnEntryAndRoot,
    file_lookup: FileLookup::IncludePath,
    driver_uses_every_file: false,
    call_uses_defining_files: false,
    starting_folder: StartingFolder::OfTheEntryPoint,
    end_of_input: EndOfInput::PassesInSilence,
    needs_utf8_data: false,
    board_reader: Some(BOARD_READER),
    has_a_recorder: true,
};

pub(super) const BOARD_READER: BoardReader = BoardReader {
    library: "__judge_",
    tile_or_blank: board_reader::with_a_question_mark,
    has_character_type: true,
    needs_single_letters: is_an_array_of_characters,
    install: install_board_reader,
};

/// An `#include` line.
pub struct Include<'s> {
    pub name: &'s str,
    /// Whether the name stands in quotes, and not in angle brackets.
    pub is_quoted: bool,
    /// Where the name lies in the source, with its quotes or brackets.
    pub range: Range<usize>,
}

pub fn includes<'s>(code: &Code<'s>) -> Vec<Include<'s>> {
    let directives = code.find_all("# include").into_iter();
    directives
        .filter(|directive| code.is_first_on_its_line(directive.start))
        .filter_map(|directive| include_at(code, directive.end))
        .collect()
}

/// The name of a header is not made of the usual tokens, so it is taken from the text.
fn include_at<'s>(code: &Code<'s>, index: usize) -> Option<Include<'s>> {
    let opening = code.tokens.get(index)?;
    if code.is_first_on_its_line(index) {
        return None;
    }
    let rest = code.source[opening.start..].strip_prefix(['<', '"'])?;
    let length = rest.find(['>', '"', '\n'])?;
    if length == 0 || rest[length..].starts_with('\n') {
        return None;
    }
    Some(Include {
        name: &rest[..length],
        is_quoted: opening.text.starts_with('"'),
        range: opening.start..opening.start + length + 2,
    })
}

pub(super) fn outline(code: &Code, _name: &str) -> Outline {
    Outline::new(has_main(code), references(code))
}

fn has_main(code: &Code) -> bool {
    const RETURN_TYPES: [&str; 5] = ["int", "int32_t", "signed", "void", "auto"];
    code.find_all("main|_tmain (").into_iter().any(|main| {
        // Old C may leave the type out.
        RETURN_TYPES.contains(&code.text_before(main.start))
            || code.is_first_on_its_line(main.start)
    })
}

/// Each header, and the source of the same name that probably implements it.
fn references(code: &Code) -> Vec<String> {
    let mut files = Vec::new();
    for include in includes(code) {
        let Some((stem, _)) = include.name.rsplit_once('.') else {
            continue;
        };
        files.push(include.name.to_owned());
        if include.is_quoted {
            files.extend(["c", "cpp", "cc", "cxx"].map(|ending| format!("{stem}.{ending}")));
        }
    }
    files
}

fn is_an_array_of_characters(declaration: &Declaration) -> bool {
    declaration.type_contains("char") && !declaration.type_contains("*") && declaration.has_sizes
}

/// The board's value is not known to the compiler, so its variable cannot be `constexpr`.
fn install_board_reader(mut replacement: Replacement) -> Option<BTreeMap<String, String>> {
    let board_start = replacement.edits.first()?.range.start;
    if let Some(declaration) = &replacement.declaration {
        for word in declaration.of_type {
            if word.text == "constexpr" {
                replacement.edits.push(Edit {
                    range: word.range(),
                    text: "const".to_owned(),
                });
            }
        }
    }
    Some(with_board_library(replacement, board_start))
}

/// Makes the edits, and puts the library before the board. Every line keeps its number.
pub(super) fn with_board_library(
    mut replacement: Replacement,
    board_start: usize,
) -> BTreeMap<String, String> {
    let source = replacement.code.source;
    let at = place_for_the_library(replacement.code, board_start);
    let line = source[..at].matches('\n').count() + 1;
    let library = include_str!("../adapt/readers/judge_board.h");
    replacement.edits.push(Edit {
        range: at..at,
        text: format!("{library}#line {line}\n"),
    });
    let source = edited(source, replacement.edits);
    BTreeMap::from([(replacement.file.to_owned(), source)])
}

/// A precompiled header is used only if it comes first, so the library goes after `bits/stdc++.h`.
fn place_for_the_library(code: &Code, board_start: usize) -> usize {
    let includes = includes(code);
    let is_precompiled =
        |include: &&Include| include.name.ends_with("stdc++.h") && include.range.end < board_start;
    let Some(header) = includes.iter().find(is_precompiled) else {
        return 0;
    };
    match code.source[header.range.end..].find('\n') {
        Some(rest_of_line) => header.range.end + rest_of_line + 1,
        None => 0,
    }
}
