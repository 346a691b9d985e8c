//! Finds a problem by what the user typed: a folder, or the name of one that is in the binary.

use std::fs::File;
use std::io::{
    Read, {self},
};
use std::path::{MAIN_SEPARATOR, Path, PathBuf};
use std::sync::Arc;

use include_dir::{Dir, DirEntry, include_dir};
use npuzzle_core::Problem;
use npuzzle_core::problem::{Flaw, Folder, InMemory, MANIFEST, ProblemError};
use npuzzle_core::submission::archive;
use npuzzle_runner::cache::Paths;
use rayon::prelude::*;
use walkdir::WalkDir;

const MAX_FILES: usize = 400_000;

static BUNDLED: Dir = include_dir!("$BUNDLED_CASES");

pub fn open(name: &Path) -> Result<Problem, Vec<ProblemError>> {
    Problem::load(find(name).map_err(|error| vec![error])?, &Paths)
}

/// With the cases that have no flaw, unless the manifest has one, and with every flaw.
pub fn open_what_is_sound(name: &Path) -> (Option<Problem>, Vec<ProblemError>) {
    let mut errors = Vec::new();
    let problem =
        find(name).and_then(|found| Problem::load_what_is_sound(found, &Paths, &mut errors));
    (problem.map_err(|error| errors.push(error)).ok(), errors)
}

/// With the `[marking]` of a file of its own.
pub fn with_marking(problem: Problem, file: &Path) -> Result<Problem, ProblemError> {
    let name = file.file_name().unwrap_or_default().to_string_lossy();
    problem.with_marking(&OnDisk(file.with_file_name("")), &name)
}

pub fn all_bundled() -> Result<Vec<Problem>, Vec<ProblemError>> {
    let folders: Vec<_> = BUNDLED.dirs().map(bundled).collect();
    folders
        .into_par_iter()
        .map(|folder| Problem::load(folder, &Paths))
        .collect()
}

/// A folder counts only if it has a manifest, since students name their own after the problem.
fn find(name: &Path) -> Result<Arc<dyn Folder>, ProblemError> {
    if name.join(MANIFEST).exists() {
        return Ok(Arc::new(OnDisk(name.to_owned())));
    }
    if name.ends_with(MANIFEST) && name.is_file() {
        let parent = name.parent().filter(|parent| *parent != Path::new(""));
        return Ok(Arc::new(OnDisk(
            parent.unwrap_or(Path::new(".")).to_owned(),
        )));
    }
    if let Some(dir) = BUNDLED.dirs().find(|dir| dir.path() == name) {
        return Ok(bundled(dir));
    }
    let file = name.display().to_string();
    let likeness = |known: &str| strsim::jaro_winkler(known, &file.to_lowercase());
    let best = BUNDLED
        .dirs()
        .filter_map(|dir| dir.path().to_str())
        .max_by(|a, b| likeness(a).total_cmp(&likeness(b)));
    let flaw = match name.is_dir() {
        true => Flaw::NoManifest,
        false if name.is_file() && archive::is_zip(&file) => Flaw::IsAnArchive,
        false => Flaw::NoSuchProblem {
            similar: best.filter(|best| likeness(best) > 0.8),
        },
    };
    Err(ProblemError {
        file,
        line: None,
        flaw,
    })
}

fn bundled(dir: &'static Dir) -> Arc<dyn Folder> {
    let mut folder = InMemory {
        name: dir.path().display().to_string(),
        files: Default::default(),
    };
    let mut pending: Vec<&DirEntry> = dir.entries().iter().collect();
    while let Some(entry) = pending.pop() {
        pending.extend(entry.children());
        let name = name_within(dir.path(), entry.path());
        folder
            .files
            .extend(entry.as_file().map(|file| (name, file.contents().into())));
    }
    Arc::new(folder)
}

struct OnDisk(PathBuf);

impl Folder for OnDisk {
    fn name(&self) -> String {
        // `.` has a name only once it is resolved.
        let resolved = self.0.canonicalize().unwrap_or_default();
        self.0
            .file_name()
            .or(resolved.file_name())
            .unwrap_or_default()
            .display()
            .to_string()
    }

    fn path(&self) -> Option<&Path> {
        Some(&self.0)
    }

    fn has(&self, file: &str) -> bool {
        self.0.join(file).exists()
    }

    fn bytes(&self, file: &str, enough: u64) -> io::Result<Vec<u8>> {
        let (path, mut bytes) = (self.0.join(file), Vec::new());
        if !path.metadata()?.is_file() {
            return Err(io::Error::other("not a regular file"));
        }
        File::open(path)?.take(enough).read_to_end(&mut bytes)?;
        Ok(bytes)
    }

    fn top_level(&self) -> Vec<String> {
        let entries = self.0.read_dir().into_iter().flatten().flatten();
        entries
            .map(|entry| entry.file_name().to_string_lossy().into_owned())
            .collect()
    }

    fn list(&self, name: &str) -> Result<Vec<String>, Flaw> {
        let walk = WalkDir::new(self.0.join(name))
            .follow_links(true)
            .into_iter();
        let (mut names, is_there) = (Vec::new(), self.has(name));
        for entry in walk
            .filter_entry(|entry| !is_hidden(entry.path()))
            .take_while(|_| is_there)
        {
            let entry = entry.map_err(|error| Flaw::Unreadable(error.to_string()))?;
            if names.len() == MAX_FILES {
                return Err(Flaw::TooManyFiles { max: MAX_FILES });
            }
            names.extend((!entry.file_type().is_dir()).then(|| name_within(&self.0, entry.path())));
        }
        Ok(names)
    }
}

fn name_within(root: &Path, path: &Path) -> String {
    path.strip_prefix(root)
        .unwrap_or(path)
        .to_string_lossy()
        .replace(MAIN_SEPARATOR, "/")
}

fn is_hidden(path: &Path) -> bool {
    let name = path.file_name().unwrap_or_default().to_string_lossy();
    name.starts_with('.') || name == "__MACOSX" || name == "__pycache__"
}
