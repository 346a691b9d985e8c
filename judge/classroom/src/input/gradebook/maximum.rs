//! Finds what a column is out of. If the sheet may state that but cannot be read, the maximum is
//! unclear, and the instructor is asked.

use std::sync::LazyLock;

use regex::Regex;

use super::student_rows::{StudentRows, the_one_number};
use crate::sheet::{self, SheetRow, folded, headers};
use crate::systems::MaximumPlace;

// These are matched against folded text, which has no spaces or capitals.

/// A maximum that is plainly stated, as in `max 10`, `score/10`, `(10 pts)`, Brightspace's
/// `MaxPoints:10` and Blackboard's `[Total Pts: 10 Score]`. A match captures just the number.
static STATED: LazyLock<Regex> = LazyLock::new(|| {
    let before = r"(?:max(?:imum)?\.?(?:points|pts|score|marks?|grade)?|outof|[满滿总總]分值?)\W?|(?:grade|score|points|marks?|成绩|分数|得分)[(/]+|\(/";
    let number = "([0-9]+(?:[.,][0-9]+)?)";
    let patterns = [
        format!(r"\[totalpts:{number}(?:score)?\]"),
        format!(r"(?:{before}){number}(?:[^0-9%.,~-]|$)"),
        format!(r"[(\[]{number}(?:分制?|pts?\.?|points?|marks?)[)\]]"),
    ];
    Regex::new(&patterns.join("|")).unwrap()
});

/// A header that says that its marks are percentages.
static OUT_OF_100: LazyLock<Regex> = LazyLock::new(|| Regex::new(r"[(\[]%[)\]]|百分制").unwrap());

/// What may or may not be a maximum, as in `Lab (3)`, `Lab/20`, `Lab (0-20)` and `Lab, 20%`, or is
/// a course system's mark of a kind of column.
static PERHAPS_STATED: LazyLock<Regex> = LazyLock::new(|| {
    let bare = r"[(/\[:][0-9][0-9.,~–-]*(?:[)\]]|$)";
    let with_a_unit =
        "[0-9](?:%|分|pts?|points?|marks?|p\\.?(?:[)\\]]|$)|['′’]|punkte)|[五十]分制|等级";
    let words = r"(?:^|[^a-z])max|maximum|outof|[满滿]分|totalpts|(?:points|scheme)(?:grade|symbol)|\]\|[0-9]+$";
    Regex::new(&format!("{bare}|{with_a_unit}|{words}")).unwrap()
});

/// What a sheet says that a column is out of.
#[derive(Clone, Copy)]
pub enum Maximum {
    /// Nothing in the sheet speaks of one.
    Unstated,
    Stated(f64),
    /// Something may state it, but gives no one number above zero.
    Unclear,
}

impl Maximum {
    /// `number` is what could be read in the place that should state the maximum.
    fn read_as(number: Option<f64>) -> Self {
        match number {
            Some(number) if number > 0.0 => Self::Stated(number),
            _ => Self::Unclear,
        }
    }
}

/// The maximum of one of the sheet's columns.
pub fn of(rows: &StudentRows, titles: &[String], column: usize) -> Maximum {
    if let Some(row) = rows.others.iter().find(|row| is_a_row_of_maximums(row))
        && !row.cell(column).is_empty()
    {
        return Maximum::read_as(sheet::number(row.cell(column)));
    }
    match rows.system.maximum_place(titles, column) {
        MaximumPlace::OwnRow => Maximum::Unstated,
        MaximumPlace::Column(of_maximums) => Maximum::read_as(rows.constant(of_maximums)),
        MaximumPlace::Anywhere => found_anywhere(rows, titles, column),
    }
}

/// The maximum of a column that is to be added under this header.
pub fn of_new_header(header: &str) -> Maximum {
    match stated_in(header) {
        Some(number) => Maximum::read_as(Some(number)),
        None => Maximum::Unstated,
    }
}

fn found_anywhere(rows: &StudentRows, titles: &[String], column: usize) -> Maximum {
    if let Some(of_maximums) = column_of_maximums(titles, column) {
        return Maximum::read_as(rows.constant(of_maximums));
    }
    let title = &titles[column];
    if let Some(number) = stated_in(title) {
        return Maximum::read_as(Some(number));
    }
    let may_be_stated = may_be_stated_in(title)
        || may_be_stated_above(rows, column)
        || may_be_stated_below(rows)
        || (0..titles.len()).any(|other| is_a_spare_column_of_maximums(rows, titles, other));
    if may_be_stated {
        Maximum::Unclear
    } else {
        Maximum::Unstated
    }
}

