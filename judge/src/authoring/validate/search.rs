//! Finds the problems in a tree.

use std::collections::HashSet;
use std::io::ErrorKind;
use std::path::{Path, PathBuf};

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

/// Those at or below `path`, through links too, each once.
pub fn problems_under(path: &Path) -> Result<Vec<PathBuf>, AuthoringError> {
    if path.metadata().map_err(AuthoringError::io(path))?.is_file()
        && path.ends_with("problem.toml")
    {
        return Ok(vec![path.to_owned()]);
    }
    let mut entered = HashSet::new();
    let is_wanted = |entry: &DirEntry| {
        entry.file_type().is_dir()
            && (entry.depth() == 0 || !is_passed_over(entry))
            && entered.insert(entry.path().canonicalize().ok())
    };
    let mut found = Vec::new();
    for entry in WalkDir::new(path)
        .follow_links(true)
        .sort_by_file_name()
        .into_iter()
        .filter_entry(is_wanted)
    {
        match entry {
            Ok(entry) => found.extend(is_a_problem(entry.path()).then(|| entry.into_path())),
            // A link that leads back, or nowhere.
            Err(error)
                if error
                    .io_error()
                    .is_none_or(|error| error.kind() == ErrorKind::NotFound) => {}
            Err(error) => return Err(AuthoringError::io(path)(error.into())),
        }
    }
    if found.is_empty() {
        Err(AuthoringError::new(path, AuthoringFlaw::NoProblems))
    } else {
        Ok(found)
    }
}

fn is_passed_over(folder: &DirEntry) -> bool {
    let name = folder.file_name().to_string_lossy();
    name.starts_with('.')
        || NEVER_ENTERED.contains(&&*name)
        || FOLDERS_OF_A_PROBLEM.contains(&&*name)
            && folder.path().with_file_name("problem.toml").exists()
}

/// A folder with secret cases and no manifest is one, to be reported.
fn is_a_problem(folder: &Path) -> bool {
    let secret = WalkDir::new(folder.join("secret")).max_depth(2).into_iter();
    let is_a_case = |file: DirEntry| file.path().extension().is_some_and(|ending| ending == "in");
    folder.join("problem.toml").exists()
        || !folder.join("secret/problem.toml").exists() && secret.flatten().any(is_a_case)
}
