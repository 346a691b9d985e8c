//! Moodle. A download has `Full Name_participant_assignsubmission_file`, as folders or flat. Only
//! the assignment's grading worksheet has those numbers, and the times. A team's folder bears the
//! number of its group, which some participant bears too, so a number counts only with its name.

use std::collections::{BTreeSet, HashMap, HashSet};
use std::sync::LazyLock;

use regex::Regex;

use super::system::{Entry, Folder, MaximumPlace, Reading, System, Unreadable};
use super::times;
use crate::label::Label;
use crate::name_words::plain_words as words;
use crate::sheet::{Row, Sheet, folded};
use crate::student::{Timing, match_ids};
use crate::{Origin, Student, headers};

/// The team of those who are in no group has no number.
static NAME: LazyLock<Regex> =
    LazyLock::new(|| Regex::new(r"^(.*?)_?([0-9]*)_assignsubmission_[a-z]+_?(.*)$").unwrap());
// These four are matched against folded text, which has no spaces or capitals.
static TIME_HEADER: LazyLock<Regex> = LazyLock::new(|| {
    Regex::new(r"modif.*\((submission|travail|entrega|env[ií]o|consegna)|geändert\(abgabe|修改.*(提交|作业)").unwrap()
});
static STATUS_HEADER: LazyLock<Regex> =
    LazyLock::new(|| Regex::new("^(status|statut|estado|stato|状态|狀態)$").unwrap());
static LATE: LazyLock<Regex> = LazyLock::new(|| {
    Regex::new("late(-|$)|spät|retard|retraso|tarde|atras|[迟遲晚]|[过逾]期").unwrap()
});
static EXTENSION: LazyLock<Regex> = LazyLock::new(|| {
    Regex::new("extension|verlänger|prolong|pr[oó]rrog|proroga|[延宽展]期|延长").unwrap()
});
/// `Participant 123`, in any language.
static PARTICIPANT: LazyLock<Regex> =
    LazyLock::new(|| Regex::new(r"^[\p{L}\p{M}][\p{L}\p{M}/ .]+?([0-9]+)$").unwrap());

pub struct Moodle;

impl System for Moodle {
    fn origin(&self) -> Origin {
        Origin::Moodle
    }

    fn name(&self) -> &'static str {
        "Moodle"
    }

    fn read(&self, folder: &Folder) -> Result<Vec<Reading>, Unreadable> {
        let label = |entry: &Entry| {
            let (_, [name, number, file]) = NAME.captures(&entry.name)?.extract();
            let id = if number.is_empty() { name } else { number };
            let (id, name, file) = (id.into(), name.trim().into(), file.into());
            Some(Label { id, name, file, ..Label::default() })
        };
        Ok(folder.entries.iter().map(label).map(Reading::from).collect())
    }

    fn has_private_ids(&self) -> bool {
        true
    }

    fn identify(&self, sheet: &Sheet, students: &[&Student]) -> Option<Vec<Option<usize>>> {
        let is_from_moodle = students.iter().any(|student| student.origin == Origin::Moodle);
        (is_from_moodle && is_a_worksheet(sheet)).then(|| identify(sheet, students))
    }

    fn id_in<'c>(&self, cell: &'c str) -> &'c str {
        participant(cell)
    }

    /// The headers are translated, but the grade always stands before its maximum.
    fn score_columns(
        &self,
        titles: &[String],
        is_constant: &dyn Fn(usize) -> bool,
    ) -> Option<Vec<usize>> {
        Some(Vec::from_iter((0..titles.len().saturating_sub(1)).rfind(|&at| is_constant(at + 1))))
    }

    fn maximum_place(&self) -> MaximumPlace {
        MaximumPlace::NextColumn
    }

    fn takes_new_columns(&self) -> bool {
        false
    }

    fn shows_comments_as_html(&self) -> bool {
        true
    }

    fn timing(&self, header: &Row, row: &Row) -> Option<Timing> {
        let cell = |title: &Regex| {
            header
                .cells
                .iter()
                .position(|cell| title.is_match(&folded(cell)))
                .map(|at| row.cell(at))
        };
        let (time, status) = (cell(&TIME_HEADER), cell(&STATUS_HEADER));
        time.or(status)?;
        let status = folded(status.unwrap_or_default());
        Some(Timing {
            submitted_at: time.and_then(times::read),
            late: LATE.is_match(&status),
            extension: EXTENSION.is_match(&status),
        })
    }

    fn feedback_files(&self, student: &Student, feedback: &str) -> Vec<(String, String)> {
        let found = student.sent.iter().filter_map(|name| NAME.captures(name));
        let of_files = found.min_by_key(|found| !found[0].contains("_assignsubmission_file"));
        let name = of_files.map(|found| match found[0].strip_suffix(&found[3]) {
            Some(stem) if !found[3].is_empty() => format!("{stem}feedback.txt"),
            _ => format!("{}/feedback.txt", &found[0]),
        });
        Vec::from_iter(name.map(|name| (name, feedback.into())))
    }
}

/// Empty if the cell names none.
fn participant(cell: &str) -> &str {
    PARTICIPANT.captures(cell).and_then(|found| found.get(1)).map_or("", |number| number.as_str())
}

/// `Group 1` and `bob1` look like participants too.
fn is_a_worksheet(sheet: &Sheet) -> bool {
    const NARROWEST: usize = 5;
    let cells =
        sheet.rows.iter().map(|row| row.cell(0)).skip_while(|cell| participant(cell).is_empty());
    let split = |cell| (str::strip_suffix(cell, participant(cell)), participant(cell));
    let (words, numbers): (HashSet<_>, HashSet<_>) = cells.clone().map(split).unzip();
    let has_its_shape = |row: &Row| row.cells.len() >= NARROWEST || row.cell(0) == "Identifier";
    words.len() == 1 && numbers.len() == cells.count() && sheet.rows.iter().any(has_its_shape)
}

/// For each row, the index of the student or team whose mark it takes.
fn identify(sheet: &Sheet, students: &[&Student]) -> Vec<Option<usize>> {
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

fn letters(name: &str) -> String {
    words(name).concat()
}
