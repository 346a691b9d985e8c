//! The temporary folder in which one submission is built. The student's own files are never touched.

use std::path::{MAIN_SEPARATOR, Path, PathBuf};
use std::{fs, io};

use tempfile::TempDir;

use super::ToolchainError;
use crate::runner;
use crate::submission::Submission;

pub fn executable_name() -> String {
    format!("program{}", std::env::consts::EXE_SUFFIX)
}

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
        let folder = runner::private_folder("judge-")?;
        let workspace = Self { root: dunce::canonicalize(folder.path())?, _cleanup: folder };
        fs::create_dir(workspace.sources())?;
        fs::create_dir(workspace.products())?;
        // The compiler may run as another user. Nobody else can get past the root.
        set_mode(&workspace.products(), 0o777)?;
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
        self.products().join(executable_name())
    }

    /// Under Landlock the linker cannot do this itself.
    pub fn allow_to_run(&self) {
        let _ = set_mode(&self.executable(), 0o755);
    }

    pub fn write_source(&self, name: &str, bytes: &[u8]) -> Result<(), ToolchainError> {
        write(&self.sources().join(name), bytes)
    }

    pub fn write_product(&self, name: &str, bytes: &[u8]) -> Result<(), ToolchainError> {
        write(&self.products().join(name), bytes)
    }

    /// `text` with paths into the working copy reduced to the student's own file names.
    pub fn with_own_names(&self, text: &str) -> String {
        text.replace(&format!("{}{MAIN_SEPARATOR}", self.sources().display()), "")
    }
}

#[cfg(unix)]
fn set_mode(path: &Path, mode: u32) -> io::Result<()> {
    fs::set_permissions(path, std::os::unix::fs::PermissionsExt::from_mode(mode))
}

#[cfg(not(unix))]
fn set_mode(_: &Path, _: u32) -> io::Result<()> {
    Ok(())
}

fn write(path: &Path, bytes: &[u8]) -> Result<(), ToolchainError> {
    let write = || {
        fs::create_dir_all(path.parent().unwrap_or(path))?;
        fs::write(path, bytes)?;
        set_mode(path, 0o755)
    };
    let with_path = |error: io::Error| io::Error::other(format!("{}: {error}", path.display()));
    write().map_err(with_path).map_err(ToolchainError::Workspace)
}
