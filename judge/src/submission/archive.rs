//! Zips. They are read into memory, and never unpacked under their own names.

use std::collections::HashSet;
use std::io::{Read, Seek};

use zip::ZipArchive;
use zip::result::ZipError;

use super::files::{Files, belongs_to_a_neighbour, is_clutter};
use super::{MAX_DEPTH, Obstacle, names};
use crate::language::extension;
use crate::text;

/// With clutter, which does not count against the limit on files.
const MAX_ENTRIES: usize = 100_000;
const UTF8_NAME_FLAG: u16 = 1 << 11;

pub fn is_zip(name: &str) -> bool {
    extension(name) == "zip"
}

pub fn is_other_archive(name: &str) -> bool {
    ["7z", "bz2", "gz", "rar", "tar", "tgz", "xz", "zipx"].contains(&extension(name).as_str())
}

pub fn open<R: Read + Seek>(zip: R) -> Result<ZipArchive<R>, Obstacle> {
    ZipArchive::new(zip).map_err(broken)
}

/// Each entry's index and name, with `/` between folders and after a folder's own name. Clutter and
/// Python environments are left out. A name may still lead outside.
pub fn entries<R: Read + Seek>(archive: &ZipArchive<R>) -> Vec<(usize, String)> {
    let names = decoded_names(archive);
    let is_hidden = |part: &str| ![".", ".."].contains(&part) && is_clutter(part);
    let mut entries: Vec<_> =
        names.into_iter().map(|name| name.replace('\\', "/")).enumerate().collect();
    entries.retain(|(_, name)| !name.split('/').any(is_hidden));

    let all: HashSet<String> = entries.iter().map(|(_, name)| name.clone()).collect();
    entries.retain(|(_, name)| {
        !name.match_indices('/').take(MAX_DEPTH).any(|(at, _)| {
            let base = names::base(&name[..at]);
            belongs_to_a_neighbour(base, |mark| {
                all.contains(&format!("{}{mark}", &name[..at - base.len()]))
            })
        })
    });
    entries
}

/// Decoded before they are split: the second byte of a GBK character can be a backslash.
fn decoded_names<R: Read + Seek>(archive: &ZipArchive<R>) -> Vec<String> {
    let is_marked = |index| {
        archive.by_index_data(index).is_ok_and(|entry| entry.flags().as_u16() & UTF8_NAME_FLAG != 0)
    };
    let names = || archive.file_names_raw().enumerate();
    // Together, since one name is thin evidence: 郑伟 in GBK is valid UTF-8 too.
    let unmarked: Vec<_> = names().filter(|name| !is_marked(name.0)).map(|name| name.1).collect();
    let encoding = text::encoding_of(&unmarked.join(&b'\n'));
    let decode = |(index, name)| {
        let encoding = if is_marked(index) { encoding_rs::UTF_8 } else { encoding };
        encoding.decode_without_bom_handling(name).0.into_owned()
    };
    names().map(decode).collect()
}

/// Adds every file to `files`, with `folder` before its name.
pub fn read(files: &mut Files, folder: &str, zip: impl Read + Seek) -> Result<(), Obstacle> {
    let mut archive = open(zip)?;
    if archive.len() > MAX_ENTRIES {
        return Err(Obstacle::TooManyFiles);
    }
    for (index, written) in entries(&archive) {
        let name = names::join("", &written).filter(|name| !name.contains('\0'));
        let name = name.ok_or_else(|| Obstacle::EscapingPath(written.clone()))?;
        if !(written.ends_with('/') || name.is_empty()) {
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
    if !zip::SUPPORTED_COMPRESSION_METHODS.contains(&entry.compression()) {
        return Err(Obstacle::BrokenArchive(format!("compression {}", entry.compression())));
    }
    if entry.is_symlink() {
        return Err(Obstacle::Symlink(name));
    }
    let size = entry.size();
    files.add_or_unpack(name, size, archive.by_index(index).map_err(broken)?)
}

fn broken(error: ZipError) -> Obstacle {
    Obstacle::BrokenArchive(error.to_string())
}
