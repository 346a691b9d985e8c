//! What a column is out of. Whatever may state that, and cannot be read, is refused.

use std::sync::LazyLock;

use regex::Regex;

use super::student_rows::StudentRows;
use crate::GradebookFlaw;
use crate::sheet::{
    Row, folded, headers, {self},
};
use crate::systems::MaximumPlace;

// These are matched against folded text, which has no spaces or capitals.

/// `max 10`, `score/10`, `(10 pts)`, Brightspace's `MaxPoints:10` and Blackboard's `[Total Pts: 10 Score]`.
static STATED: LazyLock<Regex> = LazyLock::new(|| {
    let before = r"(?:max(?:imum)?\.?(?:points|pts|score|marks?|grade)?|outof|[满滿总總]分值?)\W?|(?:grade|score|points|marks?|成绩|分数|得分)[(/]+|\(/";
    let number = "([0-9]+(?:[.,][0-9]+)?)";
    let forms = [
        format!(r"\[totalpts:{number}(?:score)?\]"),
        format!(r"(?:{before}){number}(?:[^0-9%.,~-]|$)"),
        format!(r"[(\[]{number}(?:分制?|pts?\.?|points?|marks?)[)\]]"),
    ];
    Regex::new(&forms.join("|")).unwrap()
});

static OUT_OF_100: LazyLock<Regex> = LazyLock::new(|| Regex::new(r"[(\[]%[)\]]|百分制").unwrap());

/// `Lab (3)`, `Lab/20`, `Lab (0-20)`, `Lab, 20%`, or a course system's mark of a kind of column.
static PERHAPS_STATED: LazyLock<Regex> = LazyLock::new(|| {
    let bare = r"[(/\[:][0-9][0-9.,~–-]*(?:[)\]]|$)";
    let with_a_unit =
        "[0-9](?:%|分|pts?|points?|marks?|p\\.?(?:[)\\]]|$)|['′’]|punkte)|[五十]分制|等级";
    let words = r"(?:^|[^a-z])max|maximum|outof|[满滿]分|totalpts|(?:points|scheme)(?:grade|symbol)|\]\|[0-9]+$";
    Regex::new(&format!("{bare}|{with_a_unit}|{words}")).unwrap()
});

/// `None` if nothing in the sheet speaks of one.
pub fn of(
    roster: &StudentRows,
    titles: &[String],
    column: usize,
) -> Result<Option<f64>, GradebookFlaw> {
    let title = &titles[column];
    let row = roster.others.iter().find(|row| is_its_row(row));
    let place = match roster.system.maximum_place(titles, column) {
        MaximumPlace::Anywhere => {
            its_own_column(titles, column).map_or(MaximumPlace::Anywhere, MaximumPlace::Column)
        }
        place => place,
    };
    let in_its_row = row
        .map(|row| row.cell(column))
        .filter(|cell| !cell.is_empty());
    let stated = match (in_its_row, place) {
        (Some(cell), _) => sheet::number(cell),
        (None, MaximumPlace::Column(column)) => roster.constant(column),
        (None, MaximumPlace::OwnRow) => return Ok(None),
        (None, MaximumPlace::Anywhere) => match stated_in(title) {
            None if !may_be_stated_in(title)
                && !may_be_stated_elsewhere(roster, titles, column) =>
            {
                return Ok(None);
            }
            stated => stated,
        },
    };
    usable(stated, title)
}

/// The column that holds this one's maximum: one that is named after it, or else the next.
fn its_own_column(titles: &[String], column: usize) -> Option<usize> {
    let own = Some(folded(&titles[column]));
    if let Some(named) = titles
        .iter()
        .position(|title| headers::maximum_for(title) == own)
    {
        return Some(named);
    }
    headers::is_maximum(titles.get(column + 1)?).then_some(column + 1)
}

/// For a column that is to be added.
pub fn of_header(header: &str) -> Result<Option<f64>, GradebookFlaw> {
    stated_in(header).map_or(Ok(None), |stated| usable(Some(stated), header))
}

pub fn is_its_row(row: &Row) -> bool {
    row.cells
        .iter()
        .find(|cell| !cell.is_empty())
        .is_some_and(|first| {
            headers::is_maximum(first) || ["points", "分值"].contains(&&*folded(first))
        })
}

fn usable(stated: Option<f64>, title: &str) -> Result<Option<f64>, GradebookFlaw> {
    stated
        .filter(|max| *max > 0.0)
        .map(Some)
        .ok_or(GradebookFlaw::UnclearMaximum(title.into()))
}

/// `None` too if it states two.
fn stated_in(header: &str) -> Option<f64> {
    let header = folded(header);
    let numbers = STATED
        .captures_iter(&header)
        .map(|found| found.extract::<1>().1[0]);
    let percent = OUT_OF_100.is_match(&header).then_some("100");
    let mut numbers = numbers.chain(percent).map(sheet::number);
    let first = numbers.next()??;
    numbers.all(|number| number == Some(first)).then_some(first)
}

fn may_be_stated_in(header: &str) -> bool {
    [&PERHAPS_STATED, &STATED]
        .iter()
        .any(|pattern| pattern.is_match(&folded(header)))
}

/// In a title or a footnote, under the header, or in a column that is not the next.
fn may_be_stated_elsewhere(roster: &StudentRows, titles: &[String], column: usize) -> bool {
    let first_member = roster.members.first().map_or(0, |row| row.number);
    let last_member = roster.members.last().map_or(0, |row| row.number);
    let states_one = |row: &Row| row.cells.iter().any(|cell| STATED.is_match(&folded(cell)));
    let speaks_of_one = |row: &Row| match row.number < roster.header.number {
        true => states_one(row),
        false => {
            STATED.is_match(&folded(row.cell(column))) || sheet::number(row.cell(column)).is_some()
        }
    };
    let is_a_note = |row: &Row| row.cells.iter().filter(|cell| !cell.is_empty()).count() == 1;
    let is_spare = |(at, title): (usize, &String)| {
        if let Some(owner) = headers::maximum_for(title) {
            let has_its_column = titles.iter().any(|other| folded(other) == owner);
            return !has_its_column && roster.constant(at).is_some();
        }
        headers::is_maximum(title) && (at == 0 || !headers::is_score(&titles[at - 1]))
    };
    roster
        .sheet
        .rows
        .iter()
        .take_while(|row| row.number < first_member)
        .any(speaks_of_one)
        || roster
            .sheet
            .rows
            .iter()
            .filter(|row| row.number > last_member || row.number == last_member && is_a_note(row))
            .any(states_one)
        || titles.iter().enumerate().any(is_spare)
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
