//! The files and folders at one level of a download.

use std::collections::HashSet;

use npuzzle_core::language::extension;
use npuzzle_core::submission::{archive, is_source};

use super::item::Item;
use crate::facts::label::Label;
use crate::{Origin, systems};

/// What an instructor keeps beside the submissions.
const SHEET_ENDINGS: [&str; 5] = ["csv", "ods", "tsv", "xls", "xlsx"];
const NOTE_ENDINGS: [&str; 9] = [
    "db", "htm", "html", "ini", "json", "log", "md", "toml", "txt",
];

#[derive(Default)]
pub struct Level {
    pub parts: Vec<Part>,
    pub passed_over: Vec<String>,
}

/// A file or a folder that one student sent.
#[derive(Clone)]
pub struct Part {
    pub name: String,
    pub label: Label,
    pub is_folder: bool,
    /// The sections or wrappers that it lies in.
    pub home: String,
    /// The name of the folder that it lies in, which may be the download itself.
    pub parent: String,
    /// With their names from within the folder. For a file, itself under an empty name.
    pub items: Vec<(String, Item)>,
}

/// Whether a folder that has come alone, with what lies inside it, is surely one student's.
pub type IsALatecomers<'a> = &'a dyn Fn(&Part, &Level) -> bool;

impl Level {
    /// The archives, if they are all that there is and bear no student's number.
    pub fn wrapping_archives(&self) -> Option<Vec<&Item>> {
        let is_a_wrapper = |part: &&Part| {
            !part.is_folder && archive::is_archive(&part.name) && !part.label.is_certain()
        };
        self.parts
            .iter()
            .map(|part| Some(&Some(part).filter(is_a_wrapper)?.items.first()?.1))
            .collect()
    }

    pub fn holds_students(&self) -> bool {
        self.most_are(Label::is_plainly_a_students)
    }

    pub fn is_surely_a_systems(&self) -> bool {
        let parts = self.parts.iter().filter(|part| part.may_hold_a_program());
        let is_sure = |part: &&Part| {
            let origin = part.label.origin;
            origin != Origin::Plain && !systems::of(origin).could_be_by_chance(&part.name)
        };
        2 * parts.clone().filter(is_sure).count() > parts.count()
    }

    pub fn most_are(&self, test: fn(&Label) -> bool) -> bool {
        let parts = self.parts.iter().filter(|part| part.may_hold_a_program());
        2 * parts.clone().filter(|part| test(&part.label)).count() > parts.count()
    }

    pub fn ids(&self) -> HashSet<&str> {
        let parts = self.parts.iter().filter(|part| part.may_hold_a_program());
        parts.map(|part| part.label.id.as_str()).collect()
    }
}

impl Part {
    pub fn may_hold_a_program(&self) -> bool {
        self.is_packed() || is_source(&self.name)
    }

    pub fn is_packed(&self) -> bool {
        self.is_folder || archive::is_archive(&self.name)
    }

    pub fn is_no_students(&self) -> bool {
        let ending = extension(&self.name);
        let is_paperwork = SHEET_ENDINGS.contains(&&*ending)
            || NOTE_ENDINGS.contains(&&*ending) && !self.label.has_a_number();
        ["", ".."].contains(&&*self.name)
            || !self.is_folder && is_paperwork && !self.label.is_certain()
    }
}
