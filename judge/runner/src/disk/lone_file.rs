//! A submission that is one file. It brings along the helpers beside it that it imports or
//! includes, as it would if its author ran it. It never brings data, a link or another program,
//! since those could be the answers or a classmate's work.

use std::collections::{BTreeMap, HashMap, HashSet};
use std::fs::File;
use std::path::{Path, PathBuf};

use npuzzle_core::base::text;
use npuzzle_core::submission::{
    Files, is_executable, is_source, names, notebook, purpose, references,
};
use npuzzle_core::{Convention, Language, Obstacle};

use super::folder;

/// The files, and the name of the one that was asked for.
pub fn read(path: &Path, convention: &Convention) -> Result<(Files, String), Obstacle> {
    let entry = text::decode(path.file_name().unwrap_or_default().as_encoded_bytes());
    let mut files = Files::default();
    files.add_whatever_its_name(entry.clone(), File::open(path)?)?;
    if let Some(notebook) = files.unopened.pop() {
        return Err(notebook.obstacle);
    } else if !files.unread.is_empty() {
        return Err(Obstacle::NoSource(files.unread));
    }
    let entry = notebook::kept_name(&entry);

    match (Language::of_file(&entry), files.data.get(&entry)) {
        (Some(language), _) => add_neighbours(&mut files, path, &entry, language, convention)?,
        (None, Some(bytes)) if is_executable(bytes) => {}
        (None, Some(bytes)) if bytes.starts_with(b"MZ") => return Err(Obstacle::WindowsExecutable),
        (None, _) => return Err(Obstacle::UnknownKind),
    }
    Ok((files, entry))
}

fn add_neighbours(
    files: &mut Files,
    path: &Path,
    entry: &str,
    language: Language,
    convention: &Convention,
) -> Result<(), Obstacle> {
    let root = path
        .parent()
        .filter(|parent| *parent != Path::new(""))
        .unwrap_or(Path::new("."));
    let ignore_case = language.is_c_family() || language == Language::Python;
    let mut listings = Listings {
        ignore_case,
        folders: HashMap::new(),
    };
    let mut seen: HashSet<_> = convention
        .provided
        .keys()
        .cloned()
        .chain([entry.to_owned()])
        .collect();
    // Each class of a called Java program may have a `main` for its own tests.
    let is_called_java = language == Language::Java && convention.own_call().is_some();
    let mut pending = vec![entry.to_owned()];
    while let Some(user) = pending.pop() {
        let Some(source) = files.sources.get(&user) else {
            continue;
        };
        for guess in references::guesses(language, entry, &user, source) {
            let is_new = |(name, _): &(String, _)| is_source(name) && seen.insert(name.clone());
            let Some((name, path)) = listings.find(root, &guess).filter(is_new) else {
                continue;
            };
            files.add(name.clone(), File::open(path)?)?;
            let name = notebook::kept_name(&name);
            if is_called_java || !files.passes(&name, purpose::may_be_an_answer) {
                pending.push(name);
            // In another letter case, as `Queue.py` for `queue`, it is more likely not what is meant.
            } else if language == Language::Python && name == guess {
                return Err(Obstacle::ImportsAProgram {
                    entry: entry.to_owned(),
                    imported: name,
                });
            } else {
                files.sources.remove(&name);
            }
        }
    }
    files
        .unread
        .extend(list(root).into_keys().chain([folder::own_name(root)]));
    Ok(())
}

struct Listings {
    ignore_case: bool,
    folders: HashMap<PathBuf, BTreeMap<String, PathBuf>>,
}

impl Listings {
    /// The file's name as it is spelt on disk, and its path.
    fn find(&mut self, root: &Path, wanted: &str) -> Option<(String, PathBuf)> {
        let (mut name, mut path) = (String::new(), root.to_owned());
        for part in wanted.split('/') {
            let listing = self
                .folders
                .entry(path)
                .or_insert_with_key(|folder| list(folder));
            let alike = |(name, _): &(&String, _)| name.eq_ignore_ascii_case(part);
            let (spelling, found) = (listing.get_key_value(part))
                .or_else(|| self.ignore_case.then(|| listing.iter().find(alike))?)?;
            (name, path) = (names::join(&name, spelling)?, found.clone());
        }
        path.is_file().then_some((name, path))
    }
}

fn list(folder: &Path) -> BTreeMap<String, PathBuf> {
    let entries = folder.read_dir().into_iter().flatten().flatten();
    let entries = entries.filter(|entry| entry.file_type().is_ok_and(|kind| !kind.is_symlink()));
    entries
        .map(|entry| {
            (
                text::decode(entry.file_name().as_encoded_bytes()),
                entry.path(),
            )
        })
        .collect()
}
