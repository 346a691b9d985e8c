//! The folder that each case has as its home, with its copy of the submission. Its path is the same
//! for every case.

use std::cell::Cell;
use std::ffi::CString;
use std::fs::{self, File};
use std::io::{self, Seek, Write};
use std::path::{Path, PathBuf};

use rustix::fs::statvfs;
use rustix::mount::{MountFlags, UnmountFlags, mount, mount_bind, unmount};
use rustix::process::Pid;

use super::procfs;
use super::protocol::RunRequest;
use crate::sandbox::copy::Originals;
use crate::sandbox::folder::{self, PrivateFolder, Size, set_mode, with_path};
use crate::sandbox::{Isolation, Launch, RawOutput};

pub const MOUNT_POINT: &str = "/.judge/case";
const MOUNT_BASE: &str = "/.judge";
/// Unmounting waits on every core. So each case's file system is mounted over the last, which has
/// been emptied, and a pile of this many is unmounted at once.
const MOUNTS_IN_A_PILE: u32 = 32;

/// A file system that holds less than this is not emptied, and goes with its pile.
const WORTH_EMPTYING_BYTES: u64 = 256 << 10;
/// A file system has this much room beyond the limit. So a case can pass its limit, which is how it
/// is known to have.
const SLACK: Size = Size {
    bytes: 1 << 20,
    files: 16,
};
/// A file takes whole pages, so each may take this much more room than its length.
const LARGEST_PAGE_BYTES: u64 = 64 << 10;

/// Makes a fresh [`Scratch`] for each case of one launch.
pub struct ScratchSpace {
    storage: ScratchStorage,
    originals: Originals,
    working_dir: PathBuf,
}

enum ScratchStorage {
    /// Each case gets a new file system, which enforces its own size.
    Mounted { cases_so_far: Cell<u32> },
    /// Each case gets a folder within `root`, which is emptied after it.
    OnDisk {
        root: PathBuf,
        _removed_on_drop: PrivateFolder,
    },
}

/// The folder of one case. Dropping it discards everything in it.
pub struct Scratch {
    path: PathBuf,
    /// This is a file, as with a shell's `<`. So nothing has to feed it, and a program may ask for
    /// its size.
    pub stdin: File,
    pub quota: DiskQuota,
}

/// Tells how much more a case may write.
#[derive(Clone)]
pub struct DiskQuota {
    root: PathBuf,
    is_mounted: bool,
    /// This includes what was there before the case started.
    allowed: Size,
}

impl ScratchSpace {
    pub fn new(launch: &Launch) -> io::Result<Self> {
        let originals = Originals::list(launch.files.as_ref().map(Path::new))?;
        let storage = if launch.isolation == Isolation::Namespaces {
            ScratchStorage::Mounted {
                cases_so_far: Cell::new(0),
            }
        } else {
            let folder = PrivateFolder::new()?;
            let root = folder.path().canonicalize()?.join("scratch");
            fs::create_dir(&root)?;
            set_mode(&root, 0o755)?;
            ScratchStorage::OnDisk {
                root,
                _removed_on_drop: folder,
            }
        };
        Ok(Self {
            storage,
            originals,
            working_dir: PathBuf::from(&launch.working_dir),
        })
    }

    /// Everything that cases may write lies under this.
    pub fn root(&self) -> &Path {
        match &self.storage {
            ScratchStorage::Mounted { .. } => Path::new(MOUNT_POINT),
            ScratchStorage::OnDisk { root, .. } => root,
        }
    }

    /// Makes the folder for one case, with the submission's files and the input in it.
    pub fn fresh(&self, request: &RunRequest) -> io::Result<Scratch> {
        self.make(request)
            .map_err(|error| with_path(self.root(), error))
    }

    /// Adds the output file to `raw`, if the request asks for one.
    pub fn with_output_file(
        &self,
        raw: RawOutput,
        scratch: &Scratch,
        request: &RunRequest,
    ) -> RawOutput {
        let RunRequest { input, limits } = request;
        let file = input.read_output(&scratch.path, &self.working_dir, *limits);
        raw.with_file(file)
    }

    fn make(&self, request: &RunRequest) -> io::Result<Scratch> {
        let input = &request.input;
        let root = self.root().to_owned();
        let mut placed = self.originals.size().plus(input.size());
        // One more is the case's folder itself.
        placed.files += 1;

        let path = match &self.storage {
            ScratchStorage::Mounted { cases_so_far } => {
                make_room_in_the_pile(cases_so_far)?;
                mount_file_system(request, placed)?;
                root.clone()
            }
            ScratchStorage::OnDisk { .. } => make_case_folder(&root)?,
        };
        self.originals.copy_into(&path)?;
        input.place_files(&path.join(&self.working_dir))?;
        let mut stdin = tempfile::tempfile_in(&path)?;
        stdin.write_all(&input.stdin)?;
        stdin.rewind()?;

        let is_mounted = matches!(self.storage, ScratchStorage::Mounted { .. });
        let at_the_start = if is_mounted { used(&root)? } else { placed };
        let allowed = Size::allowed_by(request.limits).plus(at_the_start);
        let quota = DiskQuota {
            root,
            is_mounted,
            allowed,
        };
        Ok(Scratch { path, stdin, quota })
    }
}

