//! Python's complaints about a notebook's script, in terms of the notebook's own cells.

use std::collections::BTreeMap;
use std::sync::LazyLock;

use regex::{Captures, Regex};

use crate::Submission;
use crate::submission::notebook;

/// A line of a traceback that names a place. It captures the file and the line.
static FRAME: LazyLock<Regex> =
    LazyLock::new(|| Regex::new(r#"^  File "(.*)", line ([0-9]+)"#).unwrap());

/// A line number within a message, as in
/// `SyntaxError: unterminated string literal (detected at line 9)`.
static IN_A_MESSAGE: LazyLock<Regex> =
    LazyLock::new(|| Regex::new(r"^((?:Syntax|Indentation)Error: .* line )([0-9]+)").unwrap());

/// The scripts that were made from notebooks, by name.
pub struct NotebookScripts(BTreeMap<String, String>);

impl NotebookScripts {
    pub fn of(submission: &Submission) -> Self {
        let mut scripts = BTreeMap::new();
        for (name, source) in &submission.sources {
            if notebook::is_script(source) {
                scripts.insert(name.clone(), source.clone());
            }
        }
        Self(scripts)
    }

    /// `complaint` with each place in one of the scripts given as a cell and a line within it.
    pub fn with_cells_named(&self, complaint: &str) -> String {
        let mut reworded = String::new();
        let mut file = String::new();
        for line in complaint.split_inclusive('\n') {
            if let Some(frame) = FRAME.captures(line) {
                file = frame[1].replace('\\', "/");
            }
            match self.0.get(&file) {
                Some(script) => reworded += &reword(line, &file, script),
                None => reworded += line,
            }
        }
        reworded
    }
}

/// `line` is a line of a complaint about `script`, whose name is `file`.
fn reword(line: &str, file: &str, script: &str) -> String {
    let notebook = notebook::sent_name(file);
    let line = FRAME.replace(line, |frame: &Captures| match place(script, &frame[2]) {
        Some((cell, line)) => format!("  File \"{notebook}\", Cell {cell}, line {line}"),
        None => frame[0].to_owned(),
    });
    let within_its_cell = |message: &Captures| match place(script, &message[2]) {
        Some((_, line)) => format!("{}{line}", &message[1]),
        None => message[0].to_owned(),
    };
    IN_A_MESSAGE.replace(&line, within_its_cell).into_owned()
}

/// The name of the cell that holds a line of the script, and the line within that cell.
fn place(script: &str, line_number: &str) -> Option<(String, usize)> {
    let (cell, line) = notebook::cell_at(script, line_number.parse().ok()?)?;
    Some((cell.name()?, line))
}
