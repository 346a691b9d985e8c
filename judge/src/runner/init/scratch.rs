use std::fs::{self, Permissions};
use std::io;
use std::os::unix::fs::PermissionsExt;
use std::path::Path;

use tempfile::TempDir;

/// The empty folder that one case has as its home.
pub struct Scratch(TempDir);

impl Scratch {
    pub fn new() -> io::Result<Self> {
        let private = Permissions::from_mode(0o700);
        tempfile::Builder::new().prefix("judge-case-").permissions(private).tempdir().map(Self)
    }

    pub fn path(&self) -> &Path {
        self.0.path()
    }
}

impl Drop for Scratch {
    fn drop(&mut self) {
        if fs::remove_dir(self.path()).is_ok() {
            return self.0.disable_cleanup(true);
        }
        // The case may have closed its folders, which would keep `TempDir` from removing them.
        let mut folders = vec![self.path().to_owned()];
        while let Some(folder) = folders.pop() {
            if fs::symlink_metadata(&folder).is_ok_and(|metadata| metadata.is_dir()) {
                let _ = fs::set_permissions(&folder, Permissions::from_mode(0o700));
                let entries = fs::read_dir(&folder).into_iter().flatten().flatten();
                folders.extend(entries.map(|entry| entry.path()));
            }
        }
    }
}
