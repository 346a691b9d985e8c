//! The results folder as people see it. Each file appears whole or not at all, and a file is
//! replaced or removed only if it is, to the byte, one that the judge wrote.

use std::collections::{HashMap, HashSet};
use std::fs::{self, File};
use std::io::{self, BufWriter, Write};
use std::path::{Path, PathBuf};
use std::sync::Mutex;

use npuzzle_core::Digest;
use tempfile::TempPath;

use crate::folder::store::{self, Store};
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
/// A file that someone has changed is moved to this folder before the judge replaces it.
const EDITED: &str = "edited/";

/// For each name, what the judge has written under it, oldest first.
type OutputHistory = HashMap<String, Vec<Digest>>;

pub struct OutFolder<'a> {
    pub root: &'a Path,
    pub store: &'a Store,
    history: OutputHistory,
    /// The names that this run has written.
    written: Mutex<HashSet<String>>,
    /// The new names of the changed files that this run has moved out of the way.
    set_aside: Mutex<Vec<String>>,
}

pub fn gradebook_names() -> [String; 2] {
    ["csv", "xlsx"].map(|ending| format!("{GRADEBOOK_STEM}.{ending}"))
}

/// Whether the judge has written into a results folder before.
#[derive(Clone, Copy, PartialEq)]
pub enum FolderUse {
    /// It has not, so whatever lies there is someone else's.
    First,
    Repeated,
}

/// Checks, before anything is run, that no output would overwrite one of the `inputs` or a
/// stranger's file.
pub fn check_nothing_in_the_way(
    root: &Path,
    folder_use: FolderUse,
    inputs: &[PathBuf],
) -> Result<(), ClassError> {
    let inputs: Vec<PathBuf> = inputs
        .iter()
        .filter_map(|path| path.canonicalize().ok())
        .collect();
    let [gradebook_csv, gradebook_xlsx] = gradebook_names();
    for name in [
        RESULTS,
        GRADES_CSV,
        GRADES_XLSX,
        REPORT,
        &gradebook_csv,
        &gradebook_xlsx,
    ] {
        let path = root.join(name);
        let Ok(existing) = path.canonicalize() else {
            continue;
        };
        if folder_use == FolderUse::First || inputs.contains(&existing) {
            return Err(ClassError::new(&path, ClassFlaw::InTheWay));
        }
    }
    Ok(())
}

impl<'a> OutFolder<'a> {
    /// It must be opened before grading, so that what a fellow grader writes meanwhile is not taken
    /// for stale.
    pub fn open(root: &'a Path, store: &'a Store) -> Self {
        Self {
            root,
            store,
            history: history(store),
            written: Mutex::default(),
            set_aside: Mutex::default(),
        }
    }

    pub fn write(&self, name: &str, bytes: &[u8]) -> Result<(), ClassError> {
        self.install(name, Digest::of_bytes(bytes), || {
            self.draft(|file| file.write_all(bytes))
        })
    }

    /// Writes a file that is too large to hold in memory.
    pub fn stream(
        &self,
        name: &str,
        write: impl FnOnce(&mut dyn Write) -> io::Result<()>,
    ) -> Result<(), ClassError> {
        let path = self.root.join(name);
        let draft = self.draft(write).map_err(ClassError::unwritable(&path))?;
        let digest = read_digest(&draft).map_err(ClassError::unwritable(&path))?;
        self.install(name, digest, || Ok(draft))
    }

    /// Gives a file of the record a second name, so that it takes its room on the disk only once.
    /// It is made read-only, since a change to it would be a change to the record.
    pub fn link(&self, name: &str, digest: &Digest) -> Result<(), ClassError> {
        self.link_to(name, &self.store.path_of(digest), digest)
    }

    /// Does the same for any file of the store.
    pub fn link_to(&self, name: &str, stored: &Path, digest: &Digest) -> Result<(), ClassError> {
        let path = self.root.join(name);
        let is_linked = || same_file::is_same_file(stored, &path).unwrap_or(false);
        if is_linked() {
            return self.note_as_written(name, digest);
        }
        // Some disks have no links, and get a copy.
        let draft = || self.draft_link(stored).or_else(|_| self.draft_copy(stored));
        self.install(name, digest.clone(), draft)?;

        // A folder that was copied has the same bytes in two files, which become one again.
        if !is_linked()
            && store::digest_of_file(&path).as_ref() == Some(digest)
            && let Ok(link) = self.draft_link(stored)
        {
            store::put_in_place(link, &path).map_err(ClassError::unwritable(&path))?;
        }
        Ok(())
    }

    /// Whether the file is there, and is not as the judge has ever written it.
    pub fn is_edited(&self, name: &str) -> bool {
        match read_digest(&self.root.join(name)) {
            Ok(present) => !self.is_ever_written(name, &present),
            Err(_) => false,
        }
    }

