//! The files of a submission as they are collected, within the limits.

use std::collections::{BTreeMap, BTreeSet};
use std::io::{Read, Seek, Write};
use std::sync::Arc;

use super::error::Unopened;
use super::limits::{
    MAX_ALL_SOURCE_BYTES, MAX_DEPTH, MAX_FILES, MAX_SOURCE_BYTES, MAX_SOURCES, MAX_TOTAL_BYTES,
};
use super::{Obstacle, names, notebook, references};
use crate::base::text;
use crate::language::{extension, is_header};
use crate::{Convention, Language};

/// Enough of a file to tell a notebook by.
const TELLING_BYTES: u64 = 256;
const MAX_NAME_BYTES: usize = 255;
const MAX_PATH_BYTES: usize = 2048;

/// Reports, build products and archives: no program reads them, so only their names are kept.
const UNREAD_EXTENSIONS: &[&str] = &[
    "7z", "class", "doc", "docx", "exe", "gif", "ilk", "ipch", "jar", "jpeg", "jpg", "mov", "mp4",
    "o", "obj", "pch", "pdb", "pdf", "png", "ppt", "pptx", "pyc", "rar", "sdf", "wps", "zip",
];

/// What a marker opens. A browser runs nothing in any of these.
const DOCUMENT_EXTENSIONS: &[&str] = &[
    "bmp", "doc", "docx", "gif", "jpeg", "jpg", "odt", "pdf", "png", "ppt", "pptx", "rtf", "webp",
    "wps",
];
const MAX_DOCUMENT_BYTES: u64 = 64 << 20;
const MAX_DOCUMENTS: usize = 50;

/// How compiled code starts on Linux, Windows and macOS.
const BINARY_MARKS: [&[u8]; 4] = [
    b"\x7fELF",
    b"MZ\x90",
    b"\xcf\xfa\xed\xfe",
    b"\xca\xfe\xba\xbe",
];

#[derive(Clone, Default)]
pub struct Files {
    pub sources: BTreeMap<String, String>,
    /// Each program among the files has them all, so they are shared.
    pub data: BTreeMap<String, Arc<Vec<u8>>>,
    pub unread: Vec<String>,
    pub unopened: Vec<Unopened>,
    /// Once it is unwrapped, only those that hold no source or data. A program may write into them.
    pub folders: BTreeSet<String>,
    /// Those of the sources and the data that are the course's own.
    pub provided: Vec<String>,
    /// Reports, pictures and notebooks, if they are to be collected. They keep the names under which they came.
    pub documents: Option<BTreeMap<String, Vec<u8>>>,
    /// Makes room for an inner or a repacked archive. Without it, each is held in memory.
    pub(super) spool: Option<fn() -> Box<dyn Spool>>,
    /// What archives have taken so far.
    pub(super) packed_bytes: u64,
    pub(super) repacked_entries: usize,
    count: usize,
    total_bytes: u64,
    source_bytes: u64,
    document_bytes: u64,
}

pub trait Spool: Read + Write + Seek + Send {}

impl<T: Read + Write + Seek + Send> Spool for T {}

pub fn is_source(name: &str) -> bool {
    Language::of_file(name).is_some() || is_header(name) || notebook::is_named_so(name)
}

pub fn is_document(name: &str) -> bool {
    DOCUMENT_EXTENSIONS.contains(&extension(name).as_str())
}

pub fn is_a_text_report(name: &str) -> bool {
    let base = names::base(name).to_lowercase();
    let is_named_so = ["report", "readme", "writeup", "报告", "说明"]
        .iter()
        .any(|it| base.contains(it));
    extension(name) == "md" || extension(name) == "txt" && is_named_so
}

pub fn is_picture(name: &str) -> bool {
    ["bmp", "gif", "jpeg", "jpg", "png", "webp"].contains(&extension(name).as_str())
}

/// Whether this system can run it as it is.
pub fn is_executable(bytes: &[u8]) -> bool {
    let [of_linux, of_windows, of_macos, _] = BINARY_MARKS.map(|mark| bytes.starts_with(mark));
    match std::env::consts::OS {
        "windows" => of_windows,
        "macos" => of_macos || bytes.starts_with(b"#!"),
        _ => of_linux || bytes.starts_with(b"#!"),
    }
}

impl Files {
    pub fn spooling_to(spool: fn() -> Box<dyn Spool>) -> Self {
        Self {
            spool: Some(spool),
            ..Self::default()
        }
    }

    pub fn add(&mut self, name: String, contents: impl Read) -> Result<(), Obstacle> {
        self.admit(&name)?;
        if UNREAD_EXTENSIONS.contains(&extension(&name).as_str()) {
            self.keep_if_a_document(&name, contents);
            self.unread.push(name);
            return Ok(());
        }
        self.add_whatever_its_name(name.clone(), contents)?;
        if let Some(bytes) = self.data.get(&name).filter(|_| is_document(&name)).cloned() {
            self.keep_if_a_document(&name, &bytes[..]);
        }
        Ok(())
    }

