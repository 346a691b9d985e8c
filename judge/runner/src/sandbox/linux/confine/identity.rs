//! Chooses the user that a case runs as, and makes a process that user.

use std::{fs, io};

use rustix::process::{self, Gid, Uid};
use rustix::thread::{self, CapabilitiesSecureBits, CapabilitySet, CapabilitySets};

const NOBODY: u32 = 65534;

#[derive(Clone, Copy)]
pub enum Identity {
    /// The case is the judge's own user, without any capability.
    Same,
    /// The case is `nobody`, because the judge is root, which owns too much and ignores the limit
    /// on processes. It keeps one capability, to reach a toolchain in a closed home folder. What it
    /// can see is settled by the isolation.
    Nobody { key_to_folders: CapabilitySet },
}

/// The two kinds of id that a user namespace maps.
#[derive(Clone, Copy)]
pub enum IdKind {
    User,
    Group,
}

/// A range of ids that exists in this namespace.
struct IdRange {
    first: u64,
    count: u64,
}

impl Identity {
    /// Chooses `nobody` if this process is root and is able to become it.
    pub fn choose() -> io::Result<Self> {
        let held = thread::capabilities(None)?.effective;
        let needed = CapabilitySet::SETUID
            | CapabilitySet::SETGID
            | CapabilitySet::SETPCAP
            | CapabilitySet::KILL;
        let can_change = process::geteuid().is_root()
            && held.contains(needed)
            && IdKind::User.has_nobody()
            && IdKind::Group.has_nobody();
        if !can_change {
            return Ok(Self::Same);
        }
        // Containers tend to give root the second and not the first.
        for key_to_folders in [CapabilitySet::DAC_READ_SEARCH, CapabilitySet::DAC_OVERRIDE] {
            if held.contains(key_to_folders) {
                return Ok(Self::Nobody { key_to_folders });
            }
        }
        Ok(Self::Same)
    }

    /// Gives the lines for `uid_map` or `gid_map` of a new user namespace. Every id keeps its
    /// number.
    pub fn id_map(self, kind: IdKind) -> String {
        let ranges = match self {
            Self::Same => vec![IdRange {
                first: kind.own_id().into(),
                count: 1,
            }],
            Self::Nobody { .. } => kind.existing_ranges(),
        };
        ranges
            .iter()
            .map(|IdRange { first, count }| format!("{first} {first} {count}\n"))
            .collect()
    }

    /// Gives this identity to the calling thread, for good.
    pub fn assume(self) -> io::Result<()> {
        thread::set_no_new_privs(true)?;
        match self {
            Self::Same => keep_only(CapabilitySet::empty()),
            Self::Nobody { key_to_folders } => become_nobody(key_to_folders),
        }
    }
}

fn become_nobody(key_to_folders: CapabilitySet) -> io::Result<()> {
    // This keeps the capability through the change of user, and in `access`, which compilers use.
    thread::set_capabilities_secure_bits(CapabilitiesSecureBits::NO_SETUID_FIXUP)?;
    // Some containers forbid this, and then there are no groups to leave.
    let _ = thread::set_thread_groups(&[]);
    let gid = Gid::from_raw(NOBODY);
    thread::set_thread_res_gid(gid, gid, gid)?;
    let uid = Uid::from_raw(NOBODY);
    thread::set_thread_res_uid(uid, uid, uid)?;
    keep_only(key_to_folders)?;
    // Only an ambient capability outlasts the exec.
    for capability in key_to_folders.iter() {
        thread::configure_capability_in_ambient_set(capability, true)?;
    }
    Ok(())
}

fn keep_only(capabilities: CapabilitySet) -> io::Result<()> {
    let sets = CapabilitySets {
        effective: capabilities,
        permitted: capabilities,
        inheritable: capabilities,
    };
    thread::set_capabilities(None, sets)?;
    Ok(())
}

impl IdKind {
    /// Gives the name of the map's file, in a process's folder of `/proc`.
    pub fn map_file(self) -> &'static str {
        match self {
            Self::User => "uid_map",
            Self::Group => "gid_map",
        }
    }

    fn own_id(self) -> u32 {
        match self {
            Self::User => process::geteuid().as_raw(),
            Self::Group => process::getegid().as_raw(),
        }
    }

    fn has_nobody(self) -> bool {
        let ranges = self.existing_ranges();
        ranges.iter().any(|range| range.contains(NOBODY.into()))
    }

    fn existing_ranges(self) -> Vec<IdRange> {
        let Ok(text) = fs::read_to_string(format!("/proc/self/{}", self.map_file())) else {
            // A kernel without user namespaces has no such file, and has every id.
            return vec![IdRange {
                first: 0,
                count: u32::MAX.into(),
            }];
        };
        // Each line has the first id here, the first id outside, and the length of the range.
        let numbers: Vec<u64> = text.split_whitespace().flat_map(str::parse).collect();
        let lines = numbers.chunks_exact(3);
        lines
            .map(|line| IdRange {
                first: line[0],
                count: line[2],
            })
            .collect()
    }
}

impl IdRange {
    fn contains(&self, id: u64) -> bool {
        (self.first..self.first + self.count).contains(&id)
    }
}
