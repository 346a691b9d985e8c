//! The results folder as people see it. Each file appears whole or not at all, and a file is
//! replaced or removed only if it is, to the byte, one that the judge wrote.

use std::collections::{HashMap, HashSet};
use std::fs::{
    File, {self},
};
use std::io::{
    BufWriter, Write, {self},
};
use std::path::{Path, PathBuf};
use std::sync::Mutex;

use npuzzle_core::Digest;
use tempfile::TempPath;

use crate::folder::store::{
    Store, {self},
};
use crate::{ClassError, ClassFlaw};

pub const RESULTS: &str = "results.json";
pub const GRADES_CSV: &str = "grades.csv";
pub const GRADES_XLSX: &str = "grades.xlsx";
pub const REPORT: &str = "report.html";
pub const FEEDBACK: &str = "feedback/";
pub const SOURCES: &str = "sources/";
pub const REPORTS: &str = "reports/";
pub const FEEDBACK_UPLOAD: &str = "feedback-upload.zip";
pub const MARKING_SHEET: &str = "marking-sheet.xlsx";
pub const GRADEBOOK_STEM: &str = "gradebook-filled";
const EDITED: &str = "edited/";

/// For each name, what the judge has written under it, oldest first.
type History = HashMap<String, Vec<Digest>>;

pub struct OutFolder<'a> {
    pub root: &'a Path,
    pub store: &'a Store,
    history: History,
    written: Mutex<HashSet<String>>,
    set_aside: Mutex<Vec<String>>,
}

pub fn gradebook_names() -> [String; 2] {
    ["csv", "xlsx"].map(|ending| format!("{GRADEBOOK_STEM}.{ending}"))
}

/// Before anything is run. `is_ours` says that the judge has used the folder before.
pub fn check_nothing_in_the_way(
    root: &Path,
    is_ours: bool,
    inputs: &[PathBuf],
) -> Result<(), ClassError> {
    let gradebooks = gradebook_names();
    let names = [
        RESULTS,
        GRADES_CSV,
        GRADES_XLSX,
        REPORT,
        &gradebooks[0],
        &gradebooks[1],
    ];
    let inputs: Vec<PathBuf> = inputs.iter().flat_map(|path| path.canonicalize()).collect();
    let is_in_the_way = |path: &PathBuf| {
        path.canonicalize()
            .is_ok_and(|real| !is_ours || inputs.contains(&real))
    };
    match names
        .map(|name| root.join(name))
        .into_iter()
        .find(is_in_the_way)
    {
        Some(path) => Err(ClassError::new(&path, ClassFlaw::InTheWay)),
        None => Ok(()),
    }
}

impl<'a> OutFolder<'a> {
    /// Before grading, so that what a fellow grader writes meanwhile is not taken for stale.
    pub fn open(root: &'a Path, store: &'a Store) -> Self {
        let (written, set_aside) = Default::default();
        Self {
            root,
            store,
            history: history(store),
            written,
            set_aside,
        }
    }

    pub fn write(&self, name: &str, bytes: &[u8]) -> Result<(), ClassError> {
        self.install(name, Digest::of_bytes(bytes), || {
            self.draft(|file| file.write_all(bytes))
        })
    }

    /// For a file too large to hold in memory.
    pub fn stream(
        &self,
        name: &str,
        write: impl FnOnce(&mut dyn Write) -> io::Result<()>,
    ) -> Result<(), ClassError> {
        let drafted = self
            .draft(write)
            .and_then(|draft| Ok((File::open(&draft).and_then(Digest::of_stream)?, draft)));
        let (digest, draft) = drafted.map_err(ClassError::unwritable(&self.root.join(name)))?;
        self.install(name, digest, || Ok(draft))
    }

    /// Gives a file of the record a second name, so that it takes its room on the disk only once. It
    /// is made read-only, since a change to it would be a change to the record.
    pub fn link(&self, name: &str, digest: &Digest) -> Result<(), ClassError> {
        let path = self.root.join(name);
        let stored = self.store.path_of(digest);
        let is_linked = || same_file::is_same_file(&stored, &path).unwrap_or(false);
        if is_linked() {
            return self.note_as_written(name, digest);
        }
        let link = || {
            let mut permissions = stored.metadata()?.permissions();
            permissions.set_readonly(true);
            let link = self.store.draft_link(&stored)?;
            fs::set_permissions(&stored, permissions)?;
            Ok(link)
        };
        // Some disks have no links.
        let copy =
            |_: io::Error| self.draft(|file| io::copy(&mut File::open(&stored)?, file).map(drop));
        self.install(name, digest.clone(), || link().or_else(copy))?;

        // A folder that was copied has the same bytes in two files.
        if !is_linked()
            && store::digest_of_file(&path).as_ref() == Some(digest)
            && let Ok(link) = link()
        {
            store::put_in_place(link, &path).map_err(ClassError::unwritable(&path))?;
        }
        Ok(())
    }

