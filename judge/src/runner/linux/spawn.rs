//! Starts the first process of a case, or a fork server.

use std::ffi::OsString;
use std::io;
use std::os::fd::{AsRawFd, OwnedFd, RawFd};
use std::os::unix::process::CommandExt;
use std::path::Path;
use std::process::Command;

use rustix::process::{self, Pid, Resource, Rlimit, Signal};

use super::confine::Confinement;
use super::scratch::Scratch;
use super::streams::CaseEnds;
use crate::runner::{Launch, Limits, environment};

const CHANNEL_FD: RawFd = 3;
const SERVER_FD: RawFd = 4;
const MAX_OPEN_FILES: u64 = 1024;

pub struct Spawner<'a> {
    pub launch: &'a Launch,
    pub confinement: &'a Confinement,
    pub scratch: &'a Scratch<'a>,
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
        let mut command = Command::new(&launch.program);
        command.args(args).current_dir(launch.working_dir.as_ref().map_or(scratch, Path::new));
        command.env_clear().envs(environment::of_scratch(scratch)).envs(launch.env.iter().cloned());
        command.stdin(ends.stdin).stdout(ends.stdout).stderr(ends.stderr);

        let (channel, socket) =
            (ends.channel.as_raw_fd(), server_socket.as_ref().map(AsRawFd::as_raw_fd));
        let confinement = self.confinement.clone();
        let prepare = move || {
            process::setsid()?;
            place(channel, CHANNEL_FD)?;
            match socket {
                Some(socket) => place(socket, SERVER_FD)?,
                // Only a backstop, should the init die. A server's time adds up over its cases.
                None => cap(Resource::Cpu, limits.cpu_kill().as_secs() + 5)?,
            }
            // Deep recursion may use all of the memory limit, which the init enforces.
            cap(Resource::Stack, limits.memory_bytes)?;
            cap(Resource::Fsize, limits.disk_bytes)?;
            cap(Resource::Core, 0)?;
            cap(Resource::Nofile, MAX_OPEN_FILES)?;
            confinement.apply_to_child(socket.is_some())?;
            // Last, since a change of user clears it.
            Ok(process::set_parent_process_death_signal(Some(Signal::KILL))?)
        };
        // SAFETY: the init has one thread, so its forked child may run any code.
        unsafe { command.pre_exec(prepare) };
        self.confinement.restart_pids();
        Ok(Pid::from_child(&command.spawn()?))
    }
}

fn place(from: RawFd, to: RawFd) -> io::Result<()> {
    // SAFETY: at 3 and 4 the init has its pipes to the judge, which the child has no use for.
    if unsafe { libc::dup2(from, to) } < 0 { Err(io::Error::last_os_error()) } else { Ok(()) }
}

pub fn cap(resource: Resource, wanted: u64) -> io::Result<()> {
    let allowed = process::getrlimit(resource).maximum.unwrap_or(u64::MAX);
    let value = Some(wanted.min(allowed));
    Ok(process::setrlimit(resource, Rlimit { current: value, maximum: value })?)
}
