//! Moves the init into namespaces of its own, as their process 1. When that process ends, for
//! whatever reason, the kernel ends every other in them.

use std::fs;
use std::io::{self, Read, Write};

use rustix::process::{self, Pid, Signal, WaitOptions};

use super::identity::{IdKind, Identity};
use super::step;

const NAMESPACES: i32 = libc::CLONE_NEWUSER
    | libc::CLONE_NEWNS
    | libc::CLONE_NEWPID
    | libc::CLONE_NEWNET
    | libc::CLONE_NEWIPC
    | libc::CLONE_NEWUTS;

/// Forks into new namespaces, and returns in the new process. The old process waits for the new one
/// and then exits. It returns only if it has an error to report.
pub fn enter(identity: Identity) -> io::Result<()> {
    // The child may go on only once the parent has mapped its ids, and this pipe tells it so.
    let (mut go_ahead, mut give_go_ahead) = io::pipe()?;
    // SAFETY: with no stack given this is a fork, and the init has one thread.
    let forked = unsafe { libc::syscall(libc::SYS_clone, NAMESPACES | libc::SIGCHLD, 0, 0, 0, 0) };
    if forked < 0 {
        return step("creating a user namespace", Err(io::Error::last_os_error()));
    }

    if let Some(child) = Pid::from_raw(forked as i32) {
        // This is the parent. If the mapping fails, the pipe closes unwritten, and the child ends.
        let mapped = write_id_maps(child, identity).and_then(|()| give_go_ahead.write_all(b"g"));
        drop(give_go_ahead);
        let _ = process::waitpid(Some(child), WaitOptions::empty());
        step("mapping user ids", mapped)?;
        std::process::exit(0);
    }

    // This is the child.
    drop(give_go_ahead);
    process::set_parent_process_death_signal(Some(Signal::KILL))?;
    if go_ahead.read_exact(&mut [0]).is_err() {
        std::process::exit(1);
    }
    step("naming the host", rustix::system::sethostname(b"judge"))
}

fn write_id_maps(child: Pid, identity: Identity) -> io::Result<()> {
    let folder = format!("/proc/{}", child.as_raw_pid());
    // Without privilege, the kernel accepts a map of groups only after this.
    if matches!(identity, Identity::Same) {
        fs::write(format!("{folder}/setgroups"), "deny")?;
    }
    for kind in [IdKind::User, IdKind::Group] {
        let path = format!("{folder}/{}", kind.map_file());
        fs::write(path, identity.id_map(kind))?;
    }
    Ok(())
}
