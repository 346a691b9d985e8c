//! Reads a submission that is one file. It brings along the helpers beside it that it imports or
//! includes, as it would if its author ran it. It never brings data, a link or another program,
//! since those could be the answers or a classmate's work.

use std::collections::{BTreeMap, HashMap, HashSet};
use std::fs::File;
use std::path::{Path, PathBuf};

use npuzzle_core::base::text;
use npuzzle_core::submission::{
    Files, is_document, is_executable, is_source, names, notebook, purpose, references,
};
use npuzzle_core::{Convention, Language, Obstacle};

use super::folder;

/// Gives the files, and the name of the one that was asked for.
pub fn read(path: &Path, convention: &Convention) -> Result<(Files, String), Obstacle> {
    let entry = text::decode(path.file_name().unwrap_or_default().as_encoded_bytes());
    let mut files = Files::default();
    files.add_whatever_its_name(entry.clone(), File::open(path)?)?;
    if let Some(notebook) = files.unopened.pop() {
        return Err(notebook.obstacle);
    }
    if !files.unread.is_empty() {
        return Err(Obstacle::NoSource(files.unread));
    }
    let entry = notebook::kept_name(&entry);

    let Some(language) = Language::of_file(&entry) else {
        check_is_executable(&files, &entry)?;
        return Ok((files, entry));
    };
    let root = folder_holding(path);
    add_helpers(&mut files, root, &entry, language, convention)?;
    // The names of the neighbours, and of the folder, can explain an import that fails.
    files.unread.extend(list(root).into_keys());
    files.unread.push(folder::own_name(root));
    Ok((files, entry))
}

/// A file that is in no known language can only be run as it is.
fn check_is_executable(files: &Files, entry: &str) -> Result<(), Obstacle> {
    match files.data.get(entry) {
        Some(bytes) if is_executable(bytes) => Ok(()),
        Some(bytes) if bytes.starts_with(b"MZ") => Err(Obstacle::WindowsExecutable),
        _ if is_document(entry) => Err(Obstacle::NoSource(vec![entry.to_owned()])),
        _ => Err(Obstacle::UnknownKind),
    }
}

fn folder_holding(file: &Path) -> &Path {
    match file.parent() {
        Some(parent) if parent != Path::new("") => parent,
        _ => Path::new("."),
    }
}

/// Adds the sources under `root` that `entry` refers to, and those that they refer to in turn.
fn add_helpers(
    files: &mut Files,
    root: &Path,
    entry: &str,
    language: Language,
    convention: &Convention,
) -> Result<(), Obstacle> {
    let mut finder = FileFinder {
        root,
        ignores_case: language.is_c_family() || language == Language::Python,
        listings: HashMap::new(),
    };
    // The problem's own files are never taken from beside the student's.
    let mut seen: HashSet<String> = convention.provided.keys().cloned().collect();
    seen.insert(entry.to_owned());
    // Each class of a called Java program may have a `main` for its own tests.
    let is_called_java = language == Language::Java && convention.own_call().is_some();

    let mut pending = vec![entry.to_owned()];
    while let Some(user) = pending.pop() {
        let Some(source) = files.sources.get(&user) else {
            continue;
        };
        for guess in references::guesses(language, entry, &user, source) {
            let Some(found) = finder.find(&guess) else {
                continue;
            };
            if !is_source(&found.name) || !seen.insert(found.name.clone()) {
                continue;
            }
            files.add(found.name.clone(), File::open(found.path)?)?;
            let name = notebook::kept_name(&found.name);
            let is_a_helper = is_called_java || !files.passes(&name, purpose::may_be_an_answer);
            if is_a_helper {
                pending.push(name);
                continue;
            }
            // It is another program. If its name is in another letter case, as `Queue.py` is for
            // `queue`, it is more likely not what is meant, and is only left out.
            if language == Language::Python && name == guess {
                return Err(Obstacle::ImportsAProgram {
                    entry: entry.to_owned(),
                    imported: name,
                });
            }
            files.sources.remove(&name);
        }
    }
    Ok(())
}

/// For each name in a folder, this has its path.
type PathsByName = BTreeMap<String, PathBuf>;

/// Finds files under one folder by name, without following links. It lists each folder only once.
struct FileFinder<'a> {
    root: &'a Path,
    ignores_case: bool,
    listings: HashMap<PathBuf, PathsByName>,
}

struct Neighbour {
    /// Its name from the root, as it is spelt on disk.
    name: String,
    path: PathBuf,
}

impl FileFinder<'_> {
    fn find(&mut self, wanted: &str) -> Option<Neighbour> {
        let mut name = String::new();
        let mut path = self.root.to_owned();
        for part in wanted.split('/') {
            let listing = self
                .listings
                .entry(path)
                .or_insert_with_key(|folder| list(folder));
            let mut found = listing.get_key_value(part);
            if found.is_none() && self.ignores_case {
                found = listing
                    .iter()
                    .find(|(spelling, _)| spelling.eq_ignore_ascii_case(part));
            }
            let (spelling, found_path) = found?;
            name = names::join(&name, spelling)?;
            path = found_path.clone();
        }
        if !path.is_file() {
            return None;
        }
        Some(Neighbour { name, path })
    }
}

/// Lists all that can be read of `folder`, except its links.
fn list(folder: &Path) -> PathsByName {
    let mut listing = PathsByName::new();
    let Ok(entries) = folder.read_dir() else {
        return listing;
    };
    for entry in entries.flatten() {
        if entry.file_type().is_ok_and(|kind| !kind.is_symlink()) {
            let name = text::decode(entry.file_name().as_encoded_bytes());
            listing.insert(name, entry.path());
        }
    }
    listing
}