/// The column that holds this one's maximum: one that is named after it, or else the next.
fn column_of_maximums(titles: &[String], column: usize) -> Option<usize> {
    let own_title = folded(&titles[column]);
    let is_named_after_it =
        |title: &String| headers::maximum_for(title).as_ref() == Some(&own_title);
    if let Some(named) = titles.iter().position(is_named_after_it) {
        return Some(named);
    }
    let next = column + 1;
    if headers::is_maximum(titles.get(next)?) {
        return Some(next);
    }
    None
}

/// Whether the row starts with words such as `Points Possible`.
pub fn is_a_row_of_maximums(row: &SheetRow) -> bool {
    let Some(first) = row.cells.iter().find(|cell| !cell.is_empty()) else {
        return false;
    };
    headers::is_maximum(first) || matches!(folded(first).as_str(), "points" | "分值")
}

/// The maximum that a header plainly states. It gives `None` too if the header states two.
fn stated_in(header: &str) -> Option<f64> {
    let header = folded(header);
    let mut numbers = Vec::new();
    for found in STATED.captures_iter(&header) {
        let (_, [number]) = found.extract();
        numbers.push(number);
    }
    if OUT_OF_100.is_match(&header) {
        numbers.push("100");
    }
    the_one_number(numbers)
}

fn may_be_stated_in(header: &str) -> bool {
    let header = folded(header);
    PERHAPS_STATED.is_match(&header) || STATED.is_match(&header)
}

/// Whether a title above the header states a maximum, or the column has one above its first
/// student.
fn may_be_stated_above(rows: &StudentRows, column: usize) -> bool {
    let first_student = rows.first_student_number();
    let mut above = rows
        .sheet
        .rows
        .iter()
        .take_while(|row| row.number < first_student);
    above.any(|row| {
        if row.number < rows.header.number {
            return states_one(row);
        }
        let cell = row.cell(column);
        STATED.is_match(&folded(cell)) || sheet::number(cell).is_some()
    })
}

/// Whether a footnote states a maximum. A note that is alone in the last row may have been taken
/// for a student.
fn may_be_stated_below(rows: &StudentRows) -> bool {
    let last_student = rows.last_student_number();
    for row in &rows.sheet.rows {
        let is_a_footnote =
            row.number > last_student || (row.number == last_student && has_one_full_cell(row));
        if is_a_footnote && states_one(row) {
            return true;
        }
    }
    false
}

fn states_one(row: &SheetRow) -> bool {
    row.cells.iter().any(|cell| STATED.is_match(&folded(cell)))
}

fn has_one_full_cell(row: &SheetRow) -> bool {
    row.cells.iter().filter(|cell| !cell.is_empty()).count() == 1
}

/// Whether the column holds maximums, and it is not clear whose they are.
fn is_a_spare_column_of_maximums(rows: &StudentRows, titles: &[String], column: usize) -> bool {
    let title = &titles[column];
    if let Some(owner) = headers::maximum_for(title) {
        let has_its_owner = titles.iter().any(|other| folded(other) == owner);
        return !has_its_owner && rows.constant(column).is_some();
    }
    let follows_scores = column > 0 && headers::is_score(&titles[column - 1]);
    headers::is_maximum(title) && !follows_scores
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_maximum_is_read_from_a_header_only_where_it_is_plain() {
        for header in [
            "实验（满分20）",
            "作业(20分)",
            "Lab 3 (20 pts)",
            "Lab 3 [20 points]",
            "Score /20",
            "Lab, out of 20",
            "Lab 2 (Max Points: 20)",
            "Lab 2 [Total Pts: 20 Score] |54321",
            "Lab 2 Points Grade <Numeric MaxPoints:20 Weight:5 Category:Labs>",
        ] {
            assert_eq!(stated_in(header), Some(20.0), "{header}");
        }
        for header in [
            "作业(3)",
            "Lab 10/12",
            "Score (20%)",
            "Score (0-20)",
            "Lab 2 20 pts",
            "Lab 2 (20 P.)",
            "Lab 2: 20",
            "实验二 20'",
            "Lab (max twenty)",
            "Lab 2 [Total Pts: up to 20 Score] |5",
            "Lab 2 [Total Pts: 20 Percentage] |5",
            "Lab 2 [Gesamtpunkte: 20 Ergebnis] |5",
            "Lab 2 Points Grade <Numeric MaxPoints:1,000>",
            "Lab 2 Points Grade",
            "Lab (10 pts) (max 20)",
        ] {
            assert!(
                stated_in(header).is_none() && may_be_stated_in(header),
                "{header}"
            );
        }
        for header in ["Lab 20", "Score", "Minimax lab", "实验2成绩"] {
            assert!(
                stated_in(header).is_none() && !may_be_stated_in(header),
                "{header}"
            );
        }
    }
}
