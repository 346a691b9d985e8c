//! The folder that each case has as its home, with its copy of the submission. Its path is the same
//! for every case.

use std::cell::Cell;
use std::fs::{
    File, {self},
};
use std::io::{
    Seek, Write, {self},
};
use std::path::{Path, PathBuf};

use rustix::fs::statvfs;
use rustix::mount::{MountFlags, UnmountFlags, mount, mount_bind, unmount};
use rustix::process::Pid;

use super::procfs;
use super::protocol::Request;
use crate::sandbox::copy::Originals;
use crate::sandbox::folder::{
    PrivateFolder, Size, set_mode, {self},
};
use crate::sandbox::{Isolation, Launch, RawOutput};

pub const MOUNT_POINT: &str = "/.judge/case";
const MOUNT_BASE: &str = "/.judge";
/// Unmounting waits on every core. So each case's file system covers the last, which is emptied,
/// and this many go together.
const MOUNTS_IN_A_PILE: u32 = 32;

/// A file system that holds less is left to go with its pile.
const WORTH_EMPTYING_BYTES: u64 = 256 << 10;
/// So that a case can pass its limit, which is how it is known to have.
const SLACK: Size = Size {
    bytes: 1 << 20,
    files: 16,
};
const LARGEST_PAGE_BYTES: u64 = 64 << 10;

pub struct ScratchSpace {
    place: Place,
    originals: Originals,
    working_dir: PathBuf,
}

enum Place {
    /// A new file system for each case, which enforces its own size.
    Mounted { cases: Cell<u32> },
    /// A folder that holds the scratch folder, and is emptied after each case.
    OnDisk {
        root: PathBuf,
        _removal: PrivateFolder,
    },
}

/// Dropping it discards everything in it.
pub struct Scratch {
    path: PathBuf,
    /// A file, like a shell's `<`: nothing has to feed it, and a program may ask for its size.
    pub stdin: File,
    pub gauge: Gauge,
}

/// Tells how much more a case may write.
#[derive(Clone)]
pub struct Gauge {
    root: PathBuf,
    is_mounted: bool,
    /// With what was there at the start.
    allowed: Size,
}

impl ScratchSpace {
    pub fn new(launch: &Launch) -> io::Result<Self> {
        let originals = Originals::list(launch.files.as_ref().map(Path::new))?;
        let working_dir = PathBuf::from(&launch.working_dir);
        if launch.isolation == Isolation::Namespaces {
            return Ok(Self {
                place: Place::Mounted {
                    cases: Cell::new(0),
                },
                originals,
                working_dir,
            });
        }
        let folder = PrivateFolder::new()?;
        let root = folder.path().canonicalize()?.join("scratch");
        fs::create_dir(&root).and_then(|()| set_mode(&root, 0o755))?;
        Ok(Self {
            place: Place::OnDisk {
                root,
                _removal: folder,
            },
            originals,
            working_dir,
        })
    }

    /// Everything that cases may write lies under this.
    pub fn root(&self) -> &Path {
        match &self.place {
            Place::Mounted { .. } => Path::new(MOUNT_POINT),
            Place::OnDisk { root, .. } => root,
        }
    }

    pub fn fresh(&self, request: &Request) -> io::Result<Scratch> {
        self.make(request)
            .map_err(|error| about(self.root(), error))
    }

    /// With the output file, if one is wanted.
    pub fn completed(&self, raw: RawOutput, scratch: &Scratch, request: &Request) -> RawOutput {
        raw.with_file(
            request
                .input
                .read_output(&scratch.path, &self.working_dir, request.limits),
        )
    }

