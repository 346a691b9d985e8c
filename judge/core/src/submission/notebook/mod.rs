//! Jupyter notebooks. Each is kept as the Python script that its code cells make: `a.ipynb` becomes
//! `a.ipynb.py`. A comment stands before each cell, and a cell keeps its own lines.

mod magics;

use std::collections::HashSet;
use std::sync::LazyLock;

use regex::Regex;
use serde::Deserialize;

use super::{Obstacle, names};
use crate::language::extension;
use crate::{Language, text};

const CELL_MARK: &str = "# Cell In[";

/// No Python program starts so.
static JSON_START: LazyLock<regex::bytes::Regex> = LazyLock::new(|| {
    regex::bytes::Regex::new(r#"\A\u{feff}?\s*\{\s*"(?:cells|metadata|nbformat)"\s*:"#).unwrap()
});

/// Any cell may have one, but a script has them first.
static FUTURE_IMPORT: LazyLock<Regex> =
    LazyLock::new(|| Regex::new(r"(?m)^from __future__ import [\w, ]+$").unwrap());

/// Outputs, which can be large, are passed over.
#[derive(Deserialize)]
struct Notebook {
    cells: Vec<Cell>,
    #[serde(default)]
    metadata: serde_json::Value,
}

#[derive(Deserialize)]
struct Cell {
    cell_type: String,
    source: Lines,
    execution_count: Option<usize>,
}

#[derive(Deserialize)]
#[serde(untagged)]
enum Lines {
    Joined(String),
    Apart(Vec<String>),
}

pub fn is_named_so(name: &str) -> bool {
    extension(name) == "ipynb"
}

/// Students also rename a notebook to `.py`, in place of exporting it.
pub fn is_notebook(name: &str, start: &[u8]) -> bool {
    is_named_so(name)
        || Language::of_file(name) == Some(Language::Python) && JSON_START.is_match(start)
}

/// The name that a file has among a submission's.
pub fn kept_name(name: &str) -> String {
    if is_named_so(name) { format!("{name}.py") } else { name.to_owned() }
}

/// The name that it was sent under.
pub fn sent_name(kept: &str) -> &str {
    kept.strip_suffix(".py").filter(|name| is_named_so(name)).unwrap_or(kept)
}

/// `None` if it has no code.
pub(super) fn script(json: &[u8]) -> Result<Option<String>, Obstacle> {
    let Notebook { cells, metadata } = serde_json::from_slice(json)
        .or_else(|_| serde_json::from_str(&text::decode(json)))
        .map_err(|_| Obstacle::Notebook)?;
    let language =
        metadata["kernelspec"]["language"].as_str().or(metadata["language_info"]["name"].as_str());
    if language.is_some_and(|language| !language.to_lowercase().contains("python")) {
        return Err(Obstacle::Notebook);
    }
    let code_of = |(cell, place): (Cell, usize)| {
        let source = match cell.source {
            Lines::Joined(text) => text,
            Lines::Apart(lines) => lines.concat(),
        };
        (place, cell.execution_count, magics::python_of(&text::with_plain_line_ends(&source)))
    };
    let cells = cells.into_iter().filter(|cell| cell.cell_type == "code").zip(1..).map(code_of);
    let cells: Vec<_> = cells.filter(|(_, _, code)| !code.trim().is_empty()).collect();
    // The numbers that its author sees, if they tell the cells apart.
    let counts: HashSet<_> = cells.iter().filter_map(|&(_, count, _)| count).collect();
    let mut script = String::new();
    for (place, count, code) in &cells {
        let number = count.filter(|_| counts.len() == cells.len()).unwrap_or(*place);
        script += &format!("{CELL_MARK}{number}]\n{code}\n");
    }
    let futures = FUTURE_IMPORT.find_iter(&script).map(|line| format!("{}\n", line.as_str()));
    let script = futures.collect::<String>() + &FUTURE_IMPORT.replace_all(&script, "# $0");
    Ok(code_lines(&script).next().is_some().then(|| script.clone()))
}

/// Whether a source was made from a notebook.
pub fn is_script(source: &str) -> bool {
    source.lines().any(|line| line.starts_with(CELL_MARK))
}

/// The cell, as `In[3]`, that holds a line of a script, and the line within that cell.
pub fn place_of(script: &str, line: usize) -> Option<(String, usize)> {
    let before = script.lines().zip(1..line);
    let marks = before.filter_map(|(text, at)| Some((text.strip_prefix(CELL_MARK)?, at)));
    marks.last().map(|(number, at)| (format!("In[{number}"), line - at))
}

/// Whether `other` has the code of a notebook's script, but for a few lines.
pub(super) fn is_exported_as(script: &str, other: &str) -> bool {
    is_script(script) && !is_script(other) && {
        let exported: HashSet<_> = code_lines(other).collect();
        let missing = code_lines(script).filter(|line| !exported.contains(line)).count();
        10 * missing <= code_lines(script).count()
    }
}

/// The names by which a problem or a user may ask for a source.
pub(super) fn other_names(kept: &str) -> Vec<String> {
    let sent = Some(sent_name(kept)).filter(|sent| *sent != kept);
    let exported = sent.and_then(|_| names::join(names::folder(kept), names::stem(kept)));
    sent.map(String::from).into_iter().chain(exported.map(|stem| stem + ".py")).collect()
}

fn code_lines(source: &str) -> impl Iterator<Item = &str> {
    source.lines().map(str::trim).filter(|line| !line.is_empty() && !line.starts_with('#'))
}

#[cfg(test)]
mod tests {
    use serde_json::json;

    use super::*;

    fn script_of(cells: &[(&str, Option<usize>)]) -> String {
        let cell = |(code, count): &_| json!({"cell_type": "code", "source": code, "execution_count": count});
        let cells: Vec<_> = cells.iter().map(cell).collect();
        script(json!({ "cells": cells }).to_string().as_bytes()).unwrap().unwrap()
    }

    #[test]
    fn cells_have_the_numbers_that_were_shown_if_those_tell_them_apart() {
        let run = script_of(&[("a", Some(7)), ("", None), ("b\nc", Some(4))]);
        assert_eq!(place_of(&run, 6), Some(("In[4]".into(), 2)));
        let partly_run = script_of(&[("a", Some(3)), ("", None), ("b\nc", None)]);
        assert_eq!(place_of(&partly_run, 2), Some(("In[1]".into(), 1)));
        assert_eq!(place_of(&partly_run, 6), Some(("In[3]".into(), 2)));
    }

    #[test]
    fn an_import_from_the_future_comes_first() {
        let script = script_of(&[("a", None), ("from __future__ import annotations\nb", None)]);
        let lines: Vec<_> = code_lines(&script).collect();
        assert_eq!(lines, ["from __future__ import annotations", "a", "b"]);
        assert_eq!(place_of(&script, 7), Some(("In[2]".into(), 2)));
    }
}
