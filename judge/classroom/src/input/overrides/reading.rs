//! One sheet of overrides, as it lies on the disk, with every cell checked.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use npuzzle_core::Digest;
use npuzzle_core::problem::Item;

use super::cells::Cells;
use super::columns::{
    Heading, {self},
};
use super::history::RowHistory;
use crate::facts::decision::{Column, Who};
use crate::folder::record::{Author, Record, Source};
use crate::folder::store::digest_of_file;
use crate::sheet::ids::{add_once, loosely};
use crate::sheet::{Row, Workbook};
use crate::{ClassError, ClassFlaw, ClassroomError, OverridesFlaw};

pub struct GivenSheet {
    pub path: PathBuf,
    pub source: Source,
    pub bytes: Digest,
    pub author: Author,
    pub rows: Vec<GivenRow>,
    /// The headers of the instructor's own columns, which change nothing.
    pub own_columns: Vec<String>,
}

pub struct GivenRow {
    pub line: usize,
    pub who: Who,
    /// The value in each of the sheet's columns, empty ones too.
    pub cells: BTreeMap<Column, String>,
    /// What its `_replaces` cell says that those cells held before.
    pub replaced_values: BTreeMap<Column, String>,
    pub history: Option<RowHistory>,
}

impl GivenSheet {
    /// `out` is the results folder.
    pub fn read(
        path: &Path,
        items: &[Item],
        record: &Record,
        out: &Path,
    ) -> Result<Self, ClassroomError> {
        let workbook = Workbook::open(path)?;
        let mut given = Self {
            path: path.to_owned(),
            source: Source::of(path, out),
            bytes: digest_of_file(path).unwrap_or(Digest::of(&"")),
            author: Author::Person,
            rows: Vec::new(),
            own_columns: Vec::new(),
        };
        let beside = path.with_file_name("");
        for sheet in workbook
            .sheets
            .iter()
            .filter(|sheet| !sheet.rows.is_empty())
        {
            let start = sheet.rows.iter().position(columns::is_the_header);
            let start = start.ok_or_else(|| given.error(None, OverridesFlaw::NoHeader))?;
            let header = &sheet.rows[start];
            let headings = columns::read(header, items)
                .map_err(|flaw| given.error(Some(header.number), flaw))?;
            given.take_note_of(&headings);

            let folders = if given.author == Author::Person {
                [&beside, out]
            } else {
                [out, &beside]
            };
            let cells = Cells {
                items,
                record,
                out,
                folders,
            };
            for row in &sheet.rows[start + 1..] {
                let read = GivenRow::read(row, &headings, &cells);
                let read = read.map_err(|flaw| given.error(Some(row.number), flaw))?;
                given.rows.push(read);
            }
        }
        Ok(given)
    }

    fn take_note_of(&mut self, headings: &[Heading]) {
        for heading in headings {
            match heading {
                Heading::History(identity) => self.author = Author::Judge(identity.clone()),
                Heading::Cell(Column::Own(header)) => {
                    add_once(&mut self.own_columns, header.clone())
                }
                _ => {}
            }
        }
    }

    pub fn error(&self, line: Option<usize>, flaw: OverridesFlaw) -> ClassError {
        ClassError {
            path: self.path.as_path().into(),
            line,
            flaw: ClassFlaw::Overrides(flaw),
        }
    }
}

impl GivenRow {
    fn read(row: &Row, headings: &[Heading], cells: &Cells) -> Result<Self, OverridesFlaw> {
        let mut given = Self {
            line: row.number,
            who: Who {
                id: String::new(),
                name: String::new(),
            },
            cells: BTreeMap::new(),
            replaced_values: BTreeMap::new(),
            history: None,
        };
        for index in 0..headings.len().max(row.cells.len()) {
            let text = row.cell(index);
            match headings.get(index).unwrap_or(&Heading::Empty) {
                Heading::Cell(Column::Name) => given.who.name = text.to_owned(),
                Heading::Cell(column) => given.add_cell(column, cells.value(column, text)?),
                _ if text.is_empty() => {}
                Heading::Id => given.who.id = text.to_owned(),
                Heading::Replaces => given.replaced_values = replaced_values(text, cells),
                Heading::History(_) => given.history = Some(history(text, cells)?),
                Heading::Empty => return Err(OverridesFlaw::StrayCell(text.to_owned())),
            }
        }
        given.check()?;
        Ok(given)
    }

    /// Two of the instructor's own columns may have one header.
    fn add_cell(&mut self, column: &Column, value: String) {
        let cell = self.cells.entry(column.clone()).or_default();
        if !cell.is_empty() && !value.is_empty() {
            cell.push('\n');
        }
        cell.push_str(&value);
    }

    fn check(&self) -> Result<(), OverridesFlaw> {
        if self.who.id.is_empty() {
            return Err(OverridesFlaw::NoId);
        }
        let is_filled = |column| {
            self.cells
                .get(column)
                .is_some_and(|value| !value.is_empty())
        };
        match &self.history {
            Some(history) if loosely(&history.id) != loosely(&self.who.id) => {
                Err(OverridesFlaw::AnothersHistory {
                    id: self.who.id.clone(),
                    of: history.id.clone(),
                })
            }
            None if is_filled(&Column::Score) && is_filled(&Column::Adjustment) => {
                Err(OverridesFlaw::ScoreAndAdjustment)
            }
            _ => Ok(()),
        }
    }
}

fn history(text: &str, cells: &Cells) -> Result<RowHistory, OverridesFlaw> {
    let mut history: RowHistory = serde_json::from_str(text).or(Err(OverridesFlaw::BadHistory))?;
    for decision in &mut history.saved {
        let value = cells.value(&decision.column, decision.text())?;
        Arc::make_mut(decision).value = Some(value);
    }
    Ok(history)
}

fn replaced_values(text: &str, cells: &Cells) -> BTreeMap<Column, String> {
    let by_header: BTreeMap<String, String> = serde_json::from_str(text).unwrap_or_default();
    let mut values = BTreeMap::new();
    for (header, old) in by_header {
        if let Some(column) = columns::column_named(&header, cells.items) {
            let value = cells.value(&column, &old).unwrap_or(old);
            values.insert(column, value);
        }
    }
    values
}
