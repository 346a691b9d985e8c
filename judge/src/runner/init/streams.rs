//! A case's input and outputs. Outputs are drained as they fill, so a full pipe never stalls it.

use std::fs::File;
use std::io::{self, PipeReader, PipeWriter, Read, Seek, Write};

use rustix::event::{PollFd, PollFlags};
use rustix::fs::{MemfdFlags, OFlags, fcntl_setfl, memfd_create};

use crate::runner::AnswerStream;
use crate::runner::outcome::Captured;
use crate::runner::protocol::Request;

/// Debug output costs no marks, so only a flood that can be nothing else is stopped.
const DEBUG_FLOOD_BYTES: u64 = 1 << 30;
const DEBUG_HEAD_BYTES: usize = 48 << 10;
/// A pipe's capacity, unless the case enlarges it.
const READ_BYTES: usize = 64 << 10;

pub struct CaseEnds {
    pub stdin: File,
    pub stdout: PipeWriter,
    pub stderr: PipeWriter,
    pub channel: PipeWriter,
}

/// Stdout, stderr and the channel.
pub struct Streams([Stream; 3]);

struct Stream {
    /// `None` once it has ended.
    pipe: Option<PipeReader>,
    captured: Captured,
    head_room: usize,
    limit: u64,
}

pub fn open(request: &Request, answer: AnswerStream) -> io::Result<(Streams, CaseEnds)> {
    // A file, like a shell's `<`: nothing has to feed it, and a program may leave it unread.
    let mut stdin = File::from(memfd_create("input", MemfdFlags::CLOEXEC)?);
    stdin.write_all(&request.input)?;
    stdin.rewind()?;

    let limit_if = |stream| (answer == stream).then_some(request.limits.output_bytes);
    let (from_stdout, stdout) = Stream::open(limit_if(AnswerStream::Stdout))?;
    let (from_stderr, stderr) = Stream::open(None)?;
    let (from_channel, channel) = Stream::open(limit_if(AnswerStream::Channel))?;
    let streams = Streams([from_stdout, from_stderr, from_channel]);
    Ok((streams, CaseEnds { stdin, stdout, stderr, channel }))
}

impl Streams {
    pub fn poll_fds(&self) -> impl Iterator<Item = PollFd<'_>> {
        let pipes = self.0.iter().filter_map(|stream| stream.pipe.as_ref());
        pipes.map(|pipe| PollFd::new(pipe, PollFlags::IN))
    }

    /// Reads once from each stream, without waiting. False if none had anything.
    pub fn read_some(&mut self) -> io::Result<bool> {
        let mut buffer = [0; READ_BYTES];
        self.0.iter_mut().try_fold(false, |any, stream| Ok(stream.read_some(&mut buffer)? || any))
    }

    pub fn over_limit(&self) -> bool {
        self.0.iter().any(|stream| stream.captured.total() > stream.limit)
    }

    pub fn into_captured(self) -> [Captured; 3] {
        self.0.map(|stream| stream.captured)
    }
}

impl Stream {
    fn open(answer_limit: Option<u64>) -> io::Result<(Self, PipeWriter)> {
        let (reader, writer) = io::pipe()?;
        fcntl_setfl(&reader, OFlags::NONBLOCK)?;
        let stream = Self {
            pipe: Some(reader),
            captured: Captured::default(),
            head_room: answer_limit.map_or(DEBUG_HEAD_BYTES, |limit| limit as usize),
            limit: answer_limit.unwrap_or(DEBUG_FLOOD_BYTES),
        };
        Ok((stream, writer))
    }

    fn read_some(&mut self, buffer: &mut [u8]) -> io::Result<bool> {
        let Some(pipe) = &mut self.pipe else { return Ok(false) };
        match pipe.read(buffer) {
            Ok(0) => self.pipe = None,
            Ok(count) => {
                self.captured.push(&buffer[..count], self.head_room);
                return Ok(true);
            }
            Err(error) if error.kind() == io::ErrorKind::WouldBlock => {}
            Err(error) => return Err(error),
        }
        Ok(false)
    }
}
