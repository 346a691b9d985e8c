//! A printed roster often has its students in two or three blocks, side by side. This makes one
//! list of them.

use super::MAX_HEADER_ROW;
use crate::sheet::{Sheet, SheetRow, headers};

/// If the sheet has blocks, gives it with one header, and then a row for each block of each row.
pub fn stacked(sheet: &Sheet) -> Option<Sheet> {
    for (index, header) in sheet.rows.iter().take(MAX_HEADER_ROW).enumerate() {
        let Some(width) = block_width(header) else {
            continue;
        };
        let mut rows = blocks(header, width);
        rows.truncate(1);
        for row in &sheet.rows[index + 1..] {
            rows.extend(blocks(row, width));
        }
        return Some(Sheet {
            name: sheet.name.clone(),
            rows,
        });
    }
    None
}

fn blocks(row: &SheetRow, width: usize) -> Vec<SheetRow> {
    let mut blocks = Vec::new();
    for (index, cells) in row.cells.chunks(width).enumerate() {
        blocks.push(SheetRow {
            number: row.number,
            first_column: index * width,
            cells: cells.to_vec(),
        });
    }
    blocks
}

/// How many columns a block has, if this row is a header that repeats itself.
fn block_width(row: &SheetRow) -> Option<usize> {
    let cells = &row.cells;
    let first_ids = cells.iter().position(|cell| headers::is_id(cell))?;
    let second_ids =
        (first_ids + 1..cells.len()).find(|&column| cells[column] == cells[first_ids])?;
    let width = second_ids - first_ids;
    if first_ids >= width {
        return None;
    }
    for (column, cell) in cells.iter().enumerate() {
        if !cell.is_empty() && *cell != cells[column % width] {
            return None;
        }
    }
    Some(width)
}
