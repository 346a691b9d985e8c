//! Starts the first process of a case, or a fork server.

use std::collections::BTreeMap;
use std::ffi::{OsStr, OsString};
use std::io;
use std::os::fd::{AsFd, AsRawFd, BorrowedFd, OwnedFd, RawFd};

use npuzzle_core::Limits;
use rustix::process::{self, Pid, Resource, Signal};

use super::confine::Confinement;
use super::rlimits::{allow_stack, cap};
use super::scratch::Scratch;
use super::streams::CaseEnds;
use super::vfork;
use crate::sandbox::{Launch, MAX_OPEN_FILES, environment};

/// The init stops a case at its limit. The kernel's limit is this much higher, and only matters if
/// the init has died.
const CPU_BACKSTOP_SECONDS: u64 = 5;

/// A fork server finds its socket under this number, after the four streams.
const SERVER_SOCKET_FD: RawFd = 4;

pub struct Spawner<'a> {
    pub launch: &'a Launch,
    pub confinement: &'a Confinement,
    pub scratch: &'a Scratch,
}

/// What a new process is to be.
pub enum ProcessRole {
    Case,
    ForkServer { socket: OwnedFd },
}

impl Spawner<'_> {
    /// Starts the launch's program with `args`. It takes `ends` and `role`, so that the init's
    /// copies of the child's descriptors are closed when it returns.
    pub fn spawn(
        &self,
        args: &[OsString],
        limits: Limits,
        ends: CaseEnds,
        role: ProcessRole,
    ) -> io::Result<Pid> {
        let env = self.environment();
        let prepare = || self.prepare_child(limits, &ends, &role);
        self.confinement.restart_pids();
        vfork::spawn(&self.launch.program, args, &env, &prepare)
    }

    /// Gives each variable as `NAME=value`. Where two have one name, the launch's last one stands.
    fn environment(&self) -> Vec<OsString> {
        let mut variables: BTreeMap<&OsStr, &OsStr> = BTreeMap::new();
        for (name, path) in environment::of_scratch(self.scratch.path()) {
            variables.insert(OsStr::new(name), path.as_os_str());
        }
        for (name, value) in &self.launch.env {
            variables.insert(name, value);
        }
        variables
            .into_iter()
            .map(|(name, value)| [name, value].join(OsStr::new("=")))
            .collect()
    }

    /// Runs in the child, between fork and exec. `vfork` says what may be done there.
    fn prepare_child(&self, limits: Limits, ends: &CaseEnds, role: &ProcessRole) -> io::Result<()> {
        process::setsid()?;
        process::chdir(self.scratch.path().join(&self.launch.working_dir))?;
        for (number, fd) in (0..).zip(ends.fds()) {
            duplicate_as(fd, number)?;
        }
        match role {
            ProcessRole::Case => cap(
                Resource::Cpu,
                limits.cpu_kill().as_secs() + CPU_BACKSTOP_SECONDS,
            )?,
            // A server has no limit on its CPU time, which adds up over its cases.
            ProcessRole::ForkServer { socket } => duplicate_as(socket.as_fd(), SERVER_SOCKET_FD)?,
        }
        allow_stack(limits.stack_bytes())?;
        // One byte more is allowed, so that a file that the kernel cuts short is past the limit.
        cap(Resource::Fsize, limits.disk_bytes + 1)?;
        cap(Resource::Core, 0)?;
        cap(Resource::Nofile, MAX_OPEN_FILES)?;
        match role {
            ProcessRole::Case => self.confinement.apply_to_case()?,
            ProcessRole::ForkServer { .. } => self.confinement.apply_to_fork_server()?,
        }
        // This comes last, since a change of user clears it.
        process::set_parent_process_death_signal(Some(Signal::KILL))?;
        Ok(())
    }
}

fn duplicate_as(fd: BorrowedFd, number: RawFd) -> io::Result<()> {
    // SAFETY: up to 4 the init has only its own streams, which the child has no use for.
    let result = unsafe { libc::dup2(fd.as_raw_fd(), number) };
    if result < 0 {
        return Err(io::Error::last_os_error());
    }
    Ok(())
}
