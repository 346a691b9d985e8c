//! Reads the binary format of Word 97 to 2003 (`.doc`), which WPS also writes as `.wps`.
//!
//! The file is a small file system. Its `WordDocument` stream holds a header and the text, in
//! pieces, and a table in another stream lists the pieces in reading order. The names in
//! parentheses are those of Microsoft's specification, MS-DOC.
//!
//! Text that was deleted as a tracked change is read too, as only its formatting marks it. Which
//! picture stands where is also a matter of formatting, so the pictures come at the end.

use std::io::{Cursor, Read};

use cfb::CompoundFile;
use encoding_rs::WINDOWS_1252;

use super::MAX_UNPACKED_BYTES;
use super::builder::Builder;
use super::tree::{Kind, Omission};

// These are places in the header (`Fib`).
const VERSION_AT: usize = 0x02;
const FLAGS_AT: usize = 0x0A;
const BODY_LENGTH_AT: usize = 0x4C;
const TEXT_BOXES_LENGTH_AT: usize = 0x64;
const PIECE_TABLE_AT: usize = 0x1A2;

const FIRST_WORD_97_VERSION: u16 = 0xC0;
const IS_ENCRYPTED: u16 = 1 << 8;
const USES_TABLE_1: u16 = 1 << 9;
const HAS_ONE_BYTE_CHARACTERS: usize = 1 << 30;

// These characters stand for more than text.
const PICTURE: char = '\u{01}';
const CELL_ENDS: char = '\u{07}';
const DRAWING: char = '\u{08}';

/// Reads the document's body and tables, then its text boxes, and then its pictures.
pub(super) fn read(bytes: &[u8], builder: &mut Builder) -> Option<()> {
    let mut file = CompoundFile::open(Cursor::new(bytes)).ok()?;
    let document = read_stream(&mut file, "WordDocument")?;
    let version = u16_at(&document, VERSION_AT)?;
    let flags = u16_at(&document, FLAGS_AT)?;
    if version < FIRST_WORD_97_VERSION || flags & IS_ENCRYPTED != 0 {
        return None;
    }

    let uses_table_1 = flags & USES_TABLE_1 != 0;
    let table_name = if uses_table_1 { "1Table" } else { "0Table" };
    let table = read_stream(&mut file, table_name)?;
    let pieces = piece_table(table.get(u32_at(&document, PIECE_TABLE_AT)?..)?)?;
    let units = join_pieces(&document, pieces)?;
    let text = body_and_text_boxes(&document, &units)?;
    builder.left_out(Omission::OldWordFormatting, "");
    add_paragraphs(&without_markup(&text), builder);
    add_pictures(&read_stream(&mut file, "Data").unwrap_or_default(), builder);
    add_pictures(&document, builder);
    Some(())
}

/// A row ends with a mark that only its formatting tells from an empty cell, so any empty cell is
/// taken for the end of its row.
fn add_paragraphs(text: &str, builder: &mut Builder) {
    for paragraph in text.split_inclusive(['\n', CELL_ENDS]) {
        let Some(last_of_a_cell) = paragraph.strip_suffix(CELL_ENDS) else {
            if builder.innermost() == Some(&Kind::Table) {
                builder.close_all();
            }
            open_a_cell_in_any_row(builder);
            add_paragraph(paragraph.trim_end(), builder);
            continue;
        };
        if last_of_a_cell.is_empty() && builder.innermost() == Some(&Kind::Row) {
            builder.close(&Kind::Row);
            continue;
        }
        if builder.innermost().is_none() {
            builder.open(Kind::Table);
        }
        if builder.innermost() == Some(&Kind::Table) {
            builder.open(Kind::Row);
        }
        open_a_cell_in_any_row(builder);
        add_paragraph(last_of_a_cell, builder);
        builder.close(&Kind::PLAIN_CELL);
    }
    builder.close_all();
}

fn open_a_cell_in_any_row(builder: &mut Builder) {
    if builder.innermost() == Some(&Kind::Row) {
        builder.open(Kind::PLAIN_CELL);
    }
}

fn add_paragraph(text: &str, builder: &mut Builder) {
    builder.open(Kind::Paragraph);
    for piece in text.split_inclusive([PICTURE, DRAWING]) {
        builder.text(piece);
        if piece.ends_with(PICTURE) {
            builder.left_out(Omission::Picture, "");
        } else if piece.ends_with(DRAWING) {
            builder.left_out(Omission::Drawing, "");
        }
    }
    builder.close(&Kind::Paragraph);
}

/// Finds each record that holds a PNG or a JPEG (`OfficeArtBlip`), by how it begins.
fn add_pictures(mut stream: &[u8], builder: &mut Builder) {
    const RECORD_STARTS: [&[u8]; 2] = [b"\x00\x6E\x1E\xF0", b"\xA0\x46\x1D\xF0"];
    const HEADER_BYTES: usize = 8;
    const BYTES_BEFORE_THE_PICTURE: usize = HEADER_BYTES + 17;
    while let Some(start) = stream
        .windows(4)
        .position(|bytes| RECORD_STARTS.contains(&bytes))
    {
        let record = &stream[start..];
        let end = u32_at(record, 4).unwrap_or(0).saturating_add(HEADER_BYTES);
        let Some(picture) = record.get(BYTES_BEFORE_THE_PICTURE..end) else {
            stream = &record[1..];
            continue;
        };
        builder.open(Kind::Paragraph);
        builder.picture("", picture);
        builder.close(&Kind::Paragraph);
        stream = &record[end..];
    }
}