    /// Removes what this run has not written, and what would be wrong to give out: students' files
    /// that are no longer anyone's, and an old zip of feedback. Gives the new names of the files
    /// that someone had changed.
    pub fn finish(self) -> Vec<String> {
        let written = std::mem::take(&mut *self.written.lock().unwrap());
        for name in self.history.keys() {
            let is_for_students = is_one_students(name) || name == FEEDBACK_UPLOAD;
            if is_for_students && !written.contains(name) {
                self.remove_stale(name);
            }
        }
        let mut set_aside = self.set_aside.into_inner().unwrap();
        set_aside.sort();
        set_aside
    }

    /// Removes a file that an earlier run wrote, or sets it aside if someone has changed it. It
    /// stays if a fellow grader has just written it. A failure here is not worth stopping for.
    fn remove_stale(&self, name: &str) {
        let path = self.root.join(name);
        let Some(present) = store::digest_of_file(&path) else {
            return;
        };
        if self.earlier_versions(name).contains(&present) {
            let _ = fs::remove_file(&path);
        } else if !self.is_ever_written(name, &present) {
            let _ = self.set_aside(name, &present);
        }
        // The folders that this leaves empty go too, but for the top one, such as `sources/`.
        let inner_folders = name.matches('/').count().saturating_sub(1);
        for folder in path.ancestors().skip(1).take(inner_folders) {
            if fs::remove_dir(folder).is_err() {
                break;
            }
        }
    }

    /// Writes a temporary file, which can then be renamed into place.
    fn draft(&self, write: impl FnOnce(&mut dyn Write) -> io::Result<()>) -> io::Result<TempPath> {
        let mut draft = BufWriter::new(self.store.draft()?);
        write(&mut draft)?;
        Ok(draft.into_inner()?.into_temp_path())
    }

    /// Makes a temporary link to a stored file, and makes that file read-only.
    fn draft_link(&self, stored: &Path) -> io::Result<TempPath> {
        let mut permissions = stored.metadata()?.permissions();
        permissions.set_readonly(true);
        let link = self.store.draft_link(stored)?;
        fs::set_permissions(stored, permissions)?;
        Ok(link)
    }

    fn draft_copy(&self, stored: &Path) -> io::Result<TempPath> {
        self.draft(|file| {
            io::copy(&mut File::open(stored)?, file)?;
            Ok(())
        })
    }

    /// Puts the contents with this digest under `name`. `draft` makes them, and is called only if
    /// they are needed.
    fn install(
        &self,
        name: &str,
        digest: Digest,
        draft: impl FnOnce() -> io::Result<TempPath>,
    ) -> Result<(), ClassError> {
        // This comes first, so that after a crash the file is still known as the judge's.
        self.note_as_written(name, &digest)?;
        self.replace_if_needed(name, &digest, draft)
            .map_err(ClassError::unwritable(&self.root.join(name)))
    }

    fn replace_if_needed(
        &self,
        name: &str,
        digest: &Digest,
        draft: impl FnOnce() -> io::Result<TempPath>,
    ) -> io::Result<()> {
        let path = self.root.join(name);
        if let Ok(present) = read_digest(&path) {
            if present == *digest {
                return Ok(());
            }
            let earlier = self.earlier_versions(name);
            let is_edited = !earlier.contains(&present) && !self.is_ever_written(name, &present);
            if is_edited {
                // An instructor's comments in a student's feedback outlast a rerun that has no
                // news.
                let has_no_news = earlier.last() == Some(digest);
                if is_one_students(name) && has_no_news && path.metadata()?.len() > 0 {
                    return Ok(());
                }
                self.set_aside(name, &present)?;
            }
        }
        create_parent(&path)?;
        store::put_in_place(draft()?, &path)
    }

    /// What the judge had written under this name when the folder was opened, oldest first.
    fn earlier_versions(&self, name: &str) -> &[Digest] {
        self.history.get(name).map_or(&[], Vec::as_slice)
    }

    fn note_as_written(&self, name: &str, digest: &Digest) -> Result<(), ClassError> {
        self.written.lock().unwrap().insert(name.to_owned());
        if self.earlier_versions(name).last() == Some(digest) {
            return Ok(());
        }
        store::append(&self.store.outputs(), &digest.0, &name)
    }

    /// Whether the judge has written these contents under this name. It asks the disk, and so also
    /// knows what a fellow grader has written since the folder was opened.
    fn is_ever_written(&self, name: &str, digest: &Digest) -> bool {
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

/// Whether the file is about one student, and not about the class.
fn is_one_students(name: &str) -> bool {
    [FEEDBACK, SOURCES, REPORTS]
        .iter()
        .any(|folder| name.starts_with(folder))
}

fn history(store: &Store) -> OutputHistory {
    let mut history = OutputHistory::new();
    for (digest, json) in store.outputs().entries() {
        if let Ok(name) = serde_json::from_str(&json) {
            history.entry(name).or_default().push(Digest(digest));
        }
    }
    history
}

fn read_digest(path: &Path) -> io::Result<Digest> {
    Digest::of_stream(File::open(path)?)
}

fn create_parent(path: &Path) -> io::Result<()> {
    fs::create_dir_all(path.parent().unwrap_or(path))
}
