//! Writes a table for Excel. The first row is the header.

use std::io::{self, Write};

use rust_xlsxwriter::{DocProperties, ExcelDateTime, Format, Workbook, Worksheet, XlsxError};

use crate::sheet;

/// Excel allows no more than this in a cell.
const MAX_CELL_CHARS: usize = 32_767;
/// The header, and the id and the name, stay in sight as the sheet is scrolled.
const FROZEN_ROWS: u32 = 1;
const FROZEN_COLUMNS: u16 = 2;
const MAX_COLUMN_PIXELS: u32 = 400;
/// A header that starts with this is that of a column which only the judge reads.
const HIDDEN_PREFIX: char = '_';

pub enum TableCell {
    Text(String),
    /// Without a number, the cell is empty.
    Number(Option<f64>),
}

impl TableCell {
    fn into_csv_field(self) -> String {
        match self {
            Self::Text(text) => sheet::without_formulas(&text),
            Self::Number(Some(number)) => number.to_string(),
            Self::Number(None) => String::new(),
        }
    }
}

pub fn csv(rows: impl Iterator<Item = Vec<TableCell>>, file: &mut dyn Write) -> io::Result<()> {
    // Without a byte order mark, Excel takes the file to be in the system's own encoding.
    file.write_all("\u{feff}".as_bytes())?;
    let mut writer = csv::WriterBuilder::new()
        .terminator(csv::Terminator::CRLF)
        .from_writer(file);
    for row in rows {
        writer.write_record(row.into_iter().map(TableCell::into_csv_field))?;
    }
    writer.flush()
}

pub fn xlsx(
    name: &str,
    rows: impl Iterator<Item = Vec<TableCell>>,
    file: &mut dyn Write,
) -> io::Result<()> {
    let bytes = workbook(name, rows).map_err(io::Error::other)?;
    file.write_all(&bytes)
}

fn workbook(name: &str, rows: impl Iterator<Item = Vec<TableCell>>) -> Result<Vec<u8>, XlsxError> {
    let mut workbook = Workbook::new();
    // The date is fixed, so that the same grades are the same file.
    let created = ExcelDateTime::from_ymd(2000, 1, 1)?;
    workbook.set_properties(&DocProperties::new().set_creation_datetime(&created));
    let sheet = workbook.add_worksheet().set_name(name)?;
    write_rows(sheet, rows)?;
    sheet.set_freeze_panes(FROZEN_ROWS, FROZEN_COLUMNS)?;
    sheet.set_autofit_max_width(MAX_COLUMN_PIXELS).autofit();
    workbook.save_to_buffer()
}

/// Writes the cells, and puts a filter over them all.
fn write_rows(
    sheet: &mut Worksheet,
    rows: impl Iterator<Item = Vec<TableCell>>,
) -> Result<(), XlsxError> {
    let heading = Format::new().set_bold();
    // Formatted as text, an id keeps its zeros even when it is edited.
    let as_text = Format::new().set_num_format("@");
    let mut last_row = 0;
    let mut last_column = 0;
    for (row, cells) in (0..).zip(rows) {
        let is_header = row == 0;
        let format = if is_header { &heading } else { &as_text };
        for (column, cell) in (0..=u16::MAX).zip(cells) {
            last_row = row;
            last_column = column;
            match cell {
                TableCell::Text(text) if is_header && text.starts_with(HIDDEN_PREFIX) => {
                    sheet.write_string(row, column, text)?;
                    sheet.set_column_hidden(column)?;
                }
                TableCell::Text(text) => {
                    let text: String = text.chars().take(MAX_CELL_CHARS).collect();
                    sheet.write_string_with_format(row, column, text, format)?;
                }
                TableCell::Number(Some(number)) => {
                    sheet.write_number(row, column, number)?;
                }
                TableCell::Number(None) => {}
            }
        }
    }
    sheet.autofilter(0, 0, last_row, last_column)?;
    Ok(())
}
