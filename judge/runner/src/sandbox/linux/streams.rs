//! A case's input and outputs. Outputs are drained as they fill, so a full pipe never stalls it.

use std::io::{self, PipeReader, PipeWriter};
use std::mem::MaybeUninit;
use std::os::fd::{AsFd, BorrowedFd};
use std::sync::Arc;

use npuzzle_core::Limits;
use rustix::event::{PollFd, PollFlags};
use rustix::fs::{Mode, OFlags, fchmod, fcntl_setfl};
use rustix::io::Errno;

use super::keyboard::Keyboard;
use super::scratch::Scratch;
use crate::sandbox::raw_output::{Captured, CapturedStreams};
use crate::sandbox::{AnswerStream, Input};

/// This is a pipe's capacity, so one read can empty it.
const READ_BYTES: usize = 64 << 10;

/// The ends of the streams that the case gets.
pub struct CaseEnds<'a> {
    stdin: BorrowedFd<'a>,
    /// If the input is typed, this takes the place of `stdin`.
    typed_stdin: Option<PipeReader>,
    stdout: PipeWriter,
    stderr: PipeWriter,
    channel: PipeWriter,
}

impl CaseEnds<'_> {
    /// Makes the case read `input` from a keyboard, and not from its file.
    pub fn connect_a_keyboard(&mut self, input: &Input) -> io::Result<Arc<Keyboard>> {
        let (keyboard, stdin) = Keyboard::open(input)?;
        self.typed_stdin = Some(stdin);
        Ok(Arc::new(keyboard))
    }

    /// Gives the descriptors that become the case's 0, 1, 2 and 3.
    pub fn fds(&self) -> [BorrowedFd<'_>; 4] {
        [
            self.typed_stdin.as_ref().map_or(self.stdin, AsFd::as_fd),
            self.stdout.as_fd(),
            self.stderr.as_fd(),
            self.channel.as_fd(),
        ]
    }
}

/// The init's ends of a case's outputs.
pub struct Streams {
    stdout: Stream,
    stderr: Stream,
    channel: Stream,
}

struct Stream {
    /// This is `None` once the stream has ended.
    pipe: Option<PipeReader>,
    captured: Captured,
}

/// Makes the pipes for one case, and gives the init's ends and the case's.
pub fn open(
    limits: Limits,
    answer: AnswerStream,
    scratch: &Scratch,
) -> io::Result<(Streams, CaseEnds<'_>)> {
    let empty = CapturedStreams::new(answer, limits);
    let (stdout, to_stdout) = Stream::open(empty.stdout)?;
    let (stderr, to_stderr) = Stream::open(empty.stderr)?;
    let (channel, to_channel) = Stream::open(empty.channel)?;
    let streams = Streams {
        stdout,
        stderr,
        channel,
    };
    let ends = CaseEnds {
        stdin: scratch.stdin.as_fd(),
        typed_stdin: None,
        stdout: to_stdout,
        stderr: to_stderr,
        channel: to_channel,
    };
    Ok((streams, ends))
}

impl Streams {
    /// Gives a descriptor to poll for each stream that has not ended.
    pub fn poll_fds(&self) -> impl Iterator<Item = PollFd<'_>> {
        let pipes = self.all().filter_map(|stream| stream.pipe.as_ref());
        pipes.map(|pipe| PollFd::new(pipe, PollFlags::IN))
    }

    /// Reads once from each stream, without waiting. Says whether any of them had something.
    pub fn read_some(&mut self) -> io::Result<bool> {
        let mut has_read = false;
        for stream in [&mut self.stdout, &mut self.stderr, &mut self.channel] {
            has_read |= stream.read_some()?;
        }
        Ok(has_read)
    }

    /// Reads what is left in the pipes after the case has ended, up to the limit.
    pub fn read_the_rest(&mut self) -> io::Result<()> {
        while !self.is_over_limit() {
            if !self.read_some()? {
                break;
            }
        }
        Ok(())
    }

    pub fn is_over_limit(&self) -> bool {
        self.all().any(|stream| stream.captured.is_over_limit())
    }

    pub fn into_captured(self) -> CapturedStreams {
        CapturedStreams {
            stdout: self.stdout.captured,
            stderr: self.stderr.captured,
            channel: self.channel.captured,
        }
    }

    fn all(&self) -> impl Iterator<Item = &Stream> {
        [&self.stdout, &self.stderr, &self.channel].into_iter()
    }
}

impl Stream {
    fn open(captured: Captured) -> io::Result<(Self, PipeWriter)> {
        let (reader, writer) = io::pipe()?;
        fcntl_setfl(&reader, OFlags::NONBLOCK)?;
        // This lets a case that is another user open /dev/stdout.
        fchmod(&writer, Mode::from_raw_mode(0o622))?;
        let stream = Self {
            pipe: Some(reader),
            captured,
        };
        Ok((stream, writer))
    }

    fn read_some(&mut self) -> io::Result<bool> {
        let Some(pipe) = &self.pipe else {
            return Ok(false);
        };
        let mut buffer = [MaybeUninit::uninit(); READ_BYTES];
        let bytes = match rustix::io::read(pipe, &mut buffer) {
            Ok((bytes, _unfilled)) => bytes,
            Err(Errno::AGAIN) => return Ok(false),
            Err(error) => return Err(error.into()),
        };
        if bytes.is_empty() {
            self.pipe = None;
            return Ok(false);
        }
        self.captured.push(bytes);
        Ok(true)
    }
}
