//! A submission that is a folder.

use std::fs::File;
use std::path::Path;

use walkdir::{DirEntry, WalkDir};

use super::Obstacle;
use super::files::{Files, is_clutter, is_source};
use crate::text;

pub fn read(root: &Path) -> Result<Files, Obstacle> {
    let mut files = Files::default();
    let walk = WalkDir::new(root).min_depth(1).into_iter();
    for entry in walk.filter_entry(is_wanted) {
        let entry = entry.map_err(|error| Obstacle::Unreadable(error.to_string()))?;
        let parts = entry.path().strip_prefix(root).unwrap_or(entry.path()).iter();
        let parts: Vec<_> = parts.map(|part| text::decode(part.as_encoded_bytes())).collect();
        let name = parts.join("/");
        if entry.file_type().is_file() {
            let file = File::open(entry.path());
            let file = file.map_err(|error| Obstacle::Unreadable(format!("{name}: {error}")))?;
            files.add(name, file)?;
        } else if entry.path_is_symlink() && is_source(&name) {
            return Err(Obstacle::Symlink(name));
        }
    }
    Ok(files)
}

fn is_wanted(entry: &DirEntry) -> bool {
    let is_environment = |marker| entry.file_type().is_dir() && entry.path().join(marker).exists();
    !is_clutter(&entry.file_name().to_string_lossy())
        && !["pyvenv.cfg", "conda-meta"].into_iter().any(is_environment)
}
