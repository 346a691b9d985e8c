use std::time::Duration;

use serde::{Deserialize, Serialize};

/// What happened in one run.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Outcome {
    pub ending: Ending,
    pub cpu: Duration,
    pub peak_memory_bytes: u64,
    pub stdout: Captured,
    pub stderr: Captured,
    pub channel: Captured,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Ending {
    Exited(i32),
    Signalled(i32),
    /// The runner ended it. A run can also pass a limit and end by itself between two samples, so
    /// the measurements must be compared with the limits too.
    Stopped(Limit),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Limit {
    Cpu,
    Wall,
    Memory,
    Output,
    Processes,
}

/// The start and the end of a stream: all of it, unless it was longer than there was room for.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Captured {
    head: Vec<u8>,
    tail: Vec<u8>,
    total: u64,
}

impl Captured {
    const TAIL_BYTES: usize = 16 << 10;

    pub(super) fn push(&mut self, bytes: &[u8], head_room: usize) {
        self.total += bytes.len() as u64;
        let (head, tail) = bytes.split_at(bytes.len().min(head_room - self.head.len()));
        self.head.extend_from_slice(head);
        self.tail.extend_from_slice(tail);
        self.tail.drain(..self.tail.len().saturating_sub(Self::TAIL_BYTES));
    }

    pub(super) fn total(&self) -> u64 {
        self.total
    }

    /// A line of `…` stands for what was dropped.
    pub fn text(&self) -> String {
        let whole = (self.head.len() + self.tail.len()) as u64 == self.total;
        let gap = if whole { "" } else { "\n…\n" };
        String::from_utf8_lossy(&[&self.head, gap.as_bytes(), &self.tail].concat()).into_owned()
    }
}
