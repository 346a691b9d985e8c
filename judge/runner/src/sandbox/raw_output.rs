//! What comes out of one run: how it ended, what it used, and what it wrote.

use std::time::Duration;

use npuzzle_core::base::text;
use npuzzle_core::{Crash, Ending, InputWanted, Limit, Limits};
use serde::{Deserialize, Serialize};

use super::AnswerStream;

/// What happened in one run, in any language.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct RawOutput {
    pub ending: Ending,
    pub input_wanted: InputWanted,
    pub cpu: Duration,
    pub peak_memory_bytes: u64,
    pub pages_touched: u64,
    /// The path of its scratch folder, as the program saw it.
    pub scratch: String,
    pub stdout: Captured,
    pub stderr: Captured,
    pub channel: Captured,
    /// This is `None` if the input asked for no output file.
    pub file: Option<OutputFile>,
}

/// The output file or, if the program did not write it, the names that its working folder holds.
pub type OutputFile = Result<Captured, Vec<String>>;

impl RawOutput {
    /// Adds the output file. One that is too long counts as a passed limit, unless the run has
    /// passed another.
    pub(super) fn with_file(mut self, file: Option<OutputFile>) -> Self {
        let was_stopped = matches!(self.ending, Ending::Stopped(_));
        if !was_stopped
            && let Some(Ok(captured)) = &file
            && captured.is_over_limit()
        {
            self.ending = Ending::Stopped(Limit::Output);
        }
        self.file = file;
        self
    }
}

#[cfg(unix)]
pub(super) fn ending_of(status: std::process::ExitStatus) -> Ending {
    use std::os::unix::process::ExitStatusExt;
    // These numbers are the same on Linux and macOS.
    const SIGABRT: i32 = 6;
    const SIGFPE: i32 = 8;
    const SIGSEGV: i32 = 11;
    const SIGXFSZ: i32 = 25;
    match status.signal() {
        None => Ending::Exited(status.code().unwrap_or(-1)),
        Some(SIGABRT) => Ending::Crashed(Crash::Abort),
        Some(SIGFPE) => Ending::Crashed(Crash::Arithmetic),
        Some(SIGSEGV) => Ending::Crashed(Crash::BadAddress),
        Some(SIGXFSZ) => Ending::Stopped(Limit::Disk),
        Some(signal) => Ending::Crashed(Crash::Signal(signal)),
    }
}

/// Windows reports a crash as an exit status.
#[cfg(not(unix))]
pub(super) fn ending_of(status: std::process::ExitStatus) -> Ending {
    const ACCESS_VIOLATION: u32 = 0xC000_0005;
    const STACK_OVERFLOW: u32 = 0xC000_00FD;
    const DIVISION_BY_ZERO: u32 = 0xC000_0094;
    const FAIL_FAST: u32 = 0xC000_0409;
    match status.code().unwrap_or(-1) as u32 {
        ACCESS_VIOLATION | STACK_OVERFLOW => Ending::Crashed(Crash::BadAddress),
        DIVISION_BY_ZERO => Ending::Crashed(Crash::Arithmetic),
        FAIL_FAST => Ending::Crashed(Crash::Abort),
        code => Ending::Exited(code as i32),
    }
}

/// What a program has written to its three output streams.
pub(super) struct CapturedStreams {
    pub stdout: Captured,
    pub stderr: Captured,
    pub channel: Captured,
}

impl CapturedStreams {
    /// Makes them empty. Only the stream that carries the answer is held to the limit on output.
    pub fn new(answer: AnswerStream, limits: Limits) -> Self {
        let mut streams = Self {
            stdout: Captured::for_debug_output(),
            stderr: Captured::for_debug_output(),
            channel: Captured::for_debug_output(),
        };
        match answer {
            AnswerStream::Stdout => streams.stdout = Captured::for_answer(limits),
            AnswerStream::Channel => streams.channel = Captured::for_answer(limits),
            AnswerStream::File => {}
            AnswerStream::All => {
                streams.stdout = Captured::for_answer(limits);
                streams.stderr = Captured::for_answer(limits);
                streams.channel = Captured::for_answer(limits);
            }
        }
        streams
    }
}

/// The start and the end of a stream: all of it, unless it was longer than there was room for.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Captured {
    head: Vec<u8>,
    tail: Vec<u8>,
    /// How many bytes were written, with those that were dropped.
    total: u64,
    /// How many bytes `head` may hold.
    head_room: usize,
    /// A program that writes more bytes than this is stopped.
    limit: u64,
}

impl Captured {
    const TAIL_BYTES: usize = 16 << 10;
    const DEBUG_HEAD_BYTES: usize = 48 << 10;
    /// Debug output costs no marks, so only a flood that can be nothing else is stopped.
    const DEBUG_FLOOD_BYTES: u64 = 1 << 30;

    /// An answer is kept whole, up to the limit on output.
    pub(super) fn for_answer(limits: Limits) -> Self {
        Self::empty(limits.output_bytes as usize, limits.output_bytes)
    }

    fn for_debug_output() -> Self {
        Self::empty(Self::DEBUG_HEAD_BYTES, Self::DEBUG_FLOOD_BYTES)
    }

    fn empty(head_room: usize, limit: u64) -> Self {
        Self {
            head: Vec::new(),
            tail: Vec::new(),
            total: 0,
            head_room,
            limit,
        }
    }

    pub(super) fn push(&mut self, bytes: &[u8]) {
        self.total += bytes.len() as u64;
        let room_left = self.head_room - self.head.len();
        let (for_head, for_tail) = bytes.split_at(bytes.len().min(room_left));
        self.head.extend_from_slice(for_head);
        self.tail.extend_from_slice(for_tail);
        let excess = self.tail.len().saturating_sub(Self::TAIL_BYTES);
        self.tail.drain(..excess);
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

    /// Gives what was kept. A line of `…` stands for what was dropped.
    pub fn bytes(&self) -> Vec<u8> {
        let is_whole = (self.head.len() + self.tail.len()) as u64 == self.total;
        let gap = if is_whole { "" } else { "\n…\n" };
        [&self.head, gap.as_bytes(), &self.tail].concat()
    }
}
