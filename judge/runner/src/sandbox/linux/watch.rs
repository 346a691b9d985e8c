//! Follows one case from its start to its end.

use std::io;
use std::os::fd::{BorrowedFd, OwnedFd};
use std::time::{Duration, Instant};

use npuzzle_core::base::limits::MAX_PROCESSES;
use npuzzle_core::{Ending, Limit, Limits};
use rustix::event::{PollFd, PollFlags, Timespec, poll};
use rustix::io::retry_on_intr;
use rustix::process::{Pid, PidfdFlags, pidfd_open};

use super::fork_server::ForkServer;
use super::peak_counter::PeakCounter;
use super::procfs;
use super::scratch::Scratch;
use super::streams::Streams;
use super::tree::{Totals, Tree};
use crate::sandbox::RawOutput;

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
    counter: &PeakCounter,
    limits: Limits,
    requests: BorrowedFd,
) -> io::Result<Option<RawOutput>> {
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
            let sampled = || limit_passed(&mut tree, scratch, limits, elapsed);
            if let Some(limit) = counter.limit_passed().or_else(sampled) {
                break Ending::Stopped(limit);
            }
            (last_sample, next_sample) = (now, Instant::now() + SAMPLE_INTERVAL);
        }
    };

    let Totals {
        cpu,
        peak_memory_bytes,
        pages_touched,
        processes_at_the_end,
    } = tree.end();
    while !streams.over_limit() && streams.read_some()? {}
    // What a sample would have found if it had come in time.
    let passed = (counter.end())
        .or((processes_at_the_end > MAX_PROCESSES).then_some(Limit::Processes))
        .or(streams.over_limit().then_some(Limit::Output))
        .or_else(|| {
            scratch
                .gauge
                .room_left(&[])
                .is_none()
                .then_some(Limit::Disk)
        });
    let ending = match ending {
        Ending::Stopped(_) => ending,
        _ => passed.map_or(ending, Ending::Stopped),
    };
    if ending != Ending::Stopped(Limit::Disk) {
        scratch.check_the_disk()?;
    }
    let ([stdout, stderr, channel], scratch) = (
        streams.into_captured(),
        scratch.path().display().to_string(),
    );
    Ok(Some(RawOutput {
        ending,
        cpu,
        peak_memory_bytes,
        pages_touched,
        scratch,
        stdout,
        stderr,
        channel,
        file: None,
    }))
}

fn limit_passed(
    tree: &mut Tree,
    scratch: &Scratch,
    limits: Limits,
    elapsed: Duration,
) -> Option<Limit> {
    tree.reap();
    let processes = tree.processes();
    tree.sample(&processes, limits.memory_bytes)
        .limit_passed(limits)
        .or_else(|| {
            if scratch.gauge.room_left(&processes).is_none() {
                return Some(Limit::Disk);
            }
            // Time spent waiting for a core is the machine's delay, not the program's.
            let denied = || {
                processes
                    .iter()
                    .copied()
                    .map(procfs::run_queue_wait)
                    .max()
                    .unwrap_or_default()
            };
            (elapsed > limits.wall() && elapsed > limits.wall() + denied()).then_some(Limit::Wall)
        })
}
