//! What each course system must say of itself. The defaults suit work that was gathered by hand.

use std::collections::HashSet;
use std::hash::Hash;

use globset::GlobMatcher;
use npuzzle_core::Lang;

use crate::facts::hand_in::{HandIn, Received, Sender};
use crate::facts::label::NameLabel;
use crate::facts::origin::Origin;
use crate::facts::roster::{Roster, RosterRow};
use crate::facts::timing::Timing;
use crate::sheet::{Sheet, SheetRow, headers};

/// One folder of a download.
pub struct DownloadFolder<'f> {
    pub name: &'f str,
    pub entries: Vec<FolderEntry<'f>>,
    /// The systems of earlier downloads. For these, one latecomer's name is proof enough that the
    /// folder is theirs.
    pub expected: &'f [Origin],
    /// The ids of earlier downloads and the gradebook's cells, in lower case. They settle where a
    /// name ends and an id begins.
    pub known_ids: &'f HashSet<String>,
    /// Reads a file, given the index of its entry and its name within that. The name is empty if
    /// the entry is the file.
    pub text: &'f dyn Fn(usize, &str) -> Option<String>,
}

/// A file or folder that lies directly in a [`DownloadFolder`].
pub struct FolderEntry<'f> {
    pub name: String,
    pub is_folder: bool,
    /// The names of all that lies in a folder, at any depth.
    pub inside: Vec<&'f str>,
}

/// What a system makes of one entry.
#[derive(Clone)]
pub enum EntryMeaning {
    /// The system would not name anything so.
    Unknown,
    /// The system wrote it itself, as it does an index.
    Paperwork,
    /// It is work, with a label for each student whose it is.
    Work(Vec<NameLabel>),
}

/// A file of the system's own that could not be read, and without which no sender is known.
pub struct Unreadable {
    pub name: String,
    pub cause: String,
}

/// Where a sheet's students are: the index of its header row, and the column of their ids.
#[derive(Clone, Copy)]
pub struct StudentsPlace {
    pub header: usize,
    pub id_column: usize,
}

/// Where a gradebook says what a column is out of.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum MaximumPlace {
    /// A row above the students holds each column's maximum.
    OwnRow,
    /// This column holds the maximum.
    Column(usize),
    /// It may be in a row, in a column or in the header.
    Anywhere,
}

/// Gives a cause, and then what to do about it.
pub type Explanation = fn(Lang) -> (String, String);

/// One file of `feedback-upload.zip`.
pub struct FeedbackFile {
    pub name: String,
    pub bytes: Vec<u8>,
}

/// The files that are ready to go back, by their paths.
#[derive(Default)]
pub struct Uploads {
    /// The filled gradebook, if this system exported it.
    pub own_sheet: Option<String>,
    pub zip: Option<String>,
    /// The students to whom the sheet gives a mark of 0.
    pub zeros: Vec<String>,
    pub has_teams: bool,
}

/// A course system. Only the first three methods are required. The rest are in the order of the
/// work: a download, who sent it, the gradebook, and what goes back.
pub trait System: Sync {
    fn origin(&self) -> Origin;

    /// The name that messages give it.
    fn name(&self) -> &'static str;

    /// Gives one reading for each entry, in order, or none at all if the folder is not this
    /// system's.
    fn read(&self, folder: &DownloadFolder) -> Result<Vec<EntryMeaning>, Unreadable>;

    /// What the student called the file at the path `within` their folder. It is `None` if the
    /// system put the file there.
    fn own_name(&self, _label: &NameLabel, within: &str) -> Option<String> {
        Some(within.into())
    }

    /// Whether a name that was given by hand could look like this one of its own.
    fn could_be_by_chance(&self, _name: &str) -> bool {
        false
    }

    /// What the student called a file that the system may have renamed. `siblings` are the names of
    /// all their files in that download, and `entries` match the names that the instructor has
    /// asked for.
    fn original_name(&self, name: &str, _siblings: &[&str], _entries: &[GlobMatcher]) -> String {
        name.to_owned()
    }

    /// Whether a download leaves out earlier attempts. If so, two files in it are never two
    /// attempts.
    fn holds_only_the_last_attempt(&self) -> bool {
        false
    }

    /// Whether a download marks all late work, so that work with no mark is on time.
    fn flags_all_late_work(&self) -> bool {
        false
    }

    /// Whether a student has another id in each assignment.
    fn numbers_each_assignment_afresh(&self) -> bool {
        false
    }

    /// Whether the ids in its downloads are those of this roster. Some systems' ids are only in
    /// their downloads, and must not be taken for a sheet's.
    fn has_its_ids_in(&self, _roster: &Roster) -> bool {
        true
    }

    /// Whether work that bears a row's id is that student's.
    fn is_the_work_of(&self, _sender: &Sender, _row: &RosterRow) -> bool {
        true
    }

    /// Whether work under this name may be that of a group which the sheet's student is in.
    fn may_be_a_groups(&self, _sender: &Sender, _name_in_the_sheet: &str) -> bool {
        false
    }

    /// Whether this is the header of a gradebook that the system has exported.
    fn is_its_header(&self, _header: &SheetRow) -> bool {
        false
    }

