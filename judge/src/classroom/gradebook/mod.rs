//! Fills in a copy of the instructor's own sheet.

mod columns;
mod headers;
mod roster;

use std::collections::HashSet;
use std::path::Path;

use super::{ClassError, ClassFlaw, GradebookFlaw, Origin, Student};
use crate::error::Error;
use crate::problem::total_points;
use crate::sheet::{self, Edits, Value, Workbook, folded};
use roster::Roster;

pub struct Gradebook {
    workbook: Workbook,
    choices: Choices,
}

/// What the instructor has said, for where the sheet is ambiguous.
#[derive(Clone, Default)]
pub struct Choices {
    pub column: Option<String>,
    pub id_column: Option<String>,
    pub sheet: Option<String>,
    pub out_of: Option<f64>,
}

#[derive(Default)]
pub struct Filled {
    pub bytes: Vec<u8>,
    pub extension: &'static str,
    pub column: String,
    pub out_of: f64,
    pub cells_filled: usize,
    /// Cells that held something else.
    pub cells_replaced: usize,
    /// Each with the id and the name that the sheet gives.
    pub sent_nothing: Vec<(String, String)>,
    /// These two hold indices into the class.
    pub not_on_roster: Vec<usize>,
    /// With the sheet's name for that id.
    pub other_name: Vec<(usize, String)>,
}

impl Gradebook {
    pub fn open(path: &Path, choices: Choices) -> Result<Self, Error> {
        Ok(Self { workbook: Workbook::open(path)?, choices })
    }

    /// `scores` go with `students`.
    pub fn fill(
        &self,
        students: &[&Student],
        scores: &[Option<f64>],
        max: f64,
    ) -> Result<Filled, Error> {
        let refuse = |flaw| ClassError::new(&self.workbook.path, ClassFlaw::Gradebook(flaw));
        let roster = self.roster(students).map_err(refuse)?;
        let target = columns::target(&roster, &self.choices).map_err(refuse)?;
        let out_of = target.out_of.unwrap_or(max);
        let (extension, column) = (self.workbook.extension(), target.header.clone());
        let mut filled = Filled { extension, column, out_of, ..Filled::default() };
        let mut edits = Edits::new();
        let mut set =
            |row: &sheet::Row, value| edits.insert(row.number, [(target.column, value)].into());
        if target.is_new {
            set(roster.header, Value::Text(target.header));
        }
        for &(row, found) in &roster.members {
            let name = roster.name_in(row);
            let Some(index) = found else {
                filled.sent_nothing.push((roster.id_in(row).into(), name.into()));
                continue;
            };
            if is_someone_else(students[index], name) {
                filled.other_name.push((index, name.into()));
            }
            let Some(score) = scores[index] else { continue };
            let scaled = total_points([score * (out_of / max)].into_iter());
            let old = row.cell(target.column);
            filled.cells_filled += 1;
            filled.cells_replaced +=
                usize::from(!old.is_empty() && sheet::number(old) != Some(scaled));
            set(row, Value::Number(scaled));
        }
        let on_roster: HashSet<usize> =
            roster.members.iter().filter_map(|member| member.1).collect();
        filled.not_on_roster =
            (0..students.len()).filter(|index| !on_roster.contains(index)).collect();
        filled.bytes = self.workbook.edited(roster.sheet, &edits)?;
        Ok(filled)
    }

    fn roster(&self, students: &[&Student]) -> Result<Roster<'_>, GradebookFlaw> {
        let all = &self.workbook.sheets;
        let is_chosen = |sheet: &&sheet::Sheet| {
            self.choices.sheet.as_ref().is_none_or(|name| folded(name) == folded(&sheet.name))
        };
        let (mut rosters, mut first_flaw) = (Vec::new(), None);
        for sheet in all.iter().filter(is_chosen) {
            match Roster::find(sheet, students, self.choices.id_column.as_deref()) {
                Ok(roster) => rosters.push(roster),
                Err(flaw) => _ = first_flaw.get_or_insert(flaw),
            }
        }
        if rosters.len() > 1 {
            let names = rosters.iter().map(|roster| roster.sheet.name.clone());
            return Err(GradebookFlaw::SeveralSheets(names.collect()));
        }
        let no_such = || GradebookFlaw::NoSuchSheet(all.iter().map(|s| s.name.clone()).collect());
        rosters.pop().ok_or_else(|| first_flaw.unwrap_or_else(no_such))
    }
}

/// A student who names their own file can mistype the id. Names in Latin letters are written in
/// too many ways to compare.
fn is_someone_else(student: &Student, listed: &str) -> bool {
    let (own, listed) = (folded(&format!("{}{}", student.id, student.name)), folded(listed));
    let is_ideographs = |name: &str| name.chars().any(|c| ('\u{3400}'..='\u{9fff}').contains(&c));
    student.origin == Origin::Plain
        && is_ideographs(&own)
        && is_ideographs(&listed)
        && !own.contains(&listed)
}
