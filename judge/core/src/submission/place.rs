//! A line of a source, as its author knows it.

use serde::{Deserialize, Serialize};

use super::notebook;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct SourcePlace {
    /// The name under which it was sent.
    pub file: String,
    /// In a notebook, such as `In[3]`.
    pub cell: Option<String>,
    /// From 1, within the cell if there is one.
    pub line: usize,
}

impl SourcePlace {
    /// `offset` is that of a byte of `source`.
    pub fn at(name: &str, source: &str, offset: usize) -> Self {
        Self::of_line(name, source, source[..offset].matches('\n').count() + 1)
    }

    pub fn of_line(name: &str, source: &str, line: usize) -> Self {
        let file = notebook::sent_name(name).to_owned();
        match notebook::cell_at(source, line) {
            Some((cell, line)) => Self {
                file,
                cell: cell.name(),
                line,
            },
            None => Self {
                file,
                cell: None,
                line,
            },
        }
    }
}
