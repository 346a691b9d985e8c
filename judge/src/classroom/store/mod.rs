//! What a results folder remembers. `docs/results.md` has the layout, which later releases must
//! read. Anything damaged is a miss.

mod journal;
mod runs;

use std::collections::BTreeMap;
use std::fs;
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::time::Duration;

use serde::{Deserialize, Serialize};
use tempfile::NamedTempFile;

pub use journal::Journal;
pub use runs::{Runs, Stored};

use super::ClassError;
use super::student::Entrant;
use crate::submission::{Files, Obstacle};

pub const FOLDER: &str = ".judge";
const VERSION: &str = "1";
const ABANDONED_AFTER: Duration = Duration::from_secs(24 * 60 * 60);

pub struct Store {
    root: PathBuf,
}

/// A hash, in hexadecimal.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct Digest(String);

/// The sources, the data, the names of unread files, and the unopened archives as JSON.
type Packed = (BTreeMap<String, String>, BTreeMap<String, Vec<u8>>, Vec<String>, String);

impl Digest {
    pub fn of(value: &impl Serialize) -> Self {
        let hasher = postcard::to_io(value, blake3::Hasher::new());
        Self::from(hasher.expect("keys are plain data").finalize())
    }

    pub fn from_hex(hex: String) -> Self {
        Self(hex)
    }

    pub fn as_str(&self) -> &str {
        &self.0
    }
}

impl From<blake3::Hash> for Digest {
    fn from(hash: blake3::Hash) -> Self {
        Self(hash.to_hex()[..32].to_owned())
    }
}

impl Store {
    /// Touches nothing.
    pub fn within(out: &Path) -> Self {
        Self { root: out.join(FOLDER).join(VERSION) }
    }

    pub fn create(&self) -> Result<(), ClassError> {
        for folder in ["files", "runs", "students", "tmp"].map(|name| self.root.join(name)) {
            fs::create_dir_all(&folder).map_err(ClassError::unwritable(&folder))?;
        }
        for entry in self.root.join("tmp").read_dir().into_iter().flatten().flatten() {
            let age = entry.metadata().and_then(|file| file.modified()).map(|time| time.elapsed());
            if matches!(age, Ok(Ok(age)) if age > ABANDONED_AFTER) {
                let _ = fs::remove_file(entry.path());
            }
        }
        Ok(())
    }

    /// The outer error is the store's, and the inner is passed through.
    pub fn keep(
        &self,
        files: Result<Files, Obstacle>,
    ) -> Result<Result<Digest, Obstacle>, ClassError> {
        let Files { sources, data, unread, unopened, .. } = match files {
            Ok(files) => files,
            Err(obstacle) => return Ok(Err(obstacle)),
        };
        let unopened = serde_json::to_string(&unopened).expect("obstacles are plain data");
        let packed: Packed = (sources, data, unread, unopened);
        let bytes = postcard::to_stdvec(&packed).expect("files are plain data");
        let digest = Digest::from(blake3::hash(&bytes));
        self.put(&self.root.join("files").join(&digest.0), &bytes)?;
        Ok(Ok(digest))
    }

    pub fn files(&self, digest: &Digest) -> Option<Files> {
        let bytes = fs::read(self.root.join("files").join(&digest.0)).ok();
        let bytes = bytes.filter(|bytes| Digest::from(blake3::hash(bytes)) == *digest)?;
        let mut files = Files::default();
        let unopened;
        (files.sources, files.data, files.unread, unopened) =
            postcard::from_bytes::<Packed>(&bytes).ok()?;
        files.unopened = serde_json::from_str(&unopened).ok()?;
        Some(files)
    }

    /// Everyone who has been graded here, by id.
    pub fn entrants(&self) -> BTreeMap<String, Entrant> {
        let files = self.root.join("students").read_dir().into_iter().flatten().flatten();
        let read = |file: fs::DirEntry| {
            let (_, json) = Journal(file.path()).entries().pop()?;
            let entrant: Entrant = serde_json::from_str(&json).ok()?;
            Some((entrant.student.id.clone(), entrant))
        };
        files.filter_map(read).collect()
    }

    pub fn remember(&self, entrant: &Entrant) -> Result<(), ClassError> {
        let journal = self.journal_of(&entrant.student.id);
        let last = journal.entries().pop().map(|(_, json)| json);
        match last == serde_json::to_string(entrant).ok() {
            true => Ok(()),
            false => journal.append("student", entrant),
        }
    }

    pub fn forget(&self, id: &str) -> Result<(), ClassError> {
        let Journal(path) = self.journal_of(id);
        match fs::remove_file(&path) {
            Err(error) if error.kind() == io::ErrorKind::NotFound => Ok(()),
            result => result.map_err(ClassError::unwritable(&path)),
        }
    }

    pub fn runs(&self, program: &Digest) -> Runs {
        Runs(Journal(self.root.join("runs").join(&program.0)))
    }

    /// Of the files that the judge has written for people to read.
    pub fn outputs(&self) -> Journal {
        Journal(self.root.join("outputs"))
    }

    /// A file to fill, and then to rename into its place.
    pub fn draft(&self) -> io::Result<NamedTempFile> {
        let create = |path: &Path| fs::File::create_new(path);
        tempfile::Builder::new().make_in(self.root.join("tmp"), create)
    }

    fn journal_of(&self, id: &str) -> Journal {
        Journal(self.root.join("students").join(Digest::of(&id).0))
    }

    fn put(&self, path: &Path, bytes: &[u8]) -> Result<(), ClassError> {
        let write = || -> io::Result<()> {
            if !fs::read(path).is_ok_and(|present| present == bytes) {
                let mut draft = self.draft()?;
                draft.write_all(bytes)?;
                draft.persist(path)?;
            }
            Ok(())
        };
        write().map_err(ClassError::unwritable(path))
    }
}
