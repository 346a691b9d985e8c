//! Copies a tar archive, bare or compressed, into a zip.

use std::cell::Cell;
use std::io::{self, BufReader, Read};

use tar::EntryType;

use super::encoding::{RawName, decoded_names};
use super::repack::{EntryKind, MAX_DECODER_BYTES, Repacker, broken, cut_short};
use crate::Obstacle;
use crate::submission::Spool;

/// The library holds a long name, or any other extension of a header, in memory.
const MAX_HEADER_BYTES: u64 = 1 << 20;
const BLOCK_BYTES: u64 = 512;

#[derive(Clone, Copy)]
pub enum Compression {
    None,
    Bzip2,
    Gzip,
    Xz,
}

pub fn is_tar(start: &[u8]) -> bool {
    start.get(257..262) == Some(b"ustar")
}

/// The archive is read twice, because its names are decoded together.
pub fn copy(
    mut source: Box<dyn Spool>,
    compression: Compression,
    zip: &mut Repacker,
) -> Result<(), Obstacle> {
    let mut start = Vec::new();
    decoded(&mut source, compression)?
        .take(BLOCK_BYTES)
        .read_to_end(&mut start)
        .map_err(broken)?;
    if !is_tar(&start) {
        return Err(Obstacle::UnsupportedArchive);
    }

    let whole_allowance = zip.allowance;
    let mut names = Vec::new();
    // What this spends stays spent if the archive turns out broken.
    for_each_entry(decoded(&mut source, compression)?, |entry| {
        zip.allowance.spend_on_an_entry(&entry.name, entry.size)?;
        names.push(RawName {
            bytes: entry.name,
            is_marked_as_utf8: false,
        });
        Ok(())
    })?;
    zip.allowance = whole_allowance;

    let mut names = decoded_names(&names).into_iter();
    for_each_entry(decoded(&mut source, compression)?, |entry| {
        zip.start(&names.next().unwrap_or_default(), entry.kind, entry.size)?;
        io::copy(entry.contents, zip).map_err(broken)?;
        Ok(())
    })
}

fn decoded(
    source: &mut Box<dyn Spool>,
    compression: Compression,
) -> io::Result<Box<dyn Read + '_>> {
    source.rewind()?;
    let source = BufReader::new(source);
    let kibibytes = (MAX_DECODER_BYTES >> 10) as u32;
    Ok(match compression {
        Compression::None => Box::new(source),
        Compression::Bzip2 => Box::new(bzip2::bufread::MultiBzDecoder::new(source)),
        Compression::Gzip => Box::new(flate2::bufread::GzDecoder::new(source)),
        Compression::Xz => Box::new(lzma_rust2::XzReader::new_mem_limit(source, true, kibibytes)),
    })
}

struct TarEntry<'a> {
    name: Vec<u8>,
    kind: EntryKind,
    size: u64,
    contents: &'a mut dyn Read,
}

fn for_each_entry(
    stream: impl Read,
    mut visit: impl FnMut(TarEntry) -> Result<(), Obstacle>,
) -> Result<(), Obstacle> {
    let room = Cell::new(MAX_HEADER_BYTES);
    let mut archive = tar::Archive::new(Bounded {
        stream,
        room: &room,
    });
    for entry in archive.entries().map_err(broken)? {
        let mut entry = entry.map_err(broken)?;
        let name = entry.path_bytes().into_owned();
        let size = entry.size();
        let kind = match entry.header().entry_type() {
            EntryType::Directory => EntryKind::Folder,
            EntryType::Regular | EntryType::Continuous | EntryType::GNUSparse => EntryKind::File,
            EntryType::Symlink | EntryType::Link => EntryKind::Link,
            // It is a device, or the comment that git writes.
            _ => continue,
        };
        // An ordinary header is free, and what extends one comes out of the room for all.
        let for_this_entry = size.saturating_add(8 * BLOCK_BYTES);
        room.set(room.get().saturating_add(for_this_entry));
        visit(TarEntry {
            name,
            kind,
            size,
            contents: &mut entry,
        })?;
        io::copy(&mut entry, &mut io::sink()).map_err(broken)?;
        room.set(room.get().min(MAX_HEADER_BYTES));
    }
    // The second of the two blocks that end it comes last, and the checksum of the compression.
    let rest = io::copy(&mut archive.into_inner(), &mut io::sink()).map_err(broken)?;
    if rest == 0 { Err(cut_short()) } else { Ok(()) }
}

/// A stream that fails once more has been read than there is room for.
struct Bounded<'a, R> {
    stream: R,
    room: &'a Cell<u64>,
}

impl<R: Read> Read for Bounded<'_, R> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let count = self.stream.read(buffer)?;
        let left = self.room.get().checked_sub(count as u64);
        self.room
            .set(left.ok_or(io::Error::other("a header is too long"))?);
        Ok(count)
    }
}
