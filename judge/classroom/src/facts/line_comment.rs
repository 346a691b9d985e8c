//! A marker's comment on one line of a source. A cell holds one on each of its lines.

use std::fmt;
use std::sync::LazyLock;

use regex::Regex;

/// The colons may be full-width, as a Chinese keyboard types them.
static WRITTEN: LazyLock<Regex> = LazyLock::new(|| {
    Regex::new(r"^\s*(.+?)\s*[:：]\s*([0-9]{1,7})\s*[:：]\s*(\S.*?)\s*$").expect("it is valid")
});

/// Comments are ordered by their places.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct LineComment<'c> {
    pub file: &'c str,
    /// Lines are counted from 1.
    pub line: usize,
    pub text: &'c str,
}

impl<'c> LineComment<'c> {
    /// Reads `FILE:LINE: text`.
    pub fn read(written: &'c str) -> Option<Self> {
        let (_, [file, line, text]) = WRITTEN.captures(written)?.extract();
        let line = line.parse().ok()?;
        if line == 0 {
            return None;
        }
        Some(Self { file, line, text })
    }

    /// Reads a cell that has been checked.
    pub fn all_in(cell: &'c str) -> Vec<Self> {
        let mut comments: Vec<Self> = cell.lines().filter_map(Self::read).collect();
        comments.sort();
        comments
    }
}

impl fmt::Display for LineComment<'_> {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{}:{}: {}", self.file, self.line, self.text)
    }
}
