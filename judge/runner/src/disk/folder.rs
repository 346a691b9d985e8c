//! Reads a submission that is a folder, and says which files of a folder are wanted.

use std::fs::File;
use std::path::Path;

use npuzzle_core::Obstacle;
use npuzzle_core::base::text;
use npuzzle_core::submission::clutter::{ENVIRONMENT_MARKS, belongs_to_a_neighbour, is_clutter};
use npuzzle_core::submission::{Files, is_source};
use walkdir::{DirEntry, WalkDir};

const KEPT_IN_MEMORY_BYTES: usize = 4 << 20;

/// Makes an empty set of files. A large archive that is added to it goes through a temporary file.
pub fn no_files_yet() -> Files {
    Files::spooling_to(|| Box::new(tempfile::spooled_tempfile(KEPT_IN_MEMORY_BYTES)))
}

pub fn read(root: &Path) -> Result<Files, Obstacle> {
    let mut files = no_files_yet();
    for found in walk(root, is_wanted_in_a_submission) {
        let (name, entry) = found.map_err(|error| Obstacle::Unreadable(error.to_string()))?;
        if entry.file_type().is_file() {
            let file = File::open(entry.path());
            let file = file.map_err(|error| Obstacle::Unreadable(format!("{name}: {error}")))?;
            files.add_or_unpack(name, file.metadata()?.len(), file)?;
        } else if entry.file_type().is_dir() {
            files.add_folder(name);
        } else if entry.path_is_symlink() && is_source(&name) {
            return Err(Obstacle::Symlink(name));
        }
    }
    // The folder may itself be a package, whose modules import each other by its name.
    let package = own_name(root);
    if files.imports_package(&package) && !root.join(&package).exists() {
        return Ok(files.renamed(|name| Some(format!("{package}/{name}"))));
    }
    Ok(files)
}

/// Gives the name that `folder` has in its parent, even if its path is `.`.
pub fn own_name(folder: &Path) -> String {
    let path = folder.canonicalize().unwrap_or_default();
    text::decode(path.file_name().unwrap_or_default().as_encoded_bytes())
}

/// Lists every file, folder and link that is wanted, with its name from `root`. A folder that is
/// not wanted is not entered.
pub fn walk(
    root: &Path,
    is_wanted: fn(&DirEntry) -> bool,
) -> impl Iterator<Item = Result<(String, DirEntry), walkdir::Error>> {
    let entries = WalkDir::new(root).min_depth(1).into_iter();
    entries.filter_entry(is_wanted).map(move |entry| {
        let entry = entry?;
        Ok((name_within(root, entry.path()), entry))
    })
}

/// Gives the way from `root` to `path` as text, with `/` between folders on every system.
pub fn name_within(root: &Path, path: &Path) -> String {
    let relative = path.strip_prefix(root).unwrap_or(path);
    let parts: Vec<String> = relative
        .iter()
        .map(|part| text::decode(part.as_encoded_bytes()))
        .collect();
    parts.join("/")
}

/// Says whether an entry of a class's download is to be read. Unlike in a submission, no folder is
/// left out for holding an environment or a problem, since it may be all that a student has sent.
pub fn is_wanted_in_a_class(entry: &DirEntry) -> bool {
    let name = entry.file_name().to_string_lossy();
    let has_neighbour = |mark: &str| entry.path().with_file_name(mark).exists();
    let is_results = entry.file_type().is_dir() && entry.path().join(".judge").exists();
    !is_clutter(&name) && !belongs_to_a_neighbour(&name, has_neighbour) && !is_results
}

fn is_wanted_in_a_submission(entry: &DirEntry) -> bool {
    is_wanted_in_a_class(entry)
        && !is_a_problems_starter(entry)
        && !is_an_environment_or_a_problem(entry)
}

fn is_a_problems_starter(entry: &DirEntry) -> bool {
    entry.file_name() == "starter" && entry.path().with_file_name("problem.toml").exists()
}

fn is_an_environment_or_a_problem(entry: &DirEntry) -> bool {
    if !entry.file_type().is_dir() {
        return false;
    }
    let holds = |name: &str| entry.path().join(name).exists();
    ENVIRONMENT_MARKS.into_iter().any(holds) || holds("problem.toml")
}
