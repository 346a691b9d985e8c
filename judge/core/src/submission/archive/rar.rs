//! Copies a RAR archive into a zip.

use std::cell::RefCell;
use std::io::{self, Write};
use std::rc::Rc;

use rars::rar50::Block;
use rars::{ArchiveReadOptions, ArchiveReader, AttrSource, ErrorKind, ExtractionDecision};

use super::encoding::{RawName, decoded_names};
use super::repack::{EntryKind, MAX_DECODER_BYTES, Repacker, broken, cut_short, is_a_link};
use crate::Obstacle;
use crate::submission::Spool;

const MAX_HEADER_BYTES: u64 = 64 << 20;
/// A larger file is decoded piece by piece.
const MAX_BUFFERED_BYTES: u64 = 32 << 20;

/// A handle on the zip, since the library wants to own what it writes to.
struct SharedZip(Rc<RefCell<Repacker>>);

impl Write for SharedZip {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.0.borrow_mut().write(bytes)
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}

pub fn copy(source: Box<dyn Spool>, zip: &Rc<RefCell<Repacker>>) -> Result<(), Obstacle> {
    // Each entry may have further headers.
    let options = ArchiveReadOptions::new()
        .with_max_header_count(2 * zip.borrow().allowance.entries as u64 + 8)
        .with_max_header_bytes(MAX_HEADER_BYTES)
        .with_rar50_buffered_decode_limit(MAX_BUFFERED_BYTES)
        .with_max_reader_workspace_bytes(MAX_DECODER_BYTES);
    let archive = ArchiveReader::read_reader_with_options(source, options).map_err(obstacle)?;
    if archive.members().any(|member| member.meta.is_encrypted) {
        return Err(Obstacle::EncryptedArchive);
    }
    // The library takes a download that broke off between two files for a whole one.
    if let Some(rar) = archive.as_rar50()
        && !matches!(rar.blocks.last(), Some(Block::End(_)))
    {
        return Err(cut_short());
    }
    let names = archive.members().map(|member| RawName {
        bytes: member.meta.name.clone(),
        is_marked_as_utf8: member.name_is_unicode(),
    });
    let names: Vec<RawName> = names.collect();
    let mut names = decoded_names(&names).into_iter();

    let mut refusal = None;
    let extracted = archive.extract_with_control(options, |member| {
        let meta = &member.meta;
        let is_unix_link = meta.attr_source() == AttrSource::Unix && is_a_link(meta.file_attr);
        let kind = if meta.is_directory {
            EntryKind::Folder
        } else if meta.is_redirection || is_unix_link {
            EntryKind::Link
        } else {
            EntryKind::File
        };
        let has_contents = !meta.is_directory && !meta.is_redirection;
        let size = if has_contents { meta.unpacked_size } else { 0 };
        let name = names.next().unwrap_or_default();
        if let Err(obstacle) = zip.borrow_mut().start(&name, kind, size) {
            refusal = Some(obstacle);
            return Ok(ExtractionDecision::Stop);
        }
        if !has_contents {
            return Ok(ExtractionDecision::Skip);
        }
        Ok(ExtractionDecision::Extract(Box::new(SharedZip(
            zip.clone(),
        ))))
    });
    if let Some(refusal) = refusal {
        return Err(refusal);
    }
    extracted.map_err(obstacle)?;
    Ok(())
}

fn obstacle(error: rars::Error) -> Obstacle {
    // Built without its ciphers, the library calls encrypted headers a feature that it lacks.
    if error.kind() == ErrorKind::PasswordRequired || error.to_string().contains("encrypt") {
        Obstacle::EncryptedArchive
    } else {
        broken(error)
    }
}
