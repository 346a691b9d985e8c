//! The temporary folder in which one submission is built. The student's own files are never
//! touched.

use std::collections::BTreeSet;
use std::path::{MAIN_SEPARATOR, PathBuf};
use std::sync::Mutex;
use std::{fs, io};

use npuzzle_core::Submission;
use walkdir::WalkDir;

use crate::RunnerError;
use crate::sandbox::{self, PrivateFolder, set_mode};

pub fn executable_name() -> String {
    format!("program{}", std::env::consts::EXE_SUFFIX)
}

pub struct Workspace {
    root: PathBuf,
    /// What must still be there for a failure to be the program's.
    files: Mutex<BTreeSet<PathBuf>>,
    _cleanup: PrivateFolder,
}

impl Workspace {
    /// Holds a working copy of the submission, with its sources in UTF-8: gcc swallows the line
    /// after some GBK comments, and javac refuses a byte-order mark.
    pub fn new(submission: &Submission) -> Result<Self, RunnerError> {
        let workspace = Self::empty().map_err(RunnerError::Workspace)?;
        for (name, bytes) in submission.files() {
            workspace.write_source(name, bytes)?;
        }
        for folder in &submission.layout.empty_folders {
            fs::create_dir_all(workspace.sources().join(folder)).map_err(RunnerError::Workspace)?;
        }
        Ok(workspace)
    }

    fn empty() -> io::Result<Self> {
        sandbox::sweep();
        let folder = PrivateFolder::new()?;
        let workspace = Self {
            root: dunce::canonicalize(folder.path())?,
            files: Mutex::default(),
            _cleanup: folder,
        };
        fs::create_dir(workspace.sources())?;
        fs::create_dir(workspace.products())?;
        // The compiler may run as another user. Nobody else can get past the root.
        set_mode(&workspace.products(), 0o777)?;
        Ok(workspace)
    }

    /// The folder of the working copy.
    pub fn sources(&self) -> PathBuf {
        self.root.join("source")
    }

    /// The folder for what the compiler makes, which the cache keeps.
    pub fn products(&self) -> PathBuf {
        self.root.join("build")
    }

    pub fn executable(&self) -> PathBuf {
        self.products().join(executable_name())
    }

    /// Notes what a compiler has made, and lets the executable be run.
    pub fn take_in_products(&self) {
        // Under Landlock the linker cannot do this itself.
        let _ = set_mode(&self.executable(), 0o755);
        let made = WalkDir::new(self.products()).into_iter().flatten();
        self.files
            .lock()
            .unwrap()
            .extend(made.map(|entry| entry.into_path()));
    }

    /// Fails if the folder is gone, as it is when a cleaner of the temporary folder has been at
    /// work.
    pub fn check_is_there(&self) -> Result<(), RunnerError> {
        if !self.root.exists() {
            return Err(RunnerError::Vanished(self.root.clone()));
        }
        Ok(())
    }

    /// Fails if any file of the working copy or any product is gone.
    pub fn check_is_whole(&self) -> Result<(), RunnerError> {
        let files = self.files.lock().unwrap();
        match files.iter().find(|file| !file.exists()) {
            Some(gone) => Err(RunnerError::Vanished(gone.clone())),
            None => Ok(()),
        }
    }

    pub fn write_source(&self, name: &str, bytes: &[u8]) -> Result<(), RunnerError> {
        self.write(self.sources().join(name), bytes)
    }

    pub fn write_product(&self, name: &str, bytes: &[u8]) -> Result<(), RunnerError> {
        self.write(self.products().join(name), bytes)
    }

    fn write(&self, path: PathBuf, bytes: &[u8]) -> Result<(), RunnerError> {
        let write = || {
            fs::create_dir_all(path.parent().unwrap_or(&path))?;
            fs::write(&path, bytes)?;
            set_mode(&path, 0o755)
        };
        let with_path = |error: io::Error| io::Error::other(format!("{}: {error}", path.display()));
        write().map_err(with_path).map_err(RunnerError::Workspace)?;
        self.files.lock().unwrap().insert(path);
        Ok(())
    }

    /// `text` with paths into the working copy reduced to the student's own file names.
    pub fn with_own_names(&self, text: &str) -> String {
        text.replace(&format!("{}{MAIN_SEPARATOR}", self.sources().display()), "")
    }
}
