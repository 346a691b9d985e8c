//! The temporary folder in which one submission is built. The student's own files are never touched.

use std::fs::{self, OpenOptions, Permissions};
use std::io::{self, Write};
use std::os::unix::fs::{OpenOptionsExt, PermissionsExt};
use std::path::{Path, PathBuf};

use tempfile::TempDir;

use super::ToolchainError;
use crate::submission::Submission;

pub const EXECUTABLE: &str = "program";

pub struct Workspace {
    root: PathBuf,
    _cleanup: TempDir,
}

impl Workspace {
    /// Holds a working copy of the submission, with its sources in UTF-8: gcc swallows the line
    /// after some GBK comments, and javac refuses a byte-order mark.
    pub fn new(submission: &Submission) -> Result<Self, ToolchainError> {
        let workspace = Self::empty().map_err(ToolchainError::Workspace)?;
        for (name, source) in &submission.sources {
            workspace.write_source(name, source.as_bytes())?;
        }
        for (name, bytes) in submission.data.iter().filter(|(name, _)| **name != submission.entry) {
            workspace.write_source(name, bytes)?;
        }
        Ok(workspace)
    }

    fn empty() -> io::Result<Self> {
        let private = Permissions::from_mode(0o700);
        let folder = tempfile::Builder::new().prefix("judge-").permissions(private).tempdir()?;
        let workspace = Self { root: folder.path().canonicalize()?, _cleanup: folder };
        fs::create_dir(workspace.sources())?;
        fs::create_dir(workspace.products())?;
        Ok(workspace)
    }

    pub fn sources(&self) -> PathBuf {
        self.root.join("source")
    }

    /// What the compiler makes, and the cache keeps.
    pub fn products(&self) -> PathBuf {
        self.root.join("build")
    }

    pub fn executable(&self) -> PathBuf {
        self.products().join(EXECUTABLE)
    }

    pub fn write_source(&self, name: &str, bytes: &[u8]) -> Result<(), ToolchainError> {
        write(&self.sources().join(name), bytes)
    }

    pub fn write_product(&self, name: &str, bytes: &[u8]) -> Result<(), ToolchainError> {
        write(&self.products().join(name), bytes)
    }

    /// `text` with paths into the working copy reduced to the student's own file names.
    pub fn with_own_names(&self, text: &str) -> String {
        text.replace(&format!("{}/", self.sources().display()), "")
    }
}

fn write(path: &Path, bytes: &[u8]) -> Result<(), ToolchainError> {
    let write = || {
        fs::create_dir_all(path.parent().unwrap_or(path))?;
        let mut options = OpenOptions::new();
        options.write(true).create(true).truncate(true).mode(0o755).open(path)?.write_all(bytes)
    };
    let with_path = |error: io::Error| io::Error::other(format!("{}: {error}", path.display()));
    write().map_err(with_path).map_err(ToolchainError::Workspace)
}
