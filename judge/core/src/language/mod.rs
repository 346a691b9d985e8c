//! The languages that a submission may be written in, and what is known of a source file.
//!
//! Each language has one [`Row`] of facts, in a file or folder of its own. The lexer in [`code`] is
//! driven by that row, and [`SourceFacts`] is what a file's tokens show. Code elsewhere asks the
//! row or the facts, and need not know which language it has before it.
//!
//! `docs/architecture.md` has the steps to add a language.

pub mod board_reader;
mod c;
pub mod c_family;
pub mod code;
mod cpp;
mod executable;
mod facts;
mod functions;
mod heuristic;
pub mod java;
mod outline;
mod paths;
pub mod python;
mod reach;
mod row;
mod rust;
mod signs;
#[cfg(test)]
mod tests;
mod vocabulary;

use serde::{Deserialize, Serialize};

pub use facts::{FactsMemo, SourceFacts};
pub use functions::{FunctionLines, functions_of};
pub use outline::{Import, Outline};
pub use reach::{Reach, can_come_to_read_input};
pub use row::{EndOfInput, FileLookup, Row, SearchedFolders, StartingFolder};
pub use signs::Signs;
pub use vocabulary::{Blocks, Vocabulary};

use code::{Code, Token};

/// Makes the enum, the list of its variants and the way to each row from one list, so that a
/// language cannot be missing from any of them.
macro_rules! languages {
    ($($variant:ident => $row:path,)*) => {
        /// What a submission is written in. In lower case, the names are those of `[limits.NAME]`
        /// and of the JSON.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
        #[serde(rename_all = "lowercase")]
        pub enum Language {
            $($variant,)*
            /// A program that comes ready to run, and has no source.
            Executable,
        }

        impl Language {
            pub const WITH_SOURCE: [Self; [$(Self::$variant),*].len()] = [$(Self::$variant),*];

            pub fn row(self) -> &'static Row {
                match self {
                    $(Self::$variant => &$row,)*
                    Self::Executable => &executable::ROW,
                }
            }
        }
    };
}

languages! {
    Python => python::ROW,
    C => c::ROW,
    Cpp => cpp::ROW,
    Java => java::ROW,
    Rust => rust::ROW,
}

impl Language {
    pub fn all() -> impl Iterator<Item = Self> {
        Self::WITH_SOURCE.into_iter().chain([Self::Executable])
    }

    /// The language of a file that can be a program's entry point. A header is not one.
    pub fn of_file(name: &str) -> Option<Self> {
        let ending = extension(name);
        Self::all().find(|language| language.row().endings.contains(&ending.as_str()))
    }

    fn of_header(name: &str) -> Option<Self> {
        let ending = extension(name);
        Self::all().find(|language| language.row().header_endings.contains(&ending.as_str()))
    }

    /// The language of a source, which may be a header.
    pub fn of_source(name: &str) -> Option<Self> {
        Self::of_file(name).or_else(|| Self::of_header(name))
    }

    pub fn name(self) -> &'static str {
        self.row().name
    }

    /// Its name in `[limits.NAME]` and in the JSON, which is that of its variant in lower case.
    pub fn key(self) -> String {
        format!("{self:?}").to_lowercase()
    }

    pub fn is_c_family(self) -> bool {
        self.links_with(Self::C)
    }

    /// Whether files of both languages can be parts of one program.
    pub fn links_with(self, other: Self) -> bool {
        self == other || self.row().links_with.contains(&other)
    }

    /// Every token of `source`, with the comments.
    pub fn tokens(self, source: &str) -> impl Iterator<Item = Token<'_>> {
        self.row().syntax.tokens(source)
    }

    /// The tokens of `source` without the comments, ready to be searched.
    pub fn code(self, source: &str) -> Code<'_> {
        Code::new(source, self.tokens(source))
    }
}

/// `source` with its comments and strings turned into spaces. Every byte keeps its offset.
pub fn code_only(language: Language, source: &str) -> String {
    language.row().syntax.blank_out_prose(source)
}

pub fn is_header(name: &str) -> bool {
    Language::of_header(name).is_some()
}

/// What follows the last dot of a file's name, in lower case. It is empty if there is no dot.
pub fn extension(name: &str) -> String {
    let extension = std::path::Path::new(name).extension().unwrap_or_default();
    extension.to_string_lossy().to_ascii_lowercase()
}
