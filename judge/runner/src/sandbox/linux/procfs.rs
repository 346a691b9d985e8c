//! Readings from `/proc`. A process may end at any moment, so a missing file is no error.

use std::collections::HashMap;
use std::os::unix::fs::MetadataExt;
use std::path::{Path, PathBuf};
use std::time::Duration;
use std::{fs, io};

use rustix::param::{clock_ticks_per_second, page_size};
use rustix::process::{Pid, getpid};

pub struct Stat {
    pub own_cpu: Duration,
    /// Of the children that it has waited for.
    pub childrens_cpu: Duration,
    pub resident_bytes: u64,
    pub threads: usize,
    /// Its memory shows only in a thread that has not ended, as the first one may have.
    pub live_thread: Pid,
}

pub fn check_support() -> io::Result<()> {
    let path = "/proc/thread-self/children";
    let explain = |error| format!("{path}: {error}; the kernel needs CONFIG_PROC_CHILDREN");
    fs::metadata(path)
        .map(drop)
        .map_err(|error| io::Error::other(explain(error)))
}

/// Parents come before their children. The search stops once it has `enough`.
pub fn descendants(enough: usize) -> Vec<Pid> {
    let mut found = children(getpid());
    let mut next = 0;
    while let Some(&pid) = found.get(next).filter(|_| found.len() < enough) {
        found.extend(children(pid));
        next += 1;
    }
    found
}

pub fn stat(pid: Pid) -> Option<Stat> {
    let first = stat_through(pid)?;
    if first.resident_bytes > 0 || first.threads == 1 {
        return Some(first);
    }
    let id = |thread: PathBuf| Pid::from_raw(thread.file_name()?.to_str()?.parse().ok()?);
    let mut others = threads(pid).filter_map(id).filter_map(stat_through);
    others.find(|stat| stat.resident_bytes > 0).or(Some(first))
}

fn stat_through(pid: Pid) -> Option<Stat> {
    let text = read(&folder(pid).join("stat"))?;
    // The name, which is field 2, can hold spaces and brackets.
    let fields: Vec<&str> = text.rsplit_once(") ")?.1.split(' ').collect();
    let field = |number: usize| fields.get(number - 3)?.parse::<u64>().ok();
    let time = |ticks: u64| Duration::from_millis(ticks * 1000 / clock_ticks_per_second());
    Some(Stat {
        own_cpu: time(field(14)? + field(15)?),
        childrens_cpu: time(field(16)? + field(17)?),
        live_thread: pid,
        resident_bytes: field(24)? * page_size() as u64,
        threads: field(20)? as usize,
    })
}

/// Resident memory, with each shared page divided among those who share it.
pub fn proportional_bytes(pid: Pid) -> Option<u64> {
    let text = read(&folder(pid).join("smaps_rollup"))?;
    let kib = text.lines().find_map(|line| line.strip_prefix("Pss:"))?;
    Some(kib.split_whitespace().next()?.parse::<u64>().ok()? * 1024)
}

/// The longest among the threads of `pid`.
pub fn run_queue_wait(pid: Pid) -> Duration {
    let wait = |thread: PathBuf| {
        read(&thread.join("schedstat"))?
            .split(' ')
            .nth(1)?
            .parse()
            .ok()
    };
    Duration::from_nanos(threads(pid).filter_map(wait).max().unwrap_or(0))
}

/// The size of the files that `processes` hold open, and that no folder lists.
pub fn unlinked_bytes(processes: &[Pid]) -> u64 {
    let open = processes
        .iter()
        .flat_map(|&pid| fs::read_dir(folder(pid).join("fd")));
    // Standard input is the judge's.
    let open = open
        .flatten()
        .flatten()
        .filter(|entry| entry.file_name() != "0");
    let files = open.flat_map(|entry| fs::metadata(entry.path()));
    let unlinked = files.filter(|file| file.is_file() && file.nlink() == 0);
    unlinked
        .map(|file| (file.ino(), file.len()))
        .collect::<HashMap<_, _>>()
        .values()
        .sum()
}

/// Of every user.
pub fn threads_on_machine() -> u64 {
    let count = |text: String| text.split(['/', ' ']).nth(4)?.parse().ok();
    read(Path::new("/proc/loadavg"))
        .and_then(count)
        .unwrap_or(u32::MAX.into())
}

pub fn children(pid: Pid) -> Vec<Pid> {
    let lists: String = threads(pid)
        .filter_map(|thread| read(&thread.join("children")))
        .collect();
    lists
        .split_whitespace()
        .filter_map(|child| Pid::from_raw(child.parse().ok()?))
        .collect()
}

fn threads(pid: Pid) -> impl Iterator<Item = PathBuf> {
    fs::read_dir(folder(pid).join("task"))
        .into_iter()
        .flatten()
        .flatten()
        .map(|entry| entry.path())
}

fn folder(pid: Pid) -> PathBuf {
    format!("/proc/{}", pid.as_raw_pid()).into()
}

/// Lossy, since a process can give itself any bytes as a name.
fn read(path: &Path) -> Option<String> {
    Some(String::from_utf8_lossy(&fs::read(path).ok()?).into_owned())
}
