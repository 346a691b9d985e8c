//! The folder `.judge/2/` within the results. `record/` holds what people have given, and cannot be
//! made again. All the rest is a cache, in which anything damaged is a miss.
//! `docs/instructors/results.md` has the layout, which later releases must read.

mod documents;
mod files;
mod runs;

use std::fs::{self, File};
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::time::Duration;

use npuzzle_core::Digest;
use npuzzle_runner::journal::{self, Journal};
use serde::Serialize;
use serde::de::DeserializeOwned;
use tempfile::{NamedTempFile, TempPath};

pub use runs::Runs;

use crate::ClassError;
use crate::documents::ReportReader;

pub const FOLDER: &str = ".judge";
const VERSION: &str = "2";

// These are the store's own folders and files.
const RECORD: &str = "record";
const ENTRIES: &str = "record/entries";
const FILES: &str = "record/files";
const RUNS: &str = "runs";
const TEXTS: &str = "texts";
const PICTURES: &str = "pictures";
const SHARDS: &str = "shards";
const DRAFTS: &str = "tmp";
const ASSIGNMENT: &str = "assignment";
const LAST_GRADING: &str = "last-grading";
const OUTPUTS: &str = "outputs";

/// A draft that is older than this was left by a grader that was stopped.
const ABANDONED_AFTER: Duration = Duration::from_secs(24 * 60 * 60);

pub struct Store {
    root: PathBuf,
    /// The build's fingerprint. Runs that another build stored are not used.
    pub judge: &'static str,
    /// It reads each report that the store has not read before.
    reader: &'static dyn ReportReader,
}

impl Store {
    /// Names the store of a results folder. Nothing is read or written yet.
    pub fn within(out: &Path, judge: &'static str, reader: &'static dyn ReportReader) -> Self {
        Self {
            root: out.join(FOLDER).join(VERSION),
            judge,
            reader,
        }
    }

    /// Makes the folders that are missing, and clears away abandoned drafts.
    pub fn create(&self) -> Result<(), ClassError> {
        for name in [ENTRIES, FILES, RUNS, TEXTS, PICTURES, SHARDS, DRAFTS] {
            let folder = self.root.join(name);
            fs::create_dir_all(&folder).map_err(ClassError::unwritable(&folder))?;
        }
        for draft in self.listing(DRAFTS) {
            if is_abandoned(&draft) {
                let _ = fs::remove_file(draft);
            }
        }
        Ok(())
    }

    pub fn record_folder(&self) -> PathBuf {
        self.root.join(RECORD)
    }

    /// The files that hold the record's entries, oldest first.
    pub fn entry_files(&self) -> Vec<PathBuf> {
        let mut files = self.listing(ENTRIES);
        files.sort();
        files
    }

    /// The entry is on the disk when this returns, since a crash must not lose it.
    pub fn keep_entry(&self, name: &str, entry: &impl Serialize) -> Result<(), ClassError> {
        let path = self.root.join(ENTRIES).join(name);
        let write = || -> io::Result<()> {
            let mut draft = self.draft()?;
            draft.write_all(journal::line("entry", entry)?.as_bytes())?;
            draft.as_file().sync_all()?;
            draft.persist(&path)?;
            Ok(())
        };
        write().map_err(ClassError::unwritable(&path))
    }

    pub fn assignment<T: DeserializeOwned>(&self) -> Option<T> {
        read_checked(self.root.join(ASSIGNMENT))
    }

    pub fn keep_assignment(&self, assignment: &impl Serialize) -> Result<(), ClassError> {
        let path = self.root.join(ASSIGNMENT);
        self.write_checked(&path, "assignment", assignment)
    }

    pub fn last_grading<T: DeserializeOwned>(&self) -> Option<T> {
        read_checked(self.root.join(LAST_GRADING))
    }

    pub fn keep_last_grading(&self, note: &impl Serialize) -> Result<(), ClassError> {
        let path = self.root.join(LAST_GRADING);
        self.write_checked(&path, "grading", note)
    }

