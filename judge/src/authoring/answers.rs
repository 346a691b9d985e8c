//! Mends the answer files, after a change of the goal or of the kind of answer.

use std::path::Path;

use npuzzle_core::problem::Flaw;

use super::AuthoringError;
use crate::{Error, problems};

/// Gives how many were wrong. If the problem has any other flaw, nothing is written.
pub fn rewrite_answers(name: &Path) -> Result<usize, Error> {
    let (_, flaws) = problems::open_what_is_sound(name);
    let (mut wrong, mut others) = (Vec::new(), Vec::new());
    for error in flaws {
        match error.flaw {
            Flaw::WrongAnswerFile { whole, .. } => wrong.push((error.file, whole)),
            _ => others.push(error),
        }
    }
    if !others.is_empty() {
        return Err(others.into());
    }
    for (file, answer) in &wrong {
        std::fs::write(file, format!("{answer}\n")).map_err(AuthoringError::io(file.as_ref()))?;
    }
    // A new goal changes the depths too, which can leave a part without cases.
    problems::open(name)?;
    Ok(wrong.len())
}
