//! Changes to the rules of marking. They go into the file that `grade` reads, whose comments and
//! other keys stay as they are.

use std::fs;
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use npuzzle_classroom::Request;
use npuzzle_classroom::input::marking_rules;
use npuzzle_core::base::text;
use npuzzle_core::problem::{InMemory, LineTable, Marking, tidied_toml};
use npuzzle_core::{Digest, Problem};
use serde::Deserialize;
use tempfile::NamedTempFile;
use toml_edit::{Array, DocumentMut, Item, Table, TableLike, Value, value};

use super::error::DeskError;
use crate::Error;
use crate::authoring::table_in;

/// A new line is named by this many words of its text, each of up to this many letters.
const NAME_WORDS: usize = 3;
const NAME_WORD_LETTERS: usize = 12;
const NAME_DIGEST_LENGTH: usize = 4;

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
pub enum RuleChange {
    AddLine(LineTable),
    EditLine(String, LineTable),
    RemoveLine(String),
    Void(String),
    Unvoid(String),
    Set(Settings),
}

/// A key that is left out stays as it is.
#[derive(Deserialize)]
pub struct Settings {
    items: Option<Vec<(String, f64)>>,
    /// An empty text takes the key out of the file, here and in the zone.
    due: Option<String>,
    time_zone: Option<String>,
    late_per_day: Option<f64>,
    adapted: Option<f64>,
}

/// The file of rules as a change would leave it.
pub struct ChangedFile {
    path: PathBuf,
    text: String,
}

impl RuleChange {
    /// Whether it leaves every mark as it is, so that the class need not be graded.
    pub fn changes_no_mark(&self) -> bool {
        matches!(self, Self::AddLine(line) if line.when.is_none())
    }

    /// `problem` has the rules as they are now, and so the file is known to be sound.
    pub fn applied(&self, problem: &Problem, request: &Request) -> Result<ChangedFile, Error> {
        let mut file = DocumentMut::new();
        let mut path = request.out.join(marking_rules::DEFAULT_NAME);
        if let Some(existing) = request.marking_file() {
            path = existing;
            file = read(&path).map_err(DeskError::file(&path))?;
        }
        let marking = table_in(file.as_table_mut(), "marking");
        match self {
            Self::AddLine(line) => set_line(marking, &new_name(line, &problem.marking), line),
            Self::EditLine(name, line) => set_line(marking, name, line),
            Self::RemoveLine(name) => {
                if table_in(marking, "rubric").remove(name).is_none() {
                    return Err(DeskError::LineOfTheProblem(name.clone()).into());
                }
            }
            Self::Void(name) => {
                let mut names = void_cases_but(problem, name);
                names.push(name);
                marking.insert("void", value(names));
            }
            Self::Unvoid(name) => {
                marking.insert("void", value(void_cases_but(problem, name)));
            }
            Self::Set(settings) => settings.write_into(marking),
        }
        let text = file.to_string();
        Ok(ChangedFile { path, text })
    }
}

impl ChangedFile {
    /// Lays its rules over those of a problem, which checks them. Nothing is written.
    pub fn over(&self, problem: Problem) -> Result<Problem, Error> {
        let name = marking_rules::DEFAULT_NAME;
        let folder = InMemory {
            name: String::new(),
            files: [(name.to_owned(), self.text.clone().into_bytes().into())].into(),
        };
        Ok(problem
            .with_marking(&folder, name)
            .map_err(|error| vec![error])?)
    }

    /// The file changes whole or not at all.
    pub fn save(&self) -> Result<(), DeskError> {
        let write = || -> io::Result<()> {
            // The file may be a link to one that several results folders share.
            let path = self.path.canonicalize().unwrap_or(self.path.clone());
            let folder = std::path::absolute(&path)?.with_file_name("");
            let builder = tempfile::Builder::new();
            let mut draft: NamedTempFile =
                builder.make_in(folder, |name| fs::File::create_new(name))?;
            draft.write_all(self.text.as_bytes())?;
            draft.as_file().sync_all()?;
            draft.persist(path)?;
            Ok(())
        };
        write().map_err(DeskError::file(&self.path))
    }
}

impl Settings {
    fn write_into(&self, marking: &mut dyn TableLike) {
        for (key, text) in [("due", &self.due), ("time_zone", &self.time_zone)] {
            match text.as_deref() {
                Some("") => set(marking, key, None),
                Some(text) => set(marking, key, Some(text.into())),
                None => {}
            }
        }
        for (key, percent) in [
            ("late_per_day", self.late_per_day),
            ("adapted", self.adapted),
        ] {
            if let Some(percent) = percent {
                set(marking, key, Some(number(percent)));
            }
        }
        if let Some(items) = &self.items {
            let mut table = Table::new();
            for (name, points) in items {
                table.insert(name, value(number(*points)));
            }
            marking.insert("items", table.into());
        }
    }
}

fn read(path: &Path) -> io::Result<DocumentMut> {
    let text = tidied_toml(&text::decode(&fs::read(path)?));
    text.parse().map_err(io::Error::other)
}

/// Without a value, it takes the key out. A comment beside the old value stays.
fn set(table: &mut dyn TableLike, key: &str, new: Option<Value>) {
    let Some(mut new) = new else {
        table.remove(key);
        return;
    };
    if let Some(old) = table.get_mut(key).and_then(Item::as_value_mut) {
        *new.decor_mut() = old.decor().clone();
        *old = new;
    } else {
        table.insert(key, value(new));
    }
}

fn set_line(marking: &mut dyn TableLike, name: &str, line: &LineTable) {
    let table = table_in(table_in(marking, "rubric"), name);
    set(table, "text", Some(line.text.as_str().into()));
    set(table, "item", line.item.as_deref().map(Value::from));
    set(table, "when", line.when.as_deref().map(Value::from));
    set(table, "points", line.points.map(number));
    set(table, "percent", line.percent.map(number));
}

/// A whole number is written without a point, as a person would write it.
fn number(number: f64) -> Value {
    if number.fract() == 0.0 {
        return (number as i64).into();
    }
    number.into()
}

/// The name ends in a digest of the text. So one that is still ticked after its line was removed does not
/// come to mean something else.
fn new_name(line: &LineTable, rules: &Marking) -> String {
    let text = line.text.to_lowercase();
    let mut words = Vec::new();
    for word in text.split(|character: char| !character.is_ascii_alphanumeric()) {
        if !word.is_empty() && words.len() < NAME_WORDS {
            words.push(&word[..word.len().min(NAME_WORD_LETTERS)]);
        }
    }
    if words.is_empty() {
        words.push("line");
    }
    let digest = Digest::of(&text);
    words.push(&digest.0[..NAME_DIGEST_LENGTH]);
    let stem = words.join("-");
    let mut name = stem.clone();
    let mut count = 1;
    while rules.line_called(&name).is_some() {
        count += 1;
        name = format!("{stem}-{count}");
    }
    name
}

fn void_cases_but(problem: &Problem, left_out: &str) -> Array {
    let mut names = Array::new();
    for case in problem.cases_to_run() {
        if case.is_void && case.name != left_out {
            names.push(&case.name);
        }
    }
    names
}
