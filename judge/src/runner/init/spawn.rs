//! Starts the first process of a case.

use std::io;
use std::os::fd::AsRawFd;
use std::os::unix::process::CommandExt;
use std::path::Path;
use std::process::Command;

use rustix::process::{self, Pid, Resource, Rlimit, Signal};

use super::streams::CaseEnds;
use crate::runner::{Launch, Limits};

const CHANNEL_FD: i32 = 3;
const MAX_FILE_BYTES: u64 = 256 << 20;

/// What toolchains need to find their own parts. Nothing else of the user's environment is passed.
const INHERITED_VARIABLES: [&str; 2] = ["PATH", "LD_LIBRARY_PATH"];

pub fn spawn(launch: &Launch, limits: Limits, scratch: &Path, ends: CaseEnds) -> io::Result<Pid> {
    let inherited = INHERITED_VARIABLES.map(|name| Some((name, std::env::var_os(name)?)));
    let mut command = Command::new(&launch.program);
    command
        .args(&launch.args)
        .env_clear()
        .envs(inherited.into_iter().flatten())
        .envs([("HOME", scratch), ("TMPDIR", scratch)])
        .env("LANG", "C.UTF-8")
        .envs(launch.env.iter().cloned())
        .current_dir(launch.working_dir.as_ref().map_or(scratch, Path::new))
        .stdin(ends.stdin)
        .stdout(ends.stdout)
        .stderr(ends.stderr);
    let channel = ends.channel.as_raw_fd();
    // SAFETY: the init has one thread, and `prepare` makes only system calls.
    unsafe { command.pre_exec(move || prepare(channel, limits)) };
    Ok(Pid::from_child(&command.spawn()?))
}

fn prepare(channel: i32, limits: Limits) -> io::Result<()> {
    process::setsid()?;
    process::set_parent_process_death_signal(Some(Signal::KILL))?;
    // SAFETY: `channel` is open, and is not 3, where the init keeps a pipe that closes on exec.
    if unsafe { libc::dup2(channel, CHANNEL_FD) } < 0 {
        return Err(io::Error::last_os_error());
    }
    // Deep recursion may use all of the memory limit, which the init enforces.
    cap(Resource::Stack, limits.memory_bytes)?;
    cap(Resource::Core, 0)?;
    cap(Resource::Fsize, MAX_FILE_BYTES)?;
    // Only a backstop, should the init die.
    cap(Resource::Cpu, limits.cpu_kill().as_secs() + 5)
}

fn cap(resource: Resource, wanted: u64) -> io::Result<()> {
    let allowed = process::getrlimit(resource).maximum.unwrap_or(u64::MAX);
    let value = Some(wanted.min(allowed));
    Ok(process::setrlimit(resource, Rlimit { current: value, maximum: value })?)
}
