//! The patterns of tokens by which code shows what it does.

use super::code::Patterns;

/// A row lists only what is particular to its language. [`Signs::COMMON`] counts in all of them.
pub struct Signs {
    /// It reads its standard input.
    pub reads_input: Patterns,
    /// It reads a number into a variable that is named like the size of a board.
    pub reads_a_size: Patterns,
    /// It uses its arguments. What stands between the brackets of `main` does not count.
    pub reads_arguments: Patterns,
    /// It opens a file that it may read.
    pub opens_files: Patterns,
    /// It has anything at all to do with arguments or files. This is wider than the two above.
    pub touches_arguments_or_files: Patterns,
    /// The file that is named on the same line is written.
    pub writes_a_file: Patterns,
    /// It reads text as a list in brackets.
    pub evaluates_text: Patterns,
    /// It names a way to send a signal.
    pub sends_signals: Patterns,
}

impl Signs {
    /// The names that programmers use in any language.
    pub const COMMON: Self = Self {
        reads_input: &["input (", "*stdin*"],
        reads_a_size: &[],
        reads_arguments: &["argv [", "args [|.|)"],
        opens_files: &["open (", "File|Files"],
        touches_arguments_or_files: &["argv", "args [|(", "*open (", "File*"],
        writes_a_file: &["*Writer*"],
        evaluates_text: &["*eval (", "*json*"],
        sends_signals: &["*kill*", "raise (", "syscall"],
    };

    pub const NONE: Self = Self {
        reads_input: &[],
        reads_a_size: &[],
        reads_arguments: &[],
        opens_files: &[],
        touches_arguments_or_files: &[],
        writes_a_file: &[],
        evaluates_text: &[],
        sends_signals: &[],
    };
}

pub struct WindowLibrary {
    pub name: &'static str,
    /// The code that opens a window with it.
    pub signs: Patterns,
}
