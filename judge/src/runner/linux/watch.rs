//! Follows one case from its start to its end.

use std::io;
use std::os::fd::{BorrowedFd, OwnedFd};
use std::time::{Duration, Instant};

use rustix::event::{PollFd, PollFlags, Timespec, poll};
use rustix::io::retry_on_intr;
use rustix::process::{Pid, PidfdFlags, pidfd_open};

use super::fork_server::ForkServer;
use super::procfs;
use super::scratch::Scratch;
use super::streams::Streams;
use super::tree::Tree;
use crate::runner::{Ending, Limit, Limits, Outcome};

const SAMPLE_INTERVAL: Duration = Duration::from_millis(10);
/// A case that ends within this time wakes the init once, and not at each write and each close.
const UNDISTURBED_TIME: Duration = Duration::from_millis(4);
/// A longer gap between samples means that the whole job, or the machine, was suspended.
const LONGEST_GAP: Duration = Duration::from_millis(500);

/// How the init learns that the case's first process has ended.
pub enum Leader<'a> {
    Spawned(OwnedFd),
    Forked(&'a ForkServer),
}

impl Leader<'_> {
    pub fn spawned(pid: Pid) -> io::Result<Self> {
        Ok(Self::Spawned(pidfd_open(pid, PidfdFlags::empty())?))
    }

    fn poll_fd(&self) -> PollFd<'_> {
        match self {
            Self::Spawned(pidfd) => PollFd::new(pidfd, PollFlags::IN),
            Self::Forked(server) => server.poll_fd(),
        }
    }
}

/// `None` if the fork server ended before its case did.
pub fn watch(
    leader: Leader,
    mut tree: Tree,
    mut streams: Streams,
    scratch: &Scratch,
    limits: Limits,
    requests: BorrowedFd,
) -> io::Result<Option<Outcome>> {
    let started = Instant::now();
    let mut next_sample = started + SAMPLE_INTERVAL;
    let (mut last_sample, mut suspended) = (started, Duration::ZERO);

    let ending = loop {
        let mut fds = vec![PollFd::new(&requests, PollFlags::IN), leader.poll_fd()];
        let mut wake = started + UNDISTURBED_TIME;
        if Instant::now() >= wake {
            fds.extend(streams.poll_fds());
            wake = next_sample;
        }
        let timeout = Timespec::try_from(wake.saturating_duration_since(Instant::now()));
        let timeout = timeout.map_err(io::Error::other)?;
        retry_on_intr(|| poll(&mut fds, Some(&timeout)))?;
        if !fds[0].revents().is_empty() {
            return Err(io::Error::other("the judge has gone"));
        }
        if !fds[1].revents().is_empty() {
            match &leader {
                Leader::Spawned(_) => tree.reap(),
                Leader::Forked(server) => match server.report() {
                    Some(reaped) => tree.count_leader(reaped),
                    None => return Ok(None),
                },
            }
        }
        if let Some(ending) = tree.leader_ending() {
            break ending;
        }
        streams.read_some()?;
        if streams.over_limit() {
            break Ending::Stopped(Limit::Output);
        }
        let now = Instant::now();
        if now >= next_sample {
            suspended += (now - last_sample).saturating_sub(LONGEST_GAP);
            let elapsed = (now - started).saturating_sub(suspended);
            if let Some(limit) = limit_passed(&mut tree, scratch, limits, elapsed) {
                break Ending::Stopped(limit);
            }
            (last_sample, next_sample) = (now, Instant::now() + SAMPLE_INTERVAL);
        }
    };

    let (cpu, peak_memory_bytes, pages_touched) = tree.end();
    while !streams.over_limit() && streams.read_some()? {}
    let ending = match ending {
        Ending::Stopped(_) => ending,
        _ if streams.over_limit() => Ending::Stopped(Limit::Output),
        _ if scratch.is_full(&[]) => Ending::Stopped(Limit::Disk),
        _ => ending,
    };
    let [stdout, stderr, channel] = streams.into_captured();
    Ok(Some(Outcome { ending, cpu, peak_memory_bytes, pages_touched, stdout, stderr, channel }))
}

fn limit_passed(
    tree: &mut Tree,
    scratch: &Scratch,
    limits: Limits,
    elapsed: Duration,
) -> Option<Limit> {
    tree.reap();
    let processes = tree.processes();
    limits.passed_by(&tree.sample(&processes)).or_else(|| {
        if scratch.is_full(&processes) {
            return Some(Limit::Disk);
        }
        // Time spent waiting for a core is the machine's delay, not the program's.
        let denied =
            || processes.iter().copied().map(procfs::run_queue_wait).max().unwrap_or_default();
        (elapsed > limits.wall() && elapsed > limits.wall() + denied()).then_some(Limit::Wall)
    })
}
