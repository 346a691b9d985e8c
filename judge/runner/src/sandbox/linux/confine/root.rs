//! The file system inside the namespaces: read-only, and empty but for what is named. Everything
//! keeps the path that it has outside, with the symbolic links that lead to it.

use std::collections::BTreeMap;
use std::fs::{self, File};
use std::io;
use std::os::fd::{AsRawFd, OwnedFd};
use std::os::unix::fs::symlink;
use std::path::{Component, Path, PathBuf};

use rustix::fs::CWD;
use rustix::mount::{
    self, MountFlags, MountPropagationFlags, MoveMountFlags, OpenTreeFlags, UnmountFlags,
};

use super::{DEVICES, step};
use crate::sandbox::linux::scratch::MOUNT_POINT;

/// The new root is put together here. Any folder would do, since all that is needed from under it
/// has been taken by then.
const STAGE: &str = "/dev";
const MAX_LINKS: usize = 40;

/// These are the attributes that a mount may be given.
const READ_ONLY: u64 = libc::MOUNT_ATTR_RDONLY | libc::MOUNT_ATTR_NOSUID;
const NO_DEVICES: u64 = libc::MOUNT_ATTR_NODEV | libc::MOUNT_ATTR_NOSUID;

const FIXED_LINKS: [(&str, &str); 5] = [
    ("/dev/fd", "/proc/self/fd"),
    ("/dev/stdin", "/proc/self/fd/0"),
    ("/dev/stdout", "/proc/self/fd/1"),
    ("/dev/stderr", "/proc/self/fd/2"),
    // Semaphores are kept there.
    ("/dev/shm", MOUNT_POINT),
];

const ROOT_FLAGS: MountFlags = MountFlags::NOSUID.union(MountFlags::NODEV);
const PROC_FLAGS: MountFlags = ROOT_FLAGS.union(MountFlags::NOEXEC);
/// A remount with these flags makes one mount read-only, and leaves its file system alone.
const REMOUNT_READ_ONLY: MountFlags = MountFlags::BIND.union(MountFlags::RDONLY);

/// For the path of each symbolic link, this has its target.
type Links = BTreeMap<PathBuf, PathBuf>;

/// A file or folder of the host, as a mount that is not attached anywhere yet.
struct DetachedMount {
    path: PathBuf,
    is_folder: bool,
    mount: OwnedFd,
}

/// Builds the file system, and makes it the root of this process. Gives the file that sets the next
/// process number, if the kernel has it.
pub fn build_and_enter(readable: &[&Path], writable: Option<&Path>) -> io::Result<Option<File>> {
    let private = MountPropagationFlags::PRIVATE | MountPropagationFlags::REC;
    step("making mounts private", mount::mount_change("/", private))?;

    let mut links = Links::new();
    let wanted = real_paths(readable, writable, &mut links);
    let mounts = copy_mounts(&wanted)?;

    let mounted = mount::mount("tmpfs", STAGE, "tmpfs", ROOT_FLAGS, c"mode=755");
    step("mounting the root", mounted)?;
    std::env::set_current_dir(STAGE)?;
    // Mount points and links come first, while nothing read-only is in the way.
    make_mount_points(&mounts)?;
    make_links(links)?;
    attach_all(mounts)?;
    fs::create_dir_all(staged(Path::new(MOUNT_POINT)))?;
    mount_proc()?;
    enter_the_stage()?;

    let last_pid = File::options()
        .write(true)
        .open("/proc/sys/kernel/ns_last_pid")
        .ok();
    // A mount with a file open for writing cannot be made read-only, so a second one covers it.
    mount::mount_bind("/proc", "/proc")?;
    mount::mount_remount("/proc", PROC_FLAGS | REMOUNT_READ_ONLY, "")?;
    Ok(last_pid)
}

/// Gives the real path of all that is wanted and exists, with the attributes of its mount. Each
/// link on the way is added to `links`.
fn real_paths(
    readable: &[&Path],
    writable: Option<&Path>,
    links: &mut Links,
) -> BTreeMap<PathBuf, u64> {
    let mut wanted = BTreeMap::new();
    let mut add = |path: &Path, attributes: u64| {
        if let Some(real) = resolve(path, links) {
            wanted.insert(real, attributes);
        }
    };
    for path in readable {
        add(path, READ_ONLY | NO_DEVICES);
    }
    for device in DEVICES {
        add(Path::new(device), READ_ONLY);
    }
    if let Some(path) = writable {
        add(path, NO_DEVICES);
    }
    wanted
}

