//! Keeps the shortest paths that took long to find, in one journal for each goal.

use std::collections::HashMap;
use std::fs::{self, DirBuilder};
use std::io;
use std::path::{Path, PathBuf};

use npuzzle_core::Digest;
use npuzzle_core::problem::PathCache;

use crate::journal::Journal;

/// The journal's name within its goal's folder.
const JOURNAL_NAME: &str = "1";

/// The [`PathCache`] in the user's cache folder.
pub struct Paths;

impl PathCache for Paths {
    fn load(&self, goal: &Digest) -> HashMap<String, String> {
        let mut paths = HashMap::new();
        let Some(cache) = super::folder() else {
            return paths;
        };
        let journal = Journal(folder_of(goal, &cache).join(JOURNAL_NAME));
        for (board, json) in journal.entries() {
            if let Ok(letters) = serde_json::from_str(&json) {
                paths.insert(board, letters);
            }
        }
        paths
    }

    fn keep(&self, goal: &Digest, board: &str, letters: &str) {
        let Some(cache) = super::folder() else {
            return;
        };
        let folder = folder_of(goal, &cache);
        let _ = fs::create_dir_all(&cache);
        // A path gives its secret board away, so other users must not read it.
        let _ = create_private_folder(&folder);
        let _ = Journal(folder.join(JOURNAL_NAME)).append(board, &letters);
    }
}

fn folder_of(goal: &Digest, cache: &Path) -> PathBuf {
    cache.join(format!("{}.paths", goal.0))
}

fn create_private_folder(path: &Path) -> io::Result<()> {
    let mut builder = DirBuilder::new();
    #[cfg(unix)]
    std::os::unix::fs::DirBuilderExt::mode(&mut builder, 0o700);
    builder.recursive(true).create(path)
}
