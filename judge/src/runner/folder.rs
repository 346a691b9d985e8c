//! Scratch folders on an ordinary disk, which has no size limit of its own.

use std::io;
use std::path::Path;

use tempfile::TempDir;
use walkdir::WalkDir;

pub const MAX_SCRATCH_FILES: u64 = 4096;

/// A temporary folder that other users cannot list.
pub fn private_folder(prefix: &str) -> io::Result<TempDir> {
    let mut builder = tempfile::Builder::new();
    // A program that is another user, with no capability, must be able to pass through it.
    #[cfg(unix)]
    builder.permissions(std::os::unix::fs::PermissionsExt::from_mode(
        if super::privilege::is_never_as_root() { 0o711 } else { 0o700 },
    ));
    builder.prefix(prefix).tempdir()
}

/// The bytes in its files. A folder with too many, or with any that it hides, counts as boundless.
pub fn bytes_used(folder: &Path) -> u64 {
    let mut total = 0_u64;
    for (count, entry) in (0..).zip(WalkDir::new(folder)) {
        match entry.and_then(|entry| entry.metadata()) {
            _ if count > MAX_SCRATCH_FILES => return u64::MAX,
            Ok(metadata) if metadata.is_file() => total = total.saturating_add(metadata.len()),
            Err(error) if error.io_error().is_none_or(|e| e.kind() != io::ErrorKind::NotFound) => {
                return u64::MAX;
            }
            _ => {}
        }
    }
    total
}
