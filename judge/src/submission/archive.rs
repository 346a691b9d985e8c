//! A submission that is a zip. It is read into memory, and never unpacked under its own names.

use std::collections::HashSet;
use std::fs::File;
use std::io::BufReader;
use std::path::Path;

use zip::ZipArchive;
use zip::result::ZipError;

use super::files::{Files, is_clutter, is_source};
use super::{Obstacle, names};
use crate::language::extension;
use crate::text;

pub fn is_zip(path: &Path) -> bool {
    extension(&path.to_string_lossy()) == "zip"
}

pub fn read(path: &Path) -> Result<Files, Obstacle> {
    let broken = |error: ZipError| Obstacle::BrokenArchive(error.to_string());
    let mut archive = ZipArchive::new(BufReader::new(File::open(path)?)).map_err(broken)?;
    let mut entries = Vec::new();
    for index in 0..archive.len() {
        // Decoded before it is split: the second byte of a GBK character can be a backslash.
        let written = text::decode(archive.by_index_data(index).map_err(broken)?.name_raw());
        let name = names::join("", &written).filter(|name| !name.contains('\0'));
        let name = name.ok_or_else(|| Obstacle::EscapingPath(written.clone()))?;
        if !(written.ends_with(['/', '\\']) || name.is_empty() || name.split('/').any(is_clutter)) {
            entries.push((index, name));
        }
    }
    let is_environment = |name: &&String| names::base(name) == "pyvenv.cfg";
    let environments = entries.iter().map(|(_, name)| name).filter(is_environment);
    let environments: HashSet<String> =
        environments.map(|name| names::folder(name).into()).collect();
    entries.retain(|(_, name)| {
        !name.match_indices('/').any(|(at, _)| environments.contains(&name[..at]))
    });

    let mut files = Files::default();
    for (index, name) in entries {
        let entry = archive.by_index_data(index).map_err(broken)?;
        if entry.encrypted() {
            return Err(Obstacle::EncryptedArchive);
        }
        if !zip::SUPPORTED_COMPRESSION_METHODS.contains(&entry.compression()) {
            return Err(Obstacle::BrokenArchive(format!("compression {}", entry.compression())));
        }
        if !entry.is_symlink() {
            files.add(name, archive.by_index(index).map_err(broken)?)?;
        } else if is_source(&name) {
            return Err(Obstacle::Symlink(name));
        }
    }
    Ok(files)
}
