//! Everything that can be checked before a program runs, so that a slip in a sheet costs seconds.

use std::collections::{BTreeMap, HashMap, HashSet};
use std::path::{Path, PathBuf};

use npuzzle_core::Problem;
use npuzzle_core::problem::MANIFEST;

use crate::gradebook::{Choices, Gradebook};
use crate::graded::Notices;
use crate::intake::Intake;
use crate::overrides::Overrides;
use crate::previous::Previous;
use crate::store::{self, Store};
use crate::student::StoredStudent;
use crate::timings::Timings;
use crate::{
    ClassError, ClassFlaw, ClassroomError, Override, Request, Student, assignment, later_download,
    marking_rules, out_folder,
};

pub struct Plan {
    pub intake: Intake,
    /// Graded before, and not in this download.
    pub kept: Vec<StoredStudent>,
    /// Graded before, and to be forgotten.
    pub dropped: Vec<StoredStudent>,
    /// Graded before, and in it, by id.
    pub returning: BTreeMap<String, StoredStudent>,
    /// Named only in the overrides.
    pub added: Vec<Student>,
    pub rulings: HashMap<String, Override>,
    pub timings: Timings,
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
        let Request { download, out, .. } = request;
        if out.canonicalize().is_ok_and(|out| download.canonicalize().is_ok_and(|d| d == out)) {
            return Err(ClassError::new(out, ClassFlaw::OutIsTheClass).into());
        }
        assignment::check_is_the_same(problem, out, store)?;
        let previous = Previous::read(out);
        let given = request.marking.as_deref();
        marking_rules::check_none_are_dropped(problem, given, out, previous.as_ref())?;
        let (sheets, rules_file) = (request.override_sheets(), marking_rules::file(given, out));
        let overrides = Overrides::read(&sheets, &problem.marking.items, out)?;
        let inputs = sheets.iter().chain(request.gradebook.as_ref().map(|(path, _)| path));
        let mut own: Vec<&Path> = inputs.chain(&rules_file).map(PathBuf::as_path).collect();

        let is_ours = previous.is_some() || out.join(store::FOLDER).is_dir();
        out_folder::check_nothing_in_the_way(out, is_ours, &own)?;
        own.extend(problem.path().into_iter().chain([&**out]));
        let entry_globs = |id: &str| {
            overrides.entry_for(id).map_or(request.entry_globs.clone(), |glob| vec![glob.clone()])
        };
        let open = |(path, choices): &(PathBuf, Choices)| Gradebook::open(path, choices.clone());
        let gradebook = request.gradebook.as_ref().map(open).transpose()?;
        let cells = Vec::from_iter(gradebook.iter().flat_map(Gradebook::cells));
        let mut stored = store.stored_students();
        let intake = Intake::open(download, &own, &entry_globs, store, &stored, &cells)?;
        for StoredStudent { student, .. } in stored.values_mut() {
            student.is_shared.get_or_insert_with(|| intake.shows_as_shared(&student.id));
        }

        let present: HashSet<&String> = intake.students().map(|student| &student.id).collect();
        let superseded = later_download::superseded(&intake, &stored);
        let is_present = |id: &String| present.contains(id) || superseded.contains(id);
        let is_partial = !request.drop_absent
            && later_download::check_no_marks_are_lost(
                out,
                store,
                previous.as_ref(),
                is_present,
                &stored,
            )?;
        let notices = Notices {
            passed_over: intake.passed_over.clone(),
            outranked: Vec::new(),
            newer_work: Vec::new(),
            changed_names: later_download::changed_names(out, &intake, &stored, is_partial)?,
            ignored_columns: overrides.ignored_columns.clone(),
        };
        let (returning, absent): (BTreeMap<_, _>, BTreeMap<_, _>) =
            stored.into_iter().partition(|(id, _)| present.contains(id));
        let (dropped, kept): (Vec<_>, Vec<_>) = (absent.into_values())
            .partition(|stored| request.drop_absent || superseded.contains(&stored.student.id));
        let mut students: Vec<&Student> =
            intake.students().chain(kept.iter().map(|stored| &stored.student)).collect();
        let (rulings, added) = overrides.assign(&students)?;
        students.extend(&added);

        if let Some(gradebook) = &gradebook {
            let zeros = vec![Some(0.0); students.len()];
            gradebook.fill(&students, &zeros, problem.max_mark(), &|_| String::new())?;
        }
        let timings = Timings::new(&students, gradebook.as_ref(), previous.as_ref());
        let times = students.iter().map(|student| timings.of(student));
        let manifest = || problem.path().unwrap_or(Path::new("")).join(MANIFEST);
        marking_rules::check_times_compare(
            &problem.marking,
            times.filter_map(|timing| timing.submitted_at),
            &rules_file.clone().unwrap_or_else(manifest),
        )?;
        Ok(Self {
            intake,
            kept,
            dropped,
            returning,
            added,
            rulings,
            timings,
            gradebook,
            previous,
            notices,
        })
    }
}