fn read_stream(file: &mut CompoundFile<Cursor<&[u8]>>, name: &str) -> Option<Vec<u8>> {
    let stream = file.open_stream(name).ok()?;
    let mut limited_stream = stream.take(MAX_UNPACKED_BYTES as u64);
    let mut bytes = Vec::new();
    limited_stream.read_to_end(&mut bytes).ok()?;
    Some(bytes)
}

/// Finds the list of pieces (`PlcPcd`), which may follow some blocks of formatting (`Prc`).
fn piece_table(mut blocks: &[u8]) -> Option<&[u8]> {
    const FORMATTING: u8 = 1;
    const PIECES: u8 = 2;
    while blocks.first() == Some(&FORMATTING) {
        let length = usize::from(u16_at(blocks, 1)?);
        blocks = blocks.get(3 + length..)?;
    }
    if blocks.first() != Some(&PIECES) {
        return None;
    }
    let length = u32_at(blocks, 1)?;
    blocks.get(5..)?.get(..length)
}

/// Gives all the text as UTF-16, because the header counts in its units.
fn join_pieces(document: &[u8], pieces: &[u8]) -> Option<Vec<u16>> {
    // For n pieces there are n + 1 boundaries of 4 bytes, and then n descriptions of 8 bytes.
    let count = pieces.len().checked_sub(4)? / 12;
    let (boundaries, descriptions) = pieces.split_at_checked(4 * (count + 1))?;
    let mut units = Vec::new();
    for index in 0..count {
        let start = u32_at(boundaries, 4 * index)?;
        let end = u32_at(boundaries, 4 * (index + 1))?;
        if end > MAX_UNPACKED_BYTES / 2 {
            return None;
        }
        let length = end.checked_sub(start)?;
        let place = u32_at(descriptions, 8 * index + 2)?;
        units.extend(read_piece(document, place, length)?);
    }
    Some(units)
}

fn read_piece(document: &[u8], place: usize, length: usize) -> Option<Vec<u16>> {
    if place & HAS_ONE_BYTE_CHARACTERS != 0 {
        // The format stores the offset of such a piece doubled (`FcCompressed`).
        let offset = (place - HAS_ONE_BYTE_CHARACTERS) / 2;
        let bytes = document.get(offset..)?.get(..length)?;
        let (text, _) = WINDOWS_1252.decode_without_bom_handling(bytes);
        return Some(text.encode_utf16().collect());
    }
    let bytes = document.get(place..)?.get(..2 * length)?;
    bytes.chunks(2).map(|pair| u16_at(pair, 0)).collect()
}

/// Leaves out the footnotes, page headers, comments and endnotes, which lie between the body and
/// the text boxes. The header lists the lengths of all these in the same order.
fn body_and_text_boxes(document: &[u8], units: &[u16]) -> Option<String> {
    let body = units.get(..u32_at(document, BODY_LENGTH_AT)?)?;
    let mut rest = units;
    for length_at in (BODY_LENGTH_AT..TEXT_BOXES_LENGTH_AT).step_by(4) {
        rest = rest.get(u32_at(document, length_at)?..)?;
    }
    let text_boxes = rest.get(..u32_at(document, TEXT_BOXES_LENGTH_AT)?)?;
    Some(String::from_utf16_lossy(&[body, text_boxes].concat()))
}

/// A field, such as a link, is a code followed by the result that the reader sees.
#[derive(PartialEq)]
enum FieldPart {
    Code,
    Result,
}

/// Drops the codes of fields, and turns Word's line ends and hyphens into plain ones.
fn without_markup(raw: &str) -> String {
    const FIELD_BEGINS: char = '\u{13}';
    const RESULT_BEGINS: char = '\u{14}';
    const FIELD_ENDS: char = '\u{15}';
    const UNBREAKABLE_HYPHEN: char = '\u{1E}';

    let mut text = String::new();
    let mut open_fields = Vec::new();
    for character in raw.chars() {
        match character {
            FIELD_BEGINS => open_fields.push(FieldPart::Code),
            RESULT_BEGINS => {
                if let Some(part) = open_fields.last_mut() {
                    *part = FieldPart::Result;
                }
            }
            FIELD_ENDS => {
                open_fields.pop();
            }
            _ if open_fields.contains(&FieldPart::Code) => {}
            // These end a paragraph, a line, a page and a column.
            '\r' | '\u{0B}' | '\u{0C}' | '\u{0E}' => text.push('\n'),
            UNBREAKABLE_HYPHEN => text.push('-'),
            _ => text.push(character),
        }
    }
    text
}

fn u16_at(bytes: &[u8], offset: usize) -> Option<u16> {
    let number = bytes.get(offset..)?.first_chunk()?;
    Some(u16::from_le_bytes(*number))
}

/// The answer is a `usize` because every such number here is an offset or a length.
fn u32_at(bytes: &[u8], offset: usize) -> Option<usize> {
    let number = bytes.get(offset..)?.first_chunk()?;
    usize::try_from(u32::from_le_bytes(*number)).ok()
}
