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

/// Where a problem is read from. Files are named from the problem's root, with `/` between folders.
pub trait ProblemFolder: Send + Sync {
    fn name(&self) -> String;

    /// Its path, if it is on disk.
    fn path(&self) -> Option<&Path> {
        None
    }

    fn has(&self, file: &str) -> bool;

    /// Reads a file. It need read no more than `enough` bytes.
    fn bytes(&self, file: &str, enough: u64) -> io::Result<Vec<u8>>;

    /// The files and folders in the root, where a user could have put any.
    fn top_level(&self) -> Vec<String> {
        Vec::new()
    }

    /// The file of this name, or those under the folder, at any depth and without hidden ones.
    fn list(&self, name: &str) -> Result<Vec<String>, Flaw>;
}

/// A folder that is held in memory, as a bundled problem is.
pub struct InMemory {
    pub name: String,
    pub files: BTreeMap<String, Cow<'static, [u8]>>,
}

impl ProblemFolder for InMemory {
    fn name(&self) -> String {
        self.name.clone()
    }

    fn has(&self, file: &str) -> bool {
        self.files.contains_key(file)
    }

    fn bytes(&self, file: &str, _: u64) -> io::Result<Vec<u8>> {
        match self.files.get(file) {
            Some(bytes) => Ok(bytes.to_vec()),
            None => Err(io::ErrorKind::NotFound.into()),
        }
    }

    fn list(&self, name: &str) -> Result<Vec<String>, Flaw> {
        let is_under_it = |file: &&String| Path::new(file).starts_with(name);
        Ok(self.files.keys().filter(is_under_it).cloned().collect())
    }
}

impl dyn ProblemFolder + '_ {
    /// An empty `file` is the folder itself.
    pub(super) fn error(&self, file: &str, flaw: Flaw) -> ProblemError {
        let mut path = match self.path() {
            Some(path) => path.to_owned(),
            None => PathBuf::from(self.name()),
        };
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
        let bytes = self
            .bytes(file, MAX_FILE_BYTES + 1)
            .map_err(|error| self.error(file, Flaw::Unreadable(error.to_string())))?;
        if bytes.len() as u64 > MAX_FILE_BYTES {
            let max_bytes = MAX_FILE_BYTES;
            return Err(self.error(file, Flaw::FileTooLarge { max_bytes }));
        }
        Ok(bytes)
    }

    /// What [`list`](Self::list) gives, in the order of the names.
    pub(super) fn files_under(&self, name: &str) -> Result<Vec<String>, ProblemError> {
        let mut names = self.list(name).map_err(|flaw| self.error(name, flaw))?;
        names.sort();
        Ok(names)
    }
}

/// A folder within another, such as holds a part's own cases.
pub(super) struct Within {
    outer: Arc<dyn ProblemFolder>,
    /// Its path within `outer`, with a `/` at the end.
    prefix: String,
    path: Option<PathBuf>,
}

impl Within {
    pub fn new(outer: &Arc<dyn ProblemFolder>, name: &str) -> Self {
        Self {
            outer: outer.clone(),
            prefix: format!("{name}/"),
            path: outer.path().map(|path| path.join(name)),
        }
    }
}

impl ProblemFolder for Within {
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
