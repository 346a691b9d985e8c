//! A problem's folder on the disk.

use std::fs::File;
use std::io::{self, Read};
use std::path::{MAIN_SEPARATOR, Path, PathBuf};

use npuzzle_core::Problem;
use npuzzle_core::problem::{Flaw, ProblemError, ProblemFolder};
use walkdir::WalkDir;

const MAX_FILES: usize = 400_000;

pub struct ProblemOnDisk(pub PathBuf);

impl ProblemFolder for ProblemOnDisk {
    fn name(&self) -> String {
        if let Some(name) = self.0.file_name() {
            return name.display().to_string();
        }
        // `.` has a name only once it is resolved.
        let resolved = self.0.canonicalize().unwrap_or_default();
        let name = resolved.file_name().unwrap_or_default();
        name.display().to_string()
    }

    fn path(&self) -> Option<&Path> {
        Some(&self.0)
    }

    fn has(&self, file: &str) -> bool {
        self.0.join(file).exists()
    }

    fn bytes(&self, file: &str, enough: u64) -> io::Result<Vec<u8>> {
        let path = self.0.join(file);
        if !path.metadata()?.is_file() {
            return Err(io::Error::other("not a regular file"));
        }
        let mut bytes = Vec::new();
        File::open(path)?.take(enough).read_to_end(&mut bytes)?;
        Ok(bytes)
    }

    fn top_level(&self) -> Vec<String> {
        let Ok(entries) = self.0.read_dir() else {
            return Vec::new();
        };
        entries
            .flatten()
            .map(|entry| entry.file_name().to_string_lossy().into_owned())
            .collect()
    }

    fn list(&self, name: &str) -> Result<Vec<String>, Flaw> {
        if !self.has(name) {
            return Ok(Vec::new());
        }
        let walk = WalkDir::new(self.0.join(name)).follow_links(true);
        let mut names = Vec::new();
        for entry in walk
            .into_iter()
            .filter_entry(|entry| !is_hidden(entry.path()))
        {
            let entry = entry.map_err(|error| Flaw::Unreadable(error.to_string()))?;
            if names.len() == MAX_FILES {
                return Err(Flaw::TooManyFiles { max: MAX_FILES });
            }
            if !entry.file_type().is_dir() {
                names.push(name_within(&self.0, entry.path()));
            }
        }
        Ok(names)
    }
}

/// Names `path` from `root`, with a `/` between folders on every system.
pub fn name_within(root: &Path, path: &Path) -> String {
    let relative = path.strip_prefix(root).unwrap_or(path);
    relative.to_string_lossy().replace(MAIN_SEPARATOR, "/")
}

fn is_hidden(path: &Path) -> bool {
    let name = path.file_name().unwrap_or_default().to_string_lossy();
    name.starts_with('.') || name == "__MACOSX" || name == "__pycache__"
}

/// Gives the problem the `[marking]` of a separate file.
pub fn with_marking(problem: Problem, file: &Path) -> Result<Problem, ProblemError> {
    let name = file.file_name().unwrap_or_default().to_string_lossy();
    problem.with_marking(&ProblemOnDisk(file.with_file_name("")), &name)
}