    /// Gives the note of each shard that has started.
    pub fn shards<T: DeserializeOwned>(&self) -> Vec<T> {
        let files = self.listing(SHARDS).into_iter();
        files.filter_map(read_checked).collect()
    }

    pub fn keep_shard(&self, name: &str, note: &impl Serialize) -> Result<(), ClassError> {
        let path = self.root.join(SHARDS).join(name);
        self.write_checked(&path, "shard", note)
    }

    pub fn forget_shards(&self) {
        for path in self.listing(SHARDS) {
            let _ = fs::remove_file(path);
        }
    }

    /// `key` covers everything that affects the runs.
    pub fn runs(&self, key: &Digest) -> Runs {
        Runs::open(Journal(self.root.join(RUNS).join(&key.0)))
    }

    /// The journal of the files that the judge has written for people to read.
    pub fn outputs(&self) -> Journal {
        Journal(self.root.join(OUTPUTS))
    }

    /// Makes a file to fill, and then to rename into its place.
    pub fn draft(&self) -> io::Result<NamedTempFile> {
        let create = |path: &Path| File::create_new(path);
        tempfile::Builder::new().make_in(self.root.join(DRAFTS), create)
    }

    /// Makes a second name for `file`, to rename into its place.
    pub fn draft_link(&self, file: &Path) -> io::Result<TempPath> {
        let link = |path: &Path| fs::hard_link(file, path);
        let draft = tempfile::Builder::new().make_in(self.root.join(DRAFTS), link)?;
        Ok(draft.into_temp_path())
    }

    /// Gives the files in one of the store's folders, leaving out whatever cannot be listed.
    fn listing(&self, folder: &str) -> Vec<PathBuf> {
        let Ok(entries) = self.root.join(folder).read_dir() else {
            return Vec::new();
        };
        entries.flatten().map(|entry| entry.path()).collect()
    }

    /// Writes a file of one line, with a checksum by which damage to it shows.
    fn write_checked(
        &self,
        path: &Path,
        key: &str,
        value: &impl Serialize,
    ) -> Result<(), ClassError> {
        let line = journal::line(key, value).expect("entries are plain data");
        self.replace(path, line.as_bytes())
    }

    /// Writes the file whole or not at all. One that has these bytes already is left alone.
    fn replace(&self, path: &Path, bytes: &[u8]) -> Result<(), ClassError> {
        if digest_of_file(path) == Some(Digest::of_bytes(bytes)) {
            return Ok(());
        }
        let write = || -> io::Result<()> {
            let mut draft = self.draft()?;
            draft.write_all(bytes)?;
            put_in_place(draft.into_temp_path(), path)
        };
        write().map_err(ClassError::unwritable(path))
    }
}

fn is_abandoned(draft: &Path) -> bool {
    let Ok(modified) = draft.metadata().and_then(|file| file.modified()) else {
        return false;
    };
    modified.elapsed().is_ok_and(|age| age > ABANDONED_AFTER)
}

fn is_read_only(path: &Path) -> bool {
    path.metadata()
        .is_ok_and(|file| file.permissions().readonly())
}

/// Renames `draft` to `path`. Windows will not do that over a file that is read-only.
pub fn put_in_place(draft: TempPath, path: &Path) -> io::Result<()> {
    if cfg!(windows) && is_read_only(path) {
        fs::remove_file(path)?;
    }
    Ok(draft.persist(path)?)
}

pub fn digest_of_file(path: &Path) -> Option<Digest> {
    File::open(path).and_then(Digest::of_stream).ok()
}

/// Reads a file of one checked line. Gives `None` if it is absent or damaged.
pub fn read_checked<T: DeserializeOwned>(path: PathBuf) -> Option<T> {
    let (_, json) = Journal(path).entries().pop()?;
    serde_json::from_str(&json).ok()
}

pub fn append(journal: &Journal, key: &str, value: &impl Serialize) -> Result<(), ClassError> {
    journal
        .append(key, value)
        .map_err(ClassError::unwritable(&journal.0))
}
