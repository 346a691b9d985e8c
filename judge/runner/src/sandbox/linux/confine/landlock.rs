//! Isolation by Landlock. A case sees the host's own file system, but everything that is not named
//! here is forbidden.

use std::io;
use std::path::Path;

use landlock::{
    ABI, Access, AccessFs, Ruleset, RulesetAttr, RulesetCreated, RulesetCreatedAttr, RulesetError,
    RulesetStatus, Scope, make_bitflags, path_beneath_rules,
};

use super::{DEVICES, step};

/// This is the newest version whose rights we know to be enough. An older kernel enforces the
/// rights that it has.
const WANTED: ABI = ABI::V9;
const FIRST_VERSION_TO_SCOPE_SIGNALS: i64 = 6;
const FIRST_VERSION_TO_GUARD_UNIX_SOCKETS: i64 = 9;

/// Runtimes size themselves by these. The rest of `/proc` describes other people's processes.
const MACHINE_FACTS: [&str; 3] = ["/proc/cpuinfo", "/proc/meminfo", "/proc/stat"];

/// What a case may read and write. The init makes the rules once, and each case enforces them.
pub struct LandlockRules(RulesetCreated);

/// Says whether this kernel's Landlock keeps a case from connecting to other programs' sockets.
pub fn guards_unix_sockets() -> bool {
    kernel_version().is_ok_and(|version| version >= FIRST_VERSION_TO_GUARD_UNIX_SOCKETS)
}

/// Says whether this kernel's Landlock keeps a case from signalling other programs.
pub fn scopes_signals() -> bool {
    kernel_version().is_ok_and(|version| version >= FIRST_VERSION_TO_SCOPE_SIGNALS)
}

/// Gives the version of Landlock that the kernel has.
fn kernel_version() -> io::Result<i64> {
    const GET_VERSION: u32 = 1;
    // SAFETY: with this flag the call reads no memory.
    let version = unsafe { libc::syscall(libc::SYS_landlock_create_ruleset, 0, 0, GET_VERSION) };
    if version < 0 {
        return Err(io::Error::last_os_error());
    }
    Ok(version)
}

impl LandlockRules {
    pub fn new(readable: &[&Path], writable: &[&Path]) -> io::Result<Self> {
        step("Landlock", kernel_version())?;
        let ruleset = make_ruleset(readable, writable).map_err(io::Error::other)?;
        Ok(Self(ruleset))
    }

    /// Applies the rules to this thread, and to all that it starts.
    pub fn enforce(&self) -> io::Result<()> {
        let ruleset = self.0.try_clone()?;
        let status = ruleset.restrict_self().map_err(io::Error::other)?;
        if status.ruleset == RulesetStatus::NotEnforced {
            return Err(io::ErrorKind::Unsupported.into());
        }
        Ok(())
    }
}

fn make_ruleset(readable: &[&Path], writable: &[&Path]) -> Result<RulesetCreated, RulesetError> {
    let everything = AccessFs::from_all(WANTED);
    let read = make_bitflags!(AccessFs::{Execute | ReadFile | ReadDir});
    let use_device = make_bitflags!(AccessFs::{ReadFile | WriteFile | Truncate});
    let nothing_allowed = Ruleset::default()
        .handle_access(everything)?
        .scope(Scope::from_all(WANTED))?
        .create()?;
    nothing_allowed
        .add_rules(path_beneath_rules(readable, read))?
        .add_rules(path_beneath_rules(MACHINE_FACTS, read))?
        .add_rules(path_beneath_rules(DEVICES, use_device))?
        .add_rules(path_beneath_rules(writable, everything))
}
