//! Writes a table for Excel. The first row is the header.

use std::io::{
    Write, {self},
};

use rust_xlsxwriter::{DocProperties, ExcelDateTime, Format, Workbook, XlsxError};

use crate::sheet;

/// Excel's own limit.
const MAX_CELL_CHARS: usize = 32_767;

pub enum Cell {
    Text(String),
    Number(Option<f64>),
}

impl Cell {
    pub fn into_text(self) -> String {
        match self {
            Self::Text(text) => text,
            Self::Number(number) => number.map(|number| number.to_string()).unwrap_or_default(),
        }
    }
}

pub fn csv(rows: impl Iterator<Item = Vec<Cell>>, file: &mut dyn Write) -> io::Result<()> {
    // Without it Excel takes the file to be in the system's own encoding.
    file.write_all("\u{feff}".as_bytes())?;
    let mut writer = csv::WriterBuilder::new()
        .terminator(csv::Terminator::CRLF)
        .from_writer(file);
    for row in rows {
        writer.write_record(row.into_iter().map(|cell| match cell {
            Cell::Text(text) => sheet::without_formulas(&text),
            number => number.into_text(),
        }))?;
    }
    writer.flush()
}

pub fn xlsx(
    name: &str,
    rows: impl Iterator<Item = Vec<Cell>>,
    file: &mut dyn Write,
) -> io::Result<()> {
    file.write_all(&workbook(name, rows).map_err(io::Error::other)?)
}

fn workbook(name: &str, rows: impl Iterator<Item = Vec<Cell>>) -> Result<Vec<u8>, XlsxError> {
    let mut workbook = Workbook::new();
    // A fixed date, so that the same grades are the same file.
    let created = ExcelDateTime::from_ymd(2000, 1, 1)?;
    workbook.set_properties(&DocProperties::new().set_creation_datetime(&created));
    let sheet = workbook.add_worksheet().set_name(name)?;
    // Formatted as text, an id keeps its zeros even when it is edited.
    let (heading, as_text) = (Format::new().set_bold(), Format::new().set_num_format("@"));
    let mut last = (0, 0);
    for (row, cells) in (0..).zip(rows) {
        for (column, cell) in (0..=u16::MAX).zip(cells) {
            last = (row, column);
            let format = if row == 0 { &heading } else { &as_text };
            match cell {
                // A header that starts so is that of a column which only the judge reads.
                Cell::Text(text) if row == 0 && text.starts_with('_') => {
                    sheet
                        .write_string(row, column, text)?
                        .set_column_hidden(column)?;
                }
                Cell::Text(text) => {
                    let text: String = text.chars().take(MAX_CELL_CHARS).collect();
                    _ = sheet.write_string_with_format(row, column, text, format)?
                }
                Cell::Number(Some(number)) => _ = sheet.write_number(row, column, number)?,
                Cell::Number(None) => {}
            }
        }
    }
    sheet
        .set_freeze_panes(1, 2)?
        .autofilter(0, 0, last.0, last.1)?;
    sheet.set_autofit_max_width(400).autofit();
    workbook.save_to_buffer()
}