    fn make(&self, Request { input, limits }: &Request) -> io::Result<Scratch> {
        let (root, originals) = (self.root().to_owned(), &self.originals);
        let mut path = root.clone();
        let copy = Size {
            bytes: originals.bytes,
            files: originals.count() + 1,
        }
        .plus(input.size());
        match &self.place {
            Place::Mounted { cases } => {
                let before = cases.replace(cases.get() + 1);
                if before % MOUNTS_IN_A_PILE == 0 {
                    if before > 0 {
                        unmount(MOUNT_BASE, UnmountFlags::DETACH)?;
                    }
                    mount_bind(MOUNT_BASE, MOUNT_BASE)?;
                }
                let Size { bytes, files } = Size::allowed_by(*limits).plus(copy).plus(SLACK);
                let bytes = bytes + input.stdin.len() as u64 + copy.files * LARGEST_PAGE_BYTES;
                let options =
                    std::ffi::CString::new(format!("size={bytes},nr_inodes={files},mode=777"))?;
                mount(
                    "tmpfs",
                    &path,
                    "tmpfs",
                    MountFlags::NOSUID | MountFlags::NODEV,
                    &*options,
                )?;
            }
            Place::OnDisk { .. } => {
                // Should the last case's files have resisted removal, this is the error.
                empty(&root)?;
                path.push("case");
                fs::create_dir(&path)?;
                // The case may be another user. Nobody else can get past the root.
                set_mode(&path, 0o777)?;
            }
        }
        originals.copy_into(&path)?;
        input.place_files(&path.join(&self.working_dir))?;
        let mut stdin = tempfile::tempfile_in(&path)?;
        stdin.write_all(&input.stdin)?;
        stdin.rewind()?;
        let is_mounted = matches!(self.place, Place::Mounted { .. });
        let allowed = Size::allowed_by(*limits).plus(if is_mounted { used(&root)? } else { copy });
        Ok(Scratch {
            path,
            stdin,
            gauge: Gauge {
                root,
                is_mounted,
                allowed,
            },
        })
    }
}

impl Scratch {
    pub fn path(&self) -> &Path {
        &self.path
    }

    /// Fails if the folder has been taken away, or if the machine's own disk may have refused a write.
    pub fn check_the_disk(&self) -> io::Result<()> {
        let Gauge {
            root,
            is_mounted: false,
            ..
        } = &self.gauge
        else {
            return Ok(());
        };
        let disk = statvfs(root).map_err(|error| about(root, error.into()))?;
        let is_full = disk.f_blocks > 0 && disk.f_bavail * disk.f_frsize < SLACK.bytes
            || disk.f_files > 0 && disk.f_favail == 0;
        if is_full {
            Err(about(root, io::Error::from_raw_os_error(libc::ENOSPC)))
        } else {
            Ok(())
        }
    }
}

impl Drop for Scratch {
    fn drop(&mut self) {
        let Gauge {
            root, is_mounted, ..
        } = &self.gauge;
        if !(*is_mounted && used(root).is_ok_and(|size| size.bytes < WORTH_EMPTYING_BYTES)) {
            let _ = empty(root);
        }
    }
}

impl Gauge {
    /// `None` past the limit. It counts the files that `processes` have deleted but still hold open.
    pub fn room_left(&self, processes: &[Pid]) -> Option<Size> {
        match self.is_mounted {
            true => self.allowed.minus(used(&self.root).unwrap_or_default()),
            false => {
                let unlinked = Size {
                    bytes: procfs::unlinked_bytes(processes),
                    files: 0,
                };
                folder::room_left(&self.root, self.allowed.minus(unlinked)?)
            }
        }
    }
}

fn about(folder: &Path, error: io::Error) -> io::Error {
    io::Error::other(format!("{}: {error}", folder.display()))
}

fn used(file_system: &Path) -> io::Result<Size> {
    let found = statvfs(file_system)?;
    Ok(Size {
        bytes: (found.f_blocks - found.f_bfree) * found.f_frsize,
        files: found.f_files - found.f_ffree,
    })
}

/// Lifts each subfolder to the top before it goes, so that no depth of nesting is too much.
fn empty(root: &Path) -> io::Result<()> {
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
                set_mode(&path, 0o700)?;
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
