//! What it takes to run a student's Python, on a machine or in a browser. Every run goes through
//! `launcher.py`, which documents what the two sides exchange.

mod cells;
mod colab;
mod magics;
mod script;

use std::sync::LazyLock;

use regex::Regex;

pub use script::{MissingModule, Script};

use crate::submission::{code_only, notebook, python_imports};
use crate::{CompileError, Language, Submission};
use cells::Cells;

pub const AUDIT: &str = "audit.py";
pub const LAUNCHER: &str = "launcher.py";
const JUPYTER: &str = "jupyter.py";
const PLOTS: &str = "plots.py";
/// They lie in one folder, apart from the student's files.
pub const OWN_FILES: [(&str, &str); 4] = [
    (AUDIT, include_str!("audit.py")),
    (LAUNCHER, include_str!("launcher.py")),
    (JUPYTER, include_str!("jupyter.py")),
    (PLOTS, include_str!("plots.py")),
];
/// How the launcher starts a complaint about the call or a provided file.
const OF_THE_PROBLEM: &str = "of the problem\n";

/// An encoding declaration, which is valid on the first two lines only.
static CODING: LazyLock<Regex> =
    LazyLock::new(|| Regex::new(r"\A((?:.*\n)??[ \t]*#.*?coding[:=][ \t]*)[-\w.]+").unwrap());

/// The source as plain Python, in UTF-8 whatever the file was. Every line keeps its number.
pub fn working_copy(source: &str) -> String {
    let source = CODING.replace(source, "${1}utf-8");
    if notebook::is_script(&source) {
        let cells = notebook::cells_of(&source);
        return cells
            .iter()
            .map(|cell| cell.mark.to_owned() + &magics::python_of(cell.text))
            .collect();
    }
    if colab::is_export(&source) {
        return colab::cells_of(&source)
            .iter()
            .map(|cell| magics::python_of(cell))
            .collect();
    }
    source.into_owned()
}

/// For the launcher. Only the entry point is checked: a program may do without a module that fails
/// to import.
pub fn syntax_check_args(submission: &Submission) -> Vec<String> {
    let call = submission.call.as_deref().unwrap_or("0");
    let is_python = |name: &&String| Language::of_file(name) == Some(Language::Python);
    let provided = submission
        .provided
        .iter()
        .filter(is_python)
        .map(String::as_str);
    ["syntax", &submission.entry, call]
        .into_iter()
        .chain(provided)
        .map(String::from)
        .collect()
}

/// From what that check has said. The error is a fault of the problem's own call or files.
pub fn syntax_error(submission: &Submission, said: &str) -> Result<CompileError, String> {
    match said.replace("\r\n", "\n").strip_prefix(OF_THE_PROBLEM) {
        Some(rest) => Err(rest.into()),
        None => Ok(CompileError::Refused(Cells::of(submission).named_in(said))),
    }
}

/// Those imported at the left margin. An import in a function or under an `if` may never happen,
/// and must not cost memory then.
pub fn modules_to_preload(submission: &Submission) -> Vec<String> {
    let unindented = |name: &String| {
        let code = code_only(Language::Python, &submission.sources[name]);
        let is_import = |line: &&str| line.starts_with("import ") || line.starts_with("from ");
        python_imports(
            &code
                .lines()
                .filter(is_import)
                .collect::<Vec<_>>()
                .join("\n"),
        )
    };
    submission
        .used
        .iter()
        .flat_map(unindented)
        .filter(|module| !module.starts_with('.'))
        .collect()
}
