//! What the source and further runs show of a program, beyond what its cases do.

use serde::{Deserialize, Serialize};

use crate::examine::audit::Audit;
use crate::submission::{SourcePlace, notebook};
use crate::{CompileError, Submission};

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Findings {
    pub audit: Audit,
    pub crash_site: Option<SourcePlace>,
    pub is_python_2: bool,
    pub file_hiding_a_module: Option<String>,
    pub wide_punctuation: Option<SourcePlace>,
    /// The name of a notebook's cell that does not build, and that its author never ran.
    pub unrun_cell: Option<String>,
}

impl Findings {
    pub fn of_a_failed_build(submission: &Submission, error: &CompileError) -> Self {
        Self {
            is_python_2: submission.is_python_2(),
            wide_punctuation: submission.wide_punctuation(),
            unrun_cell: unrun_cell(submission, error),
            ..Self::default()
        }
    }
}

/// The first cell that was never run, and that the error names.
fn unrun_cell(submission: &Submission, error: &CompileError) -> Option<String> {
    let CompileError::Refused(message) = error else {
        return None;
    };
    let script = submission.sources.get(&submission.entry)?;
    let cells = notebook::cells_of(script);
    cells
        .iter()
        .filter(|cell| cell.was_never_run())
        .filter_map(|cell| cell.name())
        .find(|name| message.contains(name))
}
