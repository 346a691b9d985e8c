use std::io;

use sevenz_rust2::{Archive, ArchiveReader, EncoderMethod, Error, Password};

use super::repack::{Kind, MAX_DECODER_BYTES, Repacker, broken, is_a_link};
use crate::Obstacle;
use crate::submission::Spool;

/// The upper half of the attributes is then a Unix mode.
const HAS_UNIX_MODE: u32 = 0x8000;
/// Less than a decoder may have, because the list of entries can be many times a header's size.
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
        let kind = match entry.is_directory {
            true => Kind::Folder,
            false if attributes & HAS_UNIX_MODE != 0 && is_a_link((attributes >> 16).into()) => {
                Kind::Link
            }
            false => Kind::File,
        };
        refusal = zip.start(&entry.name, kind, entry.size).err();
        if refusal.is_some() {
            // Only an error stops the library.
            return Err(io::Error::other("refused").into());
        }
        io::copy(contents, zip)?;
        Ok(true)
    });
    refusal.map_or(extracted.map_err(obstacle), Err)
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
