//! The file system inside the namespaces: read-only, and empty but for what is named. Everything
//! keeps the path that it has outside, with the symbolic links that lead to it.

use std::collections::BTreeMap;
use std::fs::{
    File, {self},
};
use std::io;
use std::os::fd::{AsRawFd, OwnedFd};
use std::os::unix::fs::symlink;
use std::path::{Component, Path, PathBuf};

use rustix::fs::CWD;
use rustix::mount::{
    MountFlags, MountPropagationFlags, MoveMountFlags, OpenTreeFlags, UnmountFlags, {self},
};

use super::{DEVICES, step};
use crate::sandbox::linux::scratch::MOUNT_POINT;

/// Any folder would do, since all that is needed from under it has been taken by then.
const STAGE: &str = "/dev";
const MAX_LINKS: usize = 40;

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

/// Gives the file that sets the next process number, if the kernel has it.
pub fn build_and_enter(readable: &[&Path], writable: Option<&Path>) -> io::Result<Option<File>> {
    let private = MountPropagationFlags::PRIVATE | MountPropagationFlags::REC;
    step("making mounts private", mount::mount_change("/", private))?;

    let wanted = (readable.iter().map(|&path| (path, READ_ONLY | NO_DEVICES)))
        .chain(DEVICES.iter().map(|path| (Path::new(path), READ_ONLY)))
        .chain(writable.map(|path| (path, NO_DEVICES)));
    let mut links = BTreeMap::new();
    let resolve_each = |(path, access)| Some((resolve(path, &mut links)?, access));
    let real: BTreeMap<PathBuf, u64> = wanted.filter_map(resolve_each).collect();
    let mut trees = Vec::new();
    for (path, &access) in &real {
        if !path
            .ancestors()
            .skip(1)
            .any(|above| real.get(above) == Some(&access))
        {
            trees.push((
                path,
                path.is_dir(),
                step("cloning a mount", detached_copy(path, access))?,
            ));
        }
    }

    let flags = MountFlags::NOSUID | MountFlags::NODEV;
    step(
        "mounting the root",
        mount::mount("tmpfs", STAGE, "tmpfs", flags, c"mode=755"),
    )?;
    std::env::set_current_dir(STAGE)?;
    let staged = |path: &Path| Path::new(".").join(path.strip_prefix("/").unwrap_or(path));
    let make_parent = |path: &Path| fs::create_dir_all(path.parent().unwrap_or(path));
    // Mount points and links come first, while nothing read-only is in the way.
    for (path, is_folder, _) in &trees {
        let path = staged(path);
        make_parent(&path)?;
        if *is_folder {
            fs::create_dir_all(path)?
        } else {
            fs::write(path, "")?
        }
    }
    let fixed = FIXED_LINKS.map(|(at, target)| (at.into(), target.into()));
    for (at, target) in links.into_iter().chain(fixed) {
        let at = staged(&at);
        if at.symlink_metadata().is_err() {
            make_parent(&at).and_then(|()| symlink(target, at))?;
        }
    }
    for (path, _, tree) in trees {
        let from_fd = MoveMountFlags::MOVE_MOUNT_F_EMPTY_PATH;
        step(
            "binding a folder",
            mount::move_mount(tree, "", CWD, staged(path), from_fd),
        )?;
    }
    fs::create_dir_all(staged(Path::new(MOUNT_POINT)))?;
    fs::create_dir("proc")?;
    // A case sees no process but its own.
    let proc_flags = flags | MountFlags::NOEXEC;
    step(
        "mounting /proc",
        mount::mount("proc", "proc", "proc", proc_flags, c"hidepid=ptraceable"),
    )?;

    step("changing the root", rustix::process::pivot_root(".", "."))?;
    mount::unmount(".", UnmountFlags::DETACH)?;
    std::env::set_current_dir("/")?;
    mount::mount_remount("/", flags | MountFlags::BIND | MountFlags::RDONLY, "")?;

    let last_pid = File::options()
        .write(true)
        .open("/proc/sys/kernel/ns_last_pid")
        .ok();
    // A second mount, since one with a file open for writing cannot be made read-only.
    mount::mount_bind("/proc", "/proc")?;
    mount::mount_remount(
        "/proc",
        proc_flags | MountFlags::BIND | MountFlags::RDONLY,
        "",
    )?;
    Ok(last_pid)
}

/// The real path, or `None` if there is none. Each link on the way is added to `links`.
fn resolve(path: &Path, links: &mut BTreeMap<PathBuf, PathBuf>) -> Option<PathBuf> {
    let mut path = path.to_owned();
    'restart: for _ in 0..MAX_LINKS {
        let mut real = PathBuf::from("/");
        let mut components = path.components();
        while let Some(component) = components.next() {
            match component {
                Component::Normal(name) => real.push(name),
                Component::ParentDir => _ = real.pop(),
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

fn detached_copy(path: &Path, access: u64) -> io::Result<OwnedFd> {
    let flags = OpenTreeFlags::OPEN_TREE_CLONE
        | OpenTreeFlags::OPEN_TREE_CLOEXEC
        | OpenTreeFlags::AT_RECURSIVE;
    let tree = mount::open_tree(CWD, path, flags)?;
    let attributes = libc::mount_attr {
        attr_set: access,
        attr_clr: 0,
        propagation: 0,
        userns_fd: 0,
    };
    let (whole_tree, size) = (
        libc::AT_EMPTY_PATH | libc::AT_RECURSIVE,
        size_of_val(&attributes),
    );
    // SAFETY: the descriptor is open, and both pointers outlive the call.
    let result = unsafe {
        libc::syscall(
            libc::SYS_mount_setattr,
            tree.as_raw_fd(),
            c"".as_ptr(),
            whole_tree,
            &attributes,
            size,
        )
    };
    if result < 0 {
        Err(io::Error::last_os_error())
    } else {
        Ok(tree)
    }
}
