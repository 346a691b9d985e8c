//! What a student's files are called in the results folder. The names come from students, so they
//! are made harmless in a shell, valid on Windows, and distinct even where letter case is not.

use std::collections::{BTreeMap, HashMap};
use std::sync::LazyLock;

use npuzzle_core::Digest;
use npuzzle_core::submission::names;
use regex::Regex;

use super::out_folder::{FEEDBACK, REPORTS, SOURCES};

/// A name is cut to this many characters, apart from its extension.
const MAX_NAME_CHARS: usize = 40;
/// A name is then cut to this many bytes, from its start.
const MAX_NAME_BYTES: usize = 100;
/// What follows a name's last dot is an extension only if, with the dot, it is no longer than this.
const MAX_EXTENSION_BYTES: usize = 5;
/// Of the folders in which a file lay, this many of the innermost are kept.
const MAX_FOLDERS_KEPT: usize = 8;
/// Names that clash are told apart by this many digits of a digest.
const MARK_DIGITS: usize = 12;

static UNSAFE: LazyLock<Regex> =
    LazyLock::new(|| Regex::new(r"^[-.]|[^\p{L}\p{M}\p{N}_.+-]|\.$").unwrap());
/// Windows takes these names for devices, with any extension.
static DEVICE: LazyLock<Regex> =
    LazyLock::new(|| Regex::new(r"(?i)^(con|prn|aux|nul|com\d|lpt\d)(\.|$)").unwrap());

/// Gives each student of a class a stem: the name of their feedback file and of their folders.
#[derive(Default)]
pub struct Stems(Clashes);

/// One of a student's files, with the path of its copy in the results folder.
pub struct FileCopy<'f, T> {
    /// The name under which the student sent it.
    pub name: &'f str,
    pub path: String,
    pub contents: &'f T,
}

/// Counts how often each path is wanted, whatever its letter case.
#[derive(Default)]
struct Clashes {
    counts: HashMap<String, usize>,
}

impl Stems {
    /// Every student must be added before any stem is asked for.
    pub fn add(&mut self, id: &str, name: &str) {
        self.0.add(&wanted_stem(id, name));
    }

    pub fn of(&self, id: &str, name: &str) -> String {
        self.0.made_distinct(wanted_stem(id, name), id)
    }
}

impl Clashes {
    fn add(&mut self, path: &str) {
        *self.counts.entry(path.to_lowercase()).or_default() += 1;
    }

    /// A path that clashes gets a mark before its last name, made from what it stands for.
    fn made_distinct(&self, path: String, stands_for: &str) -> String {
        if self.counts[&path.to_lowercase()] == 1 {
            return path;
        }
        let digest = Digest::of(&stands_for);
        let mark = &digest.0[..MARK_DIGITS];
        match path.rsplit_once('/') {
            Some((folder, name)) => format!("{folder}/{mark}~{name}"),
            None => format!("{mark}~{path}"),
        }
    }
}

pub fn feedback(stem: &str) -> String {
    format!("{FEEDBACK}{stem}.txt")
}

pub fn source_folder(stem: &str) -> String {
    format!("{SOURCES}{stem}")
}

pub fn sources<'f>(stem: &str, sources: &'f BTreeMap<String, String>) -> Vec<FileCopy<'f, String>> {
    copies_within(&source_folder(stem), sources)
}

pub fn documents<'f>(
    stem: &str,
    reports: &'f BTreeMap<String, Digest>,
) -> Vec<FileCopy<'f, Digest>> {
    copies_within(&format!("{REPORTS}{stem}"), reports)
}

/// Each version has a folder of its own, numbered from the oldest. No student's folder has a `~`.
pub fn earlier_documents<'f>(
    stem: &str,
    versions: &'f [(String, Digest)],
) -> Vec<FileCopy<'f, Digest>> {
    let mut copies = Vec::new();
    for (name, contents) in versions {
        let number = copies.len() + 1;
        let file_name = safe(names::base(name));
        let path = format!("{REPORTS}{stem}/earlier~{number}/{file_name}");
        copies.push(FileCopy {
            name,
            path,
            contents,
        });
    }
    copies
}

/// The path of a picture that was taken out of one of a student's documents.
pub fn picture(stem: &str, file_name: &str) -> String {
    format!("{REPORTS}{stem}/pictures~/{}", safe(file_name))
}

fn copies_within<'f, T>(folder: &str, files: &'f BTreeMap<String, T>) -> Vec<FileCopy<'f, T>> {
    let mut clashes = Clashes::default();
    let mut copies = Vec::new();
    for (name, contents) in files {
        let path = safe_path(name);
        clashes.add(&path);
        copies.push(FileCopy {
            name,
            path,
            contents,
        });
    }
    for copy in &mut copies {
        let distinct = clashes.made_distinct(copy.path.clone(), copy.name);
        copy.path = format!("{folder}/{distinct}");
    }
    copies
}

fn wanted_stem(id: &str, name: &str) -> String {
    if name.is_empty() {
        return safe(id);
    }
    format!("{}_{}", safe(id), safe(name))
}

fn safe_path(path: &str) -> String {
    let Some((folders, file_name)) = path.rsplit_once('/') else {
        return safe(path);
    };
    let mut path = safe(file_name);
    for folder in folders.rsplit('/').take(MAX_FOLDERS_KEPT) {
        // Every such file has a dot in its name, so no folder can then be named as a file is.
        let folder = safe(folder).replace('.', "_");
        path = format!("{folder}/{path}");
    }
    path
}

/// Makes the name of one file or folder from any text.
fn safe(text: &str) -> String {
    let mut name = UNSAFE.replace_all(&shortened(text), "_").into_owned();
    while name.len() > MAX_NAME_BYTES {
        name.remove(0);
    }
    if name.is_empty() || name.starts_with(['-', '.']) || DEVICE.is_match(&name) {
        name.insert(0, '_');
    }
    name
}

/// Cuts a long name, but keeps its extension.
fn shortened(name: &str) -> String {
    let (start, extension) = match name.rfind('.') {
        Some(dot) if name.len() - dot <= MAX_EXTENSION_BYTES => name.split_at(dot),
        _ => (name, ""),
    };
    let start: String = start.chars().take(MAX_NAME_CHARS).collect();
    start + extension
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn names_are_harmless_and_distinct() {
        let names = [
            "-rf/..\\$(x).py",
            "A.py",
            "a.py",
            "code.zip/NUL.c",
            "张 三\n.py",
        ];
        let files = names.map(|name| (name.to_owned(), String::new())).into();
        let paths: Vec<String> = sources("7", &files)
            .into_iter()
            .map(|copy| copy.path)
            .collect();
        assert_eq!(paths[0], "sources/7/_rf/_.___x_.py");
        assert_ne!(paths[1].to_lowercase(), paths[2].to_lowercase());
        assert_eq!(
            paths[3..],
            ["sources/7/code_zip/_NUL.c", "sources/7/张_三_.py"]
        );
    }
}
