//! What each course system must say of itself. The defaults suit work that was gathered by hand.

use std::collections::HashSet;

use crate::label::Label;
use crate::sheet::{Row, Sheet};
use crate::student::Timing;
use crate::{Origin, Student};

/// One folder of a download.
pub struct Folder<'f> {
    pub name: &'f str,
    pub entries: Vec<Entry<'f>>,
    /// The systems of earlier downloads. For these, one latecomer's name is proof enough.
    pub expected: &'f [Origin],
    /// In lower case, the ids of earlier downloads and the gradebook's cells. They settle where a name
    /// ends and an id begins.
    pub known_ids: &'f HashSet<String>,
    /// The text of a file, by the index of its entry and its name within that.
    pub text: &'f dyn Fn(usize, &str) -> Option<String>,
}

pub struct Entry<'f> {
    pub name: String,
    pub is_folder: bool,
    /// The names of all that lies in a folder, at any depth.
    pub inside: Vec<&'f str>,
}

#[derive(Clone)]
pub enum Reading {
    Unknown,
    /// The system's own, such as an index.
    Paperwork,
    /// With a label for each student whose it is.
    Work(Vec<Label>),
}

/// A file of the system's own, without which nobody is known.
pub struct Unreadable {
    pub name: String,
    pub cause: String,
}

/// Where a gradebook says what a column is out of.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum MaximumPlace {
    OwnRow,
    NextColumn,
    Anywhere,
}

pub trait System: Sync {
    fn origin(&self) -> Origin;

    fn name(&self) -> &'static str;

    /// One for each entry, or none at all if the folder is not this system's.
    fn read(&self, folder: &Folder) -> Result<Vec<Reading>, Unreadable>;

    /// What the student called a file of their folder. `None` if the system put it there.
    fn own_name(&self, _label: &Label, within: &str) -> Option<String> {
        Some(within.into())
    }

    /// Whether the download may hold several attempts, each of which is meant to be complete.
    fn has_whole_attempts(&self) -> bool {
        false
    }

    /// Whether its ids are only in its downloads, and must not be taken for a sheet's.
    fn has_private_ids(&self) -> bool {
        false
    }

    /// Whether a sheet that has none of its ids is matched by name unasked.
    fn is_matched_by_name(&self) -> bool {
        false
    }

    /// Whether work under this name may be that of a group which the sheet's student is in.
    fn may_be_a_groups(&self, _student: &Student, _name_in_the_sheet: &str) -> bool {
        false
    }

    fn is_its_header(&self, _header: &Row) -> bool {
        false
    }

    /// For a sheet of its own that ids alone do not match: for each row, the index of its student.
    fn identify(&self, _sheet: &Sheet, _students: &[&Student]) -> Option<Vec<Option<usize>>> {
        None
    }

    /// The header over the ids that its downloads have.
    fn id_header(&self) -> Option<&'static str> {
        None
    }

    fn id_in<'c>(&self, cell: &'c str) -> &'c str {
        cell
    }

    /// Those that may take the scores. `None` leaves that to the headers' words. `is_constant` says
    /// whether every student has one number in a column.
    fn score_columns(
        &self,
        _titles: &[String],
        _is_constant: &dyn Fn(usize) -> bool,
    ) -> Option<Vec<usize>> {
        None
    }

    fn maximum_place(&self) -> MaximumPlace {
        MaximumPlace::Anywhere
    }

    /// Whether its gradebook may be given a column that it did not export.
    fn takes_new_columns(&self) -> bool {
        true
    }

    fn comment_column(&self, titles: &[String], _score_column: usize) -> Option<usize> {
        let mut all = (0..titles.len()).filter(|&at| crate::headers::is_feedback(&titles[at]));
        all.next().filter(|_| all.next().is_none())
    }

    fn shows_comments_as_html(&self) -> bool {
        false
    }

    fn timing(&self, _header: &Row, _row: &Row) -> Option<Timing> {
        None
    }

    /// The files of `feedback-upload.zip` that bring this text to the student.
    fn feedback_files(&self, _student: &Student, _feedback: &str) -> Vec<(String, String)> {
        Vec::new()
    }
}

pub struct ByHand;

impl System for ByHand {
    fn origin(&self) -> Origin {
        Origin::Plain
    }

    fn name(&self) -> &'static str {
        ""
    }

    fn read(&self, _: &Folder) -> Result<Vec<Reading>, Unreadable> {
        Ok(Vec::new())
    }
}

impl Folder<'_> {
    pub fn knows(&self, id: &str) -> bool {
        self.known_ids.contains(&id.to_lowercase())
    }

    pub fn expects(&self, origin: Origin) -> bool {
        self.expected.contains(&origin)
    }
}

impl From<Option<Label>> for Reading {
    fn from(label: Option<Label>) -> Self {
        label.map_or(Self::Unknown, |label| Self::Work(vec![label]))
    }
}
