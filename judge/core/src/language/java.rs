//! Java's row.

use std::collections::{BTreeMap, BTreeSet};

use super::board_reader::{self, BoardReader, Replacement};
use super::code::{Code, Enclosure, Syntax, edited};
use super::outline::Outline;
use super::row::{EndOfInput, FileLookup, Row, SearchedFolders, StartingFolder};
use super::signs::{Signs, WindowLibrary};
use super::vocabulary::{Blocks, Vocabulary};

/// The pattern of the start of a type's declaration.
pub const TYPE_DECLARATION: &str = "class|interface|enum|record <name>";

pub static ROW: Row = Row {
    name: "Java",
    endings: &["java"],
    header_endings: &[],
    build_scripts: &[],
    links_with: &[],
    syntax: Syntax {
        line_comment: Some("//"),
        enclosures: &[
            Enclosure::comment("/*", "*/"),
            Enclosure::long_string("\"\"\""),
            Enclosure::string("\""),
        ],
        has_characters: true,
    },
    vocabulary: Vocabulary {
        keywords: "boolean break byte case catch char class continue default do double else enum \
            extends false finally float for if implements instanceof int interface long \
            new null record return short super switch throw throws true try var void while \
            main",
        fillers: "abstract final private protected public static this",
        library: "ArrayDeque ArrayList Arrays BufferedReader Collections Comparable Comparator \
            Deque Exception HashMap HashSet IOException InputStreamReader Integer \
            LinkedList List Long Map Math Object Objects Override PriorityQueue Queue \
            Scanner Set String StringBuilder System TreeMap TreeSet abs add append \
            arraycopy charAt clone close compare compareTo comparingInt contains \
            containsKey copyOf deepEquals equals fill get getOrDefault hashCode indexOf \
            isEmpty length max min next nextInt nextLine offer parseInt peek poll print \
            printf println put readLine remove replace setCharAt size sort substring \
            thenComparingInt toCharArray toString trim valueOf",
        imports: "import package",
        blocks: Blocks::Braced,
    },
    refuses_wide_spaces: true,
    signs: Signs {
        reads_input: &["System . in", "IO . readln"],
        reads_a_size: &["n|N|size|Size|SIZE|dim|Dim|DIM = <name> . nextInt"],
        reads_arguments: &[],
        opens_files: &["*FileReader*", "*FileInput*"],
        touches_arguments_or_files: &[],
        writes_a_file: &["*PrintStream*"],
        evaluates_text: &[],
        sends_signals: &[],
    },
    windows: &[
        WindowLibrary {
            name: "Swing",
            signs: &[
                "JFrame|Frame (",
                "extends JFrame|Frame|JApplet|Applet",
                "JOptionPane . showInput*",
            ],
        },
        WindowLibrary {
            name: "JavaFX",
            signs: &["import javafx"],
        },
    ],
    outline,
    searched_folders: SearchedFolders::Own,
    file_lookup: FileLookup::Exact,
    driver_uses_every_file: false,
    call_uses_defining_files: true,
    starting_folder: StartingFolder::RootOfTheProject,
    end_of_input: EndOfInput::IsAnError {
        unless: &["*stdin*", "catch", "*hasNext*", "*Reader*", ". read ("],
    },
    needs_utf8_data: false,
    has_a_recorder: true,
    board_reader: Some(BoardReader {
        library: "JudgeBoard.",
        tile_or_blank: board_reader::with_a_question_mark,
        has_character_type: true,
        needs_single_letters: |_declaration| false,
        install: install_board_reader,
    }),
};

/// A file needs no import for a type in its own folder, so any word may stand for one.
fn outline(code: &Code, _name: &str) -> Outline {
    let declared = code.last_tokens_of(TYPE_DECLARATION);
    let declared: BTreeSet<&str> = declared.iter().map(|name| name.text).collect();
    let words = code.tokens.iter().filter(|token| token.is_a_word());
    let words: BTreeSet<&str> = words.map(|word| word.text).collect();
    let references = words
        .difference(&declared)
        .map(|word| format!("{word}.java"));
    Outline {
        defined_names: declared.iter().map(|&name| name.to_owned()).collect(),
        ..Outline::new(code.has("void|int main ("), references.collect())
    }
}

fn install_board_reader(mut replacement: Replacement) -> Option<BTreeMap<String, String>> {
    // Java narrows a constant by itself, but not the result of a call.
    if let Some(declaration) = &replacement.declaration
        && let Some(narrow) = ["byte", "short"]
            .into_iter()
            .find(|narrow| declaration.type_contains(narrow))
    {
        for edit in &mut replacement.edits {
            edit.text = format!("({narrow}) {}", edit.text);
        }
    }
    let source = edited(replacement.code.source, replacement.edits);
    let library = include_str!("../adapt/readers/JudgeBoard.java");
    let file = replacement.file.to_owned();
    Some(BTreeMap::from([(file, format!("{source}\n{library}"))]))
}
