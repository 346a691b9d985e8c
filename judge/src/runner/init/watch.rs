//! Follows one case from its start to its end.

use std::io;
use std::os::fd::BorrowedFd;
use std::time::{Duration, Instant};

use rustix::event::{PollFd, PollFlags, Timespec, poll};
use rustix::io::retry_on_intr;
use rustix::process::{PidfdFlags, pidfd_open};

use super::streams::Streams;
use super::tree::Tree;
use crate::runner::{Ending, Limit, Limits, MAX_PROCESSES, Outcome};

const SAMPLE_INTERVAL: Duration = Duration::from_millis(10);

pub fn watch(
    mut tree: Tree,
    mut streams: Streams,
    limits: Limits,
    requests: BorrowedFd,
) -> io::Result<Outcome> {
    let started = Instant::now();
    let leader = pidfd_open(tree.leader(), PidfdFlags::empty())?;
    let mut next_sample = started + SAMPLE_INTERVAL;

    let ending = loop {
        let mut fds =
            vec![PollFd::new(&requests, PollFlags::IN), PollFd::new(&leader, PollFlags::IN)];
        fds.extend(streams.poll_fds());
        let timeout = Timespec::try_from(next_sample.saturating_duration_since(Instant::now()));
        let timeout = timeout.map_err(io::Error::other)?;
        retry_on_intr(|| poll(&mut fds, Some(&timeout)))?;
        if !fds[0].revents().is_empty() {
            return Err(io::Error::other("the judge has gone"));
        }
        let sample_due = Instant::now() >= next_sample;
        if (sample_due || !fds[1].revents().is_empty())
            && let Some(ending) = tree.reap()
        {
            break ending;
        }
        streams.read_some()?;
        if streams.over_limit() {
            break Ending::Stopped(Limit::Output);
        }
        if sample_due {
            if let Some(limit) = limit_passed(&mut tree, limits, started.elapsed()) {
                break Ending::Stopped(limit);
            }
            next_sample = Instant::now() + SAMPLE_INTERVAL;
        }
    };

    let (cpu, peak_memory_bytes) = tree.end();
    while !streams.over_limit() && streams.read_some()? {}
    let ending = match ending {
        Ending::Exited(_) | Ending::Signalled(_) if streams.over_limit() => {
            Ending::Stopped(Limit::Output)
        }
        ending => ending,
    };
    let [stdout, stderr, channel] = streams.into_captured();
    Ok(Outcome { ending, cpu, peak_memory_bytes, stdout, stderr, channel })
}

fn limit_passed(tree: &mut Tree, limits: Limits, elapsed: Duration) -> Option<Limit> {
    let usage = tree.sample();
    if usage.processes > MAX_PROCESSES {
        Some(Limit::Processes)
    } else if usage.memory_bytes > limits.memory_bytes {
        Some(Limit::Memory)
    } else if usage.cpu > limits.cpu_kill() {
        Some(Limit::Cpu)
    } else if elapsed > limits.wall() && elapsed > limits.wall() + tree.time_denied_a_core() {
        Some(Limit::Wall)
    } else {
        None
    }
}
