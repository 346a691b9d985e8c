//! Adds what the command gives to the record, in memory. Everything that can be checked before a
//! program runs is checked here, so that a slip in a sheet costs seconds and leaves nothing behind.

mod keeping;
mod losses;
mod replacements;
mod withdrawals;

use std::collections::HashSet;
use std::path::{Path, PathBuf};

use npuzzle_core::problem::MANIFEST;
use npuzzle_core::{Digest, Problem};

use crate::folder::previous::Previous;
use crate::folder::record::{Author, Event, Medium, Record, Source};
use crate::folder::store::{
    Store, {self},
};
use crate::folder::{assignment, out_folder};
use crate::input::gradebook::{
    Gradebook, {self},
};
use crate::input::intake::{Clues, Intake};
use crate::input::notices::Notices;
use crate::input::overrides::{
    GivenSheet, {self},
};
use crate::input::{marking_rules, migration};
use crate::students::resolve::{
    Matcher, Resolved, {self},
};
use crate::students::student::Student;
use crate::{ClassError, ClassFlaw, ClassroomError, Request};
pub use keeping::keep_the_files;
use losses::Losses;

pub struct Plan {
    pub record: Record,
    pub intake: Intake,
    /// The paths of the replacement files that the record is to keep.
    pub replacements: Vec<PathBuf>,
    pub resolved: Resolved,
    pub gradebook: Option<Gradebook>,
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
        let items = &problem.marking.items;
        let previous = open_the_folder(problem, request, store)?;
        let mut record = Record::read(store);
        let mut losses = Losses::of(&record, previous.as_ref());
        withdrawals::apply(&mut record, &mut losses, request)?;

        let read = |path: &PathBuf| GivenSheet::read(path, items, &record, out);
        let sheets = request
            .override_sheets()
            .iter()
            .map(read)
            .collect::<Result<Vec<_>, _>>()?;
        let open = |(path, choices): &(PathBuf, _)| {
            gradebook::OpenGradebook::read(path, Clone::clone(choices))
        };
        let opened = request.gradebook.as_ref().map(open).transpose()?;
        let intake = read_the_download(problem, request, store, &record, opened.as_ref())?;

        let medium = if request.download.is_dir() {
            Medium::Folder
        } else {
            Medium::Archive
        };
        let source = Source::of(&request.download, out);
        let download = intake.as_an_entry();
        let copy_of = record.original_of(&source, &download);
        let lost_place = losses.place_of(&source, &record);
        let mut new_download = record.add_download(source.clone(), medium, download);
        if let (Some(_), Some(place)) = (new_download, lost_place) {
            record.put_back(place);
            new_download = None;
        }
        losses.check_the_downloads(&mut record, request, store, &intake)?;

        let gradebook = opened
            .map(|it| it.for_the_class(&record.hand_ins()))
            .transpose()?;
        if let Some((gradebook, (path, _))) = gradebook.as_ref().zip(request.gradebook.as_ref()) {
            record.add_roster(Source::of(path, out), &gradebook.roster, new_download);
        }
        let shared_numbers = overrides::record_all(&mut record, &sheets, items, new_download)?;
        if request.drop_absent {
            drop_the_absent(&mut record, source, &intake, problem);
        }
        let resolved = resolve::students(&record, items);
        let replacements = replacements::add(&mut record, &resolved.students, &sheets, out);
        losses.check_the_rest(
            &mut record,
            request,
            store,
            &resolved.students,
            previous.as_ref(),
        )?;

