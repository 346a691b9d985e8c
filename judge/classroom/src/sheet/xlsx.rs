//! Reads an xlsx workbook.

use std::collections::BTreeMap;
use std::io::{
    Cursor, Read, {self},
};

use calamine::{Data, Reader, SheetType, Xlsx};
use zip::ZipArchive;

use super::{MAX_CELLS, MAX_FILE_BYTES, Row, Sheet, SheetFlaw, cell, unreadable};

const MAX_UNPACKED_BYTES: u64 = 4 * MAX_FILE_BYTES;

pub fn read(bytes: &[u8]) -> Result<Vec<Sheet>, SheetFlaw> {
    check_size(bytes)?;
    let mut workbook = Xlsx::new(Cursor::new(bytes)).map_err(unreadable)?;
    let sheets = workbook
        .sheets_metadata()
        .iter()
        .filter(|sheet| sheet.typ == SheetType::WorkSheet);
    let names: Vec<String> = sheets.map(|sheet| sheet.name.clone()).collect();
    let mut room = MAX_CELLS;
    names
        .into_iter()
        .map(|name| read_sheet(&mut workbook, name, &mut room))
        .collect()
}

/// By unpacking, since an archive can lie about sizes.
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

fn read_sheet(
    workbook: &mut Xlsx<Cursor<&[u8]>>,
    name: String,
    room: &mut usize,
) -> Result<Sheet, SheetFlaw> {
    let mut reader = workbook.worksheet_cells_reader(&name).map_err(unreadable)?;
    let mut rows = BTreeMap::<usize, Vec<String>>::new();
    while let Some((found, style)) = reader.next_cell_with_style_id().map_err(unreadable)? {
        let format = reader
            .styles()
            .get(style)
            .and_then(|style| style.number_format.as_ref());
        let text = match Data::from(found.get_value().clone()) {
            // It shows as 10%, and must not pass for a tenth of a point.
            Data::Float(part) if format.is_some_and(|format| format.format_code.contains('%')) => {
                format!("{}%", part * 100.0)
            }
            Data::DateTime(time) => format!("date {time}"),
            value => cell::tidied(&value.to_string()),
        };
        if !text.is_empty() {
            let (row, column) = (
                found.get_position().0 as usize,
                found.get_position().1 as usize,
            );
            let cells = rows.entry(row + 1).or_default();
            let added = (column + 1).saturating_sub(cells.len());
            *room = room.checked_sub(added).ok_or(SheetFlaw::TooLarge)?;
            cells.resize(cells.len() + added, String::new());
            cells[column] = text;
        }
    }
    Ok(Sheet {
        name,
        rows: rows
            .into_iter()
            .map(|(number, cells)| Row {
                number,
                first_column: 0,
                cells,
            })
            .collect(),
    })
}
