//! The stored runs of one program, as a memo for the core.

use std::collections::HashMap;
use std::sync::OnceLock;

use npuzzle_core::assess::memo::Memo;
use npuzzle_runner::journal::Journal;
use serde_json::Value;

use super::append;
use crate::ClassError;

/// What a journal held when it was opened. What is kept from then on is appended to it at once.
pub struct Runs {
    /// It is `None` where nothing is to be kept.
    journal: Option<Journal>,
    /// The latest JSON under each key.
    known: HashMap<String, String>,
    failure: OnceLock<ClassError>,
}

impl Runs {
    pub(super) fn open(journal: Journal) -> Self {
        let known = journal.entries().into_iter().collect();
        Self {
            journal: Some(journal),
            known,
            failure: OnceLock::new(),
        }
    }

    /// Everything is then run again, as `--fresh` asks.
    pub fn forget(&mut self) {
        self.known.clear();
    }

    /// The journal then stays as it is.
    pub fn keep_nothing(&mut self) {
        self.journal = None;
    }

    /// Fails if something could not be written.
    pub fn close(self) -> Result<(), ClassError> {
        match self.failure.into_inner() {
            Some(error) => Err(error),
            None => Ok(()),
        }
    }
}

impl Memo for Runs {
    fn recall(&self, key: &str) -> Option<&str> {
        self.known.get(key).map(String::as_str)
    }

    fn keep(&self, key: &str, value: &Value) {
        if let Some(journal) = &self.journal
            && let Err(error) = append(journal, key, value)
        {
            self.failure.get_or_init(|| error);
        }
    }
}
