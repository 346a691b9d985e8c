//! Checks a cell of the overrides, and gives its value in the one spelling that the record keeps.

use std::collections::BTreeSet;
use std::path::Path;

use globset::Glob;
use npuzzle_core::problem::{Item, Marking};

use crate::OverridesFlaw;
use crate::facts::decision::Column;
use crate::facts::line_comment::LineComment;
use crate::folder::record::{GivenPath, Record};
use crate::sheet::ids::ID_SEPARATORS;
use crate::sheet::{self, folded};

const MAX_DAYS_LATE: f64 = 9999.0;

pub struct CellReader<'c> {
    pub items: &'c [Item],
    pub record: &'c Record,
    /// The results folder.
    pub out: &'c Path,
    /// A path in the `files` column is looked for in each of these in turn.
    pub folders: [&'c Path; 2],
}

impl CellReader<'_> {
    pub fn value(&self, column: &Column, text: &str) -> Result<String, OverridesFlaw> {
        if text.is_empty() {
            return Ok(String::new());
        }
        match column {
            Column::Item(name) => self.item_mark(name, text),
            Column::Score => score(text),
            Column::Adjustment => Ok(number(text)?.to_string()),
            Column::DaysLate => days(text),
            Column::Entry => entry(text),
            Column::Files => self.path_from_the_results(text),
            Column::Partner | Column::NotACopyOf => Ok(list_of_ids(text)),
            Column::Rubric => Ok(list_of_lines(text)),
            Column::LineComments => line_comments(text),
            _ => Ok(text.replace("\r\n", "\n")),
        }
    }

    fn item_mark(&self, name: &str, text: &str) -> Result<String, OverridesFlaw> {
        let mark = number(text)?;
        if let Some(item) = self.items.iter().find(|item| item.name == name)
            && !(0.0..=item.points).contains(&mark)
        {
            let item = item.clone();
            return Err(OverridesFlaw::OutOfRange { item, mark });
        }
        Ok(mark.to_string())
    }

    fn path_from_the_results(&self, text: &str) -> Result<String, OverridesFlaw> {
        let name = text.replace('\\', "/");
        let places = self
            .folders
            .map(|folder| GivenPath::within(folder, &name, self.out));
        for place in &places {
            let path = Path::new(&place.absolute);
            if path.is_file() || path.is_dir() {
                return Ok(place.from_the_results.clone());
            }
        }
        // Files that the record has need not be on the disk any more.
        for place in places {
            if self.record.replacement(&place.from_the_results).is_some() {
                return Ok(place.from_the_results);
            }
        }
        Err(OverridesFlaw::NoSuchFiles(self.folders[0].join(name)))
    }
}

fn number(text: &str) -> Result<f64, OverridesFlaw> {
    let Some(number) = sheet::number(text) else {
        return Err(OverridesFlaw::NotANumber(text.into()));
    };
    // Adding 0 turns -0 into 0.
    Ok(number + 0.0)
}

/// A score with a sign was most likely meant as an adjustment.
fn score(text: &str) -> Result<String, OverridesFlaw> {
    let score = number(text)?;
    if score < 0.0 || folded(text).starts_with('+') {
        return Err(OverridesFlaw::SignedScore(text.into()));
    }
    Ok(score.to_string())
}

fn days(text: &str) -> Result<String, OverridesFlaw> {
    match sheet::number(text.trim_end_matches('天')) {
        Some(days) if days.fract() == 0.0 && (0.0..=MAX_DAYS_LATE).contains(&days) => {
            Ok((days as u32).to_string())
        }
        _ => Err(OverridesFlaw::NotDays(text.into())),
    }
}

fn entry(text: &str) -> Result<String, OverridesFlaw> {
    let glob = text.replace('\\', "/");
    Glob::new(&glob).map_err(|error| OverridesFlaw::BadGlob(error.to_string()))?;
    Ok(glob)
}

/// The record keeps the ids in order, with `;` between them.
fn list_of_ids(text: &str) -> String {
    let mut ids: Vec<&str> = text.split(ID_SEPARATORS).map(str::trim).collect();
    ids.retain(|id| !id.is_empty());
    ids.sort_unstable();
    ids.join(";")
}

/// The sign that lifts a line may have been typed as a minus, or full-width.
fn list_of_lines(text: &str) -> String {
    list_of_ids(&text.replace(['−', '－', '–'], "-").replace('\n', ";"))
}

/// A cell that a person has just changed must name only lines that the rubric has.
pub fn check_lines_in(column: &Column, value: &str, rules: &Marking) -> Result<(), OverridesFlaw> {
    if *column != Column::Rubric || value.is_empty() {
        return Ok(());
    }
    let entries: Vec<&str> = value.split(';').collect();
    for entry in &entries {
        let lifted = entry.strip_prefix('-');
        let name = lifted.unwrap_or(entry);
        if rules.line_called(name).is_none() {
            return Err(OverridesFlaw::UnknownLine(name.into()));
        }
        if lifted.is_some() && entries.contains(&name) {
            return Err(OverridesFlaw::TickedAndLifted(name.into()));
        }
    }
    Ok(())
}

/// The record keeps the comments in the order of their text, as a ruling does.
fn line_comments(text: &str) -> Result<String, OverridesFlaw> {
    let mut comments = BTreeSet::new();
    for written in text.lines().filter(|line| !line.trim().is_empty()) {
        let Some(comment) = LineComment::read(written) else {
            return Err(OverridesFlaw::BadLineComment(written.into()));
        };
        comments.insert(comment.to_string());
    }
    Ok(Vec::from_iter(comments).join("\n"))
}
