//! What a results folder remembers. `docs/instructors/results.md` has the layout, which later releases must
//! read. Anything damaged is a miss.

mod runs;

use std::collections::{BTreeMap, BTreeSet};
use std::fs::{self, File};
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::time::Duration;

use npuzzle_core::submission::{Files, Unopened, notebook};
use npuzzle_core::{Digest, Obstacle};
use npuzzle_runner::journal::{self, Journal};
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use tempfile::NamedTempFile;

pub use runs::{Extras, Runs, Stored};

use crate::ClassError;
use crate::student::StoredStudent;

pub const FOLDER: &str = ".judge";
const VERSION: &str = "1";
const ABANDONED_AFTER: Duration = Duration::from_secs(24 * 60 * 60);

pub struct Store {
    root: PathBuf,
    /// The build's fingerprint. Runs that another build stored are not used.
    pub judge: &'static str,
}

/// A submission. Its data can be large, and is seldom needed, so each such file is stored apart.
#[derive(Serialize, Deserialize)]
struct Packed {
    sources: BTreeMap<String, String>,
    data: BTreeMap<String, Digest>,
    unread: Vec<String>,
    unopened: Vec<Unopened>,
    #[serde(default, skip_serializing_if = "BTreeSet::is_empty")]
    empty_folders: BTreeSet<String>,
}

impl Store {
    /// Touches nothing.
    pub fn within(out: &Path, judge: &'static str) -> Self {
        Self { root: out.join(FOLDER).join(VERSION), judge }
    }

