//! Gives the plain text of a student's report, so that reports can be compared.
//!
//! The libraries that read these formats may panic or take very long on a hostile file. Call
//! [`text_of`] in a process that has limits on its time and memory.

mod old_word;
mod pdf;
#[cfg(test)]
mod tests;
mod zipped_xml;

/// A small file can unpack to gigabytes, and no report has nearly this much text.
const MAX_UNPACKED_BYTES: usize = 32 << 20;

const ZIP_SIGNATURE: &[u8] = b"PK\x03\x04";
const COMPOUND_FILE_SIGNATURE: &[u8] = b"\xD0\xCF\x11\xE0\xA1\xB1\x1A\xE1";
const PDF_SIGNATURE: &[u8] = b"%PDF-";

/// Gives a document's text, with a line for each paragraph, or for each printed line of a PDF.
///
/// The first bytes decide how the file is read, because students misname files.
///
/// The answer is `None` if the file is damaged, needs a password or is of an unknown kind. It is
/// also `None` if the file holds no text, so that two scanned reports never look alike.
pub fn text_of(bytes: &[u8]) -> Option<String> {
    let text = tidy(&read(bytes)?);
    if text.is_empty() {
        return None;
    }
    Some(text)
}

fn read(bytes: &[u8]) -> Option<String> {
    if bytes.starts_with(ZIP_SIGNATURE) {
        return zipped_xml::read(bytes);
    }
    if bytes.starts_with(COMPOUND_FILE_SIGNATURE) {
        return old_word::read(bytes);
    }
    // PDF viewers accept a little junk before the signature, so such files get handed in.
    let mut first_windows = bytes.windows(PDF_SIGNATURE.len()).take(1024);
    if first_windows.any(|window| window == PDF_SIGNATURE) {
        return pdf::read(bytes);
    }
    None
}

/// Drops unreadable characters and empty lines, and leaves one space between words.
fn tidy(raw: &str) -> String {
    let mut text = String::new();
    for line in raw.lines() {
        let line = line.replace(is_unreadable, "");
        let words: Vec<&str> = line.split_whitespace().collect();
        if words.is_empty() {
            continue;
        }
        text.push_str(&words.join(" "));
        text.push('\n');
    }
    text
}

fn is_unreadable(character: char) -> bool {
    match character {
        // A soft hyphen, a zero-width space and a byte order mark are invisible.
        '\u{AD}' | '\u{200B}' | '\u{FEFF}' => true,
        // These are for private use, so only the font knows what they mean.
        '\u{E000}'..='\u{F8FF}' | '\u{F0000}'.. => true,
        // Writers put these in place of a character that they do not know.
        '\u{FFFC}'..='\u{FFFF}' => true,
        _ => character.is_control() && !character.is_whitespace(),
    }
}
