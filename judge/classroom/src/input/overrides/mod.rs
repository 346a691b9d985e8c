//! Sheets of overrides: reading them, and adding what they decide to the record. The judge never
//! changes one.

mod cells;
mod columns;
mod history;
mod reading;
mod recording;

pub(crate) use columns::{column_named, written as written_columns};
pub(crate) use history::RowHistory;
pub(crate) use reading::GivenSheet;
pub(crate) use recording::{SharedNumber, record_all};

pub const DEFAULT_NAME: &str = "overrides.csv";
/// The header of the column that only the judge reads. The sheet's identity follows it.
pub(crate) const HISTORY_HEADER: &str = "_history:";
