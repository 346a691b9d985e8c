//! The text of each report. It is slow to get, so the store keeps it.

use npuzzle_core::Digest;
use npuzzle_core::base::text;
use npuzzle_core::submission::{is_a_text_report, is_document, is_picture};

use crate::Store;

/// Only this much of a report's text is kept.
const MOST_BYTES: usize = 400_000;

/// What gets the text out of a PDF or a Word file. A student's file may be made to exhaust whatever
/// reads it, so the command does that in another process.
pub trait ReportReader: Sync {
    /// Gives `None` if the text cannot be had.
    fn text_of(&self, bytes: &[u8]) -> Option<String>;
}

pub struct Report {
    pub name: String,
    /// The digest of the file.
    pub bytes: Digest,
    /// It is empty for a scan, or a file that could not be read.
    pub text: String,
}

pub struct ReportTexts<'t> {
    pub store: &'t Store,
    pub reader: &'t dyn ReportReader,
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
        let text = if is_a_text_report(name) {
            text::with_plain_line_ends(&text::decode(&contents()?))
        } else if let Some(stored) = self.store.text_of_a_report(digest) {
            stored
        } else {
            self.read(digest, &contents()?)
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

    /// A failure is not stored, since it may be the machine's.
    fn read(&self, digest: &Digest, bytes: &[u8]) -> String {
        let Some(text) = self.reader.text_of(bytes) else {
            return String::new();
        };
        // If it cannot be stored, the next run reads it again.
        let _ = self.store.keep_text_of_a_report(digest, &text);
        text
    }
}

pub fn holds_prose(name: &str) -> bool {
    is_a_text_report(name) || is_document(name) && !is_picture(name)
}
