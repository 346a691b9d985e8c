//! Follows one case from its start to its end.

use std::io;
use std::os::fd::{BorrowedFd, OwnedFd};
use std::sync::Arc;
use std::time::{Duration, Instant};

use npuzzle_core::base::limits::MAX_PROCESSES;
use npuzzle_core::{Ending, InputWanted, Limit, Limits};
use rustix::event::{PollFd, PollFlags, Timespec, poll};
use rustix::io::retry_on_intr;
use rustix::process::{Pid, PidfdFlags, pidfd_open};

use super::fork_server::ForkServer;
use super::keyboard::Keyboard;
use super::peak_counter::PeakCounter;
use super::procfs;
use super::scratch::Scratch;
use super::streams::Streams;
use super::tree::{ProcessTree, TreeTotals};
use crate::sandbox::RawOutput;

const SAMPLE_INTERVAL: Duration = Duration::from_millis(10);
/// A case that ends within this time wakes the init once, and not at each write and each close.
const UNDISTURBED_TIME: Duration = Duration::from_millis(4);
/// A longer gap between samples means that the whole job, or the machine, was suspended.
const LONGEST_GAP: Duration = Duration::from_millis(500);
/// After a hang-up, a case may use this much beyond its limits to write out what it has buffered.
const CPU_TO_FLUSH: Duration = Duration::from_millis(100);
const MEMORY_TO_FLUSH_BYTES: u64 = 32 << 20;

/// How the init learns that the *leader*, which is the case's first process, has ended.
pub enum Leader<'a> {
    /// The init started it, and this pidfd becomes readable.
    Spawned(OwnedFd),
    /// This server forked it, and sends a report.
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

/// A case that has been started. Dropping it ends its processes.
pub struct RunningCase<'a> {
    pub streams: Streams,
    /// This is there if the input is typed.
    pub keyboard: Option<Arc<Keyboard>>,
    pub tree: ProcessTree,
    pub leader: Leader<'a>,
    pub scratch: &'a Scratch,
    pub counter: &'a PeakCounter,
    pub limits: Limits,
}

/// Why the init no longer follows a case.
enum Outcome {
    Ended(Ending),
    /// The case waits for more input than there is.
    Waiting,
    /// The fork server has ended before the case.
    Lost,
}

/// Which of the things that the init waits for have happened.
struct Events {
    judge_has_gone: bool,
    leader_has_ended: bool,
}

