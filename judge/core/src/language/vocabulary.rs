//! The words of a language that a student cannot rename. Programs are compared by these, and by how
//! the other words are used.

/// Each list is of words with spaces between them. A word that is missing is taken for a name of
/// the student's own, which loses a little evidence and no more.
pub struct Vocabulary {
    pub keywords: &'static str,
    /// The keywords and the names of modules that can be added or left out at no cost.
    pub fillers: &'static str,
    /// The usual functions and types of its library.
    pub library: &'static str,
    /// The words that start a line which only names a library.
    pub imports: &'static str,
    pub blocks: Blocks,
}

/// How its statements and blocks are marked.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Blocks {
    Indented,
    Braced,
}

impl Vocabulary {
    pub const NONE: Self = Self {
        keywords: "",
        fillers: "",
        library: "",
        imports: "",
        blocks: Blocks::Braced,
    };
}
