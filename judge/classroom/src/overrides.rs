//! The instructor's last word: a sheet with a row for each student it concerns. It is only read.

use std::collections::HashMap;
use std::path::{Path, PathBuf};

use globset::Glob;
use npuzzle_core::Digest;
use npuzzle_core::problem::total_points;

use crate::sheet::{self, Row, Workbook, folded};
use crate::student::match_ids;
use crate::{ClassError, ClassFlaw, ClassroomError, OverridesFlaw, Student};

pub const DEFAULT_NAME: &str = "overrides.csv";

const HEADERS: [(Column, &[&str]); 7] = [
    (Column::Id, &["id", "studentid", "学号"]),
    (Column::Name, &["name", "姓名"]),
    (Column::Score, &["score", "成绩", "分数"]),
    (Column::Adjustment, &["adjustment", "调整", "加减分"]),
    (Column::Entry, &["entry", "入口"]),
    (Column::Files, &["files", "文件"]),
    (Column::Reason, &["reason", "原因", "理由"]),
];

/// A column of these is meant to change marks, so it is not taken for notes.
const OTHER_WORDS: [(&str, &[&str]); 2] = [
    ("score", &["grade", "mark", "marks", "points", "total", "得分", "总分"]),
    ("adjustment", &["penalty", "bonus", "deduction", "扣分", "加分"]),
];

#[derive(Clone, Copy, PartialEq, Eq)]
enum Column {
    Id,
    Name,
    Score,
    Adjustment,
    Entry,
    Files,
    Reason,
    /// The instructor's own notes.
    Ignored,
}

#[derive(Clone, Debug, Default)]
pub struct Override {
    pub score: Option<f64>,
    pub adjustment: Option<f64>,
    pub entry: Option<Glob>,
    /// To be graded in place of what the student sent.
    pub files: Option<PathBuf>,
    pub reason: String,
}

#[derive(Default)]
pub struct Overrides {
    path: PathBuf,
    lines: Vec<Line>,
    pub ignored_columns: Vec<String>,
}

struct Line {
    number: usize,
    id: String,
    name: String,
    ruling: Override,
}

impl Override {
    /// `None` if what the student sent still decides their mark.
    pub fn digest_if_it_replaces_the_work(&self) -> Option<Digest> {
        let files = self.files.as_ref().and_then(|path| path.file_name());
        (self.score.is_some() || self.files.is_some())
            .then(|| Digest::of(&(self.score, files, &self.reason)))
    }

    /// An adjustment cannot make a score where there is none, nor take one below zero.
    pub fn applied_to(&self, earned: Option<f64>) -> Option<f64> {
        let adjusted = earned.map(|earned| (earned + self.adjustment.unwrap_or(0.0)).max(0.0));
        self.score.or(adjusted).map(|score| total_points([score].into_iter()))
    }
}

impl Overrides {
    pub fn read(path: &Path) -> Result<Self, ClassroomError> {
        let workbook = Workbook::open(path)?;
        let mut overrides = Self { path: path.to_owned(), ..Self::default() };
        for sheet in workbook.sheets.iter().filter(|sheet| !sheet.rows.is_empty()) {
            let has_id = |row: &Row| row.cells.iter().any(|cell| column(cell) == Some(Column::Id));
            let start = sheet.rows.iter().position(has_id);
            let start = start.ok_or_else(|| overrides.error(None, OverridesFlaw::NoHeader))?;
            let header = &sheet.rows[start];
            let columns =
                columns(header).map_err(|flaw| overrides.error(Some(header.number), flaw))?;
            let ignored =
                header.cells.iter().zip(&columns).filter(|(_, c)| **c == Some(Column::Ignored));
            overrides.ignored_columns.extend(ignored.map(|(name, _)| name.clone()));
            for row in &sheet.rows[start + 1..] {
                let line = read_line(path, &columns, row);
                let line = line.map_err(|flaw| overrides.error(Some(row.number), flaw))?;
                overrides.lines.push(line);
            }
        }
        Ok(overrides)
    }

    pub fn entry_for(&self, id: &str) -> Option<&Glob> {
        let lines = self.lines.iter().filter(|line| line.ruling.entry.is_some());
        lines
            .filter(|line| match_ids(&[id], &[&line.id]) == [Some(0)])
            .find_map(|line| line.ruling.entry.as_ref())
    }

    /// The ruling for each id, and the students whom only this file knows. An unknown id adds a
    /// student only together with a name, since it is more likely a slip.
    pub fn assign(
        &self,
        students: &[&Student],
    ) -> Result<(HashMap<String, Override>, Vec<Student>), ClassError> {
        let ids: Vec<_> = students.iter().map(|student| &*student.id).collect();
        let typed: Vec<_> = self.lines.iter().map(|line| &*line.id).collect();
        let (mut assigned, mut added) = (HashMap::new(), Vec::new());
        for (line, found) in self.lines.iter().zip(match_ids(&ids, &typed)) {
            let refuse = |flaw| Err(self.error(Some(line.number), flaw));
            let id = found.map_or(&*line.id, |index| ids[index]).to_owned();
            if let Some(first) = assigned.insert(id.clone(), line) {
                return refuse(OverridesFlaw::RepeatedId { id, first_line: first.number });
            }
            match found {
                Some(_) => {}
                None if line.name.is_empty() => return refuse(OverridesFlaw::UnknownId(id)),
                None => added.push(Student { id, name: line.name.clone(), ..Student::default() }),
            }
        }
        let rulings = assigned.into_iter().map(|(id, line)| (id, line.ruling.clone()));
        Ok((rulings.collect(), added))
    }

