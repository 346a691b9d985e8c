//! A problem's files, wherever they are.

use std::borrow::Cow;
use std::collections::BTreeMap;
use std::io;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use super::{Flaw, ProblemError};
use crate::base::text;

pub const MANIFEST: &str = "problem.toml";
const MAX_FILE_BYTES: u64 = 4 << 20;

/// Files are named from the problem's root, with `/` between folders.
pub trait Folder: Send + Sync {
    fn name(&self) -> String;

    /// `None` unless it is on disk.
    fn path(&self) -> Option<&Path> {
        None
    }

    fn has(&self, file: &str) -> bool;

    /// It need read no more than `enough` bytes.
    fn bytes(&self, file: &str, enough: u64) -> io::Result<Vec<u8>>;

    /// The files and folders in the root, where a user could have put any.
    fn top_level(&self) -> Vec<String> {
        Vec::new()
    }

    /// The file of this name, or those under the folder, at any depth and without hidden ones.
    fn list(&self, name: &str) -> Result<Vec<String>, Flaw>;
}

/// As a bundled problem is.
pub struct InMemory {
    pub name: String,
    pub files: BTreeMap<String, Cow<'static, [u8]>>,
}

impl Folder for InMemory {
    fn name(&self) -> String {
        self.name.clone()
    }

    fn has(&self, file: &str) -> bool {
        self.files.contains_key(file)
    }

    fn bytes(&self, file: &str, _: u64) -> io::Result<Vec<u8>> {
        self.files
            .get(file)
            .map(|bytes| bytes.to_vec())
            .ok_or(io::ErrorKind::NotFound.into())
    }

    fn list(&self, name: &str) -> Result<Vec<String>, Flaw> {
        Ok(self
            .files
            .keys()
            .filter(|file| Path::new(file).starts_with(name))
            .cloned()
            .collect())
    }
}

impl dyn Folder + '_ {
    /// An empty `file` is the folder itself.
    pub(super) fn error(&self, file: &str, flaw: Flaw) -> ProblemError {
        let mut path = self
            .path()
            .map_or_else(|| self.name().into(), Path::to_owned);
        path.extend(file.split('/').filter(|step| !step.is_empty()));
        ProblemError {
            file: path.display().to_string(),
            line: None,
            flaw,
        }
    }

    pub(super) fn read(&self, file: &str) -> Result<String, ProblemError> {
        Ok(text::decode(&self.read_bytes(file)?))
    }

    pub(super) fn read_bytes(&self, file: &str) -> Result<Vec<u8>, ProblemError> {
        match self.bytes(file, MAX_FILE_BYTES + 1) {
            Ok(bytes) if bytes.len() as u64 <= MAX_FILE_BYTES => Ok(bytes),
            Ok(_) => Err(self.error(
                file,
                Flaw::FileTooLarge {
                    max_bytes: MAX_FILE_BYTES,
                },
            )),
            Err(error) => Err(self.error(file, Flaw::Unreadable(error.to_string()))),
        }
    }

    /// Sorted.
    pub(super) fn files_under(&self, name: &str) -> Result<Vec<String>, ProblemError> {
        let mut names = self.list(name).map_err(|flaw| self.error(name, flaw))?;
        names.sort();
        Ok(names)
    }
}

/// A folder within another, such as holds a part's own cases.
pub(super) struct Within {
    outer: Arc<dyn Folder>,
    /// With a `/` at its end.
    prefix: String,
    path: Option<PathBuf>,
}

impl Within {
    pub fn new(outer: &Arc<dyn Folder>, name: &str) -> Self {
        Self {
            outer: outer.clone(),
            prefix: format!("{name}/"),
            path: outer.path().map(|path| path.join(name)),
        }
    }
}

impl Folder for Within {
    fn name(&self) -> String {
        format!(
            "{}/{}",
            self.outer.name(),
            self.prefix.trim_end_matches('/')
        )
    }

    fn path(&self) -> Option<&Path> {
        self.path.as_deref()
    }

    fn has(&self, file: &str) -> bool {
        self.outer.has(&format!("{}{file}", self.prefix))
    }

    fn bytes(&self, file: &str, enough: u64) -> io::Result<Vec<u8>> {
        self.outer.bytes(&format!("{}{file}", self.prefix), enough)
    }

    fn list(&self, name: &str) -> Result<Vec<String>, Flaw> {
        let names = self.outer.list(&format!("{}{name}", self.prefix))?;
        Ok(names
            .into_iter()
            .map(|name| name[self.prefix.len()..].to_owned())
            .collect())
    }
}
