//! Python's row.

mod imports;
mod python_2;
mod structure;

use std::collections::BTreeMap;

pub use imports::imports;
pub use python_2::PYTHON_2_MODULES;
pub use structure::{Function, functions};

use super::board_reader::{BoardReader, Replacement};
use super::code::{Code, Enclosure, Syntax, edited};
use super::outline::Outline;
use super::row::{EndOfInput, FileLookup, Row, SearchedFolders, StartingFolder};
use super::signs::{Signs, WindowLibrary};
use super::vocabulary::{Blocks, Vocabulary};

pub static ROW: Row = Row {
    name: "Python",
    endings: &["py", "pyw"],
    header_endings: &[],
    build_scripts: &["setup.py", "conftest.py", "__init__.py"],
    links_with: &[],
    syntax: Syntax {
        line_comment: Some("#"),
        enclosures: &[
            Enclosure::long_string("\"\"\""),
            Enclosure::long_string("'''"),
            Enclosure::string("\""),
            Enclosure::string("'"),
        ],
        has_characters: false,
    },
    vocabulary: Vocabulary {
        keywords: "False None True and as assert break class continue def del elif else except \
            finally for if in is lambda not or pass raise return try while with yield \
            __eq__ __hash__ __init__ __lt__ __main__ __name__ __repr__ __slots__ __str__",
        fillers: "self cls global nonlocal async await heapq collections itertools functools \
            math copy sys np numpy",
        library: "Counter Enum Exception NamedTuple PriorityQueue Queue ValueError abs add all \
            any append appendleft argwhere array array_equal bisect cache count dataclass \
            deepcopy defaultdict deque dict discard divmod empty enumerate exit extend \
            filter find flatten float format frozenset get hash heapify heappop heappush \
            index input insert insort int isdigit isinstance items iter join keys len list \
            lru_cache map max min namedtuple next open ord pop popleft print product put \
            range read readline remove replace reshape reverse reversed set setdefault \
            sort sorted split str strip sum tolist translate tuple update values where \
            zeros zip",
        imports: "import from",
        blocks: Blocks::Indented,
    },
    refuses_wide_spaces: true,
    signs: Signs {
        reads_input: &["*open ( 0"],
        reads_a_size: &["n|N|size|Size|SIZE|dim|Dim|DIM = int ("],
        reads_arguments: &["*argparse*", "sys . argv"],
        opens_files: &["*loadtxt*", "*read_text*"],
        touches_arguments_or_files: &["*argparse*"],
        writes_a_file: &["*savetxt*", "*write_text*"],
        evaluates_text: &[],
        sends_signals: &["raise_signal", "KeyboardInterrupt"],
    },
    windows: &[
        WindowLibrary {
            name: "turtle",
            signs: &["import turtle", "from turtle import"],
        },
        WindowLibrary {
            name: "tkinter",
            signs: &["Tk|CTk (", ". mainloop (", "simpledialog"],
        },
        WindowLibrary {
            name: "pygame",
            signs: &["set_mode ("],
        },
        WindowLibrary {
            name: "Qt",
            signs: &["QApplication"],
        },
        WindowLibrary {
            name: "wxWidgets",
            signs: &["wx . App", "wxApp"],
        },
        WindowLibrary {
            name: "Kivy",
            signs: &["import|from kivy"],
        },
        WindowLibrary {
            name: "pyglet",
            signs: &["import|from pyglet"],
        },
        WindowLibrary {
            name: "Arcade",
            signs: &["import|from arcade"],
        },
        WindowLibrary {
            name: "Pygame Zero",
            signs: &["import|from pgzrun"],
        },
        WindowLibrary {
            name: "PySimpleGUI",
            signs: &["import|from *SimpleGUI"],
        },
        WindowLibrary {
            name: "EasyGUI",
            signs: &["import|from easygui"],
        },
        WindowLibrary {
            name: "Dear PyGui",
            signs: &["import|from dearpygui"],
        },
        WindowLibrary {
            name: "Flet",
            signs: &["import|from flet"],
        },
        WindowLibrary {
            name: "Streamlit",
            signs: &["import|from streamlit"],
        },
        WindowLibrary {
            name: "curses",
            signs: &[
                "curses . wrapper",
                "from curses import wrapper",
                "initscr (",
            ],
        },
    ],
    outline,
    searched_folders: SearchedFolders::OwnEntryAndRoot,
    file_lookup: FileLookup::AnyCase,
    driver_uses_every_file: true,
    call_uses_defining_files: false,
    starting_folder: StartingFolder::OfTheEntryPoint,
    end_of_input: EndOfInput::IsAnError {
        unless: &[
            "*stdin*",
            "*open ( 0",
            "except :|Exception|BaseException",
            "except ( Exception|BaseException",
            "EOFError",
            "*Reader*",
            ". read (",
        ],
    },
    needs_utf8_data: true,
    has_a_recorder: true,
    board_reader: Some(BoardReader {
        library: "__import__('judge_board').",
        tile_or_blank: |test, tile, blank| format!("({tile} if {test} else {blank})"),
        has_character_type: false,
        needs_single_letters: |_declaration| false,
        install: install_board_reader,
    }),
};

fn outline(code: &Code, _name: &str) -> Outline {
    let imports = imports(code);
    Outline {
        is_program: structure::does_more_than_define(code),
        references: imports::references(code, &imports),
        defined_names: structure::defined_names(code),
        callable_classes: structure::top_level_classes(code),
        reach: Some(structure::reach(code, &ROW.signs)),
        true_language: None,
        is_python_2: python_2::is_python_2(code, &imports),
        imports,
    }
}

fn install_board_reader(replacement: Replacement) -> Option<BTreeMap<String, String>> {
    let source = edited(replacement.code.source, replacement.edits);
    let library = include_str!("../../adapt/readers/judge_board.py");
    Some(BTreeMap::from([
        ("judge_board.py".to_owned(), library.to_owned()),
        (replacement.file.to_owned(), source),
    ]))
}
