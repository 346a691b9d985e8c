//! The results folder as people see it. Each file appears whole or not at all, and a file is
//! replaced or removed only if it is, to the byte, one that the judge wrote.

use std::collections::{HashMap, HashSet};
use std::fs::{self, File};
use std::io::{self, BufWriter, Write};
use std::path::{Path, PathBuf};
use std::sync::Mutex;

use npuzzle_core::Digest;
use tempfile::NamedTempFile;

use crate::store::{self, Store};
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
    inputs: &[&Path],
) -> Result<(), ClassError> {
    let gradebooks = gradebook_names();
    let names = [RESULTS, GRADES_CSV, GRADES_XLSX, REPORT, &gradebooks[0], &gradebooks[1]];
    let inputs: Vec<PathBuf> = inputs.iter().flat_map(|path| path.canonicalize()).collect();
    let is_in_the_way =
        |path: &PathBuf| path.canonicalize().is_ok_and(|real| !is_ours || inputs.contains(&real));
    match names.map(|name| root.join(name)).into_iter().find(is_in_the_way) {
        Some(path) => Err(ClassError::new(&path, ClassFlaw::InTheWay)),
        None => Ok(()),
    }
}

impl<'a> OutFolder<'a> {
    /// Before grading, so that what a fellow grader writes meanwhile is not taken for stale.
    pub fn open(root: &'a Path, store: &'a Store) -> Self {
        let (written, set_aside) = Default::default();
        Self { root, store, history: history(store), written, set_aside }
    }

    pub fn write(&self, name: &str, bytes: &[u8]) -> Result<(), ClassError> {
        self.install(name, Digest::of_bytes(bytes), || self.draft(|file| file.write_all(bytes)))
    }

    /// For a file too large to hold in memory.
    pub fn stream(
        &self,
        name: &str,
        write: impl FnOnce(&mut dyn Write) -> io::Result<()>,
    ) -> Result<(), ClassError> {
        let drafted = self
            .draft(write)
            .and_then(|draft| Ok((File::open(draft.path()).and_then(Digest::of_stream)?, draft)));
        let (digest, draft) = drafted.map_err(ClassError::unwritable(&self.root.join(name)))?;
        self.install(name, digest, || Ok(draft))
    }

    /// Whether it is there, and is not as the judge has ever written it.
    pub fn is_edited(&self, name: &str) -> bool {
        let present = File::open(self.root.join(name)).and_then(Digest::of_stream);
        present.is_ok_and(|present| !self.is_a_fellows(name, &present))
    }

    /// Removes the feedback, reports and sources that are no longer anyone's. Gives the new names of
    /// the files that someone had changed.
    pub fn finish(self) -> Vec<String> {
        let written = self.written.into_inner().unwrap();
        for (name, digests) in &self.history {
            let path = self.root.join(name);
            let is_stale = is_one_students(name) && !written.contains(name);
            if is_stale
                && File::open(&path)
                    .and_then(Digest::of_stream)
                    .is_ok_and(|digest| digests.contains(&digest))
            {
                let _ = fs::remove_file(&path);
                let mut folders = path.ancestors().skip(1).take(name.matches('/').count() - 1);
                let _ = folders.try_for_each(fs::remove_dir);
            }
        }
        let mut set_aside = self.set_aside.into_inner().unwrap();
        set_aside.sort();
        set_aside
    }

    fn draft(
        &self,
        write: impl FnOnce(&mut dyn Write) -> io::Result<()>,
    ) -> io::Result<NamedTempFile> {
        let mut draft = BufWriter::new(self.store.draft()?);
        write(&mut draft)?;
        Ok(draft.into_inner()?)
    }

    fn install(
        &self,
        name: &str,
        digest: Digest,
        draft: impl FnOnce() -> io::Result<NamedTempFile>,
    ) -> Result<(), ClassError> {
        self.written.lock().unwrap().insert(name.to_owned());
        let path = self.root.join(name);
        let earlier = self.history.get(name).map_or(&[][..], Vec::as_slice);
        let is_news = earlier.last() != Some(&digest);
        // First, so that after a crash the file is still known as the judge's.
        if is_news {
            store::append(&self.store.outputs(), &digest.0, &name)?;
        }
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
            draft()?.persist(&path)?;
            Ok(())
        };
        install().map_err(ClassError::unwritable(&path))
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
    [FEEDBACK, SOURCES, REPORTS].iter().any(|folder| name.starts_with(folder))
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
