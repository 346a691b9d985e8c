//! Types a case's input, a line each time that the case waits for one.
//!
//! Standard input is a pipe, and the kernel holds each read of it. A read that would find the pipe
//! empty is a wait, so no clock is needed to tell a wait from a slow search.

use std::collections::VecDeque;
use std::io::{self, PipeReader, PipeWriter, Write};
use std::sync::Mutex;

use npuzzle_core::Delivery;
use rustix::event::{EventfdFlags, PollFd, PollFlags, Timespec, eventfd, poll};
use rustix::fd::OwnedFd;
use rustix::io::ioctl_fionread;

use crate::sandbox::Input;

/// An empty pipe always takes this much without blocking. A longer line is typed in pieces.
const LONGEST_PIECE: usize = 4096;

/// The thread that answers held calls types on it, and the main thread listens for its bell.
pub struct Keyboard {
    typing: Mutex<Typing>,
    /// This becomes readable when the case has read its input with nothing left to type.
    bell: OwnedFd,
}

struct Typing {
    /// This is `None` once the input has been ended.
    pipe: Option<PipeWriter>,
    lines: VecDeque<Vec<u8>>,
    delivery: Delivery,
}

impl Keyboard {
    /// Gives the keyboard, and the end that is to be the case's standard input.
    pub fn open(input: &Input) -> io::Result<(Self, PipeReader)> {
        let (stdin, pipe) = io::pipe()?;
        let lines = input.stdin.split_inclusive(|&byte| byte == b'\n');
        let pieces = lines.flat_map(|line| line.chunks(LONGEST_PIECE));
        let typing = Typing {
            pipe: Some(pipe),
            lines: pieces.map(Vec::from).collect(),
            delivery: input.delivery,
        };
        let keyboard = Self {
            typing: Mutex::new(typing),
            bell: eventfd(0, EventfdFlags::CLOEXEC | EventfdFlags::NONBLOCK)?,
        };
        Ok((keyboard, stdin))
    }

    /// Must be called while a read of descriptor 0 is held.
    pub fn before_a_read(&self) {
        let mut typing = self.typing.lock().unwrap();
        let typing = &mut *typing;
        let Some(pipe) = &mut typing.pipe else {
            return;
        };
        let has_unread_input = ioctl_fionread(&*pipe).is_ok_and(|bytes| bytes > 0);
        if has_unread_input {
            return;
        }
        if let Some(line) = typing.lines.pop_front() {
            // This fails only if the case has closed its end.
            let _ = pipe.write_all(&line);
        } else if typing.delivery == Delivery::TypedThenEnded {
            typing.pipe = None;
        } else {
            let _ = rustix::io::write(&self.bell, &1_u64.to_ne_bytes());
        }
    }

    pub fn poll_fd(&self) -> PollFd<'_> {
        PollFd::new(&self.bell, PollFlags::IN)
    }

    /// Whether the case waits for more than there is. The init must have closed its own copy of the
    /// case's end.
    pub fn is_waited_for(&self) -> bool {
        let has_rung = rustix::io::read(&self.bell, &mut [0; 8]).is_ok();
        has_rung && self.is_connected()
    }

    /// After `freopen`, descriptor 0 is a file, and a read of that is no wait.
    fn is_connected(&self) -> bool {
        let typing = self.typing.lock().unwrap();
        let Some(pipe) = &typing.pipe else {
            return false;
        };
        let mut fds = [PollFd::new(pipe, PollFlags::OUT)];
        let _ = poll(&mut fds, Some(&Timespec::default()));
        !fds[0].revents().contains(PollFlags::ERR)
    }
}
