//! One student's row of the overrides. It needs no grading, so the desk can keep it up to date.

use std::collections::BTreeMap;

use npuzzle_core::Digest;
use serde::Serialize;

use crate::Student;
use crate::facts::decision::Column;
use crate::input::overrides::RowHistory;
use crate::outputs::marking_sheet;

#[derive(Serialize)]
pub struct RowData {
    /// The cells by their headers, without the empty ones.
    sheet: BTreeMap<String, String>,
    disputed: Vec<String>,
    history: RowHistory,
}

impl RowData {
    /// `work` is the fingerprint of the student's work.
    pub fn of(student: &Student, work: &Digest, columns: &[Column]) -> Self {
        let mut sheet = BTreeMap::new();
        let mut disputed = Vec::new();
        for column in columns {
            let header = column.header().to_owned();
            if student.ruling.is_disputed(column) {
                disputed.push(header.clone());
            }
            sheet.insert(header, student.ruling.own_text(column).to_owned());
        }
        sheet.insert("id".into(), student.id.clone());
        sheet.insert("name".into(), student.name.clone());
        sheet.retain(|_, text| !text.is_empty());
        Self {
            sheet,
            disputed,
            history: marking_sheet::history(student, work),
        }
    }
}
