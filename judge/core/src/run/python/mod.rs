//! What it takes to run a student's Python, on a machine or in a browser. Every run goes through
//! `launcher.py`, which documents what the two sides exchange.

mod cells;
mod colab;
mod magics;
mod script;

use std::sync::LazyLock;

use regex::Regex;

pub use script::{MissingModule, Script};

use crate::submission::notebook;
use crate::{CompileError, Language, Submission};
use cells::NotebookScripts;

pub const AUDIT: &str = "audit.py";
pub const LAUNCHER: &str = "launcher.py";
const CALLING: &str = "calling.py";
const JUPYTER: &str = "jupyter.py";
const PLOTS: &str = "plots.py";
const RECORDER: &str = "recorder.py";

/// A module that `calling.py` imports, with its text.
macro_rules! for_calling {
    ($name:literal) => {
        ($name, include_str!(concat!("calling/", $name)))
    };
}

/// The judge's own scripts, each with its text. They lie in one folder, apart from the student's
/// files.
pub const OWN_FILES: [(&str, &str); 21] = [
    (AUDIT, include_str!("audit.py")),
    (LAUNCHER, include_str!("launcher.py")),
    (JUPYTER, include_str!("jupyter.py")),
    (PLOTS, include_str!("plots.py")),
    (RECORDER, include_str!("recorder.py")),
    (CALLING, include_str!("calling/calling.py")),
    for_calling!("judge_boards.py"),
    for_calling!("judge_calls.py"),
    for_calling!("judge_fitting.py"),
    for_calling!("judge_guesses.py"),
    for_calling!("judge_inline.py"),
    for_calling!("judge_loading.py"),
    for_calling!("judge_meter.py"),
    for_calling!("judge_methods.py"),
    for_calling!("judge_parts.py"),
    for_calling!("judge_probe.py"),
    for_calling!("judge_readings.py"),
    for_calling!("judge_settings.py"),
    for_calling!("judge_stand_ins.py"),
    for_calling!("judge_styles.py"),
    for_calling!("judge_survey.py"),
];
/// How the launcher starts a complaint about the call or a provided file.
const OF_THE_PROBLEM: &str = "of the problem\n";

/// An encoding declaration, which is valid on the first two lines only.
static CODING: LazyLock<Regex> =
    LazyLock::new(|| Regex::new(r"\A((?:.*\n)??[ \t]*#.*?coding[:=][ \t]*)[-\w.]+").unwrap());

/// The source as plain Python, in UTF-8 whatever the file was. Every line keeps its number.
pub fn working_copy(source: &str) -> String {
    let source = CODING.replace(source, "${1}utf-8");
    let mut python = String::new();
    if notebook::is_script(&source) {
        for cell in notebook::cells_of(&source) {
            python += cell.mark;
            python += &magics::python_of(cell.text);
        }
    } else if colab::is_export(&source) {
        for cell in colab::cells_of(&source) {
            python += &magics::python_of(&cell);
        }
    } else {
        python += &source;
    }
    python
}

/// The launcher's arguments for a check of syntax. Of the student's files only the entry point is
/// checked: a program may do without a module that fails to import.
pub fn syntax_check_args(submission: &Submission) -> Vec<String> {
    let call = submission.call.as_deref().unwrap_or("0");
    let mut args = vec!["syntax".into(), submission.entry.clone(), call.into()];
    for name in &submission.provided {
        if Language::of_file(name) == Some(Language::Python) {
            args.push(name.clone());
        }
    }
    args
}

/// The student's error, from what that check has `said`. `Err` is a fault of the problem's own call
/// or files.
pub fn syntax_error(submission: &Submission, said: &str) -> Result<CompileError, String> {
    if let Some(fault) = said.replace("\r\n", "\n").strip_prefix(OF_THE_PROBLEM) {
        return Err(fault.into());
    }
    let complaint = NotebookScripts::of(submission).with_cells_named(said);
    Ok(CompileError::Refused(complaint))
}

/// The modules that are imported at the left margin. An import in a function or under an `if` may
/// never happen, and must not cost memory then.
pub fn modules_to_preload(submission: &Submission) -> Vec<String> {
    let mut modules = Vec::new();
    for facts in submission.facts_of_used() {
        for import in &facts.outline.imports {
            if import.is_at_margin && !import.module.starts_with('.') {
                modules.push(import.module.clone());
            }
        }
    }
    modules
}
