//! A student's file with the name of a Python module that the student also wants.

use super::names;
use crate::{Language, Submission};

/// Those that a search is likely to import, and that a file of the same name can hide.
const MODULES: [&str; 10] = [
    "bisect",
    "collections",
    "copy",
    "functools",
    "heapq",
    "math",
    "numpy",
    "queue",
    "random",
    "string",
];

impl Submission {
    /// Its file that took the place of the module of which `crash_report` complains.
    pub fn file_hiding_a_module(&self, crash_report: &str) -> Option<String> {
        let error = crash_report
            .lines()
            .last()
            .filter(|_| self.language == Language::Python)?;
        let is_blamed = |module: &&str| {
            ["module", "from"]
                .iter()
                .any(|word| error.contains(&format!("{word} '{module}'")))
        };
        let file = format!("{}.py", MODULES.into_iter().find(is_blamed)?);
        self.used
            .iter()
            .find(|name| names::base(name) == file)
            .cloned()
    }
}
