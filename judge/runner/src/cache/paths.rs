//! Shortest paths that were dear to find.

use std::collections::HashMap;
use std::fs::DirBuilder;

use npuzzle_core::Digest;
use npuzzle_core::problem::PathCache;

use crate::journal::Journal;

pub struct Paths;

impl PathCache for Paths {
    fn load(&self, goal: &Digest) -> HashMap<String, String> {
        let letters = |(board, json): (_, String)| Some((board, serde_json::from_str(&json).ok()?));
        journal(goal)
            .iter()
            .flat_map(Journal::entries)
            .filter_map(letters)
            .collect()
    }

    fn keep(&self, goal: &Digest, board: &str, letters: &str) {
        let Some(journal) = journal(goal) else { return };
        let mut folder = DirBuilder::new();
        // A path gives its secret board away.
        #[cfg(unix)]
        std::os::unix::fs::DirBuilderExt::mode(&mut folder, 0o700);
        let _ = super::folder().map(std::fs::create_dir_all);
        let _ = journal
            .0
            .parent()
            .map(|parent| folder.recursive(true).create(parent));
        let _ = journal.append(board, &letters);
    }
}

fn journal(goal: &Digest) -> Option<Journal> {
    super::folder().map(|folder| Journal(folder.join(format!("{}.paths", goal.0)).join("1")))
}
