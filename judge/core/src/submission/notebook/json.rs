//! Reads the code cells out of a notebook's JSON. All else is passed over as it comes, since a tree
//! of the whole would take many times the file's size.

use std::fmt;

use serde::de::{SeqAccess, Visitor};
use serde::{Deserialize, Deserializer};

use crate::Obstacle;
use crate::base::text;
use crate::submission::MAX_SOURCE_BYTES;

/// What a cell takes beside its text, in memory and in the script.
const BYTES_A_CELL: u64 = 64;

pub struct CodeCell {
    /// Its place among the code cells, from 1.
    pub place: usize,
    /// The number that Jupyter showed beside it, if it was ever run.
    pub count: Option<usize>,
    pub text: String,
}

#[derive(Deserialize)]
struct Notebook {
    cells: CodeCells,
    #[serde(default)]
    metadata: Metadata,
}

#[derive(Default, Deserialize)]
struct Metadata {
    kernelspec: Option<Kernel>,
    language_info: Option<LanguageInfo>,
}

#[derive(Deserialize)]
struct Kernel {
    language: Option<String>,
}

#[derive(Deserialize)]
struct LanguageInfo {
    name: Option<String>,
}

#[derive(Deserialize)]
struct JsonCell {
    cell_type: String,
    source: CellText,
    execution_count: Option<usize>,
}

/// The code cells that are not blank. The list stops growing once it is past the limit on a source.
#[derive(Default)]
struct CodeCells {
    cells: Vec<CodeCell>,
    bytes: u64,
}

/// The format allows a cell to have one string, or a list of lines.
#[derive(Default)]
struct CellText(String);

/// The code cells of the notebook `name`. One in another language than Python is refused.
pub fn code_cells(name: &str, json: &[u8]) -> Result<Vec<CodeCell>, Obstacle> {
    // The format is UTF-8, but Notepad may have saved it with a byte-order mark.
    let (json, ..) = text::UTF_8.decode(json);
    let Notebook { cells, metadata } =
        serde_json::from_str(&json).map_err(|_| Obstacle::Notebook)?;
    let of_the_kernel = metadata.kernelspec.and_then(|kernel| kernel.language);
    let language = of_the_kernel.or(metadata.language_info.and_then(|info| info.name));
    if language.is_some_and(|language| !language.to_lowercase().contains("python")) {
        return Err(Obstacle::Notebook);
    }
    if cells.bytes > MAX_SOURCE_BYTES {
        return Err(Obstacle::SourceTooLarge(name.to_owned()));
    }
    Ok(cells.cells)
}

impl<'de> Deserialize<'de> for CodeCells {
    fn deserialize<D: Deserializer<'de>>(json: D) -> Result<Self, D::Error> {
        json.deserialize_seq(Self::default())
    }
}

impl<'de> Visitor<'de> for CodeCells {
    type Value = Self;

    fn expecting(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str("a list of cells")
    }

    fn visit_seq<A: SeqAccess<'de>>(mut self, mut list: A) -> Result<Self, A::Error> {
        let mut place = 0;
        while let Some(cell) = list.next_element::<JsonCell>()? {
            let CellText(text) = cell.source;
            if cell.cell_type != "code" {
                continue;
            }
            place += 1;
            if text.trim().is_empty() {
                continue;
            }
            self.bytes += text.len() as u64 + BYTES_A_CELL;
            if self.bytes <= MAX_SOURCE_BYTES {
                let text = text::with_plain_line_ends(&text);
                self.cells.push(CodeCell {
                    place,
                    count: cell.execution_count,
                    text,
                });
            }
        }
        Ok(self)
    }
}

impl<'de> Deserialize<'de> for CellText {
    fn deserialize<D: Deserializer<'de>>(json: D) -> Result<Self, D::Error> {
        json.deserialize_any(Self::default())
    }
}

impl<'de> Visitor<'de> for CellText {
    type Value = Self;

    fn expecting(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str("a string or a list of strings")
    }

    fn visit_str<E>(self, text: &str) -> Result<Self, E> {
        Ok(Self(text.to_owned()))
    }

    fn visit_seq<A: SeqAccess<'de>>(mut self, mut lines: A) -> Result<Self, A::Error> {
        while let Some(line) = lines.next_element::<String>()? {
            self.0 += &line;
        }
        Ok(self)
    }
}
