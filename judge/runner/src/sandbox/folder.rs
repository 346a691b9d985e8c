//! Temporary folders on an ordinary disk, which has no size limit of its own.

use std::fs::{
    File, {self},
};
use std::io;
use std::path::Path;
use std::sync::Once;

use npuzzle_core::Limits;
use npuzzle_core::base::limits::MAX_NEW_FILES;
use tempfile::TempDir;
use walkdir::WalkDir;

const PREFIX: &str = "judge-";
/// Its process holds a lock on this file, which the system lets go however the process ends.
const LOCK: &str = ".npuzzle-judge-lock";

/// A temporary folder that other users cannot list.
pub struct PrivateFolder {
    // First, since Windows removes no open file.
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
        // A program that is another user, with no capability, must be able to pass through it.
        #[cfg(unix)]
        builder.permissions(std::os::unix::fs::PermissionsExt::from_mode(
            if super::privilege::is_never_as_root() {
                0o711
            } else {
                0o700
            },
        ));
        let folder = builder.prefix(PREFIX).tempdir()?;
        // It gets its name only once it is locked, so that no sweep takes it for abandoned.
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

/// Removes the folders of judges that were killed, once in the life of this one.
pub fn sweep() {
    static ONCE: Once = Once::new();
    let is_abandoned = |folder: &Path| {
        let lock = folder.join(LOCK);
        lock.symlink_metadata().is_ok_and(|found| found.is_file())
            && File::options()
                .write(true)
                .open(lock)
                .is_ok_and(|lock| lock.try_lock().is_ok())
    };
    ONCE.call_once(|| {
        for entry in std::env::temp_dir()
            .read_dir()
            .into_iter()
            .flatten()
            .flatten()
        {
            let is_ours = entry.file_name().to_string_lossy().starts_with(PREFIX)
                && entry.file_type().is_ok_and(|kind| kind.is_dir());
            if is_ours && is_abandoned(&entry.path()) {
                let _ = fs::remove_dir_all(entry.path());
            }
        }
    });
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

    /// `None` if `used` is more.
    pub fn minus(self, used: Self) -> Option<Self> {
        Some(Self {
            bytes: self.bytes.checked_sub(used.bytes)?,
            files: self.files.checked_sub(used.files)?,
        })
    }
}

/// What is left of `allowed` beside what `folder` holds. `None` if that is more, or if it hides any.
pub fn room_left(folder: &Path, mut allowed: Size) -> Option<Size> {
    for entry in WalkDir::new(folder).min_depth(1) {
        match entry.and_then(|entry| entry.metadata()) {
            Ok(found) => {
                allowed = allowed.minus(Size {
                    bytes: if found.is_file() { found.len() } else { 0 },
                    files: 1,
                })?;
            }
            Err(error) => (error.io_error()?.kind() == io::ErrorKind::NotFound).then_some(())?,
        }
    }
    Some(allowed)
}

#[cfg(unix)]
pub fn set_mode(path: &Path, mode: u32) -> io::Result<()> {
    fs::set_permissions(path, std::os::unix::fs::PermissionsExt::from_mode(mode))
}

#[cfg(not(unix))]
pub fn set_mode(_: &Path, _: u32) -> io::Result<()> {
    Ok(())
}