/// Copies the mount of each path, unless a folder above it is wanted with the same attributes.
fn copy_mounts(wanted: &BTreeMap<PathBuf, u64>) -> io::Result<Vec<DetachedMount>> {
    let mut mounts = Vec::new();
    for (path, &attributes) in wanted {
        let mut folders_above = path.ancestors().skip(1);
        if folders_above.any(|above| wanted.get(above) == Some(&attributes)) {
            continue;
        }
        mounts.push(DetachedMount {
            path: path.clone(),
            is_folder: path.is_dir(),
            mount: step("cloning a mount", detached_copy(path, attributes))?,
        });
    }
    Ok(mounts)
}

fn make_mount_points(mounts: &[DetachedMount]) -> io::Result<()> {
    for detached in mounts {
        let path = staged(&detached.path);
        make_parent(&path)?;
        if detached.is_folder {
            fs::create_dir_all(path)?;
        } else {
            fs::write(path, "")?;
        }
    }
    Ok(())
}

fn make_links(links: Links) -> io::Result<()> {
    for (path, target) in &links {
        make_link_if_free(path, target)?;
    }
    for (path, target) in FIXED_LINKS {
        make_link_if_free(Path::new(path), Path::new(target))?;
    }
    Ok(())
}

fn make_link_if_free(path: &Path, target: &Path) -> io::Result<()> {
    let path = staged(path);
    if path.symlink_metadata().is_ok() {
        return Ok(());
    }
    make_parent(&path)?;
    symlink(target, path)
}

fn attach_all(mounts: Vec<DetachedMount>) -> io::Result<()> {
    let from_fd = MoveMountFlags::MOVE_MOUNT_F_EMPTY_PATH;
    for detached in mounts {
        let moved = mount::move_mount(detached.mount, "", CWD, staged(&detached.path), from_fd);
        step("binding a folder", moved)?;
    }
    Ok(())
}

fn mount_proc() -> io::Result<()> {
    fs::create_dir("proc")?;
    // With this option a case sees no process but its own.
    let mounted = mount::mount("proc", "proc", "proc", PROC_FLAGS, c"hidepid=ptraceable");
    step("mounting /proc", mounted)
}

/// Makes the working folder a read-only root, and lets go of the host's.
fn enter_the_stage() -> io::Result<()> {
    step("changing the root", rustix::process::pivot_root(".", "."))?;
    mount::unmount(".", UnmountFlags::DETACH)?;
    std::env::set_current_dir("/")?;
    mount::mount_remount("/", ROOT_FLAGS | REMOUNT_READ_ONLY, "")?;
    Ok(())
}

/// Gives the place of `path` on the stage, while that is the working folder.
fn staged(path: &Path) -> PathBuf {
    Path::new(".").join(path.strip_prefix("/").unwrap_or(path))
}

fn make_parent(path: &Path) -> io::Result<()> {
    fs::create_dir_all(path.parent().unwrap_or(path))
}

/// Gives the real path, or `None` if there is none. Each link on the way is added to `links`.
fn resolve(path: &Path, links: &mut Links) -> Option<PathBuf> {
    let mut path = path.to_owned();
    'restart: for _ in 0..MAX_LINKS {
        let mut real = PathBuf::from("/");
        let mut components = path.components();
        while let Some(component) = components.next() {
            match component {
                Component::Normal(name) => real.push(name),
                Component::ParentDir => {
                    real.pop();
                }
                _ => {}
            }
            if real.symlink_metadata().ok()?.is_symlink() {
                let target = real.read_link().ok()?;
                path = real.parent()?.join(&target).join(components.as_path());
                links.insert(real, target);
                continue 'restart;
            }
        }
        return Some(real);
    }
    None
}

/// Copies the mounts at and under `path`, and gives each of the copies `attributes`.
fn detached_copy(path: &Path, attributes: u64) -> io::Result<OwnedFd> {
    let flags = OpenTreeFlags::OPEN_TREE_CLONE
        | OpenTreeFlags::OPEN_TREE_CLOEXEC
        | OpenTreeFlags::AT_RECURSIVE;
    let tree = mount::open_tree(CWD, path, flags)?;
    let change = libc::mount_attr {
        attr_set: attributes,
        attr_clr: 0,
        propagation: 0,
        userns_fd: 0,
    };
    let whole_tree = libc::AT_EMPTY_PATH | libc::AT_RECURSIVE;
    // SAFETY: the descriptor is open, and both pointers outlive the call.
    let result = unsafe {
        libc::syscall(
            libc::SYS_mount_setattr,
            tree.as_raw_fd(),
            c"".as_ptr(),
            whole_tree,
            &change,
            size_of_val(&change),
        )
    };
    if result < 0 {
        return Err(io::Error::last_os_error());
    }
    Ok(tree)
}
