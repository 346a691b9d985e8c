//! A line of a source, as its author knows it.

use serde::{Deserialize, Serialize};

use super::notebook;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct SourcePlace {
    /// The name under which the file was sent.
    pub file: String,
    /// In a notebook, this is the name of the cell, such as `In[3]`.
    pub cell: Option<String>,
    /// Lines are counted from 1, and within the cell if there is one.
    pub line: usize,
}

impl SourcePlace {
    /// The place of the byte at `offset` in `source`.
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
