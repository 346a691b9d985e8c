//! The empty folder that each case has as its home. Its path is the same for every case.

use std::cell::Cell;
use std::fs::{self, Permissions};
use std::io;
use std::os::unix::fs::PermissionsExt;
use std::path::{Path, PathBuf};

use rustix::mount::{MountFlags, UnmountFlags, mount, mount_bind, unmount};
use rustix::process::Pid;
use tempfile::TempDir;

use super::procfs;
use crate::runner::folder::{self, MAX_SCRATCH_FILES};
use crate::runner::{Isolation, Limits};

pub const MOUNT_POINT: &str = "/.judge/case";
const MOUNT_BASE: &str = "/.judge";
/// Unmounting waits on every core. So each case's file system covers the last, which is emptied,
/// and this many go together.
const MOUNTS_IN_A_PILE: u32 = 32;

pub enum ScratchSpace {
    /// A new file system for each case, which enforces its own size.
    Mounted { cases: Cell<u32> },
    /// A private folder that holds the scratch folder, and is emptied after each case.
    OnDisk { root: PathBuf, _removal: TempDir },
}

/// Dropping it discards everything in it.
pub struct Scratch<'a> {
    space: &'a ScratchSpace,
    path: PathBuf,
    limit_bytes: u64,
}

impl ScratchSpace {
    pub fn new(isolation: Isolation) -> io::Result<Self> {
        if isolation == Isolation::Namespaces {
            return Ok(Self::Mounted { cases: Cell::new(0) });
        }
        let folder = folder::private_folder("judge-case-")?;
        Ok(Self::OnDisk { root: folder.path().canonicalize()?, _removal: folder })
    }

    /// Everything that cases may write lies under this.
    pub fn root(&self) -> &Path {
        match self {
            Self::Mounted { .. } => Path::new(MOUNT_POINT),
            Self::OnDisk { root, .. } => root,
        }
    }

    pub fn fresh(&self, limits: Limits) -> io::Result<Scratch<'_>> {
        let mut path = self.root().to_owned();
        match self {
            Self::Mounted { cases } => {
                let before = cases.replace(cases.get() + 1);
                if before % MOUNTS_IN_A_PILE == 0 {
                    if before > 0 {
                        unmount(MOUNT_BASE, UnmountFlags::DETACH)?;
                    }
                    mount_bind(MOUNT_BASE, MOUNT_BASE)?;
                }
                let options =
                    format!("size={},nr_inodes={MAX_SCRATCH_FILES},mode=777", limits.disk_bytes);
                let options = std::ffi::CString::new(options)?;
                mount("tmpfs", &path, "tmpfs", MountFlags::NOSUID | MountFlags::NODEV, &*options)?;
            }
            Self::OnDisk { root, .. } => {
                // Should the last case's files have resisted removal, this is the error.
                empty(root)?;
                path.push("case");
                fs::create_dir(&path)?;
                // The case may be another user. Nobody else can get past the root.
                fs::set_permissions(&path, Permissions::from_mode(0o777))?;
            }
        }
        Ok(Scratch { space: self, path, limit_bytes: limits.disk_bytes })
    }
}

impl Scratch<'_> {
    pub fn path(&self) -> &Path {
        &self.path
    }

    /// Counts the files that `processes` have deleted but still hold open.
    pub fn is_full(&self, processes: &[Pid]) -> bool {
        match self.space {
            ScratchSpace::Mounted { .. } => {
                rustix::fs::statvfs(&self.path).is_ok_and(|fs| fs.f_bfree == 0 || fs.f_ffree == 0)
            }
            ScratchSpace::OnDisk { root, .. } => {
                let unlinked = procfs::unlinked_bytes(processes);
                folder::bytes_used(root).saturating_add(unlinked) >= self.limit_bytes
            }
        }
    }
}

impl Drop for Scratch<'_> {
    fn drop(&mut self) {
        let _ = empty(self.space.root());
    }
}

/// Lifts each subfolder to the top before it goes, so that no depth of nesting is too much.
fn empty(root: &Path) -> io::Result<()> {
    let open_up = |folder: &Path| fs::set_permissions(folder, Permissions::from_mode(0o700));
    let listing = |folder: &Path| fs::read_dir(folder)?.collect::<io::Result<Vec<_>>>();
    let mut unused_names = (0..)
        .map(|n| root.join(format!("lifted-{n}")))
        .filter(|path| path.symlink_metadata().is_err());
    let mut pending = vec![root.to_owned()];
    while let Some(folder) = pending.pop() {
        for entry in listing(&folder)? {
            let mut path = entry.path();
            if !entry.file_type()?.is_dir() {
                fs::remove_file(path)?;
            } else if fs::remove_dir(&path).is_err() {
                open_up(&path)?;
                if folder != root {
                    path = unused_names.next().expect("there is no end of names");
                    fs::rename(entry.path(), &path)?;
                }
                pending.push(path);
            }
        }
        if folder != root {
            fs::remove_dir(folder)?;
        }
    }
    Ok(())
}
