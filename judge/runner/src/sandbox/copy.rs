//! The submission's files, of which each case gets a copy of its own.

use std::fs::{
    File, {self},
};
use std::io;
use std::path::{Path, PathBuf};

use walkdir::WalkDir;

/// Only the names are held, since a case's peak memory starts from that of the process that starts it.
#[derive(Default)]
pub struct Originals {
    root: PathBuf,
    /// With whether each is a folder. Folders come before what they hold.
    entries: Vec<(PathBuf, bool)>,
    pub bytes: u64,
}

impl Originals {
    pub fn list(root: Option<&Path>) -> io::Result<Self> {
        let Some(root) = root else {
            return Ok(Self::default());
        };
        let mut originals = Self {
            root: root.into(),
            ..Self::default()
        };
        for entry in WalkDir::new(root).min_depth(1) {
            let entry = entry?;
            let (name, metadata) = (entry.path().strip_prefix(root), entry.metadata()?);
            originals
                .entries
                .push((name.map_err(io::Error::other)?.into(), metadata.is_dir()));
            originals.bytes += if metadata.is_dir() { 0 } else { metadata.len() };
        }
        Ok(originals)
    }

    pub fn count(&self) -> u64 {
        self.entries.len() as u64
    }

    pub fn copy_into(&self, folder: &Path) -> io::Result<()> {
        self.entries.iter().try_for_each(|(name, is_folder)| {
            let (from, to) = (self.root.join(name), folder.join(name));
            let with_path = |error| io::Error::other(format!("{}: {error}", from.display()));
            match is_folder {
                true => fs::create_dir(&to)?,
                false => {
                    _ = io::copy(
                        &mut File::open(&from).map_err(with_path)?,
                        &mut File::create_new(&to)?,
                    )?
                }
            }
            // The case may be another user.
            super::folder::set_mode(&to, 0o777)
        })
    }
}
