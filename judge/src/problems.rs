//! Finds a problem by what the user typed: a folder, or the name of one that is in the binary.

use std::path::Path;
use std::sync::Arc;

use include_dir::{Dir, DirEntry, include_dir};
use npuzzle_classroom::Request;
use npuzzle_core::Problem;
use npuzzle_core::problem::{Flaw, InMemory, MANIFEST, ProblemError, ProblemFolder};
use npuzzle_core::submission::archive;
use npuzzle_runner::cache::Paths;
use npuzzle_runner::disk::problem::{ProblemOnDisk, name_within, with_marking};
use rayon::prelude::*;

/// A bundled problem is suggested if its name is more like the typed one than this, out of 1.
const LEAST_LIKENESS: f64 = 0.8;

static BUNDLED: Dir = include_dir!("$BUNDLED_CASES");

/// This holds as much of a problem as could be read, and all that is wrong with it.
pub struct Salvaged {
    /// It has only the cases without a flaw. It is `None` if the manifest has one.
    pub problem: Option<Problem>,
    pub errors: Vec<ProblemError>,
}

pub fn open(name: &Path) -> Result<Problem, Vec<ProblemError>> {
    let folder = find(name).map_err(|error| vec![error])?;
    Problem::load(folder, &Paths)
}

/// Opens the problem with the rules of the request's marking file, if there is one.
pub fn open_for(name: &Path, request: &Request) -> Result<Problem, Vec<ProblemError>> {
    with_the_rules_of(open(name)?, request)
}

pub fn with_the_rules_of(
    problem: Problem,
    request: &Request,
) -> Result<Problem, Vec<ProblemError>> {
    match request.marking_file() {
        Some(file) => with_marking(problem, &file).map_err(|error| vec![error]),
        None => Ok(problem),
    }
}

/// Opens a bundled problem, even if a folder here has the same name.
pub fn open_bundled(name: &Path) -> Result<Problem, Vec<ProblemError>> {
    let Some(dir) = BUNDLED.dirs().find(|dir| dir.path() == name) else {
        return Err(vec![not_found(name)]);
    };
    Problem::load(bundled(dir), &Paths)
}

pub fn open_what_is_sound(name: &Path) -> Salvaged {
    let mut errors = Vec::new();
    let loaded =
        find(name).and_then(|folder| Problem::load_what_is_sound(folder, &Paths, &mut errors));
    let problem = match loaded {
        Ok(problem) => Some(problem),
        Err(error) => {
            errors.push(error);
            None
        }
    };
    Salvaged { problem, errors }
}

pub fn all_bundled() -> Result<Vec<Problem>, Vec<ProblemError>> {
    let folders: Vec<_> = BUNDLED.dirs().map(bundled).collect();
    folders
        .into_par_iter()
        .map(|folder| Problem::load(folder, &Paths))
        .collect()
}

/// A folder counts only if it has a manifest, since students name their own after the problem.
fn find(name: &Path) -> Result<Arc<dyn ProblemFolder>, ProblemError> {
    if name.join(MANIFEST).exists() {
        return Ok(Arc::new(ProblemOnDisk(name.to_owned())));
    }
    if name.ends_with(MANIFEST) && name.is_file() {
        let folder = match name.parent() {
            Some(parent) if parent != Path::new("") => parent,
            _ => Path::new("."),
        };
        return Ok(Arc::new(ProblemOnDisk(folder.to_owned())));
    }
    if let Some(dir) = BUNDLED.dirs().find(|dir| dir.path() == name) {
        return Ok(bundled(dir));
    }
    Err(not_found(name))
}

fn not_found(name: &Path) -> ProblemError {
    let file = name.display().to_string();
    let flaw = if name.is_dir() {
        Flaw::NoManifest
    } else if name.is_file() && archive::is_zip(&file) {
        Flaw::IsAnArchive
    } else {
        let similar = similar_bundled_name(&file);
        Flaw::NoSuchProblem { similar }
    };
    ProblemError {
        file,
        line: None,
        flaw,
    }
}

fn similar_bundled_name(typed: &str) -> Option<&'static str> {
    let typed = typed.to_lowercase();
    let likeness = |known: &str| strsim::jaro_winkler(known, &typed);
    BUNDLED
        .dirs()
        .filter_map(|dir| dir.path().to_str())
        .filter(|known| likeness(known) > LEAST_LIKENESS)
        .max_by(|a, b| likeness(a).total_cmp(&likeness(b)))
}

fn bundled(dir: &'static Dir) -> Arc<dyn ProblemFolder> {
    let mut folder = InMemory {
        name: dir.path().display().to_string(),
        files: Default::default(),
    };
    let mut pending: Vec<&DirEntry> = dir.entries().iter().collect();
    while let Some(entry) = pending.pop() {
        match entry {
            DirEntry::Dir(inner) => pending.extend(inner.entries()),
            DirEntry::File(file) => {
                let name = name_within(dir.path(), file.path());
                folder.files.insert(name, file.contents().into());
            }
        }
    }
    Arc::new(folder)
}
