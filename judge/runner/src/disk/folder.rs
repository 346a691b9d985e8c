//! A submission that is a folder.

use std::fs::File;
use std::path::Path;

use npuzzle_core::Obstacle;
use npuzzle_core::base::text;
use npuzzle_core::submission::clutter::{ENVIRONMENT_MARKS, belongs_to_a_neighbour, is_clutter};
use npuzzle_core::submission::{Files, is_source};
use walkdir::{DirEntry, WalkDir};

const KEPT_IN_MEMORY_BYTES: usize = 4 << 20;

/// A large archive among them goes through a temporary file.
pub fn no_files_yet() -> Files {
    Files::spooling_to(|| Box::new(tempfile::spooled_tempfile(KEPT_IN_MEMORY_BYTES)))
}

pub fn read(root: &Path) -> Result<Files, Obstacle> {
    let mut files = no_files_yet();
    for found in walk(root, is_wanted) {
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
    let own = own_name(root);
    let is_a_package = files.imports_package(&own) && !root.join(&own).exists();
    Ok(if is_a_package {
        files.renamed(|name| Some(format!("{own}/{name}")))
    } else {
        files
    })
}

pub fn own_name(folder: &Path) -> String {
    let path = folder.canonicalize().unwrap_or_default();
    text::decode(path.file_name().unwrap_or_default().as_encoded_bytes())
}

/// Every file, folder and link that is wanted, with its name from `root`.
pub fn walk(
    root: &Path,
    is_wanted: fn(&DirEntry) -> bool,
) -> impl Iterator<Item = Result<(String, DirEntry), walkdir::Error>> {
    let entries = WalkDir::new(root)
        .min_depth(1)
        .into_iter()
        .filter_entry(is_wanted);
    entries.map(move |entry| entry.map(|entry| (name_within(root, entry.path()), entry)))
}

pub fn name_within(root: &Path, path: &Path) -> String {
    let parts = path.strip_prefix(root).unwrap_or(path).iter();
    parts
        .map(|part| text::decode(part.as_encoded_bytes()))
        .collect::<Vec<_>>()
        .join("/")
}

/// A folder is not left out for what it holds, since it may be all that a student has sent.
pub fn is_wanted_in_a_class(entry: &DirEntry) -> bool {
    let name = entry.file_name().to_string_lossy();
    let has_neighbour = |mark: &str| entry.path().with_file_name(mark).exists();
    let is_results = entry.file_type().is_dir() && entry.path().join(".judge").exists();
    !is_clutter(&name) && !belongs_to_a_neighbour(&name, has_neighbour) && !is_results
}

fn is_wanted(entry: &DirEntry) -> bool {
    let has_mark = |mark| entry.path().join(mark).exists();
    let is_starter =
        entry.file_name() == "starter" && entry.path().with_file_name("problem.toml").exists();
    let is_foreign = entry.file_type().is_dir()
        && ENVIRONMENT_MARKS
            .into_iter()
            .chain(["problem.toml"])
            .any(has_mark);
    is_wanted_in_a_class(entry) && !is_starter && !is_foreign
}
