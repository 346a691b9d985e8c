//! Starts the first process of a case, or a fork server.

use std::collections::BTreeMap;
use std::ffi::{OsStr, OsString};
use std::io;
use std::os::fd::{AsFd, AsRawFd, BorrowedFd, OwnedFd, RawFd};

use npuzzle_core::Limits;
use rustix::process::{
    Pid, Resource, Signal, {self},
};

use super::confine::Confinement;
use super::rlimits::{allow_stack, cap};
use super::scratch::Scratch;
use super::streams::CaseEnds;
use super::vfork;
use crate::sandbox::{Launch, MAX_OPEN_FILES, environment};

pub struct Spawner<'a> {
    pub launch: &'a Launch,
    pub confinement: &'a Confinement,
    pub scratch: &'a Scratch,
}

impl Spawner<'_> {
    pub fn spawn(
        &self,
        args: &[OsString],
        limits: Limits,
        ends: CaseEnds,
        server_socket: Option<OwnedFd>,
    ) -> io::Result<Pid> {
        let (launch, scratch) = (self.launch, self.scratch.path());
        let own =
            environment::of_scratch(scratch).map(|(name, path)| (name.as_ref(), path.as_ref()));
        let given = launch.env.iter().map(|(name, value)| (&**name, &**value));
        let env: BTreeMap<&OsStr, &OsStr> = own.into_iter().chain(given).collect();
        let env = env
            .into_iter()
            .map(|(name, value)| [name, value].join("=".as_ref()));

        let prepare = || {
            process::setsid()?;
            process::chdir(scratch.join(&launch.working_dir))?;
            let fds = ends
                .fds()
                .into_iter()
                .chain(server_socket.as_ref().map(AsFd::as_fd));
            (0..)
                .zip(fds)
                .try_for_each(|(number, fd)| place(fd, number))?;
            // Only a backstop, should the init die. A server's time adds up over its cases.
            if server_socket.is_none() {
                cap(Resource::Cpu, limits.cpu_kill().as_secs() + 5)?;
            }
            allow_stack(limits.stack_bytes())?;
            // One byte more, so that a file that it cuts short is past the limit.
            cap(Resource::Fsize, limits.disk_bytes + 1)?;
            cap(Resource::Core, 0)?;
            cap(Resource::Nofile, MAX_OPEN_FILES)?;
            self.confinement.apply_to_child(server_socket.is_some())?;
            // Last, since a change of user clears it.
            Ok(process::set_parent_process_death_signal(Some(
                Signal::KILL,
            ))?)
        };
        self.confinement.restart_pids();
        vfork::spawn([&launch.program].into_iter().chain(args), env, &prepare)
    }
}

fn place(from: BorrowedFd, to: RawFd) -> io::Result<()> {
    // SAFETY: up to 4 the init has only its own streams, which the child has no use for.
    if unsafe { libc::dup2(from.as_raw_fd(), to) } < 0 {
        Err(io::Error::last_os_error())
    } else {
        Ok(())
    }
}
