//! Sheets of overrides: reading them, and adding what they decide to the record. The judge never
//! changes one.
//!
//! `reading` checks a sheet, with the help of `columns` and `cells`. `recording` then makes an
//! entry of it: `subjects` says whom each row is about, and `edition` turns its cells into
//! decisions.

mod cells;
mod columns;
mod edition;
mod history;
mod reading;
mod recording;
mod subjects;
mod typed;

pub(crate) use columns::{column_named, written_columns};
pub(crate) use history::RowHistory;
pub(crate) use reading::GivenSheet;
pub use reading::is_a_markers_sheet;
pub(crate) use recording::record_all;
pub(crate) use subjects::SharedNumber;
pub(crate) use typed::checked;

/// The sheet in the results folder that is read when no other is given.
pub const DEFAULT_NAME: &str = "overrides.csv";
/// The header of the column that only the judge reads. The sheet's identity follows it.
pub(crate) const HISTORY_HEADER: &str = "_history:";
