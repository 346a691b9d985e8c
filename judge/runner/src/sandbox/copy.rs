//! The submission's files, of which each case gets a copy of its own.

use std::fs::{self, File};
use std::io;
use std::path::{Path, PathBuf};

use walkdir::WalkDir;

use super::folder::{Size, set_mode, with_path};

/// A listing of the submission. Only the names are held, since a case's peak memory starts from
/// that of the process that starts it.
#[derive(Default)]
pub struct Originals {
    root: PathBuf,
    /// Each folder comes before what it holds.
    entries: Vec<OriginalEntry>,
    bytes: u64,
}

struct OriginalEntry {
    /// Its path from the root.
    name: PathBuf,
    is_folder: bool,
}

impl Originals {
    /// Lists all that is under `root`. Without a root, there is nothing to copy.
    pub fn list(root: Option<&Path>) -> io::Result<Self> {
        let Some(root) = root else {
            return Ok(Self::default());
        };
        let mut entries = Vec::new();
        let mut bytes = 0;
        for entry in WalkDir::new(root).min_depth(1) {
            let entry = entry?;
            let metadata = entry.metadata()?;
            let name = entry.path().strip_prefix(root).map_err(io::Error::other)?;
            let is_folder = metadata.is_dir();
            if !is_folder {
                bytes += metadata.len();
            }
            entries.push(OriginalEntry {
                name: name.to_owned(),
                is_folder,
            });
        }
        Ok(Self {
            root: root.to_owned(),
            entries,
            bytes,
        })
    }

    pub fn size(&self) -> Size {
        Size {
            bytes: self.bytes,
            files: self.entries.len() as u64,
        }
    }

    pub fn copy_into(&self, folder: &Path) -> io::Result<()> {
        for original in &self.entries {
            let to = folder.join(&original.name);
            if original.is_folder {
                fs::create_dir(&to)?;
            } else {
                let from = self.root.join(&original.name);
                let mut source = File::open(&from).map_err(|error| with_path(&from, error))?;
                io::copy(&mut source, &mut File::create_new(&to)?)?;
            }
            // The case may be another user.
            set_mode(&to, 0o777)?;
        }
        Ok(())
    }
}
