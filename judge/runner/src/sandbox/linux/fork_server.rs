//! A warm process, inside the sandbox, that forks each case.
//!
//! It has a packet socket as descriptor 4, and sends one byte when it is ready. For each case it
//! gets one byte and the case's own arguments, each after a NUL, with descriptors 0 to 3, forks a child that takes those, waits for it, and sends
//! its wait status, CPU microseconds and peak KiB as decimal text. It never runs student code
//! itself, and the system call filter keeps cases from signalling it.

use std::ffi::OsString;
use std::io::{
    IoSlice, {self},
};
use std::mem::MaybeUninit;
use std::os::fd::{BorrowedFd, OwnedFd};
use std::time::Duration;

use npuzzle_core::{Ending, Limit, Limits};
use rustix::event::{PollFd, PollFlags, Timespec, poll};
use rustix::net::{
    AddressFamily, RecvFlags, SendAncillaryBuffer, SendAncillaryMessage, SendFlags, SocketFlags,
    SocketType, {self},
};
use rustix::process::Pid;

use super::procfs;
use super::spawn::Spawner;
use super::streams::{
    CaseEnds, {self},
};
use super::tree::{Reaped, Tree};
use crate::sandbox::{AnswerStream, RawOutput};

const MAX_MESSAGE_BYTES: usize = 4096;
const START_TIME: Timespec = Timespec {
    tv_sec: 30,
    tv_nsec: 0,
};

/// The kernel counts CPU time in steps of this length.
const CLOCK_TICK: Duration = Duration::from_millis(10);

pub struct ForkServer {
    pid: Pid,
    socket: OwnedFd,
    /// A cold case also pays for the start that the server has made once. These bound how far its
    /// time and its memory can lie from those of a forked case.
    time_margin: Duration,
    memory_margin_bytes: u64,
    _ended_on_drop: Tree,
}

impl ForkServer {
    /// `None` if it does not come up, or prints anything that a cold case would have printed too.
    pub fn start(
        spawner: &Spawner,
        args: &[OsString],
        limits: Limits,
        requests: BorrowedFd,
    ) -> io::Result<Option<Self>> {
        let (socket, theirs) = net::socketpair(
            AddressFamily::UNIX,
            SocketType::SEQPACKET,
            SocketFlags::CLOEXEC,
            None,
        )?;
        // Streams of the kinds that cases get, since a runtime sets itself up according to them.
        let (mut streams, ends) = streams::open(limits, AnswerStream::Stdout, spawner.scratch)?;
        let Ok(pid) = spawner.spawn(args, limits, ends, Some(theirs)) else {
            return Ok(None);
        };
        let tree = Tree::of_child(pid);

        let mut either = [
            PollFd::new(&socket, PollFlags::IN),
            PollFd::new(&requests, PollFlags::IN),
        ];
        poll(&mut either, Some(&START_TIME))?;
        let is_ready = net::recv(&socket, &mut [0; 1], RecvFlags::DONTWAIT) == Ok((1, 1));
        streams.read_some()?;
        let [stdout, ..] = streams.into_captured();
        if !is_ready || !stdout.is_empty() {
            return Ok(None);
        }
        let Some(start) = procfs::stat(pid) else {
            return Ok(None);
        };
        let time_margin = 2 * (start.own_cpu + start.childrens_cpu + CLOCK_TICK);
        let memory_margin_bytes = start.resident_bytes;
        // Under such limits no run could be vouched for.
        if time_margin >= limits.cpu || 2 * memory_margin_bytes >= limits.memory_bytes {
            return Ok(None);
        }
        Ok(Some(Self {
            pid,
            socket,
            time_margin,
            memory_margin_bytes,
            _ended_on_drop: tree,
        }))
    }

    /// A forked case is stopped only where a cold one surely would be.
    pub fn limits_to_stop_at(&self, limits: Limits) -> Limits {
        Limits {
            memory_bytes: limits.memory_bytes + self.memory_margin_bytes,
            ..limits
        }
    }

    /// Whether a cold start would have been on the same side of every limit. It does not depend on
    /// the answer, so a case that is run again gains nothing by having been wrong.
    pub fn vouches_for(&self, run: &RawOutput, elapsed: Duration, limits: Limits) -> bool {
        if run.peak_memory_bytes.abs_diff(limits.memory_bytes) <= self.memory_margin_bytes {
            return false;
        }
        if matches!(run.ending, Ending::Stopped(Limit::Cpu | Limit::Wall)) {
            return true;
        }
        run.cpu + self.time_margin <= limits.cpu && elapsed + self.time_margin <= limits.wall()
    }

    pub fn pid(&self) -> Pid {
        self.pid
    }

    pub fn poll_fd(&self) -> PollFd<'_> {
        PollFd::new(&self.socket, PollFlags::IN)
    }

    /// Between cases a live server has nothing to say.
    pub fn is_alive(&self) -> bool {
        poll(&mut [self.poll_fd()], Some(&Timespec::default())) == Ok(0)
    }

    pub fn fork(&self, ends: CaseEnds, args: &[String]) -> io::Result<()> {
        let message = args
            .iter()
            .fold("c".to_owned(), |message, arg| message + "\0" + arg);
        if message.len() > MAX_MESSAGE_BYTES {
            return Err(io::ErrorKind::ArgumentListTooLong.into());
        }
        let fds = ends.fds();
        let mut space = [MaybeUninit::uninit(); rustix::cmsg_space!(ScmRights(4))];
        let mut rights = SendAncillaryBuffer::new(&mut space);
        rights.push(SendAncillaryMessage::ScmRights(&fds));
        net::sendmsg(
            &self.socket,
            &[IoSlice::new(message.as_bytes())],
            &mut rights,
            SendFlags::NOSIGNAL,
        )?;
        Ok(())
    }

    /// How the case ended, or `None` if it is the server that has.
    pub fn report(&self) -> Option<Reaped> {
        let mut buffer = [0; 64];
        let (length, _) = net::recv(&self.socket, &mut buffer, RecvFlags::DONTWAIT).ok()?;
        let mut numbers = str::from_utf8(&buffer[..length]).ok()?.split(' ');
        let mut next = || numbers.next()?.parse::<u64>().ok();
        let (status, cpu) = (next()? as i32, Duration::from_micros(next()?));
        Some(Reaped {
            status,
            cpu,
            peak_memory_bytes: next()? * 1024,
            pages_touched: next()?,
        })
    }
}
