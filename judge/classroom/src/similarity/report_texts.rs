//! The text of each report.

use npuzzle_core::Digest;
use npuzzle_core::base::text;
use npuzzle_core::submission::{is_a_text_report, is_document, is_picture};

use crate::Store;
use crate::documents::tree;

/// Only this much of a report's text is kept.
const MOST_BYTES: usize = 400_000;

pub struct Report {
    pub name: String,
    /// The digest of the file.
    pub bytes: Digest,
    /// It is empty for a scan, or a file that could not be read.
    pub text: String,
}

pub struct ReportTexts<'t> {
    pub store: &'t Store,
}

impl ReportTexts<'_> {
    /// Gives `None` if a file of this name is no report, or if it is empty. `contents` are asked
    /// for only if the store lacks the text.
    pub fn report(
        &self,
        name: &str,
        digest: &Digest,
        contents: impl FnOnce() -> Option<Vec<u8>>,
    ) -> Option<Report> {
        if !holds_prose(name) || *digest == Digest::of_bytes(&[]) {
            return None;
        }
        // A text file is compared as it is, so that a passage has the file's own line numbers.
        let text = if is_a_text_report(name) {
            text::with_plain_line_ends(&text::decode(&contents()?))
        } else {
            let document = self.store.document_from(name, digest, contents);
            tree::plain_text(&document.unwrap_or_default().nodes)
        };
        Some(Report {
            name: name.to_owned(),
            bytes: digest.clone(),
            text: text[..text.floor_char_boundary(MOST_BYTES)].to_owned(),
        })
    }

    pub fn report_of_bytes(&self, name: &str, bytes: &[u8]) -> Option<Report> {
        self.report(name, &Digest::of_bytes(bytes), || Some(bytes.to_vec()))
    }
}

pub fn holds_prose(name: &str) -> bool {
    is_a_text_report(name) || is_document(name) && !is_picture(name)
}