        check_the_marks_can_be_given(problem, request, &resolved.students, gradebook.as_ref())?;
        let notices = Notices {
            passed_over: intake.passed_over.clone(),
            copy_of: copy_of.filter(|_| new_download.is_none()),
            ignored_columns: sheets
                .iter()
                .flat_map(|sheet| sheet.own_columns.clone())
                .collect(),
            changed_sheets: changed_sheets(&record, out),
            has_unread_overrides: has_unread_overrides(&record, out),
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
    let Request { download, out, .. } = request;
    if out
        .canonicalize()
        .is_ok_and(|out| download.canonicalize().is_ok_and(|it| it == out))
    {
        return Err(ClassError::new(out, ClassFlaw::OutIsTheClass).into());
    }
    migration::migrate(out, store)?;
    assignment::check_is_the_same(problem, out, store)?;
    let previous = Previous::read(out);
    let rules_file = request.marking.as_deref();
    marking_rules::check_none_are_dropped(problem, rules_file, out, previous.as_ref())?;
    let is_ours = previous.is_some() || out.join(store::FOLDER).is_dir();
    out_folder::check_nothing_in_the_way(out, is_ours, &inputs(request))?;
    Ok(previous)
}

/// The instructor's own files that the command reads.
fn inputs(request: &Request) -> Vec<PathBuf> {
    let mut inputs = request.override_sheets();
    inputs.extend(request.gradebook.as_ref().map(|(path, _)| path.clone()));
    inputs.extend(marking_rules::file(
        request.marking.as_deref(),
        &request.out,
    ));
    inputs
}

fn read_the_download(
    problem: &Problem,
    request: &Request,
    store: &Store,
    record: &Record,
    gradebook: Option<&gradebook::OpenGradebook>,
) -> Result<Intake, ClassroomError> {
    let inputs = inputs(request);
    let mut own_files: Vec<&Path> = inputs.iter().map(PathBuf::as_path).collect();
    own_files.extend(problem.path());
    own_files.push(&request.out);

    let mut roster = gradebook
        .map(|it| it.roster_by_its_headers())
        .unwrap_or_default();
    if roster.rows.is_empty() {
        roster = record.roster().cloned().unwrap_or_default();
    }
    let matcher = Matcher::new(&roster);
    let cells = gradebook.iter().flat_map(|gradebook| gradebook.cells());
    let rows_borne_by = |name: &str| {
        if roster.rows.is_empty() {
            Vec::new()
        } else {
            matcher.rows_borne_by(name)
        }
    };
    let clues = Clues {
        own_files: &own_files,
        store,
        earlier: &record.hand_ins(),
        listed_ids: cells.chain(roster.rows.iter().map(|row| &row.id)).collect(),
        rows_borne_by: &rows_borne_by,
    };
    Intake::open(&request.download, &clues)
}

/// Sets aside the hand-ins of everyone who has none in this download.
fn drop_the_absent(record: &mut Record, source: Source, intake: &Intake, problem: &Problem) {
    let given: HashSet<&Digest> = intake.hand_ins.iter().map(|hand_in| &hand_in.id).collect();
    let mut staying = HashSet::new();
    for student in resolve::students(record, &problem.marking.items).students {
        let ids: Vec<Digest> = student
            .all_hand_ins()
            .iter()
            .map(|it| it.hand_in.id.clone())
            .collect();
        if ids.iter().any(|id| given.contains(id)) {
            staying.extend(ids);
        }
    }
    let all = record
        .hand_ins()
        .into_iter()
        .map(|received| received.hand_in.id.clone());
    let absent: Vec<Digest> = all.filter(|id| !staying.contains(id)).collect();
    if !absent.is_empty() {
        record.add(source, Event::Dropped(absent));
    }
}

fn check_the_marks_can_be_given(
    problem: &Problem,
    request: &Request,
    students: &[Student],
    gradebook: Option<&Gradebook>,
) -> Result<(), ClassroomError> {
    if let Some(gradebook) = gradebook {
        let students: Vec<&Student> = students.iter().collect();
        let zeros = vec![Some(0.0); students.len()];
        gradebook.fill(&students, &zeros, problem.max_mark(), &|_| String::new())?;
    }
    let manifest = problem.path().unwrap_or(Path::new("")).join(MANIFEST);
    let rules_file = marking_rules::file(request.marking.as_deref(), &request.out);
    let hand_ins = students.iter().flat_map(|student| &student.hand_ins);
    let times = hand_ins.filter_map(|received| received.timing.at);
    Ok(marking_rules::check_times_compare(
        &problem.marking,
        times,
        &rules_file.unwrap_or(manifest),
    )?)
}

/// The sheet in the results folder is read by itself only where no other is given.
fn has_unread_overrides(record: &Record, out: &Path) -> bool {
    let path = out.join(overrides::DEFAULT_NAME);
    let source = Source::of(&path, out);
    path.exists()
        && !record
            .entries()
            .iter()
            .any(|entry| entry.source.is_same_as(&source))
}

/// The sheets that count, and whose files now hold something that the record has not seen.
fn changed_sheets(record: &Record, out: &Path) -> Vec<String> {
    let sheets = record.sheets();
    let mut changed = Vec::new();
    for (entry, sheet) in sheets
        .iter()
        .filter(|(_, it)| it.author != Author::EarlierRelease)
    {
        let is_the_last = !sheets.iter().any(|(later, _)| {
            later.number > entry.number && later.source.is_same_as(&entry.source)
        });
        // The judge looks after its own sheet for Excel, and says when that has been filled in.
        if !is_the_last || entry.source.from_the_results == out_folder::MARKING_SHEET {
            continue;
        }
        let now = entry
            .source
            .find(out)
            .and_then(|path| store::digest_of_file(&path));
        if now.is_some_and(|now| now != sheet.bytes) {
            changed.push(entry.source.typed.clone());
        }
    }
    changed
}