    /// One that is too large, or cannot be read, is left out and costs nothing.
    fn keep_if_a_document(&mut self, name: &str, contents: impl Read) {
        let Some(kept) = self.documents.as_mut() else {
            return;
        };
        if !is_document(name) && !notebook::is_named_so(name) {
            return;
        }
        // A report keeps its place among any number of pictures.
        let share = if is_picture(name) { 2 } else { 1 };
        let room = (MAX_DOCUMENT_BYTES / share).saturating_sub(self.document_bytes);
        if kept.len() < MAX_DOCUMENTS / share as usize {
            let mut bytes = Vec::new();
            let read = contents.take(room + 1).read_to_end(&mut bytes);
            self.document_bytes += bytes.len() as u64;
            if read.is_ok_and(|size| size as u64 <= room) {
                kept.insert(name.to_owned(), bytes);
            }
        }
    }

    pub fn add_folder(&mut self, name: String) {
        if self.folders.len() < MAX_FILES && name.matches('/').count() < MAX_DEPTH {
            self.folders.insert(name.trim_end_matches('/').to_owned());
        }
    }

    pub(super) fn admit(&mut self, name: &str) -> Result<(), Obstacle> {
        self.count += 1;
        if self.count > MAX_FILES {
            Err(Obstacle::TooManyFiles)
        } else if name.matches('/').count() > MAX_DEPTH {
            Err(Obstacle::TooDeep(name.to_owned()))
        } else {
            Ok(())
        }
    }

    /// Counts the bytes as they come, since an archive can lie about sizes.
    pub fn add_whatever_its_name(
        &mut self,
        name: String,
        mut contents: impl Read,
    ) -> Result<(), Obstacle> {
        let room = MAX_TOTAL_BYTES - self.total_bytes;
        let mut bytes = Vec::new();
        let start = contents
            .by_ref()
            .take(TELLING_BYTES)
            .read_to_end(&mut bytes);
        let is_notebook = notebook::is_notebook(&name, &bytes);
        let is_all_code = is_source(&name) && !is_notebook;
        let allowed = if is_all_code {
            room.min(MAX_SOURCE_BYTES)
        } else {
            room
        };
        let read = start.and_then(|_| contents.take(allowed + 1).read_to_end(&mut bytes));
        let size = bytes.len() as u64;
        if size > room {
            return Err(Obstacle::TooLarge);
        }
        if size > allowed {
            return Err(Obstacle::SourceTooLarge(name));
        }
        self.total_bytes += size;
        read.map_err(|error| Obstacle::Unreadable(format!("{name}: {error}")))?;
        bytes.shrink_to_fit();
        if is_notebook {
            self.add_notebook(name, &bytes)
        } else {
            self.insert(name, bytes)
        }
    }

    fn add_notebook(&mut self, name: String, json: &[u8]) -> Result<(), Obstacle> {
        // Its text and pictures may be the student's report.
        self.keep_if_a_document(&name, json);
        match notebook::script(&name, json) {
            Err(too_large @ Obstacle::SourceTooLarge(_)) => return Err(too_large),
            Ok(Some(script)) => return self.insert(notebook::kept_name(&name), script.into()),
            Ok(None) => {}
            // The program may well lie beside it.
            Err(obstacle) => self.unopened.push(Unopened {
                name: name.clone(),
                obstacle,
            }),
        }
        self.unread.push(name);
        Ok(())
    }

    fn insert(&mut self, name: String, bytes: Vec<u8>) -> Result<(), Obstacle> {
        // Two entries of a zip can come to one name, as `a/b` and `a\b` do.
        let hides_another = if is_source(&name) {
            self.source_bytes += bytes.len() as u64;
            if self.sources.len() >= MAX_SOURCES || self.source_bytes > MAX_ALL_SOURCE_BYTES {
                return Err(Obstacle::TooMuchSource);
            }
            // Everything that scans a source can then take a line to end in `\n`.
            let source = text::with_plain_line_ends(&text::decode(&bytes));
            self.sources
                .insert(name.clone(), source)
                .is_some_and(|old| old != self.sources[&name])
        } else {
            let script = str::from_utf8(&bytes)
                .ok()
                .filter(|text| text.starts_with("#!"));
            let script = script.map(|text| text.replace("\r\n", "\n").into_bytes());
            self.data
                .insert(name.clone(), Arc::new(script.unwrap_or(bytes)))
                .is_some_and(|old| old != self.data[&name])
        };
        if hides_another {
            Err(Obstacle::NameUsedTwice(name))
        } else {
            Ok(())
        }
    }

    /// A source of the same name is replaced wherever it lies, since a program would find that first.
    pub(super) fn with_provided(mut self, convention: &Convention) -> Result<Self, Obstacle> {
        self.check_names()?;
        for name in convention.provided.keys() {
            let name = &notebook::kept_name(name);
            // Windows and `#include` take no notice of letter case.
            let ending = format!("/{name}").to_lowercase();
            self.sources
                .retain(|own, _| !format!("/{own}").to_lowercase().ends_with(&ending));
            self.data.remove(name);
        }
        for (name, bytes) in convention.provided.iter() {
            self.add_whatever_its_name(name.clone(), &bytes[..])?;
            self.provided.push(notebook::kept_name(name));
        }
        self.check_names().map(|()| self)
    }

