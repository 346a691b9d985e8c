//! Reads an xlsx workbook.

use std::collections::BTreeMap;
use std::io::{self, Cursor, Read};

use calamine::{Data, Reader, SheetType, Xlsx};
use zip::ZipArchive;

use super::{MAX_CELLS, MAX_FILE_BYTES, Sheet, SheetFlaw, SheetRow, cell, unreadable};

const MAX_UNPACKED_BYTES: u64 = 4 * MAX_FILE_BYTES;

pub fn read(bytes: &[u8]) -> Result<Vec<Sheet>, SheetFlaw> {
    check_size(bytes)?;
    let mut workbook = Xlsx::new(Cursor::new(bytes)).map_err(unreadable)?;
    let names: Vec<String> = workbook
        .sheets_metadata()
        .iter()
        .filter(|sheet| sheet.typ == SheetType::WorkSheet)
        .map(|sheet| sheet.name.clone())
        .collect();
    let mut cells_left = MAX_CELLS;
    let mut sheets = Vec::new();
    for name in names {
        sheets.push(read_sheet(&mut workbook, name, &mut cells_left)?);
    }
    Ok(sheets)
}

/// Refuses a workbook that is too large once unpacked. It unpacks each part to find out, since an
/// archive can lie about sizes.
fn check_size(bytes: &[u8]) -> Result<(), SheetFlaw> {
    let mut archive = ZipArchive::new(Cursor::new(bytes)).map_err(unreadable)?;
    let mut room = MAX_UNPACKED_BYTES;
    for index in 0..archive.len() {
        let mut part = archive.by_index(index).map_err(unreadable)?.take(room + 1);
        let size = io::copy(&mut part, &mut io::sink()).map_err(unreadable)?;
        room = room.checked_sub(size).ok_or(SheetFlaw::TooLarge)?;
    }
    Ok(())
}

/// Reads one sheet, and takes its cells off `cells_left`, which the whole workbook shares.
fn read_sheet(
    workbook: &mut Xlsx<Cursor<&[u8]>>,
    name: String,
    cells_left: &mut usize,
) -> Result<Sheet, SheetFlaw> {
    let mut reader = workbook.worksheet_cells_reader(&name).map_err(unreadable)?;
    let mut rows = BTreeMap::<u32, SheetRow>::new();
    while let Some((found, style_id)) = reader.next_cell_with_style_id().map_err(unreadable)? {
        let style = reader.styles().get(style_id);
        let format = style.and_then(|style| style.number_format.as_ref());
        let format_code = format.map_or("", |format| &format.format_code);
        let text = text_of(Data::from(found.get_value().clone()), format_code);
        if text.is_empty() {
            continue;
        }
        let (row_index, column) = found.get_position();
        let column = column as usize;
        let row = rows.entry(row_index).or_insert_with(|| SheetRow {
            number: row_index as usize + 1,
            first_column: 0,
            cells: Vec::new(),
        });
        if column >= row.cells.len() {
            let added = column + 1 - row.cells.len();
            *cells_left = cells_left.checked_sub(added).ok_or(SheetFlaw::TooLarge)?;
            row.cells.resize(column + 1, String::new());
        }
        row.cells[column] = text;
    }
    Ok(Sheet {
        name,
        rows: rows.into_values().collect(),
    })
}

/// A percentage or a date is stored as a number, but must not pass for one. What shows as 10% is
/// not a tenth of a point.
fn text_of(value: Data, format_code: &str) -> String {
    match value {
        Data::Float(share) if format_code.contains('%') => format!("{}%", share * 100.0),
        Data::DateTime(time) => format!("date {time}"),
        value => cell::tidied(&value.to_string()),
    }
}
