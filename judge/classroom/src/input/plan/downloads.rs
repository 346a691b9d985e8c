//! Reads the command's download with the help of the record and the gradebook, and adds it to the
//! record.

use std::collections::HashSet;
use std::path::{Path, PathBuf};

use npuzzle_core::problem::Marking;
use npuzzle_core::{Digest, Problem};

use super::losses::Losses;
use crate::facts::roster::Roster;
use crate::folder::record::{Event, GivenPath, Medium, Record};
use crate::folder::store::Store;
use crate::input::gradebook::OpenGradebook;
use crate::input::intake::{Clues, Intake};
use crate::students::resolve::{self, Matcher};
use crate::{ClassroomError, Request};

/// What came of adding a download to the record.
pub struct AddedDownload {
    /// The number of its entry, if that is a new one at the end of the record.
    pub new_entry: Option<u32>,
    /// If it is not new, the other path under which the very same files were given.
    pub copy_of: Option<String>,
}

pub fn read(
    problem: &Problem,
    request: &Request,
    store: &Store,
    record: &Record,
    gradebook: Option<&OpenGradebook>,
) -> Result<Intake, ClassroomError> {
    let given_files = request.own_files();
    let mut own_files: Vec<&Path> = given_files.iter().map(PathBuf::as_path).collect();
    if let Some(problem_folder) = problem.path() {
        own_files.push(problem_folder);
    }
    own_files.push(&request.out);

    let roster = provisional_roster(record, gradebook);
    let mut listed_ids: Vec<&String> = roster.rows.iter().map(|row| &row.id).collect();
    // It is not known yet which of the gradebook's columns holds the ids.
    if let Some(gradebook) = gradebook {
        listed_ids.extend(gradebook.cells());
    }
    let matcher = Matcher::new(&roster);
    let rows_borne_by = |name: &str| {
        if roster.rows.is_empty() {
            return Vec::new();
        }
        matcher.rows_borne_by(name)
    };
    let clues = Clues {
        own_files: &own_files,
        store,
        earlier: &record.hand_ins(),
        listed_ids,
        rows_borne_by: &rows_borne_by,
    };
    Intake::open(&request.download, &clues)
}

/// The gradebook's true roster can be found only once the download has been read. Until then, its
/// headers give one, or else the record's last roster serves.
fn provisional_roster(record: &Record, gradebook: Option<&OpenGradebook>) -> Roster {
    if let Some(gradebook) = gradebook {
        let roster = gradebook.roster_by_its_headers();
        if !roster.rows.is_empty() {
            return roster;
        }
    }
    record.roster().cloned().unwrap_or_default()
}

/// A download that is given again in place of a lost one takes that one's place in the order.
pub fn add(
    record: &mut Record,
    intake: &Intake,
    request: &Request,
    losses: &Losses,
) -> AddedDownload {
    let source = GivenPath::of(&request.download, &request.out);
    let medium = if request.download.is_dir() {
        Medium::Folder
    } else {
        Medium::Archive
    };
    let download = intake.as_an_entry();
    let original = record.original_of(&source, &download);
    let lost_place = losses.place_of(&source, record);

    if let Some(number) = record.add_download(source, medium, download) {
        let Some(place) = lost_place else {
            return AddedDownload {
                new_entry: Some(number),
                copy_of: None,
            };
        };
        record.put_back(place);
    }
    AddedDownload {
        new_entry: None,
        copy_of: original,
    }
}

/// Sets aside the hand-ins of everyone who has none in this download.
pub fn drop_the_absent(record: &mut Record, intake: &Intake, request: &Request, rules: &Marking) {
    let given: HashSet<&Digest> = intake.hand_ins.iter().map(|hand_in| &hand_in.id).collect();
    let mut staying = HashSet::new();
    for student in resolve::students(record, rules).students {
        let hand_ins = student.all_hand_ins();
        if hand_ins
            .iter()
            .any(|received| given.contains(&received.hand_in.id))
        {
            staying.extend(hand_ins.iter().map(|received| received.hand_in.id.clone()));
        }
    }

    let mut absent = Vec::new();
    for received in record.hand_ins() {
        if !staying.contains(&received.hand_in.id) {
            absent.push(received.hand_in.id.clone());
        }
    }
    if !absent.is_empty() {
        let source = GivenPath::of(&request.download, &request.out);
        record.add(source, Event::Dropped(absent));
    }
}
