//! Who a case runs as.

use std::{fs, io};

use rustix::process::{
    Gid, Uid, {self},
};
use rustix::thread::{
    CapabilitiesSecureBits, CapabilitySet, CapabilitySets, {self},
};

const NOBODY: u32 = 65534;

#[derive(Clone, Copy)]
pub enum Identity {
    /// The judge's own user, without any capability.
    Same,
    /// For root, which owns too much and ignores the limit on processes. It keeps one capability,
    /// to reach a toolchain in a closed home folder. What it can see is settled by the isolation.
    Nobody { key_to_folders: CapabilitySet },
}

impl Identity {
    pub fn choose() -> io::Result<Self> {
        let held = thread::capabilities(None)?.effective;
        let needed = CapabilitySet::SETUID
            | CapabilitySet::SETGID
            | CapabilitySet::SETPCAP
            | CapabilitySet::KILL;
        // Containers tend to give root the second and not the first.
        let keys = [CapabilitySet::DAC_READ_SEARCH, CapabilitySet::DAC_OVERRIDE];
        let exists = |map| {
            own_ids(map)
                .iter()
                .any(|&(first, count)| (first..first + count).contains(&NOBODY.into()))
        };
        let can_change = process::geteuid().is_root()
            && held.contains(needed)
            && exists("uid_map")
            && exists("gid_map");
        Ok(match keys.into_iter().find(|&key| held.contains(key)) {
            Some(key_to_folders) if can_change => Self::Nobody { key_to_folders },
            _ => Self::Same,
        })
    }

    /// The lines for `uid_map` or `gid_map` of a new user namespace. Every id keeps its number.
    pub fn map(self, file: &str, own_id: u32) -> String {
        let ranges = match self {
            Self::Same => vec![(own_id.into(), 1)],
            Self::Nobody { .. } => own_ids(file),
        };
        ranges
            .iter()
            .map(|(first, count)| format!("{first} {first} {count}\n"))
            .collect()
    }

    pub fn assume(self) -> io::Result<()> {
        thread::set_no_new_privs(true)?;
        let only = |set| {
            thread::set_capabilities(
                None,
                CapabilitySets {
                    effective: set,
                    permitted: set,
                    inheritable: set,
                },
            )
        };
        let Self::Nobody { key_to_folders } = self else {
            return Ok(only(CapabilitySet::empty())?);
        };
        // Keeps the capability through the change of user, and in `access`, which compilers use.
        thread::set_capabilities_secure_bits(CapabilitiesSecureBits::NO_SETUID_FIXUP)?;
        // Some containers forbid this, and then there are no groups to leave.
        let _ = thread::set_thread_groups(&[]);
        let (uid, gid) = (Uid::from_raw(NOBODY), Gid::from_raw(NOBODY));
        thread::set_thread_res_gid(gid, gid, gid)?;
        thread::set_thread_res_uid(uid, uid, uid)?;
        only(key_to_folders)?;
        Ok(key_to_folders
            .iter()
            .try_for_each(|key| thread::configure_capability_in_ambient_set(key, true))?)
    }
}

/// The first number and the length of each range of ids that exists here.
fn own_ids(map: &str) -> Vec<(u64, u64)> {
    // A kernel without user namespaces has no such file, and has every id.
    let text =
        fs::read_to_string(format!("/proc/self/{map}")).unwrap_or(format!("0 0 {}", u32::MAX));
    let numbers: Vec<u64> = text.split_whitespace().flat_map(str::parse).collect();
    numbers
        .chunks_exact(3)
        .map(|line| (line[0], line[2]))
        .collect()
}
