//! Reads a student's report into a tree, which the page shows and whose text is compared.
//!
//! The libraries that read these formats may panic or take very long on a hostile file. Call
//! [`read`] in a process that has limits on its time and memory.

mod builder;
mod document;
mod html;
mod markdown;
mod notebook;
mod office;
mod old_word;
mod pdf;
mod pictures;
#[cfg(test)]
mod tests;
pub(crate) mod tree;

use npuzzle_core::base::text;

pub use document::{Document, Extract, Picture, ReportReader, Unreadable};

use builder::Builder;
use pictures::Attachments;
use tree::Kind;

/// A small file can unpack to gigabytes, and no report has nearly this much text.
const MAX_UNPACKED_BYTES: usize = 32 << 20;

const ZIP_SIGNATURE: &[u8] = b"PK\x03\x04";
const COMPOUND_FILE_SIGNATURE: &[u8] = b"\xD0\xCF\x11\xE0\xA1\xB1\x1A\xE1";
const PDF_SIGNATURE: &[u8] = b"%PDF-";

/// A reader without limits, for files that can be trusted.
pub struct InThisProcess;

impl ReportReader for InThisProcess {
    fn read(&self, extension: &str, bytes: &[u8]) -> Result<Extract, Unreadable> {
        read(extension, bytes)
    }
}

/// Reads a file whose name ends in `extension`, which is in lower case. Of a PDF it gives only the
/// printed lines.
pub fn read(extension: &str, bytes: &[u8]) -> Result<Extract, Unreadable> {
    let mut builder = Builder::default();
    match extension {
        "txt" => builder.element(Kind::Plain, decode(bytes)?.trim_end()),
        "md" => markdown::read(&decode(bytes)?, &Attachments::new(), &mut builder),
        "ipynb" => notebook::read(bytes, &mut builder)?,
        "ppt" | "rtf" => {
            read_by_signature(bytes, &mut builder).map_err(|_| Unreadable::OtherKind)?
        }
        _ => read_by_signature(bytes, &mut builder)?,
    }
    Ok(builder.finish())
}

/// The first bytes decide among these formats, because students misname files.
fn read_by_signature(bytes: &[u8], builder: &mut Builder) -> Result<(), Unreadable> {
    if bytes.starts_with(ZIP_SIGNATURE) {
        return office::read(bytes, builder);
    }
    if bytes.starts_with(COMPOUND_FILE_SIGNATURE) {
        return old_word::read(bytes, builder).ok_or(Unreadable::Damaged);
    }
    // PDF viewers accept a little junk before the signature, so such files get handed in.
    let mut first_windows = bytes.windows(PDF_SIGNATURE.len()).take(1024);
    if !first_windows.any(|window| window == PDF_SIGNATURE) {
        return Err(Unreadable::Damaged);
    }
    builder.element(Kind::Plain, &pdf::read(bytes).ok_or(Unreadable::Damaged)?);
    Ok(())
}

fn decode(bytes: &[u8]) -> Result<String, Unreadable> {
    if bytes.len() > MAX_UNPACKED_BYTES {
        return Err(Unreadable::TooLarge);
    }
    // Guessing an encoding is slow, and most files need no guess.
    let decoded = match str::from_utf8(bytes) {
        Ok(valid) => text::without_byte_order_mark(valid).to_owned(),
        Err(_) => text::decode(bytes),
    };
    Ok(text::with_plain_line_ends(&decoded))
}
