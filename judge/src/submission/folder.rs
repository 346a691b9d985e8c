//! A submission that is a folder.

use std::fs::File;
use std::path::Path;

use walkdir::{DirEntry, WalkDir};

use super::Obstacle;
use super::files::{FOREIGN_FOLDER_MARKS, Files, is_clutter, is_source};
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
    let name = entry.file_name().to_string_lossy();
    let has_mark = |mark| entry.path().join(mark).exists();
    // A student may work inside the problem's own folder.
    let is_of_the_problem = ["sample", "secret", "starter", "submissions"].contains(&&*name)
        && entry.path().with_file_name("problem.toml").exists();
    let is_foreign = entry.file_type().is_dir() && FOREIGN_FOLDER_MARKS.into_iter().any(has_mark);
    !is_clutter(&name) && !is_of_the_problem && !is_foreign
}
