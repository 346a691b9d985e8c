//! Temporary folders on an ordinary disk, which has no size limit of its own.

use std::fs::{self, File};
use std::io;
use std::path::Path;
use std::sync::Once;

use npuzzle_core::Limits;
use npuzzle_core::base::limits::MAX_NEW_FILES;
use tempfile::TempDir;
use walkdir::WalkDir;

const PREFIX: &str = "judge-";
/// The process that owns a folder holds a lock on this file in it. The system lets the lock go
/// however the process ends.
const LOCK: &str = ".npuzzle-judge-lock";

/// A temporary folder that other users cannot list.
pub struct PrivateFolder {
    // This field is dropped first, since Windows removes no open file.
    _lock: File,
    folder: TempDir,
}

/// The room that files take, or may take.
#[derive(Clone, Copy, Default)]
pub struct Size {
    pub bytes: u64,
    pub files: u64,
}

impl PrivateFolder {
    pub fn new() -> io::Result<Self> {
        let mut builder = tempfile::Builder::new();
        #[cfg(unix)]
        builder.permissions(private_permissions());
        let folder = builder.prefix(PREFIX).tempdir()?;
        // The lock gets its name only once it is held, so that no sweep takes the folder for
        // abandoned.
        let unnamed = folder.path().join(".lock");
        let lock = File::create_new(&unnamed)?;
        if lock.try_lock().is_ok() {
            fs::rename(unnamed, folder.path().join(LOCK))?;
        }
        Ok(Self {
            _lock: lock,
            folder,
        })
    }

    pub fn path(&self) -> &Path {
        self.folder.path()
    }
}

#[cfg(unix)]
fn private_permissions() -> fs::Permissions {
    use std::os::unix::fs::PermissionsExt;
    if super::privilege::is_never_as_root() {
        // A program that is another user, with no capability, must be able to pass through it.
        fs::Permissions::from_mode(0o711)
    } else {
        fs::Permissions::from_mode(0o700)
    }
}

/// Removes the folders of judges that were killed. Only the first call in a process does anything.
pub fn sweep() {
    static ONCE: Once = Once::new();
    ONCE.call_once(remove_abandoned_folders);
}

fn remove_abandoned_folders() {
    let Ok(entries) = std::env::temp_dir().read_dir() else {
        return;
    };
    for entry in entries.flatten() {
        let is_ours = entry.file_name().to_string_lossy().starts_with(PREFIX)
            && entry.file_type().is_ok_and(|kind| kind.is_dir());
        if is_ours && is_abandoned(&entry.path()) {
            let _ = fs::remove_dir_all(entry.path());
        }
    }
}

/// A folder is abandoned if it has a lock file that no process holds.
fn is_abandoned(folder: &Path) -> bool {
    let path = folder.join(LOCK);
    let is_a_plain_file = path.symlink_metadata().is_ok_and(|found| found.is_file());
    if !is_a_plain_file {
        return false;
    }
    match File::options().write(true).open(path) {
        Ok(lock) => lock.try_lock().is_ok(),
        Err(_) => false,
    }
}

impl Size {
    pub fn allowed_by(limits: Limits) -> Self {
        Self {
            bytes: limits.disk_bytes,
            files: MAX_NEW_FILES,
        }
    }

    pub fn plus(self, other: Self) -> Self {
        Self {
            bytes: self.bytes + other.bytes,
            files: self.files + other.files,
        }
    }

    /// Gives `None` if `used` has more bytes or more files than this.
    pub fn minus(self, used: Self) -> Option<Self> {
        Some(Self {
            bytes: self.bytes.checked_sub(used.bytes)?,
            files: self.files.checked_sub(used.files)?,
        })
    }
}

/// Gives what is left of `allowed` beside what `folder` holds. Gives `None` if the folder holds
/// more than that, or if some of it cannot be read and so may hide more.
pub fn room_left(folder: &Path, allowed: Size) -> Option<Size> {
    let mut left = allowed;
    for entry in WalkDir::new(folder).min_depth(1) {
        let metadata = match entry.and_then(|entry| entry.metadata()) {
            Ok(metadata) => metadata,
            // The case has removed the file since it was listed.
            Err(error) if is_not_found(&error) => continue,
            Err(_) => return None,
        };
        let bytes = if metadata.is_file() {
            metadata.len()
        } else {
            0
        };
        left = left.minus(Size { bytes, files: 1 })?;
    }
    Some(left)
}

fn is_not_found(error: &walkdir::Error) -> bool {
    error.io_error().map(io::Error::kind) == Some(io::ErrorKind::NotFound)
}

/// Puts `path` before the message of `error`.
pub fn with_path(path: &Path, error: io::Error) -> io::Error {
    io::Error::other(format!("{}: {error}", path.display()))
}

/// Sets Unix permissions. On other systems it does nothing.
#[cfg(unix)]
pub fn set_mode(path: &Path, mode: u32) -> io::Result<()> {
    fs::set_permissions(path, std::os::unix::fs::PermissionsExt::from_mode(mode))
}

#[cfg(not(unix))]
pub fn set_mode(_: &Path, _: u32) -> io::Result<()> {
    Ok(())
}
