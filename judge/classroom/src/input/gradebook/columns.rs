//! Which column takes the scores, and what it is out of. Where two are plausible the instructor is
//! asked: a guess could overwrite another assignment's marks.

use super::student_rows::StudentRows;
use super::{Choices, maximum};
use crate::GradebookFlaw;
use crate::sheet::{
    Row, headers, {self},
};

pub struct Target {
    pub column: usize,
    pub header: String,
    pub is_new: bool,
    pub comment_column: Option<usize>,
    /// `None` if the sheet does not say.
    pub maximum: Result<Option<f64>, GradebookFlaw>,
}

pub fn target(roster: &StudentRows, choices: &Choices) -> Result<Target, GradebookFlaw> {
    let titles = titles(roster);
    let describe = |columns: &[usize]| -> Vec<String> {
        let is_repeated = |title| titles.iter().filter(|other| *other == title).count() > 1;
        let describe = |&column: &usize| match is_repeated(&titles[column]) {
            true => format!("{0}:{0}", sheet::column_letters(column)),
            false => titles[column].clone(),
        };
        columns.iter().map(describe).collect()
    };
    let is_open = |column: &usize| {
        *column != roster.id_column
            && !headers::is_name(&titles[*column])
            && !headers::is_part_of_name(&titles[*column])
            && !headers::is_serial(&titles[*column])
    };
    let open: Vec<usize> = (0..titles.len())
        .filter(is_open)
        .filter(|&c| !titles[c].is_empty())
        .collect();
    let own = roster
        .system
        .score_columns(&titles, &|column| roster.constant(column).is_some());
    let is_likely = |&column: &usize| {
        own.as_ref().map_or_else(
            || is_likely(roster, &titles, column),
            |own| own.contains(&column),
        )
    };
    let likely: Vec<usize> = open.iter().copied().filter(is_likely).collect();
    let comments = |column| {
        roster
            .system
            .comment_column(&titles, column)
            .filter(|&at| at != column)
    };
    let offered = describe(if likely.is_empty() { &open } else { &likely });
    let found = choices
        .column
        .as_ref()
        .map_or(likely, |wanted| headers::named(&titles, wanted));
    match (&found[..], &choices.column) {
        (&[column], _) if !is_open(&column) => {
            Err(GradebookFlaw::NotAScoreColumn(titles[column].clone()))
        }
        (&[column], None) if holds_other_marks(roster, &titles[column], column) => {
            Err(GradebookFlaw::WhichColumn(describe(&open)))
        }
        (&[column], _) => {
            let header = titles[column].clone();
            Ok(Target {
                column,
                header,
                is_new: false,
                comment_column: comments(column),
                maximum: maximum::of(roster, &titles, column),
            })
        }
        ([], Some(wanted))
            if roster.system.takes_new_columns()
                && roster.members.iter().all(|row| row.first_column == 0) =>
        {
            let maximum = maximum::of_header(wanted);
            Ok(Target {
                column: titles.len(),
                header: wanted.clone(),
                is_new: true,
                comment_column: None,
                maximum,
            })
        }
        ([], Some(wanted)) => Err(GradebookFlaw::NoSuchColumn {
            wanted: wanted.clone(),
            headers: offered,
        }),
        ([], None) => Err(GradebookFlaw::WhichColumn(offered)),
        (several, _) => Err(GradebookFlaw::WhichColumn(describe(several))),
    }
}

/// One for every column that holds anything. Under a heading that spans several, the lower row
/// names the column.
fn titles(roster: &StudentRows) -> Vec<String> {
    let first_member = roster.members.first().map_or(0, |row| row.number);
    let is_subheader = |row: &&&Row| {
        roster.system.has_a_free_layout() && row.number < first_member && !maximum::is_its_row(row)
    };
    let rows: Vec<&Row> = [roster.header]
        .into_iter()
        .chain(roster.others.iter().filter(is_subheader).copied())
        .collect();
    let all = rows.iter().copied().chain(roster.members.iter().copied());
    let width = all
        .filter_map(|row| row.cells.iter().rposition(|cell| !cell.is_empty()))
        .max();
    let title = |column: usize| {
        let has_lower = |column| rows[1..].iter().any(|row| !row.cell(column).is_empty());
        let is_spanned = |column| roster.header.cell(column).is_empty() && has_lower(column);
        let rows = if is_spanned(column) || is_spanned(column + 1) {
            &rows[..]
        } else {
            &rows[..1]
        };
        rows.iter()
            .map(|row| row.cell(column))
            .rfind(|cell| !cell.is_empty())
    };
    (0..=width.unwrap_or(0))
        .map(|column| title(column).unwrap_or_default().to_owned())
        .collect()
}

fn is_likely(roster: &StudentRows, titles: &[String], column: usize) -> bool {
    let title = &titles[column];
    let is_empty = roster.members.iter().all(|row| is_blank(row.cell(column)));
    (is_empty || headers::is_score(title)) && !headers::is_remark(title) && !headers::is_id(title)
}

/// Blackboard says that work is waiting, with any earlier mark in brackets.
pub fn is_blank(cell: &str) -> bool {
    let waiting = ["needsgrading", "needsmarking", "readytograde", "需要评分"];
    ["", "-", "—", "/"].contains(&cell)
        || waiting
            .iter()
            .any(|words| sheet::folded(cell).starts_with(words))
}

/// A full `Midterm score` is not for this assignment, though nothing else is a score.
fn holds_other_marks(roster: &StudentRows, title: &str, column: usize) -> bool {
    let full = roster
        .members
        .iter()
        .filter(|row| !is_blank(row.cell(column)))
        .count();
    roster.system.has_a_free_layout()
        && 2 * full > roster.members.len()
        && !headers::is_just_score(title)
}
