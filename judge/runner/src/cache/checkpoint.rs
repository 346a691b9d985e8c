//! How far an unfinished sweep had come. It lives in the cache, so it only ever saves time.

use npuzzle_core::Digest;

use crate::journal::Journal;

pub struct Checkpoint(Option<Journal>);

impl Checkpoint {
    /// `key` covers everything that affects the runs.
    pub fn new(key: &Digest) -> Self {
        Self(super::folder().map(|folder| Journal(folder.join(format!("{}.hunt", key.0)))))
    }

    /// How many boards, from the shallowest, were answered rightly.
    pub fn read(&self) -> usize {
        let last = self.0.as_ref().and_then(|journal| journal.entries().pop());
        last.and_then(|(_, count)| count.parse().ok()).unwrap_or(0)
    }

    pub fn write(&self, count: usize) {
        if let Some(journal) = &self.0 {
            let _ = journal.0.parent().map(std::fs::create_dir_all);
            let _ = journal.append("right", &count);
        }
    }

    pub fn remove(&self) {
        let _ = self
            .0
            .as_ref()
            .map(|journal| std::fs::remove_file(&journal.0));
    }
}
