//! Checks a cell of the overrides, and gives its value in the one form that the record keeps.

use std::path::Path;

use globset::Glob;
use npuzzle_core::problem::Item;

use crate::OverridesFlaw;
use crate::facts::decision::Column;
use crate::folder::record::{Record, Source};
use crate::sheet::{
    folded, {self},
};

const MAX_DAYS_LATE: f64 = 9999.0;

pub struct Cells<'c> {
    pub items: &'c [Item],
    pub record: &'c Record,
    pub out: &'c Path,
    /// Where the paths in `files` are looked for, in turn.
    pub folders: [&'c Path; 2],
}

impl Cells<'_> {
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
            Column::Files => self.path(text),
            Column::Partner => Ok(partners(text)),
            _ => Ok(text.replace("\r\n", "\n")),
        }
    }

    fn item_mark(&self, name: &str, text: &str) -> Result<String, OverridesFlaw> {
        let mark = number(text)?;
        match self.items.iter().find(|item| item.name == name) {
            Some(item) if !(0.0..=item.points).contains(&mark) => Err(OverridesFlaw::OutOfRange {
                item: item.clone(),
                mark,
            }),
            _ => Ok(mark.to_string()),
        }
    }

    /// The way from the results folder. Files that the record has need not be there any more.
    fn path(&self, text: &str) -> Result<String, OverridesFlaw> {
        let name = text.replace('\\', "/");
        let places = self
            .folders
            .map(|folder| Source::within(folder, &name, self.out));
        let is_there = |place: &&Source| {
            let path = Path::new(&place.absolute);
            path.is_file() || path.is_dir()
        };
        let is_recorded =
            |place: &&Source| self.record.replacement(&place.from_the_results).is_some();
        match places
            .iter()
            .find(is_there)
            .or_else(|| places.iter().find(is_recorded))
        {
            Some(place) => Ok(place.from_the_results.clone()),
            None => Err(OverridesFlaw::NoSuchFiles(self.folders[0].join(name))),
        }
    }
}

fn number(text: &str) -> Result<f64, OverridesFlaw> {
    // Adding 0 turns -0 into 0.
    sheet::number(text)
        .map(|number| number + 0.0)
        .ok_or(OverridesFlaw::NotANumber(text.into()))
}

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

fn partners(text: &str) -> String {
    let mut ids: Vec<&str> = text
        .split([';', '；', '、', '，', ','])
        .map(str::trim)
        .collect();
    ids.retain(|id| !id.is_empty());
    ids.sort_unstable();
    ids.join(";")
}
