//! Moodle's grading worksheet. A team's folder bears the number of its group, which some participant
//! bears too, so a number counts only together with its name.

use std::collections::{BTreeSet, HashMap, HashSet};
use std::sync::LazyLock;

use regex::Regex;
use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::is_combining_mark;

use super::headers;
use crate::sheet::{Row, Sheet};
use crate::student::match_ids;
use crate::{Origin, Student};

/// `Participant 123`, in any language.
static PARTICIPANT: LazyLock<Regex> =
    LazyLock::new(|| Regex::new(r"^[\p{L}\p{M}][\p{L}\p{M}/ .]+?([0-9]+)$").unwrap());

/// Empty if the cell names none.
pub fn participant(cell: &str) -> &str {
    PARTICIPANT.captures(cell).and_then(|found| found.get(1)).map_or("", |number| number.as_str())
}

/// `Group 1` and `bob1` look like participants too.
pub fn is_a_worksheet(sheet: &Sheet) -> bool {
    const NARROWEST: usize = 5;
    let cells =
        sheet.rows.iter().map(|row| row.cell(0)).skip_while(|cell| participant(cell).is_empty());
    let split = |cell| (str::strip_suffix(cell, participant(cell)), participant(cell));
    let (words, numbers): (HashSet<_>, HashSet<_>) = cells.clone().map(split).unzip();
    let has_its_shape = |row: &Row| row.cells.len() >= NARROWEST || row.cell(0) == "Identifier";
    words.len() == 1 && numbers.len() == cells.count() && sheet.rows.iter().any(has_its_shape)
}

/// For each row, the index of the student or team whose mark it takes.
pub fn identify(sheet: &Sheet, students: &[&Student]) -> Vec<Option<usize>> {
    let ids: Vec<&str> = students.iter().map(|student| &*student.id).collect();
    let numbers: Vec<_> = sheet.rows.iter().map(|row| participant(row.cell(0))).collect();
    let by_number = match_ids(&ids, &numbers);
    let numbered = || sheet.rows.iter().zip(by_number.iter().copied());

    let is_the_person =
        |row: &Row, index: &usize| letters(row.cell(1)) == letters(&students[*index].name);
    let people: HashSet<_> = numbered()
        .filter_map(|(row, found)| found.filter(|index| is_the_person(row, index)))
        .collect();
    let others = students.iter().enumerate().filter(|(index, _)| !people.contains(index));
    let teams = teams(sheet, others.map(|(index, student)| (index, &*student.name)));
    let with_members: HashSet<_> = teams.iter().flatten().collect();
    let has_teams =
        !with_members.is_empty() || header(sheet).iter().any(|cell| headers::is_team(cell));

    let choose = |((row, found), team): ((&Row, Option<usize>), &Option<usize>)| {
        let is_theirs = |index: &usize| {
            let student = students[*index];
            let needs_no_name = student.origin != Origin::Moodle && !has_teams;
            !with_members.contains(index) && (needs_no_name || bears_the_name(row, &student.name))
        };
        found.filter(is_theirs).or(*team)
    };
    numbered().zip(&teams).map(choose).collect()
}

/// Lines such as `sep=,` may stand above it.
fn header(sheet: &Sheet) -> &[String] {
    let above = sheet.rows.iter().take_while(|row| participant(row.cell(0)).is_empty());
    above.last().map_or(&[], |row| &row.cells)
}

/// For each row, the one of `names` that its group has. That column is known by the names in it.
fn teams<'n>(sheet: &Sheet, names: impl Iterator<Item = (usize, &'n str)>) -> Vec<Option<usize>> {
    let mut unique = HashMap::new();
    for (index, name) in names.filter(|(_, name)| !name.is_empty()) {
        unique.entry(letters(name)).and_modify(|found| *found = None).or_insert(Some(index));
    }
    unique.remove("");
    let header = header(sheet);
    let in_column = |column: usize| -> Vec<Option<usize>> {
        let members = sheet
            .rows
            .iter()
            .map(|row| Some(row).filter(|row| !participant(row.cell(0)).is_empty()));
        members.map(|row| *unique.get(&letters(row?.cell(column)))?).collect()
    };
    match header.iter().position(|cell| headers::is_team(cell)) {
        Some(column) => in_column(column),
        // The second is the full name.
        None => (2..header.len().max(3))
            .map(in_column)
            .max_by_key(|found| found.iter().flatten().count())
            .unwrap_or_default(),
    }
}

/// Before Moodle 4.1 each member's folder has the group's name before their own. In blind marking it
/// has only the word for a participant.
fn bears_the_name(row: &Row, name: &str) -> bool {
    let (own, listed) = (words(name), words(row.cell(1)));
    let [own_set, listed_set] = [&own, &listed].map(|words| words.iter().collect::<BTreeSet<_>>());
    let without_its_number = letters(row.cell(0).trim_end_matches(|c: char| c.is_ascii_digit()));
    !listed.is_empty() && listed_set.is_subset(&own_set)
        || own.concat() == listed.concat()
        || own.concat().ends_with(&without_its_number)
}

/// Moodle takes some punctuation out of a folder's name, and a zip may lose its accents.
fn words(name: &str) -> Vec<String> {
    let plain: String = name.nfkd().filter(|&c| !is_combining_mark(c) && c != '\'').collect();
    let words = plain.split(|c: char| !c.is_alphanumeric()).filter(|word| !word.is_empty());
    words.map(str::to_lowercase).collect()
}

fn letters(name: &str) -> String {
    words(name).concat()
}
