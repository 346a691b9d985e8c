//! A case's input and outputs. Outputs are drained as they fill, so a full pipe never stalls it.

use std::io::{
    PipeReader, PipeWriter, {self},
};
use std::mem::MaybeUninit;
use std::os::fd::{AsFd, BorrowedFd};

use npuzzle_core::Limits;
use rustix::event::{PollFd, PollFlags};
use rustix::fs::{Mode, OFlags, fchmod, fcntl_setfl};
use rustix::io::Errno;

use super::scratch::Scratch;
use crate::sandbox::AnswerStream;
use crate::sandbox::raw_output::Captured;

/// A pipe's capacity.
const READ_BYTES: usize = 64 << 10;

pub struct CaseEnds<'a> {
    stdin: BorrowedFd<'a>,
    stdout: PipeWriter,
    stderr: PipeWriter,
    channel: PipeWriter,
}

impl CaseEnds<'_> {
    /// In the order of their numbers in the case.
    pub fn fds(&self) -> [BorrowedFd<'_>; 4] {
        [
            self.stdin,
            self.stdout.as_fd(),
            self.stderr.as_fd(),
            self.channel.as_fd(),
        ]
    }
}

/// Stdout, stderr and the channel.
pub struct Streams([Stream; 3]);

struct Stream {
    /// `None` once it has ended.
    pipe: Option<PipeReader>,
    captured: Captured,
}

pub fn open(
    limits: Limits,
    answer: AnswerStream,
    scratch: &Scratch,
) -> io::Result<(Streams, CaseEnds<'_>)> {
    let stdin = scratch.stdin.as_fd();
    let [stdout, stderr, channel] = Captured::for_streams(answer, limits).map(Stream::open);
    let ((from_stdout, stdout), (from_stderr, stderr), (from_channel, channel)) =
        (stdout?, stderr?, channel?);
    let streams = Streams([from_stdout, from_stderr, from_channel]);
    Ok((
        streams,
        CaseEnds {
            stdin,
            stdout,
            stderr,
            channel,
        },
    ))
}

impl Streams {
    pub fn poll_fds(&self) -> impl Iterator<Item = PollFd<'_>> {
        let pipes = self.0.iter().filter_map(|stream| stream.pipe.as_ref());
        pipes.map(|pipe| PollFd::new(pipe, PollFlags::IN))
    }

    /// Reads once from each stream, without waiting. False if none had anything.
    pub fn read_some(&mut self) -> io::Result<bool> {
        self.0
            .iter_mut()
            .try_fold(false, |any, stream| Ok(stream.read_some()? || any))
    }

    pub fn over_limit(&self) -> bool {
        self.0.iter().any(|stream| stream.captured.is_over_limit())
    }

    pub fn into_captured(self) -> [Captured; 3] {
        self.0.map(|stream| stream.captured)
    }
}

impl Stream {
    fn open(captured: Captured) -> io::Result<(Self, PipeWriter)> {
        let (reader, writer) = io::pipe()?;
        fcntl_setfl(&reader, OFlags::NONBLOCK)?;
        // So that a case that is another user can open /dev/stdout.
        fchmod(&writer, Mode::from_raw_mode(0o622))?;
        Ok((
            Self {
                pipe: Some(reader),
                captured,
            },
            writer,
        ))
    }

    fn read_some(&mut self) -> io::Result<bool> {
        let Some(pipe) = &self.pipe else {
            return Ok(false);
        };
        let mut buffer = [MaybeUninit::uninit(); READ_BYTES];
        match rustix::io::read(pipe, &mut buffer) {
            Ok(([], _)) => self.pipe = None,
            Ok((bytes, _)) => {
                self.captured.push(bytes);
                return Ok(true);
            }
            Err(Errno::AGAIN) => {}
            Err(error) => return Err(error.into()),
        }
        Ok(false)
    }
}