    /// Finds the students in a sheet of its own, where their ids alone would not find them.
    /// `has_its_senders` says that some of the class's work came through this system.
    fn find_its_sheet(&self, _sheet: &Sheet, _has_its_senders: bool) -> Option<StudentsPlace> {
        None
    }

    /// What the system's ways can explain, when none of these hand-ins is on the gradebook.
    fn why_nobody_matches(&self, _hand_ins: &[&Received]) -> Option<Explanation> {
        None
    }

    /// Why the system could not take marks in this sheet of its own.
    fn objection_to(&self, _header: &SheetRow) -> Option<Explanation> {
        None
    }

    /// The header over the ids that its downloads have.
    fn id_header(&self) -> Option<&'static str> {
        None
    }

    /// The student's id in a cell of the column of ids. It is empty if the cell holds none.
    fn id_in<'c>(&self, cell: &'c str) -> &'c str {
        cell
    }

    /// The column of the students' names, for a sheet in which no header is known as theirs.
    fn name_column(&self, _header: &SheetRow, _id_column: usize) -> Option<usize> {
        None
    }

    fn team_column(&self, _header: &SheetRow) -> Option<usize> {
        None
    }

    /// The columns that may take the scores. `None` leaves that to the headers' words.
    /// `is_constant` says whether every student has the same number in a column.
    fn score_columns(
        &self,
        _titles: &[String],
        _is_constant: &dyn Fn(usize) -> bool,
    ) -> Option<Vec<usize>> {
        None
    }

    fn maximum_place(&self, _titles: &[String], _score_column: usize) -> MaximumPlace {
        MaximumPlace::Anywhere
    }

    /// Whether people may have given its sheet further rows of headers, or columns for other marks.
    fn has_a_free_layout(&self) -> bool {
        true
    }

    /// Whether its gradebook may be given a column that it did not export.
    fn takes_new_columns(&self) -> bool {
        true
    }

    /// The column for the feedback that goes with the scores. By default it is the only one whose
    /// header says so.
    fn comment_column(&self, titles: &[String], _score_column: usize) -> Option<usize> {
        match headers::columns_where(titles, headers::is_feedback)[..] {
            [only] => Some(only),
            _ => None,
        }
    }

    fn shows_comments_as_html(&self) -> bool {
        false
    }

    /// What its own sheet says of when each row's work came.
    fn timings(&self, _header: &SheetRow, _rows: &[&SheetRow]) -> Option<Vec<Timing>> {
        None
    }

    /// The files that bring this text to the student who sent `hand_ins`, and to no stranger.
    fn feedback_files(&self, _hand_ins: &[&Received], _feedback: &str) -> Vec<FeedbackFile> {
        Vec::new()
    }

    /// The name that its filled sheet must have within `feedback-upload.zip`, if it goes there.
    fn place_of_the_marks(&self, _hand_in: &HandIn) -> Option<String> {
        None
    }

    /// How to return the marks and the feedback, in the order that works.
    fn steps(&self, lang: Lang, uploads: &Uploads) -> Vec<String> {
        let Some(file) = &uploads.own_sheet else {
            return Vec::new();
        };
        vec![tr!(lang, grade_upload_the_marks, file)]
    }
}

/// Stands in for a system where people have named and gathered the work themselves.
pub struct ByHand;

impl System for ByHand {
    fn origin(&self) -> Origin {
        Origin::Plain
    }

    fn name(&self) -> &'static str {
        ""
    }

    fn read(&self, _: &DownloadFolder) -> Result<Vec<EntryMeaning>, Unreadable> {
        Ok(Vec::new())
    }
}

impl FeedbackFile {
    pub fn text(name: String, text: &str) -> Self {
        Self {
            name,
            bytes: text.into(),
        }
    }
}

impl DownloadFolder<'_> {
    /// Reads each entry as one student's work, if `label` gives it a label.
    pub fn read_each(
        &self,
        label: impl Fn(&FolderEntry) -> Option<NameLabel>,
    ) -> Vec<EntryMeaning> {
        self.entries
            .iter()
            .map(label)
            .map(EntryMeaning::from)
            .collect()
    }

    pub fn count_folders(&self) -> usize {
        self.entries.iter().filter(|entry| entry.is_folder).count()
    }

    pub fn knows(&self, id: &str) -> bool {
        self.known_ids.contains(&id.to_lowercase())
    }

    pub fn expects(&self, origin: Origin) -> bool {
        self.expected.contains(&origin)
    }
}

impl<'f> FolderEntry<'f> {
    /// The folders that lie directly in it. Each comes once for every name inside it.
    pub fn subfolders(&self) -> impl Iterator<Item = &'f str> {
        let paths = self.inside.iter().filter_map(|name| name.split_once('/'));
        paths.map(|(folder, _)| folder)
    }
}

impl From<Option<NameLabel>> for EntryMeaning {
    fn from(label: Option<NameLabel>) -> Self {
        match label {
            Some(label) => Self::Work(vec![label]),
            None => Self::Unknown,
        }
    }
}

/// How many different values there are. Systems count them to tell their own names from chance.
pub fn count_distinct<T: Eq + Hash>(values: impl Iterator<Item = T>) -> usize {
    values.collect::<HashSet<T>>().len()
}
