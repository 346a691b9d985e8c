//! Which column takes the scores, and what it is out of. Where two are plausible the instructor is
//! asked: a guess could overwrite another assignment's marks.

use super::maximum::{self, Maximum};
use super::student_rows::StudentRows;
use crate::GradebookFlaw;
use crate::sheet::{self, SheetRow, headers};

/// What a cell holds in place of a mark that has not been given.
const PLACEHOLDERS: [&str; 4] = ["", "-", "—", "/"];
/// Blackboard says that work is waiting with these words, and then any earlier mark in brackets.
const WAITING: [&str; 4] = ["needsgrading", "needsmarking", "readytograde", "需要评分"];

/// The column that takes the scores.
pub struct ScoreColumn {
    pub index: usize,
    pub header: String,
    /// The sheet lacks it, so it is to be added.
    pub is_new: bool,
    pub comment_column: Option<usize>,
    maximum: Maximum,
}

/// The columns of a sheet, each with its title.
struct TitledColumns<'r> {
    rows: &'r StudentRows<'r>,
    titles: Vec<String>,
}

/// `wanted` is its header, if the instructor has named it.
pub fn score_column(
    rows: &StudentRows,
    wanted: Option<&str>,
) -> Result<ScoreColumn, GradebookFlaw> {
    let columns = TitledColumns {
        rows,
        titles: titles(rows),
    };
    match wanted {
        Some(wanted) => columns.named(wanted),
        None => columns.guess(),
    }
}

impl ScoreColumn {
    /// What the scores are to be out of. `given` is the instructor's `--out-of`, which settles an
    /// unclear maximum but must not contradict a clear one.
    pub fn out_of(&self, given: Option<f64>) -> Result<Option<f64>, GradebookFlaw> {
        let header = self.header.clone();
        match (self.maximum, given) {
            (Maximum::Stated(stated), Some(given)) if stated != given => {
                Err(GradebookFlaw::AnotherMaximum {
                    header,
                    stated,
                    given,
                })
            }
            (_, Some(given)) => Ok(Some(given)),
            (Maximum::Stated(stated), None) => Ok(Some(stated)),
            (Maximum::Unstated, None) => Ok(None),
            (Maximum::Unclear, None) => Err(GradebookFlaw::UnclearMaximum(header)),
        }
    }
}