impl RunningCase<'_> {
    /// Follows the case to its end, and then ends all its processes. Gives `None` if the fork
    /// server ended before the case did. `requests` is the pipe from the judge.
    pub fn watch(mut self, requests: BorrowedFd) -> io::Result<Option<RawOutput>> {
        let (ending, input_wanted) = match self.follow(requests)? {
            Outcome::Lost => return Ok(None),
            Outcome::Waiting => (Ending::Exited(0), InputWanted::More),
            Outcome::Ended(ending) if self.keyboard.is_some() => (ending, InputWanted::NoMore),
            Outcome::Ended(ending) => (ending, InputWanted::Unknown),
        };
        let may_flush = input_wanted == InputWanted::More
            || matches!(
                ending,
                Ending::Stopped(Limit::Cpu | Limit::Wall | Limit::Memory)
            );
        if self.keyboard.is_some() && may_flush {
            self.hang_up(requests)?;
        }
        self.finish(ending, input_wanted).map(Some)
    }

    /// Lets the case end by itself, since a person would have seen what it has yet to flush.
    fn hang_up(&mut self, requests: BorrowedFd) -> io::Result<()> {
        self.keyboard = None;
        self.limits.cpu += CPU_TO_FLUSH;
        self.limits.memory_bytes += MEMORY_TO_FLUSH_BYTES;
        self.tree.hang_up();
        self.follow(requests)?;
        Ok(())
    }

    /// Drains the streams and takes samples, until the leader ends, a limit is passed, or the case
    /// waits for more input than there is.
    fn follow(&mut self, requests: BorrowedFd) -> io::Result<Outcome> {
        let mut clock = SampleClock::start();
        loop {
            let events = self.sleep(requests, &clock)?;
            if events.judge_has_gone {
                return Err(io::Error::other("the judge has gone"));
            }
            if events.leader_has_ended {
                match &self.leader {
                    Leader::Spawned(_) => self.tree.reap(),
                    Leader::Forked(server) => match server.report() {
                        Some(reaped) => self.tree.count_leader(reaped),
                        None => return Ok(Outcome::Lost),
                    },
                }
            }
            if let Some(ending) = self.tree.leader_ending() {
                return Ok(Outcome::Ended(ending));
            }
            if let Some(keyboard) = &self.keyboard
                && keyboard.is_waited_for()
            {
                return Ok(Outcome::Waiting);
            }

            self.streams.read_some()?;
            if self.streams.is_over_limit() {
                return Ok(Outcome::Ended(Ending::Stopped(Limit::Output)));
            }
            if Instant::now() >= clock.next_sample {
                let elapsed = clock.begin_sample();
                if let Some(limit) = self.sample(elapsed) {
                    return Ok(Outcome::Ended(Ending::Stopped(limit)));
                }
                clock.end_sample();
            }
        }
    }

    /// Sleeps until something happens, or until the next sample is due.
    fn sleep(&self, requests: BorrowedFd, clock: &SampleClock) -> io::Result<Events> {
        // The judge sends nothing while a case runs, so its pipe stirs only when it closes.
        let mut fds = vec![PollFd::new(&requests, PollFlags::IN), self.leader.poll_fd()];
        fds.extend(self.keyboard.as_deref().map(Keyboard::poll_fd));
        let mut wake = clock.started + UNDISTURBED_TIME;
        if Instant::now() >= wake {
            fds.extend(self.streams.poll_fds());
            wake = clock.next_sample;
        }
        let time_left = wake.saturating_duration_since(Instant::now());
        let timeout = Timespec::try_from(time_left).map_err(io::Error::other)?;
        retry_on_intr(|| poll(&mut fds, Some(&timeout)))?;
        Ok(Events {
            judge_has_gone: !fds[0].revents().is_empty(),
            leader_has_ended: !fds[1].revents().is_empty(),
        })
    }

    /// Measures the case, and gives the limit that it has passed, if any.
    fn sample(&mut self, elapsed: Duration) -> Option<Limit> {
        if let Some(limit) = self.counter.limit_passed() {
            return Some(limit);
        }
        self.tree.reap();
        let processes = self.tree.processes();
        let usage = self.tree.sample(&processes, self.limits.memory_bytes);
        if let Some(limit) = usage.limit_passed(self.limits) {
            return Some(limit);
        }
        if self.scratch.quota.room_left(&processes).is_none() {
            return Some(Limit::Disk);
        }
        // Time spent waiting for a core is the machine's delay, not the program's. It is read from
        // /proc only when it could matter.
        let wall = self.limits.wall();
        if elapsed > wall && elapsed > wall + procfs::longest_wait_for_a_core(&processes) {
            return Some(Limit::Wall);
        }
        None
    }

    /// Ends every process, and gathers what the case has used and written.
    fn finish(self, mut ending: Ending, input_wanted: InputWanted) -> io::Result<RawOutput> {
        let mut streams = self.streams;
        let totals = self.tree.end();
        streams.read_the_rest()?;

        let passed = match self.counter.end() {
            Some(limit) => Some(limit),
            None => limit_passed_at_the_end(&totals, &streams, self.scratch),
        };
        let was_stopped = matches!(ending, Ending::Stopped(_));
        if !was_stopped && let Some(limit) = passed {
            ending = Ending::Stopped(limit);
        }
        if ending != Ending::Stopped(Limit::Disk) {
            self.scratch.check_the_disk()?;
        }

        let captured = streams.into_captured();
        Ok(RawOutput {
            ending,
            input_wanted,
            cpu: totals.cpu,
            peak_memory_bytes: totals.peak_memory_bytes,
            pages_touched: totals.pages_touched,
            scratch: self.scratch.path().display().to_string(),
            stdout: captured.stdout,
            stderr: captured.stderr,
            channel: captured.channel,
            file: None,
        })
    }
}

/// Gives the limit that a sample would have found passed, if one had come in time.
fn limit_passed_at_the_end(
    totals: &TreeTotals,
    streams: &Streams,
    scratch: &Scratch,
) -> Option<Limit> {
    if totals.processes_at_the_end > MAX_PROCESSES {
        Some(Limit::Processes)
    } else if streams.is_over_limit() {
        Some(Limit::Output)
    } else if scratch.quota.room_left(&[]).is_none() {
        Some(Limit::Disk)
    } else {
        None
    }
}

/// Says when the next sample is due, and how long the case has run.
struct SampleClock {
    started: Instant,
    last_sample: Instant,
    next_sample: Instant,
    suspended: Duration,
}

impl SampleClock {
    fn start() -> Self {
        let started = Instant::now();
        Self {
            started,
            last_sample: started,
            next_sample: started + SAMPLE_INTERVAL,
            suspended: Duration::ZERO,
        }
    }

    /// Gives the time since the start, without any for which the job was suspended.
    fn begin_sample(&mut self) -> Duration {
        let now = Instant::now();
        self.suspended += (now - self.last_sample).saturating_sub(LONGEST_GAP);
        self.last_sample = now;
        (now - self.started).saturating_sub(self.suspended)
    }

    /// The interval counts from the end of a sample, since taking one can be slow.
    fn end_sample(&mut self) {
        self.next_sample = Instant::now() + SAMPLE_INTERVAL;
    }
}
