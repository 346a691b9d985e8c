//! Jupyter notebooks. Each is kept as the script that its code cells make, with their magics as
//! they were typed: `a.ipynb` becomes `a.ipynb.py`. A cell keeps its own lines.

mod cells;
mod json;

use std::collections::HashSet;
use std::sync::LazyLock;

pub use cells::{Cell, as_last_run, cell_at, cells_of, with_values_printed};

use super::{Obstacle, names};
use crate::Language;
use crate::language::extension;

/// How a notebook's JSON starts. No Python program starts so.
static JSON_START: LazyLock<regex::bytes::Regex> = LazyLock::new(|| {
    regex::bytes::Regex::new(r#"\A\u{feff}?\s*\{\s*"(?:cells|metadata|nbformat)"\s*:"#).unwrap()
});

pub fn is_named_so(name: &str) -> bool {
    extension(name) == "ipynb"
}

/// Students also rename a notebook to `.py`, in place of exporting it.
pub fn is_notebook(name: &str, start: &[u8]) -> bool {
    is_named_so(name) || is_python(name) && JSON_START.is_match(start)
}

/// The name that a file has among the files of a submission.
pub fn kept_name(name: &str) -> String {
    if is_named_so(name) {
        format!("{name}.py")
    } else {
        name.to_owned()
    }
}

/// The name under which a file was sent.
pub fn sent_name(kept: &str) -> &str {
    match kept.strip_suffix(".py") {
        Some(name) if is_named_so(name) => name,
        _ => kept,
    }
}

/// The script that a notebook's cells make, or `None` if they have no code.
pub(super) fn script(name: &str, json: &[u8]) -> Result<Option<String>, Obstacle> {
    let script = cells::script_of(&json::code_cells(name, json)?);
    let has_code = code_lines(&script).next().is_some() || script.contains("\n%run ");
    Ok(if has_code { Some(script) } else { None })
}

/// Whether a source was made from a notebook.
pub fn is_script(source: &str) -> bool {
    source.lines().any(|line| line.starts_with(cells::MARK))
}

/// Whether `other` has the code of a notebook's script, but for a few lines.
pub(super) fn is_exported_as(script: &str, other: &str) -> bool {
    if !is_script(script) || is_script(other) {
        return false;
    }
    // Colab's export has whole cells behind `#`.
    let exported: HashSet<_> = other
        .lines()
        .map(|line| line.trim_start_matches('#').trim())
        .collect();
    let missing = code_lines(script).filter(|line| !exported.contains(line));
    10 * missing.count() <= code_lines(script).count()
}

/// Whether `name` is the one that an export of `notebook` gets. It may have been edited since.
pub(super) fn is_named_as_an_export(name: &str, notebook: &str) -> bool {
    names::stem(name) == names::stem(notebook) && is_python(name)
}

fn is_python(name: &str) -> bool {
    Language::of_file(name) == Some(Language::Python)
}

/// The further names by which a problem or a user may ask for a notebook: its own, and its
/// export's.
pub(super) fn other_names(kept: &str) -> Vec<String> {
    let sent = sent_name(kept);
    if sent == kept {
        return Vec::new();
    }
    let mut all = vec![sent.to_owned()];
    if let Some(stem) = names::join(names::folder(kept), names::stem(kept)) {
        all.push(format!("{stem}.py"));
    }
    all
}

/// The lines that are not blank, comments, magics or shell lines.
fn code_lines(source: &str) -> impl Iterator<Item = &str> {
    source
        .lines()
        .map(str::trim)
        .filter(|line| !line.is_empty() && !line.starts_with(['#', '%', '!']))
}
