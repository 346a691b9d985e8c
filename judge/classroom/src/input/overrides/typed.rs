//! Checks a decision that comes straight from the page, as a cell of a sheet is checked.

use std::path::Path;

use npuzzle_core::problem::Item;

use super::cells::CellReader;
use super::subjects::Subjects;
use crate::OverridesFlaw;
use crate::facts::decision::{Column, Decision};
use crate::folder::record::Record;

/// Gives the decision with its value in the spelling that the record keeps. `out` is the results
/// folder.
pub fn checked(
    mut decision: Decision,
    items: &[Item],
    record: &Record,
    out: &Path,
) -> Result<Decision, OverridesFlaw> {
    let reader = CellReader {
        items,
        record,
        out,
        folders: [out, Path::new("")],
    };
    let value = reader.value(&decision.column, decision.text())?;
    // It takes long to work out who is in a large class, and only these columns name anyone.
    if matches!(decision.column, Column::SameAs | Column::Partner) {
        Subjects::new(record, &[]).check_ids_in(&decision.column, &value)?;
    }
    decision.value = Some(value);
    Ok(decision)
}
