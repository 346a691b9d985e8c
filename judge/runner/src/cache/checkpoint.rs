//! How far an unfinished sweep of a hunt had come. It lives in the cache, so it only ever saves
//! time, and a failure to keep it is no error.

use std::fs;

use npuzzle_core::Digest;

use crate::journal::Journal;

pub struct Checkpoint {
    /// This is `None` on a machine that has no folder for a cache.
    journal: Option<Journal>,
}

impl Checkpoint {
    /// `key` must cover everything that affects the runs.
    pub fn new(key: &Digest) -> Self {
        let path = super::folder().map(|cache| cache.join(format!("{}.hunt", key.0)));
        Self {
            journal: path.map(Journal),
        }
    }

    /// Gives how many boards, from the shallowest, were answered rightly.
    pub fn read(&self) -> usize {
        let Some(journal) = &self.journal else {
            return 0;
        };
        match journal.entries().last() {
            Some((_key, count)) => count.parse().unwrap_or(0),
            None => 0,
        }
    }

    pub fn write(&self, count: usize) {
        let Some(journal) = &self.journal else {
            return;
        };
        if let Some(folder) = journal.path().parent() {
            let _ = fs::create_dir_all(folder);
        }
        let _ = journal.append("right", &count);
    }

    pub fn remove(&self) {
        if let Some(journal) = &self.journal {
            let _ = fs::remove_file(journal.path());
        }
    }
}
