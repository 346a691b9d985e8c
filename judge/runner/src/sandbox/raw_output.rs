use std::time::Duration;

use npuzzle_core::base::text;
use npuzzle_core::{Crash, Ending, Limit, Limits};
use serde::{Deserialize, Serialize};

use super::AnswerStream;

/// What happened in one run, in any language.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct RawOutput {
    pub ending: Ending,
    pub cpu: Duration,
    pub peak_memory_bytes: u64,
    pub pages_touched: u64,
    /// Where it had its files.
    pub scratch: String,
    pub stdout: Captured,
    pub stderr: Captured,
    pub channel: Captured,
    /// The output file, or else the names of those that there are.
    pub file: Option<Result<Captured, Vec<String>>>,
}

impl RawOutput {
    pub(super) fn with_file(self, file: Option<Result<Captured, Vec<String>>>) -> Self {
        let is_over = file.iter().flatten().any(Captured::is_over_limit)
            && !matches!(self.ending, Ending::Stopped(_));
        Self {
            file,
            ending: if is_over {
                Ending::Stopped(Limit::Output)
            } else {
                self.ending
            },
            ..self
        }
    }
}

/// These numbers are the same on Linux and macOS.
#[cfg(unix)]
pub(super) fn ending_of(status: std::process::ExitStatus) -> Ending {
    match std::os::unix::process::ExitStatusExt::signal(&status) {
        None => Ending::Exited(status.code().unwrap_or(-1)),
        Some(6) => Ending::Crashed(Crash::Abort),
        Some(8) => Ending::Crashed(Crash::Arithmetic),
        Some(11) => Ending::Crashed(Crash::BadAddress),
        Some(25) => Ending::Stopped(Limit::Disk),
        Some(signal) => Ending::Crashed(Crash::Signal(signal)),
    }
}

/// Windows reports a crash as an exit status.
#[cfg(not(unix))]
pub(super) fn ending_of(status: std::process::ExitStatus) -> Ending {
    match status.code().unwrap_or(-1) as u32 {
        0xC000_0005 | 0xC000_00FD => Ending::Crashed(Crash::BadAddress),
        0xC000_0094 => Ending::Crashed(Crash::Arithmetic),
        0xC000_0409 => Ending::Crashed(Crash::Abort),
        code => Ending::Exited(code as i32),
    }
}

/// The start and the end of a stream: all of it, unless it was longer than there was room for.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Captured {
    head: Vec<u8>,
    tail: Vec<u8>,
    total: u64,
    head_room: usize,
    limit: u64,
}

impl Captured {
    const TAIL_BYTES: usize = 16 << 10;
    const DEBUG_HEAD_BYTES: usize = 48 << 10;
    /// Debug output costs no marks, so only a flood that can be nothing else is stopped.
    const DEBUG_FLOOD_BYTES: u64 = 1 << 30;

    /// For stdout, stderr and the channel.
    pub(super) fn for_streams(answer: AnswerStream, limits: Limits) -> [Self; 3] {
        [
            answer == AnswerStream::Stdout,
            false,
            answer == AnswerStream::Channel,
        ]
        .map(|is_answer| {
            let (head_room, limit) = match is_answer {
                true => (limits.output_bytes as usize, limits.output_bytes),
                false => (Self::DEBUG_HEAD_BYTES, Self::DEBUG_FLOOD_BYTES),
            };
            Self {
                head: Vec::new(),
                tail: Vec::new(),
                total: 0,
                head_room,
                limit,
            }
        })
    }

    pub(super) fn of_answer(bytes: &[u8], limits: Limits) -> Self {
        let [mut answer, ..] = Self::for_streams(AnswerStream::Stdout, limits);
        answer.push(bytes);
        answer
    }

    pub(super) fn push(&mut self, bytes: &[u8]) {
        self.total += bytes.len() as u64;
        let (head, tail) = bytes.split_at(bytes.len().min(self.head_room - self.head.len()));
        self.head.extend_from_slice(head);
        self.tail.extend_from_slice(tail);
        self.tail
            .drain(..self.tail.len().saturating_sub(Self::TAIL_BYTES));
    }

    pub(super) fn is_over_limit(&self) -> bool {
        self.total > self.limit
    }

    #[cfg(target_os = "linux")]
    pub(super) fn is_empty(&self) -> bool {
        self.total == 0
    }

    pub fn text(&self) -> String {
        text::decode_output(&self.bytes(), text::UTF_8)
    }

    /// A line of `…` stands for what was dropped.
    pub fn bytes(&self) -> Vec<u8> {
        let whole = (self.head.len() + self.tail.len()) as u64 == self.total;
        let gap = if whole { "" } else { "\n…\n" };
        [&self.head, gap.as_bytes(), &self.tail].concat()
    }
}