/// Counts one more case. If the pile of mounts is full, it is unmounted and a new one is begun.
fn make_room_in_the_pile(cases_so_far: &Cell<u32>) -> io::Result<()> {
    let earlier_cases = cases_so_far.get();
    cases_so_far.set(earlier_cases + 1);
    if earlier_cases.is_multiple_of(MOUNTS_IN_A_PILE) {
        if earlier_cases > 0 {
            unmount(MOUNT_BASE, UnmountFlags::DETACH)?;
        }
        // Every mount of the pile lies within this one, and so goes with it.
        mount_bind(MOUNT_BASE, MOUNT_BASE)?;
    }
    Ok(())
}

/// Mounts a file system with room for what is `placed` in it, and for what the case may write.
fn mount_file_system(request: &RunRequest, placed: Size) -> io::Result<()> {
    let room = Size::allowed_by(request.limits).plus(placed).plus(SLACK);
    let stdin_bytes = request.input.stdin.len() as u64;
    let bytes = room.bytes + stdin_bytes + placed.files * LARGEST_PAGE_BYTES;
    let options = CString::new(format!("size={bytes},nr_inodes={},mode=777", room.files))?;
    let flags = MountFlags::NOSUID | MountFlags::NODEV;
    mount("tmpfs", MOUNT_POINT, "tmpfs", flags, options.as_c_str())?;
    Ok(())
}

fn make_case_folder(root: &Path) -> io::Result<PathBuf> {
    // If the last case's files have resisted removal, that becomes an error here.
    empty(root)?;
    let path = root.join("case");
    fs::create_dir(&path)?;
    // The case may be another user. Nobody else can get past the root.
    set_mode(&path, 0o777)?;
    Ok(path)
}

impl Scratch {
    pub fn path(&self) -> &Path {
        &self.path
    }

    /// Fails if the folder has been taken away, or if the machine's own disk may have refused a
    /// write.
    pub fn check_the_disk(&self) -> io::Result<()> {
        if self.quota.is_mounted {
            return Ok(());
        }
        let root = &self.quota.root;
        let disk = statvfs(root).map_err(|error| with_path(root, error.into()))?;
        // A file system that keeps no count of its blocks or its files gives a total of 0.
        let lacks_bytes = disk.f_blocks > 0 && disk.f_bavail * disk.f_frsize < SLACK.bytes;
        let lacks_files = disk.f_files > 0 && disk.f_favail == 0;
        if lacks_bytes || lacks_files {
            return Err(with_path(root, io::Error::from_raw_os_error(libc::ENOSPC)));
        }
        Ok(())
    }
}

impl Drop for Scratch {
    fn drop(&mut self) {
        let root = &self.quota.root;
        let can_go_with_its_pile =
            self.quota.is_mounted && used(root).is_ok_and(|size| size.bytes < WORTH_EMPTYING_BYTES);
        if !can_go_with_its_pile {
            let _ = empty(root);
        }
    }
}

impl DiskQuota {
    /// Gives `None` past the limit. It counts the files that `processes` have deleted but still
    /// hold open.
    pub fn room_left(&self, processes: &[Pid]) -> Option<Size> {
        if self.is_mounted {
            return self.allowed.minus(used(&self.root).unwrap_or_default());
        }
        let unlinked = Size {
            bytes: procfs::unlinked_bytes(processes),
            files: 0,
        };
        folder::room_left(&self.root, self.allowed.minus(unlinked)?)
    }
}

fn used(file_system: &Path) -> io::Result<Size> {
    let found = statvfs(file_system)?;
    Ok(Size {
        bytes: (found.f_blocks - found.f_bfree) * found.f_frsize,
        files: found.f_files - found.f_ffree,
    })
}

/// Removes all that `root` holds. Each subfolder is lifted to the top before it is emptied, so that
/// no depth of nesting is too much.
fn empty(root: &Path) -> io::Result<()> {
    let mut next_number = 0;
    let mut pending = vec![root.to_owned()];
    while let Some(folder) = pending.pop() {
        let entries: Vec<_> = fs::read_dir(&folder)?.collect::<io::Result<_>>()?;
        for entry in entries {
            let path = entry.path();
            if !entry.file_type()?.is_dir() {
                fs::remove_file(path)?;
                continue;
            }
            let was_empty = fs::remove_dir(&path).is_ok();
            if was_empty {
                continue;
            }
            // The case may have closed the folder to its own user.
            set_mode(&path, 0o700)?;
            if folder == root {
                pending.push(path);
            } else {
                let lifted = unused_name(root, &mut next_number);
                fs::rename(path, &lifted)?;
                pending.push(lifted);
            }
        }
        if folder != root {
            fs::remove_dir(folder)?;
        }
    }
    Ok(())
}

/// Gives a path in `root` at which there is nothing. The case may have taken any of the names.
fn unused_name(root: &Path, next_number: &mut u64) -> PathBuf {
    loop {
        let path = root.join(format!("lifted-{next_number}"));
        *next_number += 1;
        if path.symlink_metadata().is_err() {
            return path;
        }
    }
}
