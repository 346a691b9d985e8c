//! The files and folders at one level of a download.

use std::collections::HashSet;

use npuzzle_core::language::extension;
use npuzzle_core::submission::{archive, is_source};

use super::item::{DownloadItem, NamedItem};
use crate::facts::label::NameLabel;
use crate::{Origin, systems};

/// The endings of the sheets that an instructor keeps beside the submissions.
const SHEET_ENDINGS: [&str; 5] = ["csv", "ods", "tsv", "xls", "xlsx"];
/// The endings of an instructor's notes. Such a file is a student's if its name has their number.
const NOTE_ENDINGS: [&str; 9] = [
    "db", "htm", "html", "ini", "json", "log", "md", "toml", "txt",
];

#[derive(Default)]
pub struct Level {
    pub parcels: Vec<Parcel>,
    /// The paths of the files that are no student's.
    pub passed_over: Vec<String>,
}

/// A file or a folder that one student may have sent. Once it has been read, it is a hand-in.
pub struct Parcel {
    pub name: String,
    pub label: NameLabel,
    pub is_folder: bool,
    /// The sections or wrappers that it lies in, each followed by `/`.
    pub home: String,
    /// The name of the folder that it lies in, which may be the download itself.
    pub parent: String,
    /// A folder's items are named from within it. A file has one item, whose name is empty.
    pub items: Vec<NamedItem>,
}

/// Says whether a folder that has come alone, with what lies inside it, is surely one student's.
pub type IsALatecomers<'a> = &'a dyn Fn(&Parcel, &Level) -> bool;

impl Level {
    /// The parcels that may hold a program. Only these say whether a level is one of students.
    pub fn programs(&self) -> impl Iterator<Item = &Parcel> {
        let parcels = self.parcels.iter();
        parcels.filter(|parcel| parcel.may_hold_a_program())
    }

    /// The archives, if they are all that there is and bear no student's number.
    pub fn wrapping_archives(&self) -> Option<Vec<&DownloadItem>> {
        let mut archives = Vec::new();
        for parcel in &self.parcels {
            let is_an_archive = !parcel.is_folder && archive::is_archive(&parcel.name);
            if !is_an_archive || parcel.label.is_certain() {
                return None;
            }
            archives.push(&parcel.items.first()?.item);
        }
        Some(archives)
    }

    pub fn holds_students(&self) -> bool {
        self.most_are(NameLabel::is_plainly_a_students)
    }

    /// Whether most of the programs have names that only a course system would give.
    pub fn is_surely_a_systems(&self) -> bool {
        self.most_programs(Parcel::is_surely_named_by_a_system)
    }

    /// Whether the labels of more than half of the programs pass the test.
    pub fn most_are(&self, test: fn(&NameLabel) -> bool) -> bool {
        self.most_programs(|parcel| test(&parcel.label))
    }

    fn most_programs(&self, test: impl Fn(&Parcel) -> bool) -> bool {
        let passing = self.programs().filter(|parcel| test(parcel)).count();
        2 * passing > self.programs().count()
    }

    /// The ids that the programs' names bear.
    pub fn ids(&self) -> HashSet<&str> {
        let programs = self.programs();
        programs.map(|parcel| parcel.label.id.as_str()).collect()
    }
}

impl Parcel {
    pub fn may_hold_a_program(&self) -> bool {
        self.is_packed() || is_source(&self.name)
    }

    /// Whether it is a folder or an archive, which may hold several files.
    pub fn is_packed(&self) -> bool {
        self.is_folder || archive::is_archive(&self.name)
    }

    pub fn is_named_by_hand(&self) -> bool {
        self.label.origin == Origin::Plain
    }

    fn is_surely_named_by_a_system(&self) -> bool {
        !self.is_named_by_hand() && !systems::of(self.label.origin).could_be_by_chance(&self.name)
    }

    /// Whether it is the instructor's paperwork, or has no name of its own.
    pub fn is_no_students(&self) -> bool {
        if self.name.is_empty() || self.name == ".." {
            return true;
        }
        if self.is_folder || self.label.is_certain() {
            return false;
        }
        let ending = extension(&self.name);
        let is_a_sheet = SHEET_ENDINGS.contains(&&*ending);
        let is_a_note = NOTE_ENDINGS.contains(&&*ending) && !self.label.has_a_number();
        is_a_sheet || is_a_note
    }

    /// The student's own name for it, without what a course system has put before that.
    pub fn own_name(&self) -> &str {
        if self.label.file.is_empty() && !self.is_folder {
            &self.name
        } else {
            &self.label.file
        }
    }
}
