//! Users' spreadsheets, CSV or xlsx: read as text, and copied with some cells changed and every
//! other byte as it was. It knows nothing of grading.

mod cell;
mod delimited;
pub(crate) mod headers;
pub(crate) mod ids;
mod xlsx;
mod xlsx_edit;

use std::collections::BTreeMap;
use std::fs::File;
use std::io::Read;
use std::path::{Path, PathBuf};

use npuzzle_core::language::extension;

pub use cell::{column_letters, folded, has_digit, number, tidied, without_formulas};

use delimited::Delimited;

pub const MAX_FILE_BYTES: u64 = 16 << 20;
pub const MAX_CELLS: usize = 2_000_000;

pub struct Workbook {
    pub path: PathBuf,
    pub sheets: Vec<Sheet>,
    form: Form,
}

enum Form {
    Delimited(Delimited),
    Xlsx(Vec<u8>),
}

pub struct Sheet {
    /// Empty for CSV.
    pub name: String,
    /// Without the empty ones.
    pub rows: Vec<Row>,
}

pub struct Row {
    /// From 1: the row in a spreadsheet, or the line in a file.
    pub number: usize,
    /// Where `cells` start, if they are only a part of the row.
    pub first_column: usize,
    /// Without the space and the marks that spreadsheets put around a value.
    pub cells: Vec<String>,
}

pub enum Value {
    Number(f64),
    Text(String),
}

/// New values, by [`Row::number`] and then by column.
pub type Edits = BTreeMap<usize, BTreeMap<usize, Value>>;

#[derive(Debug)]
pub struct SheetError {
    pub path: PathBuf,
    pub flaw: SheetFlaw,
}

#[derive(Debug)]
pub enum SheetFlaw {
    Unreadable(String),
    /// Such as xls, ods, or a workbook with a password.
    OtherFormat,
    TooLarge,
    UnclosedQuote {
        line: usize,
    },
    /// An edit would replace one, in this cell.
    Formula(String),
}

impl Row {
    pub fn cell(&self, column: usize) -> &str {
        self.cells.get(column).map_or("", String::as_str)
    }
}

impl Workbook {
    pub fn open(path: &Path) -> Result<Self, SheetError> {
        let (sheets, form) = read(path).map_err(|flaw| SheetError {
            path: path.into(),
            flaw,
        })?;
        Ok(Self {
            path: path.into(),
            sheets,
            form,
        })
    }

    pub fn extension(&self) -> &'static str {
        match self.form {
            Form::Delimited(_) => "csv",
            Form::Xlsx(_) => "xlsx",
        }
    }

    pub fn edited(&self, sheet: &Sheet, edits: &Edits) -> Result<Vec<u8>, SheetError> {
        match &self.form {
            Form::Delimited(file) => Ok(file.edited(sheet, edits)),
            Form::Xlsx(bytes) => {
                xlsx_edit::edited(bytes, &sheet.name, edits).map_err(|flaw| SheetError {
                    path: self.path.clone(),
                    flaw,
                })
            }
        }
    }
}

fn read(path: &Path) -> Result<(Vec<Sheet>, Form), SheetFlaw> {
    const OLD_OFFICE_MARK: &[u8] = b"\xd0\xcf\x11\xe0";
    let mut bytes = Vec::new();
    let file = File::open(path).map_err(unreadable)?;
    file.take(MAX_FILE_BYTES + 1)
        .read_to_end(&mut bytes)
        .map_err(unreadable)?;
    let ending = extension(&path.to_string_lossy());
    if bytes.len() as u64 > MAX_FILE_BYTES {
        Err(SheetFlaw::TooLarge)
    } else if bytes.starts_with(OLD_OFFICE_MARK) || ["ods", "numbers", "xlsm"].contains(&&*ending) {
        Err(SheetFlaw::OtherFormat)
    } else if bytes.starts_with(b"PK\x03\x04") {
        Ok((xlsx::read(&bytes)?, Form::Xlsx(bytes)))
    } else {
        let file = Delimited::parse(bytes)?;
        Ok((vec![file.sheet()], Form::Delimited(file)))
    }
}

fn unreadable(error: impl ToString) -> SheetFlaw {
    SheetFlaw::Unreadable(error.to_string())
}
