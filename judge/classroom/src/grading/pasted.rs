//! Finds the student whose program is in a document, and in none of their source files.

use npuzzle_core::submission::{is_picture, notebook, pasted};
use npuzzle_core::{Obstacle, Problem};

use crate::documents::tree;
use crate::facts::file_list::FileList;
use crate::folder::store::Store;
use crate::students::work::Work;

/// A report may quote any code beside a real source file, so then no document is read.
pub fn find(work: &Work, files: &FileList, problem: &Problem, store: &Store) -> Option<Obstacle> {
    let mut documents: Vec<_> = work.reports.iter().chain(&work.other_texts).collect();
    documents.retain(|(name, _)| !is_picture(name) && !notebook::is_named_so(name));
    if documents.is_empty() {
        return None;
    }
    let outline = store.outline(files)?;
    // The source may well be in an archive that could not be opened.
    if !outline.unopened.is_empty() {
        return None;
    }
    let starters = problem.starters().ok()?;
    let mut parts = problem.parts().iter();
    if parts.any(|part| outline.has_an_answer(&part.terms.convention, &starters)) {
        return None;
    }

    for (name, digest) in documents {
        let text = tree::plain_text(&store.document(name, digest).unwrap_or_default().nodes);
        // The course's template for a report may have the starter in it.
        let sources = outline
            .sources
            .values()
            .chain(starters.iter().map(|(_, source)| source));
        if pasted::holds_a_program(&text, sources) {
            return Some(Obstacle::PastedProgram(name.clone()));
        }
    }
    None
}
