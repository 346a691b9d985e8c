//! A student's file with the name of a Python module that the student also wants.

use super::names;
use crate::Submission;

/// The modules that a search is likely to import, and that a file of the same name can hide.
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
        let error = crash_report.lines().last()?;
        let module = MODULES.into_iter().find(|module| {
            error.contains(&format!("module '{module}'"))
                || error.contains(&format!("from '{module}'"))
        })?;
        let file = format!("{module}.py");
        let mut used = self.used.iter();
        used.find(|name| names::base(name) == file).cloned()
    }
}