impl TitledColumns<'_> {
    fn named(&self, wanted: &str) -> Result<ScoreColumn, GradebookFlaw> {
        let found = headers::named(&self.titles, wanted);
        match found[..] {
            [column] if self.may_take_scores(column) => Ok(self.existing(column)),
            [column] => Err(GradebookFlaw::NotAScoreColumn(self.titles[column].clone())),
            [] if self.can_take_another() => Ok(self.added(wanted)),
            [] => Err(GradebookFlaw::NoSuchColumn {
                wanted: wanted.to_owned(),
                headers: self.suggestions(),
            }),
            _ => Err(GradebookFlaw::WhichColumn(self.describe(&found))),
        }
    }

    fn guess(&self) -> Result<ScoreColumn, GradebookFlaw> {
        let [column] = self.likely()[..] else {
            return Err(GradebookFlaw::WhichColumn(self.suggestions()));
        };
        if self.holds_other_marks(column) {
            return Err(GradebookFlaw::WhichColumn(self.describe(&self.possible())));
        }
        Ok(self.existing(column))
    }

    fn existing(&self, column: usize) -> ScoreColumn {
        let comment_column = self.rows.system.comment_column(&self.titles, column);
        ScoreColumn {
            index: column,
            header: self.titles[column].clone(),
            is_new: false,
            comment_column: comment_column.filter(|&comments| comments != column),
            maximum: maximum::of(self.rows, &self.titles, column),
        }
    }

    fn added(&self, header: &str) -> ScoreColumn {
        ScoreColumn {
            index: self.titles.len(),
            header: header.to_owned(),
            is_new: true,
            comment_column: None,
            maximum: maximum::of_new_header(header),
        }
    }

    /// There is no room for another column between blocks that stand side by side.
    fn can_take_another(&self) -> bool {
        let is_one_block = self.rows.students.iter().all(|row| row.first_column == 0);
        self.rows.system.takes_new_columns() && is_one_block
    }

    /// A column that says who the student is must never be overwritten.
    fn may_take_scores(&self, column: usize) -> bool {
        let title = &self.titles[column];
        column != self.rows.id_column
            && !headers::is_name(title)
            && !headers::is_part_of_name(title)
            && !headers::is_serial(title)
    }

    /// The columns that have a title, and may take scores.
    fn possible(&self) -> Vec<usize> {
        (0..self.titles.len())
            .filter(|&column| self.may_take_scores(column) && !self.titles[column].is_empty())
            .collect()
    }

    /// The possible columns that the course system keeps for scores, or else that look so.
    fn likely(&self) -> Vec<usize> {
        let is_constant = |column| self.rows.constant(column).is_some();
        let mut columns = self.possible();
        match self.rows.system.score_columns(&self.titles, &is_constant) {
            Some(score_columns) => columns.retain(|column| score_columns.contains(column)),
            None => columns.retain(|&column| self.looks_meant_for_scores(column)),
        }
        columns
    }

    fn looks_meant_for_scores(&self, column: usize) -> bool {
        let title = &self.titles[column];
        if headers::is_remark(title) || headers::is_id(title) {
            return false;
        }
        let is_empty = self
            .rows
            .students
            .iter()
            .all(|row| is_blank(row.cell(column)));
        is_empty || headers::is_score(title)
    }

    /// A full `Midterm score` is not for this assignment, though nothing else is a score.
    fn holds_other_marks(&self, column: usize) -> bool {
        if !self.rows.system.has_a_free_layout() || headers::is_just_score(&self.titles[column]) {
            return false;
        }
        let students = &self.rows.students;
        let marked = students
            .iter()
            .filter(|row| !is_blank(row.cell(column)))
            .count();
        2 * marked > students.len()
    }

    /// The columns to offer in a message: the likely ones, or all that are possible if none is.
    fn suggestions(&self) -> Vec<String> {
        let likely = self.likely();
        if likely.is_empty() {
            return self.describe(&self.possible());
        }
        self.describe(&likely)
    }

    /// Names each column as the instructor could: by its title, or as `E:E` if that is repeated.
    fn describe(&self, columns: &[usize]) -> Vec<String> {
        let mut names = Vec::new();
        for &column in columns {
            let title = &self.titles[column];
            let uses = self.titles.iter().filter(|other| *other == title).count();
            if uses > 1 {
                let letters = sheet::column_letters(column);
                names.push(format!("{letters}:{letters}"));
            } else {
                names.push(title.clone());
            }
        }
        names
    }
}

/// Gives a title for every column up to the last that holds anything.
fn titles(rows: &StudentRows) -> Vec<String> {
    let subheaders = subheaders(rows);
    let mut last_column = 0;
    for row in [rows.header]
        .iter()
        .chain(&subheaders)
        .chain(&rows.students)
    {
        if let Some(column) = row.cells.iter().rposition(|cell| !cell.is_empty()) {
            last_column = last_column.max(column);
        }
    }
    (0..=last_column)
        .map(|column| title(rows.header, &subheaders, column).to_owned())
        .collect()
}

/// The further rows of headers that lie between the header and the first student.
fn subheaders<'a>(rows: &StudentRows<'a>) -> Vec<&'a SheetRow> {
    if !rows.system.has_a_free_layout() {
        return Vec::new();
    }
    let first_student = rows.first_student_number();
    let others = rows.others.iter().copied();
    others
        .filter(|row| row.number < first_student && !maximum::is_a_row_of_maximums(row))
        .collect()
}

/// Under a heading that spans several columns, the lowest row names the column. Such a heading
/// stands in the first of its columns, and leaves the header empty in the others.
fn title<'a>(header: &'a SheetRow, subheaders: &[&'a SheetRow], column: usize) -> &'a str {
    let lowest = |column: usize| {
        let mut cells = subheaders.iter().map(|row| row.cell(column));
        cells.rfind(|cell| !cell.is_empty())
    };
    let continues_a_heading = |column| header.cell(column).is_empty() && lowest(column).is_some();
    let is_spanned = continues_a_heading(column) || continues_a_heading(column + 1);
    match lowest(column) {
        Some(subheader) if is_spanned => subheader,
        _ => header.cell(column),
    }
}

/// Whether the cell shows that no mark has been given.
pub fn is_blank(cell: &str) -> bool {
    if PLACEHOLDERS.contains(&cell) {
        return true;
    }
    let cell = sheet::folded(cell);
    WAITING.iter().any(|words| cell.starts_with(words))
}