    fn error(&self, line: Option<usize>, flaw: OverridesFlaw) -> ClassError {
        ClassError { path: self.path.clone(), line, flaw: ClassFlaw::Overrides(flaw) }
    }
}

fn column(header: &str) -> Option<Column> {
    let header = folded(header).replace(['_', '-'], "");
    HEADERS.iter().find(|(_, names)| names.contains(&&*header)).map(|(column, _)| *column)
}

/// A misspelt header is refused, since its column would otherwise change nothing, unnoticed.
fn columns(header: &Row) -> Result<Vec<Option<Column>>, OverridesFlaw> {
    let mut columns = Vec::new();
    for cell in &header.cells {
        match column(cell) {
            None if !cell.is_empty() => match meant_column(cell) {
                Some(like) => {
                    return Err(OverridesFlaw::MisspeltColumn { found: cell.clone(), like });
                }
                None => columns.push(Some(Column::Ignored)),
            },
            known @ Some(_) if columns.contains(&known) => {
                return Err(OverridesFlaw::RepeatedColumn(cell.clone()));
            }
            found => columns.push(found),
        }
    }
    Ok(columns)
}

/// The known header that an unknown one may be meant for.
fn meant_column(header: &str) -> Option<&'static str> {
    let header = folded(header).replace(['_', '-'], "");
    let is_near = |known: &&str| {
        let slips = if known.chars().count() > 5 { 2 } else { 1 };
        // A Chinese header has two characters, so one slip is half of it.
        let starts_alike = known.is_ascii() || known.chars().next() == header.chars().next();
        starts_alike && strsim::osa_distance(known, &header) <= slips
            || header.len() >= 3 && known.starts_with(&header)
    };
    let changes_marks = |column| matches!(column, Column::Score | Column::Adjustment);
    let known =
        HEADERS.iter().flat_map(|&(column, names)| names.iter().map(move |&name| (column, name)));
    let mut near = known.filter(|&(column, name)| {
        column != Column::Id && is_near(&name) || changes_marks(column) && header.contains(name)
    });
    let other = OTHER_WORDS.iter().find(|(_, words)| words.contains(&&*header));
    near.next().map(|(_, name)| name).or(other.map(|&(name, _)| name))
}

fn read_line(path: &Path, columns: &[Option<Column>], row: &Row) -> Result<Line, OverridesFlaw> {
    let has_no_header = |index: &usize| columns.get(*index).is_none_or(Option::is_none);
    let mut strays = (0..row.cells.len()).filter(has_no_header).map(|index| row.cell(index));
    if let Some(stray) = strays.find(|cell| !cell.is_empty()) {
        return Err(OverridesFlaw::StrayCell(stray.into()));
    }
    let cell = |wanted| {
        let index = columns.iter().position(|column| *column == Some(wanted))?;
        Some(row.cell(index)).filter(|text| !text.is_empty())
    };
    let number = |text: &str| sheet::number(text).ok_or(OverridesFlaw::NotANumber(text.into()));
    let glob = |text: &str| {
        Glob::new(&text.replace('\\', "/"))
            .map_err(|error| OverridesFlaw::BadGlob(error.to_string()))
    };
    let beside = |name: &str| path.with_file_name("").join(name.replace('\\', "/"));
    let ruling = Override {
        score: cell(Column::Score).map(number).transpose()?,
        adjustment: cell(Column::Adjustment).map(number).transpose()?,
        entry: cell(Column::Entry).map(glob).transpose()?,
        files: cell(Column::Files).map(beside),
        reason: cell(Column::Reason).unwrap_or_default().into(),
    };
    let is_signed = |text: &&str| ruling.score < Some(0.0) || folded(text).starts_with('+');
    if let Some(text) = cell(Column::Score).filter(is_signed) {
        return Err(OverridesFlaw::SignedScore(text.into()));
    }
    if ruling.score.is_some() && ruling.adjustment.is_some() {
        return Err(OverridesFlaw::ScoreAndAdjustment);
    }
    if let Some(files) = ruling.files.as_ref().filter(|files| !files.is_file() && !files.is_dir()) {
        return Err(OverridesFlaw::NoSuchFiles(files.clone()));
    }
    let id = cell(Column::Id).ok_or(OverridesFlaw::NoId)?.into();
    Ok(Line { number: row.number, id, name: cell(Column::Name).unwrap_or_default().into(), ruling })
}
