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

/// An xlsx file is a zip, and starts with these bytes.
const ZIP_MARK: &[u8] = b"PK\x03\x04";
/// An xls file starts with these bytes, and so does a workbook with a password.
const OLD_OFFICE_MARK: &[u8] = b"\xd0\xcf\x11\xe0";
/// The endings of other spreadsheets, which are zips too.
const OTHER_ENDINGS: [&str; 3] = ["ods", "numbers", "xlsm"];

/// A spreadsheet file. A CSV file is a workbook of one sheet.
pub struct Workbook {
    pub path: PathBuf,
    pub sheets: Vec<Sheet>,
    original: Original,
}

/// The file as it was read, from which an edited copy is made.
enum Original {
    Delimited(Delimited),
    Xlsx(Vec<u8>),
}

pub struct Sheet {
    /// The name is empty for a CSV file.
    pub name: String,
    /// The rows that are not empty.
    pub rows: Vec<SheetRow>,
}

pub struct SheetRow {
    /// The number of the row in a spreadsheet, or of the line in a file, counted from 1.
    pub number: usize,
    /// The column at which `cells` start. It is 0 unless they are only a part of the row.
    pub first_column: usize,
    /// The values, without the space and the marks that spreadsheets put around them.
    pub cells: Vec<String>,
}

/// What an edit puts into a cell.
pub enum Value {
    Number(f64),
    Text(String),
}

/// New values, by [`SheetRow::number`] and then by column.
pub type Edits = BTreeMap<usize, BTreeMap<usize, Value>>;

#[derive(Debug)]
pub struct SheetError {
    pub path: PathBuf,
    pub flaw: SheetFlaw,
}

#[derive(Debug)]
pub enum SheetFlaw {
    Unreadable(String),
    /// The file is of a kind that cannot be read, such as xls, ods, or a workbook with a password.
    OtherFormat,
    TooLarge,
    UnclosedQuote {
        line: usize,
    },
    /// An edit would replace the formula in the cell of this name.
    Formula(String),
}

impl SheetRow {
    /// The value in a column, which is empty beyond the end of the row.
    pub fn cell(&self, column: usize) -> &str {
        self.cells.get(column).map_or("", String::as_str)
    }

    /// The first column that holds exactly this text.
    pub fn column_of(&self, text: &str) -> Option<usize> {
        self.cells.iter().position(|cell| cell == text)
    }
}

impl Workbook {
    pub fn open(path: &Path) -> Result<Self, SheetError> {
        read(path).map_err(|flaw| SheetError {
            path: path.into(),
            flaw,
        })
    }

    pub fn extension(&self) -> &'static str {
        match self.original {
            Original::Delimited(_) => "csv",
            Original::Xlsx(_) => "xlsx",
        }
    }

    /// The bytes of a copy of the file, in which these cells of one sheet are changed.
    pub fn edited(&self, sheet: &Sheet, edits: &Edits) -> Result<Vec<u8>, SheetError> {
        match &self.original {
            Original::Delimited(file) => Ok(file.edited(sheet, edits)),
            Original::Xlsx(bytes) => {
                xlsx_edit::edited(bytes, &sheet.name, edits).map_err(|flaw| SheetError {
                    path: self.path.clone(),
                    flaw,
                })
            }
        }
    }
}

fn read(path: &Path) -> Result<Workbook, SheetFlaw> {
    let bytes = read_bytes(path)?;
    let ending = extension(&path.to_string_lossy());
    if bytes.starts_with(OLD_OFFICE_MARK) || OTHER_ENDINGS.contains(&ending.as_str()) {
        return Err(SheetFlaw::OtherFormat);
    }
    if bytes.starts_with(ZIP_MARK) {
        return Ok(Workbook {
            path: path.into(),
            sheets: xlsx::read(&bytes)?,
            original: Original::Xlsx(bytes),
        });
    }
    let file = Delimited::parse(bytes)?;
    Ok(Workbook {
        path: path.into(),
        sheets: vec![file.sheet()],
        original: Original::Delimited(file),
    })
}

fn read_bytes(path: &Path) -> Result<Vec<u8>, SheetFlaw> {
    let file = File::open(path).map_err(unreadable)?;
    let mut bytes = Vec::new();
    file.take(MAX_FILE_BYTES + 1)
        .read_to_end(&mut bytes)
        .map_err(unreadable)?;
    if bytes.len() as u64 > MAX_FILE_BYTES {
        return Err(SheetFlaw::TooLarge);
    }
    Ok(bytes)
}

fn unreadable(error: impl ToString) -> SheetFlaw {
    SheetFlaw::Unreadable(error.to_string())
}
