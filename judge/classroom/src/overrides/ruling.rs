//! What the overrides say of one student.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

use globset::Glob;
use npuzzle_core::Digest;
use npuzzle_core::problem::Item;

use super::columns::Column;
use crate::OverridesFlaw;
use crate::sheet::{self, Row, folded};

const MAX_DAYS_LATE: f64 = 9999.0;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Override {
    pub score: Option<f64>,
    pub adjustment: Option<f64>,
    pub days_late: Option<u32>,
    /// Those that are marked, by name.
    pub items: BTreeMap<String, f64>,
    pub entry: Option<Glob>,
    /// To be graded in place of what the student sent.
    pub files: Option<PathBuf>,
    pub reason: String,
    /// The instructor's own, by header. They change nothing, and are kept for the next sheet.
    pub notes: BTreeMap<String, String>,
    /// For each column that a marker has changed in the page, what it held before.
    pub replaces: BTreeMap<String, String>,
}

/// A sheet's header, and where the `files` of its rows are looked for.
pub struct Layout<'l> {
    pub header: &'l Row,
    pub columns: &'l [Option<Column>],
    pub items: &'l [Item],
    pub folders: [&'l Path; 2],
}

impl Layout<'_> {
    pub fn cell<'r>(&self, row: &'r Row, wanted: Column) -> Option<&'r str> {
        let index = self.columns.iter().position(|column| *column == Some(wanted))?;
        Some(row.cell(index)).filter(|text| !text.is_empty())
    }
}

impl Override {
    pub(super) fn read(layout: &Layout, row: &Row) -> Result<Self, OverridesFlaw> {
        let cell = |wanted| layout.cell(row, wanted);
        let number = |text: &str| sheet::number(text).ok_or(OverridesFlaw::NotANumber(text.into()));
        let days = |text: &str| {
            let is_whole = |days: &f64| days.fract() == 0.0 && (0.0..=MAX_DAYS_LATE).contains(days);
            let days = sheet::number(text.trim_end_matches('天')).filter(is_whole);
            days.map(|days| days as u32).ok_or(OverridesFlaw::NotDays(text.into()))
        };
        let glob = |text: &str| {
            Glob::new(&text.replace('\\', "/"))
                .map_err(|error| OverridesFlaw::BadGlob(error.to_string()))
        };
        let path = |name: &str| {
            let paths = layout.folders.map(|folder| folder.join(name.replace('\\', "/")));
            let found = paths.iter().find(|path| path.is_file() || path.is_dir());
            found.cloned().ok_or_else(|| OverridesFlaw::NoSuchFiles(paths[0].clone()))
        };
        let mut ruling = Self {
            score: cell(Column::Score).map(number).transpose()?,
            adjustment: cell(Column::Adjustment).map(number).transpose()?,
            days_late: cell(Column::DaysLate).map(days).transpose()?,
            entry: cell(Column::Entry).map(glob).transpose()?,
            files: cell(Column::Files).map(path).transpose()?,
            reason: cell(Column::Reason).unwrap_or_default().replace("\r\n", "\n"),
            replaces: cell(Column::Replaces)
                .and_then(|it| serde_json::from_str(it).ok())
                .unwrap_or_default(),
            ..Self::default()
        };
        for (index, text) in row.cells.iter().enumerate().filter(|(_, text)| !text.is_empty()) {
            match layout.columns.get(index).copied().flatten() {
                None => return Err(OverridesFlaw::StrayCell(text.clone())),
                Some(Column::Notes) => {
                    join(ruling.notes.entry(layout.header.cell(index).into()).or_default(), text)
                }
                Some(Column::Item(item)) => {
                    let (item, mark) = (&layout.items[item], number(text)?);
                    if !(0.0..=item.points).contains(&mark) {
                        return Err(OverridesFlaw::OutOfRange { item: item.clone(), mark });
                    }
                    ruling.items.insert(item.name.clone(), mark);
                }
                Some(_) => {}
            }
        }
        let is_signed = |text: &&str| ruling.score < Some(0.0) || folded(text).starts_with('+');
        if let Some(text) = cell(Column::Score).filter(is_signed) {
            return Err(OverridesFlaw::SignedScore(text.into()));
        }
        if ruling.score.is_some() && ruling.adjustment.is_some() {
            return Err(OverridesFlaw::ScoreAndAdjustment);
        }
        Ok(ruling)
    }

    /// Adds what another sheet says. Words are joined. The error is a column on which they disagree.
    pub(super) fn add(&mut self, other: &Self) -> Result<(), String> {
        fn agree<T: PartialEq + Clone>(
            own: &mut Option<T>,
            other: &Option<T>,
            column: &str,
        ) -> Result<(), String> {
            match other.as_ref().map(|other| *own.get_or_insert(other.clone()) == *other) {
                Some(false) => Err(column.into()),
                _ => Ok(()),
            }
        }
        let other = &mut other.clone();
        other.forget(&self.replaces);
        self.forget(&other.replaces);
        self.replaces.append(&mut other.replaces);
        agree(&mut self.score, &other.score, "score")?;
        agree(&mut self.adjustment, &other.adjustment, "adjustment")?;
        agree(&mut self.days_late, &other.days_late, "days_late")?;
        agree(&mut self.entry, &other.entry, "entry")?;
        let real = |ruling: &Self| ruling.files.as_ref().and_then(|path| path.canonicalize().ok());
        agree(&mut real(self), &real(other), "files")?;
        self.files = self.files.take().or(other.files.clone());
        for (name, mark) in &other.items {
            agree(&mut self.items.insert(name.clone(), *mark), &Some(*mark), name)?;
        }
        join(&mut self.reason, &other.reason);
        for (header, text) in &other.notes {
            join(self.notes.entry(header.clone()).or_default(), text);
        }
        if self.score.is_some() && self.adjustment.is_some() {
            return Err("score, adjustment".into());
        }
        Ok(())
    }

    /// Clears each cell that is as it was before another marker changed it.
    fn forget(&mut self, replaced: &BTreeMap<String, String>) {
        for (column, old) in replaced {
            let is_old = |value: &f64| sheet::number(old) == Some(*value);
            match &**column {
                "score" => _ = self.score.take_if(|score| is_old(score)),
                "adjustment" => _ = self.adjustment.take_if(|points| is_old(points)),
                "days_late" => _ = self.days_late.take_if(|days| is_old(&f64::from(*days))),
                "entry" => _ = self.entry.take_if(|entry| entry.glob() == old),
                "files" => _ = self.files.take_if(|path| !old.is_empty() && path.ends_with(old)),
                "reason" if self.reason == *old => self.reason.clear(),
                _ => self.items.retain(|item, mark| item != column || !is_old(mark)),
            }
        }
    }

    /// Whether it does more than give the marks that everyone gets.
    pub fn is_an_exception(&self) -> bool {
        self.score.or(self.adjustment).is_some() || self.entry.is_some() || self.files.is_some()
    }

    /// `None` if it would hold as well for new work.
    pub fn digest_if_it_rests_on_the_work(&self) -> Option<Digest> {
        let files = self.files.as_ref().and_then(|path| path.file_name());
        (self.score.is_some() || self.files.is_some())
            .then(|| Digest::of(&(self.score, files, &self.reason)))
            .or((self.days_late.is_some() || !self.items.is_empty())
                .then(|| Digest::of(&(self.days_late, &self.items, &self.reason))))
    }
}

/// Two sheets may have started from the same words.
fn join(own: &mut String, other: &str) {
    if other.contains(&**own) {
        *own = other.into();
    } else if !own.contains(other) {
        *own = format!("{own}\n{other}");
    }
}