    pub fn create(&self) -> Result<(), ClassError> {
        for folder in
            ["files", "runs", "shards", "students", "tmp"].map(|name| self.root.join(name))
        {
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
        let Files { sources, data, unread, unopened, folders: empty_folders, .. } = match files {
            Ok(files) => files,
            Err(obstacle) => return Ok(Err(obstacle)),
        };
        let packed = Packed {
            sources,
            data: self.keep_each(
                data.into_iter().map(|(name, bytes)| (name, Arc::unwrap_or_clone(bytes))).collect(),
            )?,
            unread,
            unopened,
            empty_folders,
        };
        self.put(&serde_json::to_vec(&packed).expect("files are plain data")).map(Ok)
    }

    /// [`get`](Self::get) gives each back.
    pub fn keep_each(
        &self,
        files: BTreeMap<String, Vec<u8>>,
    ) -> Result<BTreeMap<String, Digest>, ClassError> {
        files.into_iter().map(|(name, bytes)| Ok((name, self.put(&bytes)?))).collect()
    }

    pub fn files(&self, digest: &Digest) -> Option<Files> {
        self.unpack(digest, |data| self.get(&data))
    }

    /// With each data file's hash in place of its contents.
    pub fn outline(&self, digest: &Digest) -> Option<Files> {
        self.unpack(digest, |data| Some(data.0.into_bytes()))
    }

    fn unpack(&self, digest: &Digest, read: impl Fn(Digest) -> Option<Vec<u8>>) -> Option<Files> {
        let Packed { mut sources, mut data, unread, unopened, empty_folders } =
            serde_json::from_slice(&self.get(digest)?).ok()?;
        // The first release kept a notebook as it came.
        let renamed =
            sources.extract_if(.., |name, text| notebook::is_notebook(name, text.as_bytes()));
        let mut notebooks: Vec<_> = renamed.map(|(name, text)| (name, text.into_bytes())).collect();
        for (name, digest) in data.extract_if(.., |name, _| notebook::is_named_so(name)) {
            notebooks.push((name, self.get(&digest)?));
        }
        let data = data.into_iter().map(|(name, digest)| Some((name, Arc::new(read(digest)?))));
        let mut files = Files::default();
        (files.sources, files.data, files.unread, files.unopened) =
            (sources, data.collect::<Option<_>>()?, unread, unopened);
        files.folders = empty_folders;
        for (name, json) in notebooks {
            if let Err(obstacle) = files.add_whatever_its_name(name.clone(), &json[..]) {
                files.unopened.push(Unopened { name, obstacle });
            }
        }
        Some(files)
    }

    /// Everyone who has been graded here, by id.
    pub fn stored_students(&self) -> BTreeMap<String, StoredStudent> {
        let all = self.read_all::<StoredStudent>("students").into_iter();
        all.map(|stored| (stored.student.id.clone(), stored)).collect()
    }

    /// One entry, and not a history, so that damage cannot bring an older submission back.
    pub fn remember(&self, stored: &StoredStudent) -> Result<(), ClassError> {
        self.replace_entry(&self.journal_of(&stored.student.id).0, "student", stored)
    }

    pub fn forget(&self, id: &str) -> Result<(), ClassError> {
        let Journal(path) = self.journal_of(id);
        match fs::remove_file(&path) {
            Err(error) if error.kind() == io::ErrorKind::NotFound => Ok(()),
            result => result.map_err(ClassError::unwritable(&path)),
        }
    }

    pub fn assignment<T: DeserializeOwned>(&self) -> Option<T> {
        last_entry(self.root.join("assignment"))
    }

    pub fn keep_assignment(&self, assignment: &impl Serialize) -> Result<(), ClassError> {
        self.replace_entry(&self.root.join("assignment"), "assignment", assignment)
    }

    pub fn shards<T: DeserializeOwned>(&self) -> Vec<T> {
        self.read_all("shards")
    }

    pub fn keep_shard(&self, name: &str, record: &impl Serialize) -> Result<(), ClassError> {
        self.replace_entry(&self.root.join("shards").join(name), "shard", record)
    }

    pub fn forget_shards(&self) {
        self.listing("shards").for_each(|path| _ = fs::remove_file(path));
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

    fn listing(&self, folder: &str) -> impl Iterator<Item = PathBuf> {
        self.root.join(folder).read_dir().into_iter().flatten().flatten().map(|file| file.path())
    }

    /// The last entry of each journal in `folder`.
    fn read_all<T: DeserializeOwned>(&self, folder: &str) -> Vec<T> {
        self.listing(folder).filter_map(last_entry).collect()
    }

    fn journal_of(&self, id: &str) -> Journal {
        Journal(self.root.join("students").join(Digest::of(&id).0))
    }

    pub fn get(&self, digest: &Digest) -> Option<Vec<u8>> {
        let bytes = fs::read(self.root.join("files").join(&digest.0)).ok();
        bytes.filter(|bytes| Digest::of_bytes(bytes) == *digest)
    }

    fn put(&self, bytes: &[u8]) -> Result<Digest, ClassError> {
        let digest = Digest::of_bytes(bytes);
        self.replace(&self.root.join("files").join(&digest.0), bytes).map(|()| digest)
    }

    /// Makes `value` the journal's only entry.
    fn replace_entry(
        &self,
        path: &Path,
        key: &str,
        value: &impl Serialize,
    ) -> Result<(), ClassError> {
        self.replace(path, journal::line(key, value).expect("entries are plain data").as_bytes())
    }

    fn replace(&self, path: &Path, bytes: &[u8]) -> Result<(), ClassError> {
        let write = || -> io::Result<()> {
            if File::open(path).and_then(Digest::of_stream).ok() != Some(Digest::of_bytes(bytes)) {
                let mut draft = self.draft()?;
                draft.write_all(bytes)?;
                draft.persist(path)?;
            }
            Ok(())
        };
        write().map_err(ClassError::unwritable(path))
    }
}

fn last_entry<T: DeserializeOwned>(journal: PathBuf) -> Option<T> {
    serde_json::from_str(&Journal(journal).entries().pop()?.1).ok()
}

pub fn append(journal: &Journal, key: &str, value: &impl Serialize) -> Result<(), ClassError> {
    journal.append(key, value).map_err(ClassError::unwritable(&journal.0))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn notebooks_that_the_first_release_kept_as_they_came_are_opened() {
        let json = r#"{"cells": [{"cell_type": "code", "source": "print(2)"}]}"#;
        let mut files = Files::default();
        files.sources.insert("renamed.py".into(), json.into());
        files.data.extend([
            ("a.ipynb".into(), Arc::new(json.into())),
            ("broken.ipynb".into(), Arc::new("{".into())),
        ]);
        let out = tempfile::tempdir().unwrap();
        let store = Store::within(out.path(), "");
        assert!(store.create().is_ok());
        let digest = store.keep(Ok(files)).ok().unwrap().unwrap();
        for files in [store.files(&digest).unwrap(), store.outline(&digest).unwrap()] {
            assert_eq!(files.sources.keys().collect::<Vec<_>>(), ["a.ipynb.py", "renamed.py"]);
            assert!(files.sources.values().all(|script| script.contains("\nprint(2)\n")));
            assert!(files.data.is_empty() && files.unopened[0].name == "broken.ipynb");
        }
    }
}
