//! Archives. A zip is read into memory, and never unpacked under its own names. Any other is first
//! written again as a zip.

mod encoding;
mod format;
mod rar;
mod repack;
mod seven_zip;
mod tarball;

use std::collections::{HashMap, HashSet};
use std::io::{self, Read, Seek, SeekFrom};

use zip::{CompressionMethod, ZipArchive};

pub use format::{ArchiveFormat, is_archive, is_zip};
pub use repack::Allowance;

use super::clutter::without_clutter;
use super::files::Files;
use super::{Obstacle, names};
use encoding::RawName;
use repack::broken;

/// This limit counts clutter too, which the limit on files does not.
pub(super) const MAX_ENTRIES: usize = 100_000;
const UTF8_NAME_FLAG: u16 = 1 << 11;

pub fn open<R: Read + Seek>(zip: R) -> Result<ZipArchive<R>, Obstacle> {
    ZipArchive::new(zip).map_err(broken)
}

/// Opens a zip, and gives the indices of the entries that hide a different file of the same name.
pub fn open_checked<R: Read + Seek>(zip: R) -> Result<(ZipArchive<R>, HashSet<usize>), Obstacle> {
    let archive = open(zip)?;
    if !archive.has_duplicate_names() {
        return Ok((archive, HashSet::new()));
    }
    let start = archive.central_directory_start();
    let mut zip = archive.into_inner();
    zip.seek(SeekFrom::Start(start))?;
    let names = repeated_names(&mut zip)?;
    let archive = open(zip)?;
    let indices = names
        .iter()
        .filter_map(|name| archive.index_for_name_raw(name))
        .collect();
    Ok((archive, indices))
}

/// The names that entries with different contents share. They are read from the central directory
/// itself, since the library lists only the last entry of each name.
fn repeated_names(directory: &mut (impl Read + Seek)) -> io::Result<Vec<Vec<u8>>> {
    let mut first_checksums = HashMap::new();
    let mut repeated = Vec::new();
    let mut header = [0; 46];
    while directory.read_exact(&mut header).is_ok() && header.starts_with(b"PK\x01\x02") {
        let number_at = |at: usize| u16::from_le_bytes([header[at], header[at + 1]]);
        let checksum = header[16..20].to_vec();
        let name_length = number_at(28);
        let extra_length = number_at(30);
        let comment_length = number_at(32);

        let mut name = vec![0; name_length.into()];
        directory.read_exact(&mut name)?;
        directory.seek_relative(i64::from(extra_length) + i64::from(comment_length))?;
        let first_checksum = first_checksums
            .entry(name.clone())
            .or_insert(checksum.clone());
        if *first_checksum != checksum {
            repeated.push(name);
        }
    }
    Ok(repeated)
}

/// Each entry's index and name, with `/` between folders and after a folder's own name. Clutter and
/// Python environments are left out. A name may still lead outside.
pub fn entries<R: Read + Seek>(archive: &ZipArchive<R>) -> Vec<(usize, String)> {
    let names = decoded_names(archive);
    without_clutter(names.into_iter().map(|name| name.replace('\\', "/")))
}

fn decoded_names<R: Read + Seek>(archive: &ZipArchive<R>) -> Vec<String> {
    let mut names = Vec::new();
    for (index, bytes) in archive.file_names_raw().enumerate() {
        let entry = archive.by_index_data(index);
        names.push(RawName {
            bytes: bytes.to_vec(),
            is_marked_as_utf8: entry
                .is_ok_and(|entry| entry.flags().as_u16() & UTF8_NAME_FLAG != 0),
        });
    }
    encoding::decoded_names(&names)
}

/// Adds every file to `files`, with `folder` before its name.
pub(super) fn read(files: &mut Files, folder: &str, zip: impl Read + Seek) -> Result<(), Obstacle> {
    let (mut archive, repeated) = open_checked(zip)?;
    if archive.len() > MAX_ENTRIES {
        return Err(Obstacle::TooManyFiles);
    }
    for (index, written) in entries(&archive) {
        let name = match names::join("", &written) {
            Some(name) if !names::is_unsafe(&name) => name,
            _ => return Err(Obstacle::EscapingPath(written)),
        };
        if repeated.contains(&index) {
            return Err(Obstacle::NameUsedTwice(name));
        }
        if written.ends_with('/') || name.is_empty() {
            files.add_folder(format!("{folder}{name}"));
        } else {
            read_entry(files, format!("{folder}{name}"), &mut archive, index)?;
        }
    }
    Ok(())
}

/// Adds the entry at `index` to `files`, under `name`.
pub fn read_entry<R: Read + Seek>(
    files: &mut Files,
    name: String,
    archive: &mut ZipArchive<R>,
    index: usize,
) -> Result<(), Obstacle> {
    let entry = archive.by_index_data(index).map_err(broken)?;
    if entry.encrypted() {
        return Err(Obstacle::EncryptedArchive);
    }
    // The library reads LZMA, but leaves it out of its list.
    let is_lzma = entry.compression() == CompressionMethod::LZMA;
    if !is_lzma && !zip::SUPPORTED_COMPRESSION_METHODS.contains(&entry.compression()) {
        return Err(Obstacle::UnsupportedMethod(method_name(
            entry.compression(),
        )));
    }
    if entry.is_symlink() {
        return Err(Obstacle::Symlink(name));
    }
    let size = entry.size();
    files.add_or_unpack(name, size, archive.by_index(index).map_err(broken)?)
}

fn method_name(method: CompressionMethod) -> String {
    let name = match method {
        CompressionMethod::IMPLODE => "Implode",
        CompressionMethod::JPEG => "JPEG",
        CompressionMethod::SHRINK => "Shrink",
        CompressionMethod::WAVPACK => "WavPack",
        CompressionMethod::ZSTD => "Zstandard",
        _ => return method.to_string(),
    };
    name.to_owned()
}
