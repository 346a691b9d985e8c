use std::cell::RefCell;
use std::io::{
    Write, {self},
};
use std::rc::Rc;

use rars::rar50::Block;
use rars::{ArchiveReadOptions, ArchiveReader, AttrSource, ErrorKind, ExtractionDecision};

use super::encoding::decoded_names;
use super::repack::{Kind, MAX_DECODER_BYTES, Repacker, broken, cut_short, is_a_link};
use crate::Obstacle;
use crate::submission::Spool;

const MAX_HEADER_BYTES: u64 = 64 << 20;
/// A larger file is decoded piece by piece.
const MAX_BUFFERED_BYTES: u64 = 32 << 20;

/// The library wants to own what it writes to.
struct Shared(Rc<RefCell<Repacker>>);

impl Write for Shared {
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
    if archive
        .as_rar50()
        .is_some_and(|rar| !matches!(rar.blocks.last(), Some(Block::End(_))))
    {
        return Err(cut_short());
    }
    let names = archive
        .members()
        .map(|member| (member.meta.name.clone(), member.name_is_unicode()));
    let mut names = decoded_names(&names.collect::<Vec<_>>()).into_iter();
    let mut refusal = None;
    let extracted = archive.extract_with_control(options, |member| {
        let meta = &member.meta;
        let is_unix_link = meta.attr_source() == AttrSource::Unix && is_a_link(meta.file_attr);
        let kind = match meta.is_directory {
            true => Kind::Folder,
            false if meta.is_redirection || is_unix_link => Kind::Link,
            false => Kind::File,
        };
        let has_contents = !meta.is_directory && !meta.is_redirection;
        let size = if has_contents { meta.unpacked_size } else { 0 };
        refusal = zip
            .borrow_mut()
            .start(&names.next().unwrap_or_default(), kind, size)
            .err();
        Ok(match refusal {
            Some(_) => ExtractionDecision::Stop,
            None if has_contents => ExtractionDecision::Extract(Box::new(Shared(zip.clone()))),
            None => ExtractionDecision::Skip,
        })
    });
    refusal.map_or(extracted.map(drop).map_err(obstacle), Err)
}

fn obstacle(error: rars::Error) -> Obstacle {
    // Built without its ciphers, the library calls encrypted headers a feature that it lacks.
    match error.kind() == ErrorKind::PasswordRequired || error.to_string().contains("encrypt") {
        true => Obstacle::EncryptedArchive,
        false => broken(error),
    }
}
