//! Landlock: the host's own file system, with everything forbidden that is not named.

use std::io;
use std::path::Path;

use landlock::{
    ABI, Access, AccessFs, Ruleset, RulesetAttr, RulesetCreated, RulesetCreatedAttr, RulesetStatus,
    Scope, make_bitflags, path_beneath_rules,
};

use super::{DEVICES, step};
use crate::sandbox::Gap;

/// The newest whose rights we know to be enough. An older kernel enforces those that it has.
const WANTED: ABI = ABI::V9;
const SCOPES_SIGNALS: i64 = 6;
const GUARDS_UNIX_SOCKETS: i64 = 9;

/// Runtimes size themselves by these. The rest of `/proc` describes other people's processes.
const MACHINE_FACTS: [&str; 3] = ["/proc/cpuinfo", "/proc/meminfo", "/proc/stat"];

pub struct Rules(RulesetCreated);

pub fn gaps() -> Vec<Gap> {
    if kernel_version().unwrap_or(0) < GUARDS_UNIX_SOCKETS {
        return vec![Gap::UnixSockets];
    }
    Vec::new()
}

pub fn scopes_signals() -> bool {
    kernel_version().unwrap_or(0) >= SCOPES_SIGNALS
}

fn kernel_version() -> io::Result<i64> {
    const GET_VERSION: u32 = 1;
    // SAFETY: with this flag the call reads no memory.
    let version = unsafe { libc::syscall(libc::SYS_landlock_create_ruleset, 0, 0, GET_VERSION) };
    if version < 0 {
        Err(io::Error::last_os_error())
    } else {
        Ok(version)
    }
}

impl Rules {
    pub fn new(readable: &[&Path], writable: &[&Path]) -> io::Result<Self> {
        step("Landlock", kernel_version())?;
        let (all, read) = (
            AccessFs::from_all(WANTED),
            make_bitflags!(AccessFs::{Execute | ReadFile | ReadDir}),
        );
        let use_device = make_bitflags!(AccessFs::{ReadFile | WriteFile | Truncate});
        let build = || {
            (Ruleset::default()
                .handle_access(all)?
                .scope(Scope::from_all(WANTED))?
                .create()?)
            .add_rules(path_beneath_rules(readable, read))?
            .add_rules(path_beneath_rules(MACHINE_FACTS, read))?
            .add_rules(path_beneath_rules(DEVICES, use_device))?
            .add_rules(path_beneath_rules(writable, all))
        };
        build().map(Self).map_err(io::Error::other)
    }

    pub fn enforce(&self) -> io::Result<()> {
        match self
            .0
            .try_clone()?
            .restrict_self()
            .map_err(io::Error::other)?
            .ruleset
        {
            RulesetStatus::NotEnforced => Err(io::ErrorKind::Unsupported.into()),
            _ => Ok(()),
        }
    }
}
