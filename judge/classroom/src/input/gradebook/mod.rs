//! The instructor's own sheet. It gives the roster, and a copy of it takes the marks.

mod blocks;
mod columns;
mod comments;
mod filling;
mod layout;
mod maximum;
mod student_rows;

use std::path::Path;

use serde::{Deserialize, Serialize};

pub use comments::signed;
pub use filling::{Filled, OldCell, StudentsScore};

use crate::facts::hand_in::Received;
use crate::facts::roster::Roster;
use crate::sheet::{Sheet, Workbook, folded};
use crate::students::resolve::{Matcher, Placing};
use crate::{ClassError, ClassFlaw, ClassroomError, GradebookFlaw};
use columns::ScoreColumn;
use student_rows::{RosterLayout, StudentRows};

/// The header is looked for in this many rows. A title may lie above it, but not pages of titles.
const MAX_HEADER_ROW: usize = 30;

/// What the instructor has said, for where the gradebook is ambiguous.
#[derive(Clone, Default, Serialize, Deserialize)]
pub struct Choices {
    /// The header of the column that is to take the marks.
    pub column: Option<String>,
    pub id_column: Option<String>,
    pub sheet: Option<String>,
    pub out_of: Option<f64>,
}

/// A gradebook whose students have yet to be found.
pub struct OpenGradebook {
    workbook: Workbook,
    choices: Choices,
}

/// A gradebook that can be filled.
pub struct Gradebook {
    workbook: Workbook,
    /// Which of the workbook's sheets lists the class.
    sheet_index: usize,
    layout: RosterLayout,
    score_column: ScoreColumn,
    /// This is `None` if neither the sheet nor the instructor gives a maximum.
    out_of: Option<f64>,
    pub roster: Roster,
}

/// A sheet that lists some of those who have sent work.
struct ClassSheet {
    index: usize,
    layout: RosterLayout,
    roster: Roster,
}

impl OpenGradebook {
    pub fn read(path: &Path, choices: Choices) -> Result<Self, ClassroomError> {
        let mut workbook = Workbook::open(path)?;
        for sheet in &mut workbook.sheets {
            if let Some(stacked) = blocks::stacked(sheet) {
                *sheet = stacked;
            }
        }
        Ok(Self { workbook, choices })
    }

    pub fn path(&self) -> &Path {
        &self.workbook.path
    }

    /// Every cell of every sheet.
    pub fn cells(&self) -> impl Iterator<Item = &String> {
        self.workbook
            .sheets
            .iter()
            .flat_map(|sheet| &sheet.rows)
            .flat_map(|row| &row.cells)
    }

    /// The students as the headers alone show them, which helps to read the download.
    pub fn roster_by_its_headers(&self) -> Roster {
        let mut roster = Roster::default();
        for (_, sheet) in self.chosen_sheets() {
            if let Some(layout) = layout::by_headers(sheet) {
                let of_this_sheet = StudentRows::of(sheet, layout).roster(&[]);
                roster.rows.extend(of_this_sheet.rows);
            }
        }
        roster
    }

    /// Finds the sheet on which the senders of `hand_ins` are, and the column for their marks.
    pub fn for_the_class(self, hand_ins: &[Received]) -> Result<Gradebook, ClassError> {
        let path = self.workbook.path.clone();
        self.into_gradebook(hand_ins)
            .map_err(|flaw| ClassError::new(&path, ClassFlaw::Gradebook(flaw)))
    }

    fn into_gradebook(self, hand_ins: &[Received]) -> Result<Gradebook, GradebookFlaw> {
        let found = self.find_the_class(hand_ins)?;
        let rows = StudentRows::of(&self.workbook.sheets[found.index], found.layout);
        if let Some(explanation) = rows.system.objection_to(rows.header) {
            return Err(GradebookFlaw::OfItsSystem(explanation));
        }
        let score_column = columns::score_column(&rows, self.choices.column.as_deref())?;
        let out_of = score_column.out_of(self.choices.out_of)?;
        Ok(Gradebook {
            workbook: self.workbook,
            sheet_index: found.index,
            layout: found.layout,
            score_column,
            out_of,
            roster: found.roster,
        })
    }

    /// Just one of the chosen sheets must list any of the senders.
    fn find_the_class(&self, hand_ins: &[Received]) -> Result<ClassSheet, GradebookFlaw> {
        let id_column = self.choices.id_column.as_deref();
        let mut found = Vec::new();
        for (index, sheet) in self.chosen_sheets() {
            let Some(layout) = layout::find(sheet, hand_ins, id_column)? else {
                continue;
            };
            let roster = StudentRows::of(sheet, layout).roster(hand_ins);
            if lists_anyone(&roster, hand_ins) {
                found.push(ClassSheet {
                    index,
                    layout,
                    roster,
                });
            }
        }
        if found.len() > 1 {
            let sheets = &self.workbook.sheets;
            let names = found.iter().map(|one| sheets[one.index].name.clone());
            return Err(GradebookFlaw::SeveralSheets(names.collect()));
        }
        found.pop().ok_or_else(|| self.why_no_class(hand_ins))
    }

    fn why_no_class(&self, hand_ins: &[Received]) -> GradebookFlaw {
        if let Some((_, first)) = self.chosen_sheets().next() {
            return layout::why_none(first, hand_ins);
        }
        let names = self.workbook.sheets.iter().map(|sheet| sheet.name.clone());
        GradebookFlaw::NoSuchSheet(names.collect())
    }

    /// The sheets that the instructor has named, or else all, each with its index in the workbook.
    fn chosen_sheets(&self) -> impl Iterator<Item = (usize, &Sheet)> {
        let sheets = self.workbook.sheets.iter().enumerate();
        sheets.filter(|(_, sheet)| self.is_chosen(sheet))
    }

    fn is_chosen(&self, sheet: &Sheet) -> bool {
        match &self.choices.sheet {
            Some(wanted) => folded(wanted) == folded(&sheet.name),
            None => true,
        }
    }
}

/// Whether any of the hand-ins is, or may be, that of a student on the roster.
fn lists_anyone(roster: &Roster, hand_ins: &[Received]) -> bool {
    let matcher = Matcher::new(roster);
    hand_ins
        .iter()
        .any(|received| matcher.place(&received.hand_in) != Placing::Nowhere(Vec::new()))
}
