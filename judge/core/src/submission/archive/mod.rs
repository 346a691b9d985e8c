//! Archives. A zip is read into memory, and never unpacked under its own names. Any other is first
//! written again as a zip.

mod encoding;
mod format;
mod rar;
mod repack;
mod seven_zip;
mod tarball;

use std::collections::{HashMap, HashSet};
use std::io::{
    Read, Seek, SeekFrom, {self},
};

use zip::{CompressionMethod, ZipArchive};

pub use format::{Format, is_archive, is_zip};
pub use repack::Allowance;

use super::clutter::without_clutter;
use super::files::Files;
use super::{Obstacle, names};
use repack::broken;

/// With clutter, which does not count against the limit on files.
pub(super) const MAX_ENTRIES: usize = 100_000;
const UTF8_NAME_FLAG: u16 = 1 << 11;

pub fn open<R: Read + Seek>(zip: R) -> Result<ZipArchive<R>, Obstacle> {
    ZipArchive::new(zip).map_err(broken)
}

/// With the indices of the entries that hide a different file of the same name.
pub fn open_checked<R: Read + Seek>(zip: R) -> Result<(ZipArchive<R>, HashSet<usize>), Obstacle> {
    let archive = open(zip)?;
    if !archive.has_duplicate_names() {
        return Ok((archive, HashSet::new()));
    }
    let (start, mut zip) = (archive.central_directory_start(), archive.into_inner());
    zip.seek(SeekFrom::Start(start))?;
    let (names, archive) = (repeated_names(&mut zip)?, open(zip)?);
    let indices = names
        .iter()
        .filter_map(|name| archive.index_for_name_raw(name))
        .collect();
    Ok((archive, indices))
}

/// From the central directory itself, since the library lists only the last entry of each name.
fn repeated_names(directory: &mut (impl Read + Seek)) -> io::Result<Vec<Vec<u8>>> {
    let (mut checksums, mut repeated, mut header) = (HashMap::new(), Vec::new(), [0; 46]);
    while directory.read_exact(&mut header).is_ok() && header.starts_with(b"PK\x01\x02") {
        let length = |at: usize| u16::from_le_bytes([header[at], header[at + 1]]);
        let mut name = vec![0; length(28).into()];
        directory.read_exact(&mut name)?;
        directory.seek_relative(i64::from(length(30)) + i64::from(length(32)))?;
        let checksum = header[16..20].to_vec();
        if *checksums.entry(name.clone()).or_insert(checksum.clone()) != checksum {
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
    let is_marked = |index| {
        archive
            .by_index_data(index)
            .is_ok_and(|entry| entry.flags().as_u16() & UTF8_NAME_FLAG != 0)
    };
    let names = archive
        .file_names_raw()
        .enumerate()
        .map(|(index, name)| (name, is_marked(index)));
    encoding::decoded_names(&names.collect::<Vec<_>>())
}

/// Adds every file to `files`, with `folder` before its name.
pub(super) fn read(files: &mut Files, folder: &str, zip: impl Read + Seek) -> Result<(), Obstacle> {
    let (mut archive, repeated) = open_checked(zip)?;
    if archive.len() > MAX_ENTRIES {
        return Err(Obstacle::TooManyFiles);
    }
    for (index, written) in entries(&archive) {
        let name = names::join("", &written).filter(|name| !names::is_unsafe(name));
        let name = name.ok_or_else(|| Obstacle::EscapingPath(written.clone()))?;
        if repeated.contains(&index) {
            return Err(Obstacle::NameUsedTwice(name));
        } else if written.ends_with('/') || name.is_empty() {
            files.add_folder(format!("{folder}{name}"));
        } else {
            read_entry(files, format!("{folder}{name}"), &mut archive, index)?;
        }
    }
    Ok(())
}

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
    let names = [
        (CompressionMethod::IMPLODE, "Implode"),
        (CompressionMethod::JPEG, "JPEG"),
        (CompressionMethod::SHRINK, "Shrink"),
        (CompressionMethod::WAVPACK, "WavPack"),
        (CompressionMethod::ZSTD, "Zstandard"),
    ];
    let known = names.into_iter().find(|(known, _)| *known == method);
    known.map_or_else(|| method.to_string(), |(_, name)| name.to_owned())
}