    /// False for a file that is no source.
    pub fn passes(&self, name: &str, test: fn(&str, &str) -> bool) -> bool {
        self.sources
            .get(name)
            .is_some_and(|source| test(name, source))
    }

    pub fn names(&self) -> impl Iterator<Item = &String> + Clone {
        self.sources
            .keys()
            .chain(self.data.keys())
            .chain(&self.unread)
    }

    /// Refuses a name that no working copy could have.
    pub(super) fn check_names(&self) -> Result<(), Obstacle> {
        let mut all = self.sources.keys().chain(self.data.keys());
        if let Some(name) = all.clone().find(|name| names::is_unsafe(name)) {
            return Err(Obstacle::EscapingPath(name.clone()));
        }
        let unusable = all.find(|name| !self.has_room_for(name));
        unusable.map_or(Ok(()), |name| Err(Obstacle::UnusableName(name.clone())))
    }

    /// Whether a file system could hold a file of this name beside the others.
    pub(super) fn has_room_for(&self, name: &str) -> bool {
        let is_file = |name: &str| self.sources.contains_key(name) || self.data.contains_key(name);
        name.len() <= MAX_PATH_BYTES
            && name.split('/').all(|part| part.len() <= MAX_NAME_BYTES)
            && !name.match_indices('/').any(|(at, _)| is_file(&name[..at]))
    }

    /// Keeps only the names of executables and libraries, so that nothing can run them.
    pub fn without_binaries(mut self) -> Self {
        let is_binary = |bytes: &[u8]| BINARY_MARKS.iter().any(|mark| bytes.starts_with(mark));
        let has_no_source = self.sources.keys().all(|name| is_header(name));
        let (binaries, data): (BTreeMap<_, _>, _) = (self.data.into_iter())
            .partition(|(_, bytes)| is_binary(bytes) || has_no_source && is_executable(bytes));
        self.unread.extend(binaries.into_keys());
        Self { data, ..self }
    }

    /// Drops the archives and folders that hold everything and nothing else.
    pub fn unwrapped(self) -> Self {
        let mut files = self.narrowed_to_one_archive().without_wrapper_folders();
        let mut folders = std::mem::take(&mut files.folders);
        folders.extend(
            files
                .unread
                .iter()
                .map(|name| names::folder(name).to_owned()),
        );
        for name in files.sources.keys().chain(files.data.keys()) {
            name.match_indices('/')
                .for_each(|(at, _)| _ = folders.remove(&name[..at]));
        }
        folders.retain(|folder| !folder.is_empty() && files.has_room_for(&format!("{folder}/")));
        Self { folders, ..files }
    }

    /// Whether a source takes `name` for a package of which it is part.
    pub fn imports_package(&self, name: &str) -> bool {
        let python = self
            .sources
            .iter()
            .filter(|(file, _)| Language::of_file(file) == Some(Language::Python));
        let mut modules = python.flat_map(|(_, source)| references::python_imports(source));
        modules.any(|module| {
            module
                .split_once('.')
                .is_some_and(|(package, _)| package == name)
        }) && !self.names().any(|file| names::stem(file) == name)
    }

    fn without_wrapper_folders(self) -> Self {
        let first = self
            .names()
            .next()
            .and_then(|name| name.split_inclusive('/').next());
        let Some(wrapper) = first.filter(|first| first.ends_with('/')).map(String::from) else {
            return self;
        };
        let is_package = self.sources.contains_key(&format!("{wrapper}__init__.py"))
            || self.imports_package(wrapper.trim_end_matches('/'))
                && !self
                    .names()
                    .any(|name| name.starts_with(&wrapper.repeat(2)));
        if is_package || !self.names().all(|name| name.starts_with(&wrapper)) {
            return self;
        }
        self.within(&wrapper).without_wrapper_folders()
    }

    /// The files in `folder`, whose name ends in `/`, named from there.
    pub(super) fn within(self, folder: &str) -> Self {
        self.renamed(|name| name.strip_prefix(folder).map(String::from))
    }

    /// Without those that get no name.
    pub fn renamed(self, rename: impl Fn(String) -> Option<String>) -> Self {
        let sources = self
            .sources
            .into_iter()
            .filter_map(|(name, text)| Some((rename(name)?, text)));
        let data = self
            .data
            .into_iter()
            .filter_map(|(name, bytes)| Some((rename(name)?, bytes)));
        let unread = self.unread.into_iter().filter_map(&rename).collect();
        let folders = self.folders.into_iter().filter_map(&rename).collect();
        Self {
            sources: sources.collect(),
            data: data.collect(),
            unread,
            folders,
            ..self
        }
    }
}
