//! Reads `.docx`, `.pptx` and `.odt` files, which are all zip archives of XML files.
//!
//! Each of them calls a paragraph `p`, and the other names that matter here do not clash, so one
//! walk through the XML serves all three.

use std::io::{Cursor, Read};

use roxmltree::{Document, Node};
use zip::ZipArchive;

use super::MAX_UNPACKED_BYTES;

/// The files with text are named by one of these, then perhaps a number, then `.xml`.
const PART_PREFIXES: [&str; 3] = ["word/document", "ppt/slides/slide", "content"];

const ODT_TEXT_NAMESPACE: &str = "urn:oasis:names:tc:opendocument:xmlns:text:1.0";

/// Gives the paragraphs of the document's body, tables and text boxes.
pub(super) fn read(bytes: &[u8]) -> Option<String> {
    let mut archive = ZipArchive::new(Cursor::new(bytes)).ok()?;
    let mut parts = Vec::new();
    for (index, name) in archive.file_names().enumerate() {
        if let Some(number) = part_number(&name.ok()?) {
            parts.push((number, index));
        }
    }
    parts.sort_unstable();

    let mut paragraphs = Vec::new();
    let mut bytes_left = MAX_UNPACKED_BYTES;
    for (_, index) in parts {
        let part = archive.by_index(index).ok()?;
        let mut xml = String::new();
        // The one extra byte shows that the part was too large.
        let mut limited_part = part.take(bytes_left as u64 + 1);
        limited_part.read_to_string(&mut xml).ok()?;
        bytes_left = bytes_left.checked_sub(xml.len())?;
        let document = Document::parse(&xml).ok()?;
        paragraphs.extend(paragraphs_of(&document));
    }
    Some(paragraphs.join("\n"))
}

/// Gives the number that puts a file with text in order, or `None` for any other file.
fn part_number(name: &str) -> Option<u32> {
    let stem = name.strip_suffix(".xml")?;
    let prefix = stem.trim_end_matches(|character: char| character.is_ascii_digit());
    if !PART_PREFIXES.contains(&prefix) {
        return None;
    }
    Some(stem[prefix.len()..].parse().unwrap_or(0))
}

fn paragraphs_of(document: &Document) -> Vec<String> {
    let mut paragraphs = vec![String::new()];
    // A text box sits in the middle of another paragraph, so each node that waits here comes with
    // the index of the paragraph that it belongs to.
    let mut waiting = vec![(document.root(), 0)];
    while let Some((node, mut paragraph)) = waiting.pop() {
        match node.tag_name().name() {
            // These hold deleted text, the old place of moved text, and comments.
            "del" | "moveFrom" | "tracked-changes" | "annotation" => continue,
            // Word writes each text box a second time here, for older programs.
            "Fallback" => continue,
            "p" | "h" => {
                paragraph = paragraphs.len();
                paragraphs.push(String::new());
            }
            "br" | "cr" | "line-break" => paragraphs[paragraph].push('\n'),
            "tab" | "ptab" | "s" => paragraphs[paragraph].push(' '),
            "noBreakHyphen" => paragraphs[paragraph].push('-'),
            _ => paragraphs[paragraph].push_str(prose_of(node).unwrap_or_default()),
        }
        for child in node.children().rev() {
            waiting.push((child, paragraph));
        }
    }
    paragraphs
}

/// Gives a node's text if a reader sees it. Field codes and the positions of pictures are text
/// nodes too, but under other elements.
fn prose_of<'a>(node: Node<'a, '_>) -> Option<&'a str> {
    if !node.is_text() {
        return None;
    }
    let parent = node.parent()?.tag_name();
    if parent.name() == "t" || parent.namespace() == Some(ODT_TEXT_NAMESPACE) {
        return node.text();
    }
    None
}
