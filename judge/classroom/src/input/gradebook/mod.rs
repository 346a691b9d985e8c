//! The instructor's own sheet. It gives the roster, and a copy of it takes the marks.

mod blocks;
mod columns;
mod comments;
mod filling;
mod layout;
mod maximum;
mod student_rows;

use std::path::Path;

pub use comments::signed;
pub use filling::Filled;

use crate::facts::hand_in::Received;
use crate::facts::roster::Roster;
use crate::sheet::{Sheet, Workbook, folded};
use crate::students::resolve::{Matcher, Placing};
use crate::{ClassError, ClassFlaw, ClassroomError, GradebookFlaw};
use columns::Target;
use student_rows::{Layout, StudentRows};

/// What the instructor has said, for where the sheet is ambiguous.
#[derive(Clone, Default)]
pub struct Choices {
    pub column: Option<String>,
    pub id_column: Option<String>,
    pub sheet: Option<String>,
    pub out_of: Option<f64>,
}

/// A gradebook whose students have yet to be found.
pub struct Opened {
    workbook: Workbook,
    choices: Choices,
}

/// A gradebook that can be filled.
pub struct Gradebook {
    workbook: Workbook,
    sheet: usize,
    layout: Layout,
    target: Target,
    /// `None` if neither the sheet nor the instructor gives a maximum.
    out_of: Option<f64>,
    pub roster: Roster,
}

impl Opened {
    pub fn read(path: &Path, choices: Choices) -> Result<Self, ClassroomError> {
        let mut workbook = Workbook::open(path)?;
        for sheet in &mut workbook.sheets {
            if let Some(stacked) = blocks::stacked(sheet) {
                *sheet = stacked;
            }
        }
        Ok(Self { workbook, choices })
    }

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
                roster
                    .rows
                    .extend(StudentRows::of(sheet, layout).roster(&[]).rows);
            }
        }
        roster
    }

    /// Finds the sheet on which the senders of `hand_ins` are, and the column for their marks.
    pub fn for_the_class(self, hand_ins: &[Received]) -> Result<Gradebook, ClassError> {
        let path = self.workbook.path.clone();
        self.located(hand_ins)
            .map_err(|flaw| ClassError::new(&path, ClassFlaw::Gradebook(flaw)))
    }

    fn located(self, hand_ins: &[Received]) -> Result<Gradebook, GradebookFlaw> {
        let (sheet, layout, roster) = self.find_the_students(hand_ins)?;
        let rows = StudentRows::of(&self.workbook.sheets[sheet], layout);
        if let Some(explanation) = rows.system.objection_to(rows.header) {
            return Err(GradebookFlaw::OfItsSystem(explanation));
        }
        let target = columns::target(&rows, &self.choices)?;
        let out_of = match (target.maximum.clone(), self.choices.out_of) {
            (Ok(Some(stated)), Some(given)) if stated != given => {
                return Err(GradebookFlaw::AnotherMaximum {
                    header: target.header,
                    stated,
                    given,
                });
            }
            (_, Some(given)) => Some(given),
            (stated, None) => stated?,
        };
        Ok(Gradebook {
            workbook: self.workbook,
            sheet,
            layout,
            target,
            out_of,
            roster,
        })
    }

    fn find_the_students(
        &self,
        hand_ins: &[Received],
    ) -> Result<(usize, Layout, Roster), GradebookFlaw> {
        let all = &self.workbook.sheets;
        let mut found = Vec::new();
        for (index, sheet) in self.chosen_sheets() {
            let wanted = self.choices.id_column.as_deref();
            let Some(layout) = layout::find(sheet, hand_ins, wanted)? else {
                continue;
            };
            let roster = StudentRows::of(sheet, layout).roster(hand_ins);
            if lists_anyone(&roster, hand_ins) {
                found.push((index, layout, roster));
            }
        }
        if found.len() > 1 {
            let names = found.iter().map(|(index, ..)| all[*index].name.clone());
            return Err(GradebookFlaw::SeveralSheets(names.collect()));
        }
        found
            .pop()
            .ok_or_else(|| match self.chosen_sheets().next() {
                Some((_, sheet)) => layout::why_none(sheet, hand_ins),
                None => {
                    GradebookFlaw::NoSuchSheet(all.iter().map(|sheet| sheet.name.clone()).collect())
                }
            })
    }

    fn chosen_sheets(&self) -> impl Iterator<Item = (usize, &Sheet)> {
        let wanted = self.choices.sheet.as_deref().map(folded);
        let all = self.workbook.sheets.iter().enumerate();
        all.filter(move |(_, sheet)| {
            wanted
                .as_ref()
                .is_none_or(|name| *name == folded(&sheet.name))
        })
    }
}

fn lists_anyone(roster: &Roster, hand_ins: &[Received]) -> bool {
    let matcher = Matcher::new(roster);
    hand_ins
        .iter()
        .any(|received| matcher.place(&received.hand_in) != Placing::Nowhere(Vec::new()))
}
