//! Copies a 7z archive into a zip.

use std::io;

use sevenz_rust2::{Archive, ArchiveReader, EncoderMethod, Error, Password};

use super::repack::{EntryKind, MAX_DECODER_BYTES, Repacker, broken, is_a_link};
use crate::Obstacle;
use crate::submission::Spool;

/// With this flag, the upper half of the attributes is a Unix mode.
const HAS_UNIX_MODE: u32 = 0x8000;
/// This is less than a decoder may have, because the list of entries can be many times a header's
/// size.
const MAX_HEADER_KIBIBYTES: usize = 20 << 10;

pub fn copy(mut source: Box<dyn Spool>, zip: &mut Repacker) -> Result<(), Obstacle> {
    Archive::read_with_memory_limit(&mut source, &Password::empty(), MAX_HEADER_KIBIBYTES)
        .map_err(obstacle)?;
    let kibibytes = (MAX_DECODER_BYTES >> 10) as usize;
    let mut archive = ArchiveReader::new_with_memory_limit(source, Password::empty(), kibibytes)
        .map_err(obstacle)?;
    archive.set_thread_count(1);
    let mut refusal = None;
    let extracted = archive.for_each_entries(|entry, contents| {
        let attributes = entry.windows_attributes;
        let has_unix_mode = attributes & HAS_UNIX_MODE != 0;
        let kind = if entry.is_directory {
            EntryKind::Folder
        } else if has_unix_mode && is_a_link((attributes >> 16).into()) {
            EntryKind::Link
        } else {
            EntryKind::File
        };
        if let Err(obstacle) = zip.start(&entry.name, kind, entry.size) {
            refusal = Some(obstacle);
            // Only an error stops the library.
            return Err(io::Error::other("refused").into());
        }
        io::copy(contents, zip)?;
        Ok(true)
    });
    match refusal {
        Some(refusal) => Err(refusal),
        None => extracted.map_err(obstacle),
    }
}

fn obstacle(error: Error) -> Obstacle {
    match error {
        // The library is built without its cipher.
        Error::UnsupportedCompressionMethod(name)
            if name == EncoderMethod::AES256_SHA256.name() =>
        {
            Obstacle::EncryptedArchive
        }
        Error::UnsupportedCompressionMethod(name) => {
            Obstacle::UnsupportedMethod(name.chars().take(60).collect())
        }
        Error::Io(error, _) => broken(error),
        other => broken(other),
    }
}
