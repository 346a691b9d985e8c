//! The files of a submission as they are collected, within the limits.

use std::collections::{BTreeMap, BTreeSet};
use std::io::{Read, Seek, Write};
use std::sync::Arc;

use super::error::Unopened;
use super::file_kinds::{
    is_binary, is_document, is_executable, is_never_read, is_picture, is_source,
};
use super::limits::{
    MAX_ALL_SOURCE_BYTES, MAX_DEPTH, MAX_FILES, MAX_SOURCE_BYTES, MAX_SOURCES, MAX_TOTAL_BYTES,
};
use super::{Obstacle, names, notebook};
use crate::Convention;
use crate::base::text;
use crate::language::{FactsMemo, SourceFacts, is_header};

/// This much of a file is enough to tell a notebook by.
const TELLING_BYTES: u64 = 256;
const MAX_NAME_BYTES: usize = 255;
const MAX_PATH_BYTES: usize = 2048;
const MAX_DOCUMENT_BYTES: u64 = 64 << 20;
const MAX_DOCUMENTS: usize = 50;

#[derive(Clone, Default)]
pub struct Files {
    /// The decoded text of each source. Its lines end in `\n`.
    pub sources: BTreeMap<String, String>,
    /// Each program among the files has all the data, so it is shared.
    pub data: BTreeMap<String, Arc<Vec<u8>>>,
    /// The files of which only the names are kept.
    pub unread: Vec<String>,
    pub unopened: Vec<Unopened>,
    /// Once the files are unwrapped, these are only the folders that hold no source or data. A
    /// program may write into them.
    pub folders: BTreeSet<String>,
    /// Those of the sources and the data that are the course's own.
    pub provided: Vec<String>,
    /// Reports, pictures and notebooks, if they are to be collected. They keep the names under
    /// which they came.
    pub documents: Option<BTreeMap<String, Vec<u8>>>,
    pub(super) memo: FactsMemo,
    /// Makes room for an inner or a repacked archive. Without it, each is held in memory.
    pub(super) spool: Option<fn() -> Box<dyn Spool>>,
    // The rest count what has been taken so far, against the limits.
    pub(super) packed_bytes: u64,
    pub(super) repacked_entries: usize,
    count: usize,
    total_bytes: u64,
    source_bytes: u64,
    document_bytes: u64,
}

/// Room for an archive, in a temporary file or in memory.
pub trait Spool: Read + Write + Seek + Send {}

impl<T: Read + Write + Seek + Send> Spool for T {}

impl Files {
    pub fn spooling_to(spool: fn() -> Box<dyn Spool>) -> Self {
        Self {
            spool: Some(spool),
            ..Self::default()
        }
    }

    pub fn add(&mut self, name: String, contents: impl Read) -> Result<(), Obstacle> {
        self.admit(&name)?;
        if is_never_read(&name) {
            self.keep_if_a_document(&name, contents);
            self.unread.push(name);
            return Ok(());
        }
        self.add_whatever_its_name(name.clone(), contents)?;
        if let Some(bytes) = self.data.get(&name).cloned() {
            self.keep_if_a_document(&name, bytes.as_slice());
        }
        Ok(())
    }

    /// A document that is too large, or cannot be read, is left out and costs the student nothing.
    fn keep_if_a_document(&mut self, name: &str, contents: impl Read) {
        let Some(kept) = self.documents.as_mut() else {
            return;
        };
        if !is_document(name) && !notebook::is_named_so(name) {
            return;
        }
        // Pictures get only half of the room, so a report keeps its place among any number of them.
        let divisor = if is_picture(name) { 2 } else { 1 };
        if kept.len() >= MAX_DOCUMENTS / divisor {
            return;
        }
        let room = (MAX_DOCUMENT_BYTES / divisor as u64).saturating_sub(self.document_bytes);
        let mut bytes = Vec::new();
        let read = contents.take(room + 1).read_to_end(&mut bytes);
        self.document_bytes += bytes.len() as u64;
        if read.is_ok_and(|size| size as u64 <= room) {
            kept.insert(name.to_owned(), bytes);
        }
    }

    pub fn add_folder(&mut self, name: String) {
        if self.folders.len() < MAX_FILES && name.matches('/').count() < MAX_DEPTH {
            self.folders.insert(name.trim_end_matches('/').to_owned());
        }
    }

    /// Counts one more file, and refuses it if there are too many or it lies too deep.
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

