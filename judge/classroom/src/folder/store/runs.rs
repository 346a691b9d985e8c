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
    journal: Journal,
    /// The latest JSON under each key.
    known: HashMap<String, String>,
    failure: OnceLock<ClassError>,
}

impl Runs {
    pub(super) fn open(journal: Journal) -> Self {
        let known = journal.entries().into_iter().collect();
        Self {
            journal,
            known,
            failure: OnceLock::new(),
        }
    }

    /// Everything is then run again, as `--fresh` asks.
    pub fn forget(&mut self) {
        self.known.clear();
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
        if let Err(error) = append(&self.journal, key, value) {
            self.failure.get_or_init(|| error);
        }
    }
}
