//! A printed roster often has its students in two or three blocks, side by side.

use crate::sheet::{Row, Sheet, headers};

/// The sheet with its blocks one under the other, if it has any.
pub fn stacked(sheet: &Sheet) -> Option<Sheet> {
    let (start, width) = sheet
        .rows
        .iter()
        .take(30)
        .enumerate()
        .find_map(|(at, row)| Some((at, block_width(row)?)))?;
    let blocks = |row: &Row| -> Vec<Row> {
        let block = |(index, cells): (usize, &[String])| Row {
            first_column: index * width,
            cells: cells.to_vec(),
            ..*row
        };
        row.cells.chunks(width).enumerate().map(block).collect()
    };
    let header = blocks(&sheet.rows[start]).into_iter().take(1);
    let rows = header.chain(sheet.rows[start + 1..].iter().flat_map(blocks));
    Some(Sheet {
        name: sheet.name.clone(),
        rows: rows.collect(),
    })
}

fn block_width(header: &Row) -> Option<usize> {
    let first = header.cells.iter().position(|cell| headers::is_id(cell))?;
    let width = 1 + header.cells[first + 1..]
        .iter()
        .position(|cell| *cell == header.cells[first])?;
    let repeats =
        |(column, cell): (usize, &String)| cell.is_empty() || *cell == header.cells[column % width];
    (first < width && header.cells.iter().enumerate().all(repeats)).then_some(width)
}
