//! Python's complaints about a notebook's script, in terms of the notebook's own cells.

use std::collections::BTreeMap;
use std::sync::LazyLock;

use crate::Submission;
use crate::submission::notebook;
use regex::{Captures, Regex};

static FRAME: LazyLock<Regex> =
    LazyLock::new(|| Regex::new(r#"^  File "(.*)", line ([0-9]+)"#).unwrap());

/// As in `SyntaxError: unterminated string literal (detected at line 9)`.
static IN_A_MESSAGE: LazyLock<Regex> =
    LazyLock::new(|| Regex::new(r"^((?:Syntax|Indentation)Error: .* line )([0-9]+)").unwrap());

/// The scripts that were made from notebooks, by name.
pub struct Cells(BTreeMap<String, String>);

impl Cells {
    pub fn of(submission: &Submission) -> Self {
        let scripts = submission
            .sources
            .iter()
            .filter(|(_, source)| notebook::is_script(source));
        Self(
            scripts
                .map(|(name, source)| (name.clone(), source.clone()))
                .collect(),
        )
    }

    pub fn named_in(&self, complaint: &str) -> String {
        let mut file = String::new();
        let reword = |line: &str| {
            if let Some(frame) = FRAME.captures(line) {
                file = frame[1].replace('\\', "/");
            }
            let Some(script) = self.0.get(&file) else {
                return line.to_owned();
            };
            let place = |found: &Captures| {
                let (cell, line) = notebook::cell_at(script, found[2].parse().ok()?)?;
                Some((cell.name()?, line))
            };
            let line = FRAME.replace(line, |frame: &Captures| match place(frame) {
                Some((cell, line)) => {
                    format!(
                        "  File \"{}\", Cell {cell}, line {line}",
                        notebook::sent_name(&file)
                    )
                }
                None => frame[0].to_owned(),
            });
            let within_its_cell = |message: &Captures| match place(message) {
                Some((_, line)) => format!("{}{line}", &message[1]),
                None => message[0].to_owned(),
            };
            IN_A_MESSAGE.replace(&line, within_its_cell).into_owned()
        };
        complaint.split_inclusive('\n').map(reword).collect()
    }
}
