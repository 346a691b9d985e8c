//! `judge answers`: mends the answer files, after a change of the goal or of the kind of answer.

use std::path::Path;

use npuzzle_core::problem::Flaw;

use super::AuthoringError;
use crate::{Error, problems};

/// Gives the number of files that were wrong. If the problem has any other flaw, nothing is
/// written.
pub fn rewrite_answers(name: &Path) -> Result<usize, Error> {
    let mut corrections = Vec::new();
    let mut other_errors = Vec::new();
    for error in problems::open_what_is_sound(name).errors {
        match error.flaw {
            Flaw::WrongAnswerFile { whole, .. } => corrections.push((error.file, whole)),
            _ => other_errors.push(error),
        }
    }
    if !other_errors.is_empty() {
        return Err(other_errors.into());
    }
    for (file, answer) in &corrections {
        std::fs::write(file, format!("{answer}\n")).map_err(AuthoringError::io(file.as_ref()))?;
    }
    // A new goal changes the depths too, which can leave a part without cases.
    problems::open(name)?;
    Ok(corrections.len())
}
