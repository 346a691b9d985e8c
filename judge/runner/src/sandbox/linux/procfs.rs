//! Reads facts about processes from `/proc`. A process may end at any moment, so a missing file is
//! no error.

use std::collections::HashMap;
use std::fs::{self, DirEntry};
use std::io;
use std::os::unix::fs::MetadataExt;
use std::path::{Path, PathBuf};
use std::time::Duration;

use rustix::param::{clock_ticks_per_second, page_size};
use rustix::process::{Pid, getpid};

/// The fields of `/proc/PID/stat`, with the numbers that `man proc` gives them.
const FIRST_FIELD_AFTER_THE_NAME: usize = 3;
const USER_TICKS: usize = 14;
const SYSTEM_TICKS: usize = 15;
const CHILDRENS_USER_TICKS: usize = 16;
const CHILDRENS_SYSTEM_TICKS: usize = 17;
const THREADS: usize = 20;
const RESIDENT_PAGES: usize = 24;

/// What one process has used so far.
pub struct Stat {
    pub own_cpu: Duration,
    /// This counts only the children that it has waited for.
    pub childrens_cpu: Duration,
    pub resident_bytes: u64,
    pub threads: usize,
    /// The thread through which this was read. Memory shows only in a thread that has not ended,
    /// and the first one may have.
    pub live_thread: Pid,
}

/// Fails if the kernel does not list the children of a process.
pub fn check_support() -> io::Result<()> {
    let path = "/proc/thread-self/children";
    if let Err(error) = fs::metadata(path) {
        let cause = format!("{path}: {error}; the kernel needs CONFIG_PROC_CHILDREN");
        return Err(io::Error::other(cause));
    }
    Ok(())
}

/// Lists the descendants of this process, parents first. The search stops once it has `enough`.
pub fn descendants(enough: usize) -> Vec<Pid> {
    let mut found = children(getpid());
    let mut next = 0;
    while next < found.len() && found.len() < enough {
        found.extend(children(found[next]));
        next += 1;
    }
    found
}

pub fn children(pid: Pid) -> Vec<Pid> {
    let mut children = Vec::new();
    for thread in thread_folders(pid) {
        if let Some(list) = read(&thread.join("children")) {
            children.extend(list.split_whitespace().filter_map(parse_pid));
        }
    }
    children
}

pub fn stat(pid: Pid) -> Option<Stat> {
    let first = stat_through(pid)?;
    if first.resident_bytes > 0 || first.threads == 1 {
        return Some(first);
    }
    // The first thread has ended, but another may still show the memory.
    for thread in thread_folders(pid).filter_map(|folder| thread_id(&folder)) {
        if let Some(stat) = stat_through(thread)
            && stat.resident_bytes > 0
        {
            return Some(stat);
        }
    }
    Some(first)
}

fn stat_through(thread: Pid) -> Option<Stat> {
    let text = read(&folder(thread).join("stat"))?;
    // The name, which is in brackets, can itself hold spaces and brackets.
    let (_, after_the_name) = text.rsplit_once(") ")?;
    let fields: Vec<&str> = after_the_name.split(' ').collect();
    let field = |number: usize| {
        let text = fields.get(number - FIRST_FIELD_AFTER_THE_NAME)?;
        text.parse::<u64>().ok()
    };
    let time = |ticks: u64| Duration::from_millis(ticks * 1000 / clock_ticks_per_second());
    Some(Stat {
        own_cpu: time(field(USER_TICKS)? + field(SYSTEM_TICKS)?),
        childrens_cpu: time(field(CHILDRENS_USER_TICKS)? + field(CHILDRENS_SYSTEM_TICKS)?),
        resident_bytes: field(RESIDENT_PAGES)? * page_size() as u64,
        threads: field(THREADS)? as usize,
        live_thread: thread,
    })
}

/// Gives the resident memory, with each shared page divided among those who share it.
pub fn proportional_bytes(pid: Pid) -> Option<u64> {
    let text = read(&folder(pid).join("smaps_rollup"))?;
    let value = text.lines().find_map(|line| line.strip_prefix("Pss:"))?;
    let kib: u64 = value.split_whitespace().next()?.parse().ok()?;
    Some(kib * 1024)
}

/// Gives the longest that any one thread of `processes` has been ready to run, but had no core.
pub fn longest_wait_for_a_core(processes: &[Pid]) -> Duration {
    let threads = processes.iter().flat_map(|&pid| thread_folders(pid));
    let waits = threads.filter_map(|thread| wait_for_a_core(&thread));
    waits.max().unwrap_or_default()
}

fn wait_for_a_core(thread_folder: &Path) -> Option<Duration> {
    let text = read(&thread_folder.join("schedstat"))?;
    let nanoseconds = text.split(' ').nth(1)?.parse().ok()?;
    Some(Duration::from_nanos(nanoseconds))
}

/// Gives the size of the files that `processes` hold open, and that no folder lists.
pub fn unlinked_bytes(processes: &[Pid]) -> u64 {
    // A file that is open twice counts once.
    let mut bytes_by_inode = HashMap::new();
    for &pid in processes {
        for descriptor in entries(folder(pid).join("fd")) {
            // Standard input is the judge's.
            if descriptor.file_name() == "0" {
                continue;
            }
            let Ok(file) = fs::metadata(descriptor.path()) else {
                continue;
            };
            if file.is_file() && file.nlink() == 0 {
                bytes_by_inode.insert(file.ino(), file.len());
            }
        }
    }
    bytes_by_inode.values().sum()
}

/// Counts the threads of every user. Gives `None` if that cannot be read.
pub fn threads_on_machine() -> Option<u64> {
    // The file reads like `0.20 0.18 0.12 1/80 11206`, where there are 80 threads.
    let text = read(Path::new("/proc/loadavg"))?;
    text.split(['/', ' ']).nth(4)?.parse().ok()
}

fn thread_folders(pid: Pid) -> impl Iterator<Item = PathBuf> {
    entries(folder(pid).join("task")).map(|entry| entry.path())
}

fn thread_id(thread_folder: &Path) -> Option<Pid> {
    parse_pid(thread_folder.file_name()?.to_str()?)
}

fn parse_pid(text: &str) -> Option<Pid> {
    Pid::from_raw(text.parse().ok()?)
}

fn folder(pid: Pid) -> PathBuf {
    format!("/proc/{}", pid.as_raw_pid()).into()
}

/// Lists whatever can still be read of `folder`.
fn entries(folder: PathBuf) -> impl Iterator<Item = DirEntry> {
    let listing = fs::read_dir(folder).into_iter().flatten();
    listing.filter_map(Result::ok)
}

/// Bytes that are not UTF-8 are replaced, since a process can give itself any bytes as a name.
fn read(path: &Path) -> Option<String> {
    let bytes = fs::read(path).ok()?;
    Some(String::from_utf8_lossy(&bytes).into_owned())
}
