//! Adds what the command gives to the record, in memory. Everything that can be checked before a
//! program runs is checked here, so that a slip in a sheet costs seconds and leaves nothing behind.

mod downloads;
mod keeping;
mod losses;
mod replacements;
mod withdrawals;

use std::path::{Path, PathBuf};

use npuzzle_core::Problem;
use npuzzle_core::problem::{Item, MANIFEST};

pub use keeping::keep_the_files;

use crate::folder::out_folder::FolderUse;
use crate::folder::previous::Previous;
use crate::folder::record::{GivenPath, Record};
use crate::folder::store::{self, Store};
use crate::folder::{assignment, out_folder};
use crate::input::gradebook::{Gradebook, OpenGradebook, StudentsScore};
use crate::input::intake::Intake;
use crate::input::notices::{self, Notices};
use crate::input::overrides::{self, GivenSheet};
use crate::input::{marking_rules, migration};
use crate::students::resolve::{self, Resolved};
use crate::students::student::Student;
use crate::{ClassError, ClassFlaw, ClassroomError, Request};
use losses::Losses;

pub struct Plan {
    /// The record with this command's entries, which are not saved yet.
    pub record: Record,
    pub intake: Intake,
    /// The paths of the replacement files that the record is to keep.
    pub replacements: Vec<PathBuf>,
    pub resolved: Resolved,
    pub gradebook: Option<Gradebook>,
    /// The last results, if the folder has any.
    pub previous: Option<Previous>,
    pub notices: Notices,
}

impl Plan {
    pub fn make(
        problem: &Problem,
        request: &Request,
        store: &Store,
    ) -> Result<Self, ClassroomError> {
        let out = &request.out;
        let rules = &problem.marking;
        let previous = open_the_folder(problem, request, store)?;
        let mut record = Record::read(store);
        let mut losses = Losses::of(&record, previous.as_ref());
        withdrawals::apply(&mut record, &mut losses, request)?;

        // Read all that the command gives.
        let sheets = read_the_overrides(request, &rules.items, &record)?;
        let open_gradebook = open_the_gradebook(request)?;
        let intake = downloads::read(problem, request, store, &record, open_gradebook.as_ref())?;

        // Add it to the record: the download, then the roster, and then the decisions.
        let added = downloads::add(&mut record, &intake, request, &losses);
        losses.check_the_downloads(&mut record, request, store, &intake)?;
        let gradebook = add_the_roster(&mut record, open_gradebook, out, added.new_entry)?;
        let shared_numbers = overrides::record_all(&mut record, &sheets, rules, added.new_entry)?;
        if request.drop_absent {
            downloads::drop_the_absent(&mut record, &intake, request, rules);
        }

        // Work out the students, and check that each can be given a mark.
        let resolved = resolve::students(&record, rules);
        let students = &resolved.students;
        let replacements = replacements::add(&mut record, students, &sheets, out);
        losses.check_the_rest(&mut record, request, store, students, previous.as_ref())?;
        if let Some(gradebook) = &gradebook {
            check_it_can_be_filled(gradebook, problem, students)?;
        }
        check_lateness_can_be_counted(problem, request, students)?;

        let notices = Notices {
            passed_over: intake.passed_over.clone(),
            copy_of: added.copy_of,
            ignored_columns: notices::ignored_columns(&sheets),
            changed_sheets: notices::changed_sheets(&record, out),
            has_unread_overrides: notices::has_unread_overrides(&record, out),
            shared_numbers,
            ..Notices::default()
        };
        Ok(Self {
            record,
            intake,
            replacements,
            resolved,
            gradebook,
            previous,
            notices,
        })
    }
}

/// Gives the last results, once it is clear that the folder is this assignment's.
fn open_the_folder(
    problem: &Problem,
    request: &Request,
    store: &Store,
) -> Result<Option<Previous>, ClassroomError> {
    let out = &request.out;
    if is_the_same_folder(out, &request.download) {
        return Err(ClassError::new(out, ClassFlaw::OutIsTheClass).into());
    }
    migration::migrate(out, store)?;
    assignment::check_is_the_same(problem, out, store)?;
    let previous = Previous::read(out);
    if request.marking.is_none()
        && let Some(previous) = &previous
    {
        marking_rules::check_none_are_dropped(&problem.marking, previous, out)?;
    }
    let folder_use = if previous.is_some() || out.join(store::FOLDER).is_dir() {
        FolderUse::Repeated
    } else {
        FolderUse::First
    };
    out_folder::check_nothing_in_the_way(out, folder_use, &request.own_files())?;
    Ok(previous)
}

fn is_the_same_folder(one: &Path, other: &Path) -> bool {
    match (one.canonicalize(), other.canonicalize()) {
        (Ok(one), Ok(other)) => one == other,
        _ => false,
    }
}

fn read_the_overrides(
    request: &Request,
    items: &[Item],
    record: &Record,
) -> Result<Vec<GivenSheet>, ClassroomError> {
    let mut sheets = Vec::new();
    for path in request.override_sheets() {
        sheets.push(GivenSheet::read(&path, items, record, &request.out)?);
    }
    Ok(sheets)
}

fn open_the_gradebook(request: &Request) -> Result<Option<OpenGradebook>, ClassroomError> {
    let Some((path, choices)) = &request.gradebook else {
        return Ok(None);
    };
    Ok(Some(OpenGradebook::read(path, choices.clone())?))
}

/// Finds the class in the gradebook, if one was given, and adds its roster to the record.
/// `new_download` is the entry of a download that the same command has added.
fn add_the_roster(
    record: &mut Record,
    gradebook: Option<OpenGradebook>,
    out: &Path,
    new_download: Option<u32>,
) -> Result<Option<Gradebook>, ClassError> {
    let Some(gradebook) = gradebook else {
        return Ok(None);
    };
    let source = GivenPath::of(gradebook.path(), out);
    let gradebook = gradebook.for_the_class(&record.hand_ins())?;
    record.add_roster(source, &gradebook.roster, new_download);
    Ok(Some(gradebook))
}

/// A trial with a zero for everyone finds any cell that cannot be changed, such as a formula.
fn check_it_can_be_filled(
    gradebook: &Gradebook,
    problem: &Problem,
    students: &[Student],
) -> Result<(), ClassroomError> {
    let mut zeros = Vec::new();
    for student in students {
        zeros.push(StudentsScore {
            student,
            score: Some(0.0),
            comment: Box::new(String::new),
        });
    }
    gradebook.fill(&zeros, problem.max_mark())?;
    Ok(())
}

fn check_lateness_can_be_counted(
    problem: &Problem,
    request: &Request,
    students: &[Student],
) -> Result<(), ClassError> {
    let rules_file = match request.marking_file() {
        Some(file) => file,
        None => problem.path().unwrap_or(Path::new("")).join(MANIFEST),
    };
    let hand_ins = students.iter().flat_map(|student| &student.hand_ins);
    let times = hand_ins.filter_map(|received| received.timing.at);
    marking_rules::check_times_compare(&problem.marking, times, &rules_file)
}
