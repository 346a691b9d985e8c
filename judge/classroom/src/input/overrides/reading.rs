//! One sheet of overrides, as it lies on the disk, with every cell checked.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use npuzzle_core::Digest;
use npuzzle_core::problem::Item;

use super::HISTORY_HEADER;
use super::cells::CellReader;
use super::columns::{self, Heading};
use super::history::RowHistory;
use crate::facts::decision::{Column, Who};
use crate::folder::record::{Author, GivenPath, Record};
use crate::folder::store::digest_of_file;
use crate::sheet::ids::{add_once, loosely};
use crate::sheet::{Sheet, SheetRow, Workbook};
use crate::{ClassError, ClassFlaw, ClassroomError, OverridesFlaw};

/// A file of overrides. The rows of all a workbook's sheets are taken together.
pub struct GivenSheet {
    pub path: PathBuf,
    pub source: GivenPath,
    /// The digest of the file, by which a later edit is noticed.
    pub bytes: Digest,
    pub author: Author,
    pub rows: Vec<GivenRow>,
    /// The headers of the instructor's own columns, which change nothing.
    pub own_columns: Vec<String>,
}

pub struct GivenRow {
    pub line: usize,
    /// The id and the name, as they were typed.
    pub who: Who,
    /// The value in each of the sheet's columns, empty ones too.
    pub cells: BTreeMap<Column, String>,
    /// What its `_replaces` cell says that those cells held before.
    pub replaced_values: BTreeMap<Column, String>,
    /// Only a row that the judge or the page wrote has a history.
    pub history: Option<RowHistory>,
}

/// Whether the page or the judge wrote the file, for a marker to fill in.
pub fn is_a_markers_sheet(path: &Path) -> bool {
    let Ok(workbook) = Workbook::open(path) else {
        return false;
    };
    let rows = workbook.sheets.iter().flat_map(|sheet| &sheet.rows);
    let mut cells = rows.flat_map(|row| &row.cells);
    cells.any(|cell| cell.starts_with(HISTORY_HEADER))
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
            source: GivenPath::of(path, out),
            bytes: digest_of_file(path).unwrap_or(Digest::of(&"")),
            author: Author::Person,
            rows: Vec::new(),
            own_columns: Vec::new(),
        };
        for sheet in &workbook.sheets {
            if !sheet.rows.is_empty() {
                given.add_rows_of(sheet, items, record, out)?;
            }
        }
        Ok(given)
    }

    fn add_rows_of(
        &mut self,
        sheet: &Sheet,
        items: &[Item],
        record: &Record,
        out: &Path,
    ) -> Result<(), ClassError> {
        let Some(header_index) = sheet.rows.iter().position(columns::is_the_header) else {
            return Err(self.error(None, OverridesFlaw::NoHeader));
        };
        let header = &sheet.rows[header_index];
        let headings =
            columns::read(header, items).map_err(|flaw| self.error(Some(header.number), flaw))?;
        self.take_note_of(&headings);

        // A person writes a path from where their sheet lies, and the judge from the results.
        let beside_the_sheet = self.path.with_file_name("");
        let folders = if self.author == Author::Person {
            [&beside_the_sheet, out]
        } else {
            [out, &beside_the_sheet]
        };
        let reader = CellReader {
            items,
            record,
            out,
            folders,
        };
        for row in &sheet.rows[header_index + 1..] {
            match GivenRow::read(row, &headings, &reader) {
                Ok(given) => self.rows.push(given),
                Err(flaw) => return Err(self.error(Some(row.number), flaw)),
            }
        }
        Ok(())
    }

    /// The headings show who wrote the sheet, and which columns are the instructor's own.
    fn take_note_of(&mut self, headings: &[Heading]) {
        for heading in headings {
            match heading {
                Heading::History(identity) => self.author = Author::Judge(identity.clone()),
                Heading::Cell(Column::Own(header)) => {
                    add_once(&mut self.own_columns, header.clone());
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
    fn read(
        row: &SheetRow,
        headings: &[Heading],
        reader: &CellReader,
    ) -> Result<Self, OverridesFlaw> {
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
        let width = headings.len().max(row.cells.len());
        for index in 0..width {
            let text = row.cell(index);
            let heading = headings.get(index).unwrap_or(&Heading::Empty);
            match heading {
                Heading::Cell(Column::Name) => given.who.name = text.to_owned(),
                Heading::Cell(column) => given.add_cell(column, reader.value(column, text)?),
                // Under the other headings, an empty cell says nothing.
                _ if text.is_empty() => {}
                Heading::Id => given.who.id = text.to_owned(),
                Heading::Replaces => given.replaced_values = read_replaced_values(text, reader),
                Heading::History(_) => given.history = Some(read_history(text, reader)?),
                Heading::Empty => return Err(OverridesFlaw::StrayCell(text.to_owned())),
            }
        }
        given.check()?;
        Ok(given)
    }

    /// Two of the instructor's own columns may have one header, and their values are then joined.
    fn add_cell(&mut self, column: &Column, value: String) {
        let cell = self.cells.entry(column.clone()).or_default();
        if !cell.is_empty() && !value.is_empty() {
            cell.push('\n');
        }
        cell.push_str(&value);
    }

    pub fn is_filled(&self, column: &Column) -> bool {
        self.cells
            .get(column)
            .is_some_and(|value| !value.is_empty())
    }

    fn check(&self) -> Result<(), OverridesFlaw> {
        if self.who.id.is_empty() {
            return Err(OverridesFlaw::NoId);
        }
        if let Some(history) = &self.history {
            if loosely(&history.id) != loosely(&self.who.id) {
                return Err(OverridesFlaw::AnothersHistory {
                    id: self.who.id.clone(),
                    of: history.id.clone(),
                });
            }
        } else if self.is_filled(&Column::Score) && self.is_filled(&Column::Adjustment) {
            return Err(OverridesFlaw::ScoreAndAdjustment);
        }
        Ok(())
    }
}

/// What a marker has typed into the page is checked as any cell is.
fn read_history(text: &str, reader: &CellReader) -> Result<RowHistory, OverridesFlaw> {
    let Ok(mut history) = serde_json::from_str::<RowHistory>(text) else {
        return Err(OverridesFlaw::BadHistory);
    };
    for decision in &mut history.saved {
        let value = reader.value(&decision.column, decision.text())?;
        Arc::make_mut(decision).value = Some(value);
    }
    Ok(history)
}

/// The cell holds a JSON object of old values by their headers. What cannot be read is no error.
fn read_replaced_values(text: &str, reader: &CellReader) -> BTreeMap<Column, String> {
    let by_header: BTreeMap<String, String> = serde_json::from_str(text).unwrap_or_default();
    let mut values = BTreeMap::new();
    for (header, old) in by_header {
        if let Some(column) = columns::column_named(&header, reader.items) {
            let value = reader.value(&column, &old).unwrap_or(old);
            values.insert(column, value);
        }
    }
    values
}
