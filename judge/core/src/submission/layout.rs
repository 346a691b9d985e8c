//! How a program finds its own files: the folder that it starts in, and names that mean a file only
//! on Windows. Both come from the file names in its strings.

use std::collections::{BTreeMap, BTreeSet};

use serde::Serialize;

use super::{Files, names, references};
use crate::Language;

const MAX_PATHS: usize = 200;
const MAX_ALIASES: usize = 16;

#[derive(Clone, Debug, Default, Serialize)]
pub struct Layout {
    /// Empty for the root.
    pub working_folder: String,
    pub empty_folders: BTreeSet<String>,
    /// Further names, each with the data file that it stands for.
    pub aliases: BTreeMap<String, String>,
}

impl Layout {
    /// `used` has the entry point first.
    pub(super) fn of(files: &Files, used: &[String], language: Language) -> Self {
        let sources = used.iter().filter_map(|name| files.sources.get(name));
        let paths: BTreeSet<String> = sources
            .flat_map(|s| references::paths_in_strings(s))
            .take(MAX_PATHS)
            .collect();
        let has_folder = |folder: &str| {
            let inside = format!("{folder}/");
            files.folders.contains(folder) || files.names().any(|name| name.starts_with(&inside))
        };
        let fit = |folder: &&str| {
            let wanted = paths
                .iter()
                .filter_map(|path| Some((path, names::join(folder, path)?)));
            let found = wanted
                .clone()
                .filter(|(_, name)| data_meant(files, name).is_some());
            let writable =
                wanted.filter(|(path, name)| path.contains('/') && has_folder(names::folder(name)));
            (found.count(), writable.count())
        };
        // Editors run a script from its own folder, and a Java or Cargo project from its root.
        let mut folders: Vec<&str> = [""]
            .into_iter()
            .chain(used[0].match_indices('/').map(|(at, _)| &used[0][..at]))
            .collect();
        if matches!(language, Language::Java | Language::Rust) {
            folders.reverse();
        }
        let folder = folders.into_iter().max_by_key(fit).unwrap_or_default();

        let alias = |path: &String| {
            let meant = data_meant(files, &names::join(folder, path)?)?;
            // A backslash is a letter like any other here.
            let name = names::join(folder, &path.replace('\\', "\0"))?.replace('\0', "\\");
            let is_free = !files.names().any(|other| *other == name) && !has_folder(&name);
            (is_free && files.has_room_for(&name)).then(|| (name, meant.clone()))
        };
        Self {
            working_folder: folder.to_owned(),
            empty_folders: files.folders.clone(),
            aliases: paths.iter().filter_map(alias).take(MAX_ALIASES).collect(),
        }
    }
}

/// In any letter case, or with a student's id before it, as in `1001_steps.txt`.
fn data_meant<'f>(files: &'f Files, name: &str) -> Option<&'f String> {
    let name = name.to_lowercase();
    let is_labelled = |other: &str| {
        other.strip_suffix(&name).is_some_and(|label| {
            let is_an_id = label.ends_with(['_', '-']) && !label.contains('/');
            is_an_id
                && files
                    .sources
                    .keys()
                    .any(|source| source.to_lowercase().starts_with(label))
        })
    };
    (files.data.keys().find(|other| other.to_lowercase() == name)).or_else(|| {
        files
            .data
            .keys()
            .find(|other| is_labelled(&other.to_lowercase()))
    })
}
