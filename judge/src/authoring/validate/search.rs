//! Finds the problems in a tree of folders.

use std::collections::HashSet;
use std::io::ErrorKind;
use std::path::{Path, PathBuf};

use npuzzle_core::problem::MANIFEST;
use walkdir::{DirEntry, WalkDir};

use crate::authoring::{AuthoringError, AuthoringFlaw};

const NEVER_ENTERED: [&str; 2] = ["target", "node_modules"];
const FOLDERS_OF_A_PROBLEM: [&str; 6] = [
    "parts",
    "provided",
    "sample",
    "secret",
    "starter",
    "submissions",
];

/// Gives each problem at or below `path` once. Links are followed.
pub fn problems_under(path: &Path) -> Result<Vec<PathBuf>, AuthoringError> {
    let metadata = path.metadata().map_err(AuthoringError::io(path))?;
    if metadata.is_file() && path.ends_with(MANIFEST) {
        return Ok(vec![path.to_owned()]);
    }

    let mut entered = HashSet::new();
    let should_enter = |entry: &DirEntry| {
        if !entry.file_type().is_dir() || is_passed_over(entry) {
            return false;
        }
        // Links can lead to one folder by several ways.
        entered.insert(entry.path().canonicalize().ok())
    };
    let walk = WalkDir::new(path).follow_links(true).sort_by_file_name();
    let mut found = Vec::new();
    for entry in walk.into_iter().filter_entry(should_enter) {
        match entry {
            Ok(folder) if is_a_problem(folder.path()) => found.push(folder.into_path()),
            Ok(_) => {}
            Err(error) if is_a_link_back_or_to_nowhere(&error) => {}
            Err(error) => return Err(AuthoringError::io(path)(error.into())),
        }
    }
    if found.is_empty() {
        return Err(AuthoringError::new(path, AuthoringFlaw::NoProblems));
    }
    Ok(found)
}

fn is_passed_over(folder: &DirEntry) -> bool {
    // The folder that the user named is searched, whatever it is called.
    if folder.depth() == 0 {
        return false;
    }
    let name = folder.file_name().to_string_lossy();
    if name.starts_with('.') || NEVER_ENTERED.contains(&&*name) {
        return true;
    }
    FOLDERS_OF_A_PROBLEM.contains(&&*name) && folder.path().with_file_name(MANIFEST).exists()
}

fn is_a_link_back_or_to_nowhere(error: &walkdir::Error) -> bool {
    match error.io_error() {
        Some(cause) => cause.kind() == ErrorKind::NotFound,
        None => true,
    }
}

/// A folder with secret cases and no manifest counts too, so that it is reported.
fn is_a_problem(folder: &Path) -> bool {
    if folder.join(MANIFEST).exists() {
        return true;
    }
    let secret = folder.join("secret");
    // A problem may itself be called `secret`.
    if secret.join(MANIFEST).exists() {
        return false;
    }
    let mut files = WalkDir::new(secret).max_depth(2).into_iter().flatten();
    files.any(|file| file.path().extension().is_some_and(|ending| ending == "in"))
}
