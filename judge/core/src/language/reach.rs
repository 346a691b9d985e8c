//! Which parts of a script can run. A module's own test does not when the module is imported, and
//! nor does a function that nothing names.

use std::collections::{BTreeMap, BTreeSet};

#[derive(Debug, Default)]
pub struct Reach {
    /// What runs as soon as the file is loaded.
    pub on_loading: Statements,
    /// What runs only if the file is the entry point.
    pub as_entry_point: Statements,
    /// The functions and classes, by name. Each runs only if running code names it.
    pub definitions: BTreeMap<String, Statements>,
}

#[derive(Debug, Default)]
pub struct Statements {
    /// Every name in them.
    pub names: BTreeSet<String>,
    pub read_input: bool,
}

/// Whether the program made of `files` can come to read its input. The first is run, and the others
/// are imported.
pub fn can_come_to_read_input(files: &[&Reach]) -> bool {
    let mut pending: Vec<&Statements> = files.iter().map(|file| &file.on_loading).collect();
    if let Some(entry_point) = files.first() {
        pending.push(&entry_point.as_entry_point);
    }
    let mut unreached: BTreeMap<&String, Vec<&Statements>> = BTreeMap::new();
    for (name, body) in files.iter().flat_map(|file| &file.definitions) {
        unreached.entry(name).or_default().push(body);
    }
    while let Some(statements) = pending.pop() {
        if statements.read_input {
            return true;
        }
        for name in &statements.names {
            if let Some(bodies) = unreached.remove(name) {
                pending.extend(bodies);
            }
        }
    }
    false
}
