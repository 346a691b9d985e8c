//! Follows one case from its start to its end.

use std::fs::File;
use std::time::{Duration, Instant};
use std::{io, thread};

use npuzzle_core::{Ending, InputWanted, Limit, Limits};

use super::CaseProcesses;
use super::drain::Drain;
use super::run_folder::RunFolder;
use crate::sandbox::raw_output::{Captured, CapturedStreams, ending_of};
use crate::sandbox::{Launch, RawOutput, SandboxError, interrupt};

const EXIT_CHECK_INTERVAL: Duration = Duration::from_millis(1);
/// This is longer than on Linux, since a sample may list every process on the machine.
const SAMPLE_INTERVAL: Duration = Duration::from_millis(25);
/// A virus scanner can make an interpreter's start very slow.
const LONGEST_START: Duration = Duration::from_secs(60);

/// A case that has been started. Dropping it ends its processes.
pub struct SampledCase<'a> {
    processes: CaseProcesses,
    stdout: Drain,
    stderr: Drain,
    /// The channel is a file, which is read into this after the case has ended.
    channel: Captured,
    folder: &'a RunFolder,
    limits: Limits,
    phase: Phase,
}

#[derive(Clone, Copy)]
enum Phase {
    /// The command has yet to announce that its own work has begun, and no limit applies.
    Starting { since: Instant },
    /// It is charged for all but the CPU time of its start.
    Working {
        since: Instant,
        uncharged_cpu: Duration,
    },
}

impl<'a> SampledCase<'a> {
    pub fn new(
        mut processes: CaseProcesses,
        launch: &Launch,
        folder: &'a RunFolder,
        limits: Limits,
    ) -> Self {
        let empty = CapturedStreams::new(launch.answer_stream, limits);
        let stdout = Drain::start(processes.child.stdout.take(), empty.stdout);
        let stderr = Drain::start(processes.child.stderr.take(), empty.stderr);
        let since = Instant::now();
        let phase = if launch.announces_its_start {
            Phase::Starting { since }
        } else {
            Phase::Working {
                since,
                uncharged_cpu: Duration::ZERO,
            }
        };
        Self {
            processes,
            stdout,
            stderr,
            channel: empty.channel,
            folder,
            limits,
            phase,
        }
    }

    /// Follows the case until it ends or passes a limit, and then ends all its processes.
    pub fn watch(mut self, cancelled: &dyn Fn() -> bool) -> Result<RawOutput, SandboxError> {
        let mut last_sample = Instant::now();
        loop {
            interrupt::check()?;
            if cancelled() {
                return Err(SandboxError::Cancelled);
            }
            if let Some(status) = self.processes.child.try_wait()? {
                return Ok(self.finish(ending_of(status)));
            }
            if last_sample.elapsed() >= SAMPLE_INTERVAL {
                last_sample = Instant::now();
                self.look_for_the_announcement(last_sample)?;
                if let Some(limit) = self.sample() {
                    return Ok(self.finish(Ending::Stopped(limit)));
                }
            }
            thread::sleep(EXIT_CHECK_INTERVAL);
        }
    }

    /// Moves on to the working phase if the command has announced it. A start that takes too long
    /// is the machine's fault, and so an error.
    fn look_for_the_announcement(&mut self, now: Instant) -> io::Result<()> {
        let Phase::Starting { since } = self.phase else {
            return Ok(());
        };
        if let Some(uncharged_cpu) = self.folder.cpu_of_the_start() {
            self.phase = Phase::Working {
                since: now,
                uncharged_cpu,
            };
        } else if since.elapsed() >= LONGEST_START {
            return Err(io::ErrorKind::TimedOut.into());
        }
        Ok(())
    }

    /// Measures the case, and gives the limit that it has passed, if any.
    fn sample(&mut self) -> Option<Limit> {
        let Phase::Working {
            since,
            uncharged_cpu,
        } = self.phase
        else {
            return None;
        };
        let mut usage = self.processes.usage();
        usage.cpu = usage.cpu.saturating_sub(uncharged_cpu);
        if let Some(limit) = usage.limit_passed(self.limits) {
            Some(limit)
        } else if self.stdout.is_over_limit() || self.stderr.is_over_limit() {
            Some(Limit::Output)
        } else if self.folder.is_over_limit() {
            Some(Limit::Disk)
        } else if since.elapsed() > self.limits.wall() {
            Some(Limit::Wall)
        } else {
            None
        }
    }

    /// Ends every process, and gathers what the case has used and written.
    fn finish(mut self, mut ending: Ending) -> RawOutput {
        let usage = self.processes.usage();
        let uncharged_cpu = match self.phase {
            Phase::Working { uncharged_cpu, .. } => uncharged_cpu,
            // A quick case may announce its start, and end, between two samples.
            Phase::Starting { .. } => self.folder.cpu_of_the_start().unwrap_or_default(),
        };
        drop(self.processes);

        let stdout = self.stdout.finish();
        let stderr = self.stderr.finish();
        let channel_file = File::open(&self.folder.channel).ok();
        let channel = Drain::start(channel_file, self.channel).finish();
        if stdout.is_over_limit() || stderr.is_over_limit() || channel.is_over_limit() {
            ending = Ending::Stopped(Limit::Output);
        } else if self.folder.is_over_limit() {
            ending = Ending::Stopped(Limit::Disk);
        }
        RawOutput {
            ending,
            input_wanted: InputWanted::Unknown,
            cpu: usage.cpu.saturating_sub(uncharged_cpu),
            peak_memory_bytes: usage.memory_bytes,
            pages_touched: 0,
            scratch: self.folder.scratch.display().to_string(),
            stdout,
            stderr,
            channel,
            file: None,
        }
    }
}