    /// Whether it is there, and is not as the judge has ever written it.
    pub fn is_edited(&self, name: &str) -> bool {
        let present = File::open(self.root.join(name)).and_then(Digest::of_stream);
        present.is_ok_and(|present| !self.is_a_fellows(name, &present))
    }

    /// Removes what this run has not written, and what would be wrong to give out: students' files
    /// that are no longer anyone's, and an old zip of feedback. Gives the new names of the files that
    /// someone had changed.
    pub fn finish(self) -> Vec<String> {
        let written = std::mem::take(&mut *self.written.lock().unwrap());
        for (name, digests) in &self.history {
            if written.contains(name) || !is_one_students(name) && name != FEEDBACK_UPLOAD {
                continue;
            }
            let path = self.root.join(name);
            let Some(present) = store::digest_of_file(&path) else {
                continue;
            };
            if digests.contains(&present) {
                let _ = fs::remove_file(&path);
            } else if !self.is_a_fellows(name, &present) {
                let _ = self.set_aside(name, &present);
            }
            let depth = name.matches('/').count().saturating_sub(1);
            let _ = path
                .ancestors()
                .skip(1)
                .take(depth)
                .try_for_each(fs::remove_dir);
        }
        let mut set_aside = self.set_aside.into_inner().unwrap();
        set_aside.sort();
        set_aside
    }

    fn draft(&self, write: impl FnOnce(&mut dyn Write) -> io::Result<()>) -> io::Result<TempPath> {
        let mut draft = BufWriter::new(self.store.draft()?);
        write(&mut draft)?;
        Ok(draft.into_inner()?.into_temp_path())
    }

    fn install(
        &self,
        name: &str,
        digest: Digest,
        draft: impl FnOnce() -> io::Result<TempPath>,
    ) -> Result<(), ClassError> {
        let path = self.root.join(name);
        let earlier = self.history.get(name).map_or(&[][..], Vec::as_slice);
        let is_news = earlier.last() != Some(&digest);
        // First, so that after a crash the file is still known as the judge's.
        self.note_as_written(name, &digest)?;
        let install = || -> io::Result<()> {
            match File::open(&path).and_then(Digest::of_stream) {
                Ok(present) if present == digest => return Ok(()),
                Ok(present)
                    if !earlier.contains(&present) && !self.is_a_fellows(name, &present) =>
                {
                    // An instructor's comments in a student's feedback outlast a rerun.
                    if is_one_students(name) && !is_news && path.metadata()?.len() > 0 {
                        return Ok(());
                    }
                    self.set_aside(name, &present)?;
                }
                _ => {}
            }
            create_parent(&path)?;
            store::put_in_place(draft()?, &path)
        };
        install().map_err(ClassError::unwritable(&path))
    }

    fn note_as_written(&self, name: &str, digest: &Digest) -> Result<(), ClassError> {
        self.written.lock().unwrap().insert(name.to_owned());
        if self.history.get(name).and_then(|earlier| earlier.last()) == Some(digest) {
            return Ok(());
        }
        store::append(&self.store.outputs(), &digest.0, &name)
    }

    /// Whether another grader has written it since this one looked.
    fn is_a_fellows(&self, name: &str, digest: &Digest) -> bool {
        self.store.outputs().has(&digest.0, &name)
    }

    fn set_aside(&self, name: &str, digest: &Digest) -> io::Result<()> {
        let new_name = format!("{EDITED}{}/{name}", &digest.0[..8]);
        create_parent(&self.root.join(&new_name))?;
        fs::rename(self.root.join(name), self.root.join(&new_name))?;
        self.set_aside.lock().unwrap().push(new_name);
        Ok(())
    }
}

fn is_one_students(name: &str) -> bool {
    [FEEDBACK, SOURCES, REPORTS]
        .iter()
        .any(|folder| name.starts_with(folder))
}

fn history(store: &Store) -> History {
    let mut history = History::new();
    for (digest, json) in store.outputs().entries() {
        if let Ok(name) = serde_json::from_str(&json) {
            history.entry(name).or_default().push(Digest(digest));
        }
    }
    history
}

fn create_parent(path: &Path) -> io::Result<()> {
    fs::create_dir_all(path.parent().unwrap_or(path))
}
