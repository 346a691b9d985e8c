//! The text of a report.

mod zipped_xml;

/// A small file can unpack to gigabytes, and no report has nearly this much text.
const MAX_UNPACKED_BYTES: usize = 32 << 20;

/// Gives `None` if the text cannot be had.
pub fn text_of(bytes: &[u8]) -> Option<String> {
    zipped_xml::read(bytes)
}