    /// Reads a file even if its name is of a kind that is never read. The bytes are counted as they
    /// come, since an archive can lie about sizes.
    pub fn add_whatever_its_name(
        &mut self,
        name: String,
        mut contents: impl Read,
    ) -> Result<(), Obstacle> {
        let mut bytes = Vec::new();
        let mut start = contents.by_ref().take(TELLING_BYTES);
        let mut read = start.read_to_end(&mut bytes);
        let is_notebook = notebook::is_notebook(&name, &bytes);

        let room = MAX_TOTAL_BYTES - self.total_bytes;
        let is_all_code = is_source(&name) && !is_notebook;
        let allowed = if is_all_code {
            room.min(MAX_SOURCE_BYTES)
        } else {
            room
        };
        if read.is_ok() {
            read = contents.take(allowed + 1).read_to_end(&mut bytes);
        }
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
        } else if is_source(&name) {
            self.insert_source(name, &bytes)
        } else {
            self.insert_data(name, bytes)
        }
    }

    fn add_notebook(&mut self, name: String, json: &[u8]) -> Result<(), Obstacle> {
        // Its text and pictures may be the student's report.
        self.keep_if_a_document(&name, json);
        match notebook::script(&name, json) {
            Ok(Some(script)) => {
                return self.insert_source(notebook::kept_name(&name), script.as_bytes());
            }
            Ok(None) => {}
            Err(too_large @ Obstacle::SourceTooLarge(_)) => return Err(too_large),
            // The program may well lie beside it.
            Err(obstacle) => self.unopened.push(Unopened {
                name: name.clone(),
                obstacle,
            }),
        }
        self.unread.push(name);
        Ok(())
    }

    fn insert_source(&mut self, name: String, bytes: &[u8]) -> Result<(), Obstacle> {
        self.source_bytes += bytes.len() as u64;
        if self.sources.len() >= MAX_SOURCES || self.source_bytes > MAX_ALL_SOURCE_BYTES {
            return Err(Obstacle::TooMuchSource);
        }
        let source = text::with_plain_line_ends(&text::decode(bytes));
        insert_once(&mut self.sources, name, source)
    }

    fn insert_data(&mut self, name: String, mut bytes: Vec<u8>) -> Result<(), Obstacle> {
        // The system cannot start a script whose first line ends as on Windows.
        if bytes.starts_with(b"#!")
            && let Ok(script) = str::from_utf8(&bytes)
        {
            bytes = script.replace("\r\n", "\n").into_bytes();
        }
        insert_once(&mut self.data, name, Arc::new(bytes))
    }

    /// Adds the course's own files. A source of the same name is replaced wherever it lies, since a
    /// program would find that first.
    pub(super) fn with_provided(mut self, convention: &Convention) -> Result<Self, Obstacle> {
        self.check_names()?;
        for name in convention.provided.keys() {
            let name = notebook::kept_name(name);
            // Windows and `#include` take no notice of letter case.
            let ending = format!("/{name}").to_lowercase();
            self.sources
                .retain(|own, _| !format!("/{own}").to_lowercase().ends_with(&ending));
            self.data.remove(&name);
        }
        for (name, bytes) in convention.provided.iter() {
            self.add_whatever_its_name(name.clone(), &bytes[..])?;
            self.provided.push(notebook::kept_name(name));
        }
        self.check_names()?;
        Ok(self)
    }

    /// What is known of a source. `None` for a file that is no source.
    pub fn facts(&self, name: &str) -> Option<Arc<SourceFacts>> {
        let source = self.sources.get(name)?;
        Some(self.memo.facts(name, source))
    }

    /// Whether `name` is a source whose facts pass `test`.
    pub fn shows(&self, name: &str, test: impl FnOnce(&SourceFacts) -> bool) -> bool {
        self.facts(name).is_some_and(|facts| test(&facts))
    }

    /// Whether `name` is a source whose name and text pass `test`.
    pub fn passes(&self, name: &str, test: fn(&str, &str) -> bool) -> bool {
        let source = self.sources.get(name);
        source.is_some_and(|source| test(name, source))
    }

    pub fn names(&self) -> impl Iterator<Item = &String> + Clone {
        self.sources
            .keys()
            .chain(self.data.keys())
            .chain(&self.unread)
    }

    /// The obstacle of an archive or a notebook that could not be read, and that may hold the
    /// answer.
    pub(super) fn first_unopened(&self) -> Option<Obstacle> {
        let unopened = self.unopened.first()?;
        Some(Obstacle::Unopened(Box::new(unopened.clone())))
    }

    /// Refuses a name that no working copy could have.
    fn check_names(&self) -> Result<(), Obstacle> {
        let all = || self.sources.keys().chain(self.data.keys());
        if let Some(name) = all().find(|name| names::is_unsafe(name)) {
            return Err(Obstacle::EscapingPath(name.clone()));
        }
        if let Some(name) = all().find(|name| !self.has_room_for(name)) {
            return Err(Obstacle::UnusableName(name.clone()));
        }
        Ok(())
    }

    /// Whether a file system could hold a file of this name beside the others.
    pub(super) fn has_room_for(&self, name: &str) -> bool {
        let is_file = |name: &str| self.sources.contains_key(name) || self.data.contains_key(name);
        name.len() <= MAX_PATH_BYTES
            && name.split('/').all(|part| part.len() <= MAX_NAME_BYTES)
            && !names::folders_above(name).any(is_file)
    }

    /// Keeps only the names of executables and libraries, so that nothing can run them.
    pub fn without_binaries(mut self) -> Self {
        let has_no_source = self.sources.keys().all(|name| is_header(name));
        let binaries = self.data.extract_if(.., |_, bytes| {
            is_binary(bytes) || has_no_source && is_executable(bytes)
        });
        self.unread.extend(binaries.map(|(name, _)| name));
        self
    }

    /// Gives each file the name that `rename` says, and drops those that get none.
    pub fn renamed(self, rename: impl Fn(String) -> Option<String>) -> Self {
        Self {
            sources: with_new_names(self.sources, &rename),
            data: with_new_names(self.data, &rename),
            unread: self.unread.into_iter().filter_map(&rename).collect(),
            folders: self.folders.into_iter().filter_map(&rename).collect(),
            ..self
        }
    }
}

/// Two entries of a zip can come to one name, as `a/b` and `a\b` do. They must then be the same.
fn insert_once<T: PartialEq>(
    files: &mut BTreeMap<String, T>,
    name: String,
    contents: T,
) -> Result<(), Obstacle> {
    match files.insert(name.clone(), contents) {
        Some(earlier) if earlier != files[&name] => Err(Obstacle::NameUsedTwice(name)),
        _ => Ok(()),
    }
}

fn with_new_names<T>(
    files: BTreeMap<String, T>,
    rename: impl Fn(String) -> Option<String>,
) -> BTreeMap<String, T> {
    files
        .into_iter()
        .filter_map(|(name, contents)| Some((rename(name)?, contents)))
        .collect()
}
