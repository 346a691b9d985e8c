//! How a program finds its own files: the folder that it starts in, and names that mean a file only
//! on Windows. Both come from the file names in its strings.

use std::collections::{BTreeMap, BTreeSet};

use serde::Serialize;

use super::{Files, names};
use crate::Language;
use crate::language::StartingFolder;

const MAX_PATHS: usize = 200;
const MAX_ALIASES: usize = 16;

#[derive(Clone, Debug, Default, Serialize)]
pub struct WorkingCopyLayout {
    /// The folder in which the program starts. It is empty for the root.
    pub working_folder: String,
    /// The folders that hold no source or data. A program may write into them.
    pub empty_folders: BTreeSet<String>,
    /// Further names, each with the data file that it stands for.
    pub aliases: BTreeMap<String, String>,
}

impl WorkingCopyLayout {
    /// `used` has the entry point first.
    pub(super) fn of(files: &Files, used: &[String], language: Language) -> Self {
        let paths = paths_in(files, used);
        let working_folder = working_folder(files, &used[0], language, &paths);
        let aliases = paths
            .iter()
            .filter_map(|path| alias(files, working_folder, path))
            .take(MAX_ALIASES);
        Self {
            working_folder: working_folder.to_owned(),
            empty_folders: files.folders.clone(),
            aliases: aliases.collect(),
        }
    }
}

fn paths_in(files: &Files, used: &[String]) -> BTreeSet<String> {
    let all: Vec<_> = used.iter().filter_map(|name| files.facts(name)).collect();
    let paths = all.iter().flat_map(|facts| &facts.paths);
    paths.take(MAX_PATHS).cloned().collect()
}

/// Of the folders from the root down to the entry point's, the one from which the paths fit best.
fn working_folder<'e>(
    files: &Files,
    entry: &'e str,
    language: Language,
    paths: &BTreeSet<String>,
) -> &'e str {
    let mut folders = vec![""];
    folders.extend(names::folders_above(entry));
    // Of those that fit equally well, the last is taken.
    if language.row().starting_folder == StartingFolder::RootOfTheProject {
        folders.reverse();
    }
    folders
        .into_iter()
        .max_by_key(|folder| Fit::of(files, folder, paths))
        .unwrap_or_default()
}

/// How well a program's paths fit, if it starts in some folder. The first field matters most.
#[derive(Default, PartialEq, Eq, PartialOrd, Ord)]
struct Fit {
    files_found: usize,
    /// The paths that lead into a folder which is there, so that the program could write the file.
    folders_found: usize,
}

impl Fit {
    fn of(files: &Files, folder: &str, paths: &BTreeSet<String>) -> Self {
        let mut fit = Self::default();
        for path in paths {
            let Some(name) = names::join(folder, path) else {
                continue;
            };
            if data_meant(files, &name).is_some() {
                fit.files_found += 1;
            }
            if path.contains('/') && has_folder(files, names::folder(&name)) {
                fit.folders_found += 1;
            }
        }
        fit
    }
}

/// The name that `path` has here and the data file that it means, if the two differ.
fn alias(files: &Files, working_folder: &str, path: &str) -> Option<(String, String)> {
    let meant = data_meant(files, &names::join(working_folder, path)?)?;
    // A backslash is a letter like any other here, so it is hidden from `join`.
    let name = names::join(working_folder, &path.replace('\\', "\0"))?.replace('\0', "\\");
    let is_taken = files.names().any(|other| *other == name) || has_folder(files, &name);
    if is_taken || !files.has_room_for(&name) {
        return None;
    }
    Some((name, meant.clone()))
}

fn has_folder(files: &Files, folder: &str) -> bool {
    let inside = format!("{folder}/");
    files.folders.contains(folder) || files.names().any(|name| name.starts_with(&inside))
}

/// The data file of that name in any letter case, or with a student's id before it, as in
/// `1001_steps.txt`.
fn data_meant<'f>(files: &'f Files, name: &str) -> Option<&'f String> {
    let name = name.to_lowercase();
    if let Some(same) = files.data.keys().find(|other| other.to_lowercase() == name) {
        return Some(same);
    }
    files.data.keys().find(|other| {
        let other = other.to_lowercase();
        let label = other.strip_suffix(&name);
        label.is_some_and(|label| is_a_students_label(files, label))
    })
}

/// A download puts the same label before the names of the student's sources.
fn is_a_students_label(files: &Files, label: &str) -> bool {
    let mut sources = files.sources.keys();
    label.ends_with(['_', '-'])
        && !label.contains('/')
        && sources.any(|source| source.to_lowercase().starts_with(label))
}
