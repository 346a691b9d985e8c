//! Moves the init into namespaces of its own, as their process 1. When that process ends, for
//! whatever reason, the kernel ends every other in them.

use std::fs;
use std::io::{
    Read, Write, {self},
};

use rustix::process::{
    Pid, Signal, WaitOptions, {self},
};

use super::identity::Identity;
use super::step;

const NAMESPACES: i32 = libc::CLONE_NEWUSER
    | libc::CLONE_NEWNS
    | libc::CLONE_NEWPID
    | libc::CLONE_NEWNET
    | libc::CLONE_NEWIPC
    | libc::CLONE_NEWUTS;

/// Returns in the new process. The old one only waits for it, unless there is an error to report.
pub fn enter(identity: Identity) -> io::Result<()> {
    let (mut go_ahead, mut give_go_ahead) = io::pipe()?;
    // SAFETY: with no stack given this is a fork, and the init has one thread.
    let forked = unsafe { libc::syscall(libc::SYS_clone, NAMESPACES | libc::SIGCHLD, 0, 0, 0, 0) };
    if forked < 0 {
        return step("creating a user namespace", Err(io::Error::last_os_error()));
    }
    if let Some(child) = Pid::from_raw(forked as i32) {
        let mapped = write_id_maps(child, identity).and_then(|()| give_go_ahead.write_all(b"g"));
        drop(give_go_ahead);
        let _ = process::waitpid(Some(child), WaitOptions::empty());
        step("mapping user ids", mapped)?;
        std::process::exit(0);
    }

    drop(give_go_ahead);
    process::set_parent_process_death_signal(Some(Signal::KILL))?;
    if go_ahead.read_exact(&mut [0]).is_err() {
        std::process::exit(1);
    }
    step("naming the host", rustix::system::sethostname(b"judge"))
}

fn write_id_maps(child: Pid, identity: Identity) -> io::Result<()> {
    let write =
        |file: &str, text: &str| fs::write(format!("/proc/{}/{file}", child.as_raw_pid()), text);
    if matches!(identity, Identity::Same) {
        write("setgroups", "deny")?;
    }
    write(
        "uid_map",
        &identity.map("uid_map", process::geteuid().as_raw()),
    )?;
    write(
        "gid_map",
        &identity.map("gid_map", process::getegid().as_raw()),
    )
}
