//! The ways in which a notebook behaves for its author, and not when it is run from the top.

use crate::Submission;
use crate::examine::diagnosis::Change;
use crate::submission::notebook;

/// Other scripts for the entry point, each with what differs. Those with fewer changes come first.
pub fn variants(submission: &Submission) -> Vec<(String, Vec<Change>)> {
    let Some(script) = submission.sources.get(&submission.entry) else {
        return Vec::new();
    };
    if !notebook::is_script(script) {
        return Vec::new();
    }
    let reordered = notebook::as_last_run(script);
    let printing = notebook::with_values_printed(script);
    let is_reordered = reordered != *script;
    let is_printing = printing != *script;
    let mut variants = Vec::new();
    if is_reordered {
        variants.push((reordered.clone(), vec![Change::CellOrder]));
    }
    if is_printing {
        variants.push((printing, vec![Change::CellValue]));
    }
    if is_reordered && is_printing {
        variants.push((
            notebook::with_values_printed(&reordered),
            vec![Change::CellOrder, Change::CellValue],
        ));
    }
    variants
}
