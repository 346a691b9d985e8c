//! Reads `.docx`, `.pptx` and `.odt` files, which are all zip archives of XML files.

mod formula;
mod numbering;
mod open_document;
mod package;
mod styles;
mod word;
mod xml;

use super::builder::Builder;
use super::document::Unreadable;
use super::tree::{Kind, Omission};
use package::Package;

pub fn read(bytes: &[u8], builder: &mut Builder) -> Result<(), Unreadable> {
    let mut package = Package::open(bytes)?;
    if let Some(body) = package.numbered_parts("word/document").first() {
        word::read(&mut package, body, builder)?;
        for notes in ["word/footnotes.xml", "word/endnotes.xml"] {
            if package.has(notes) {
                word::read(&mut package, notes, builder)?;
            }
        }
        return Ok(());
    }
    if package.has(open_document::CONTENT) {
        return open_document::read(&mut package, builder);
    }
    let slides = package.numbered_parts("ppt/slides/slide");
    if slides.is_empty() {
        return Err(Unreadable::OtherKind);
    }
    builder.left_out(Omission::SlideLayout, "");
    for slide in &slides {
        builder.element(Kind::Rule, "");
        word::read(&mut package, slide, builder)?;
    }
    Ok(())
}
