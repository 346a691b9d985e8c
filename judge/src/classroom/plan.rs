//! Everything that can be checked before a program runs, so that a slip in a sheet costs seconds.

use std::collections::{BTreeMap, HashMap, HashSet};
use std::path::{Path, PathBuf};

use globset::Glob;

use super::gradebook::{Choices, Gradebook};
use super::intake::Intake;
use super::overrides::{self, Overrides};
use super::previous::Previous;
use super::store::{self, Store};
use super::student::Entrant;
use super::{ClassError, ClassFlaw, Override, Student, graded, newcomers, out_folder};
use crate::error::Error;
use crate::problem::Problem;

pub struct Request {
    pub download: PathBuf,
    pub out: PathBuf,
    pub entry_globs: Vec<Glob>,
    pub overrides: Option<PathBuf>,
    pub gradebook: Option<(PathBuf, Choices)>,
    pub drop_absent: bool,
}

pub struct Plan {
    pub intake: Intake,
    /// Graded before, and not in this download.
    pub absent: Vec<Entrant>,
    /// Graded before, and in it, by id.
    pub returning: BTreeMap<String, Entrant>,
    /// Named only in the overrides.
    pub added: Vec<Student>,
    pub rulings: HashMap<String, Override>,
    pub gradebook: Option<Gradebook>,
    pub previous: Option<Previous>,
}

impl Plan {
    pub fn make(problem: &Problem, request: &Request, store: &Store) -> Result<Self, Error> {
        let Request { download, out, .. } = request;
        if out.canonicalize().is_ok_and(|out| download.canonicalize().is_ok_and(|d| d == out)) {
            return Err(ClassError::new(out, ClassFlaw::OutIsTheClass).into());
        }
        let default = Some(out.join(overrides::DEFAULT_NAME)).filter(|path| path.exists());
        let overrides_path = request.overrides.clone().or(default);
        let overrides =
            overrides_path.as_deref().map(Overrides::read).transpose()?.unwrap_or_default();
        let sheets = overrides_path.iter().chain(request.gradebook.as_ref().map(|(path, _)| path));
        let mut own: Vec<&Path> = sheets.map(PathBuf::as_path).collect();

        let previous = Previous::read(out);
        let is_ours = previous.is_some() || out.join(store::FOLDER).is_dir();
        out_folder::check_nothing_in_the_way(out, is_ours, &own)?;
        own.extend(problem.path().into_iter().chain([&**out]));
        let entry_globs = |id: &str| {
            overrides.entry_for(id).map_or(request.entry_globs.clone(), |glob| vec![glob.clone()])
        };
        let intake = Intake::open(download, &own, &entry_globs)?;

        let stored = store.entrants();
        if !request.drop_absent {
            newcomers::check_no_marks_are_lost(
                out,
                store,
                previous.as_ref(),
                intake.students(),
                &stored,
            )?;
        }
        let present: HashSet<&String> = intake.students().map(|student| &student.id).collect();
        let (returning, absent): (BTreeMap<_, _>, _) =
            stored.into_iter().partition(|(id, _)| present.contains(id));
        let absent: Vec<Entrant> = absent.into_values().collect();
        let kept = absent.iter().map(|entrant| &entrant.student).filter(|_| !request.drop_absent);
        let mut students: Vec<&Student> = intake.students().chain(kept).collect();
        let (rulings, added) = overrides.assign(&students)?;
        students.extend(&added);

        let open = |(path, choices): &(PathBuf, Choices)| Gradebook::open(path, choices.clone());
        let gradebook = request.gradebook.as_ref().map(open).transpose()?;
        if let Some(gradebook) = &gradebook {
            gradebook.fill(
                &students,
                &vec![Some(0.0); students.len()],
                graded::max_score(problem),
            )?;
        }
        Ok(Self { intake, absent, returning, added, rulings, gradebook, previous })
    }
}
