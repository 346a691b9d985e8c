//! A warm process, inside the sandbox, that forks each case.
//!
//! It has a packet socket as descriptor 4, and sends one byte when it is ready. For each case it
//! gets one byte and the case's own arguments, each after a NUL, with descriptors 0 to 3, forks a child that takes those, waits for it, and sends
//! its wait status, CPU microseconds and peak KiB as decimal text. It never runs student code
//! itself, and the system call filter keeps cases from signalling it.

use std::ffi::OsString;
use std::io::{self, IoSlice};
use std::mem::MaybeUninit;
use std::os::fd::{BorrowedFd, OwnedFd};
use std::time::Duration;

use npuzzle_core::Limits;
use rustix::event::{PollFd, PollFlags, Timespec, poll};
use rustix::net::{
    self, AddressFamily, RecvFlags, SendAncillaryBuffer, SendAncillaryMessage, SendFlags,
    SocketFlags, SocketType,
};
use rustix::process::Pid;

use super::spawn::Spawner;
use super::streams::{self, CaseEnds};
use super::tree::{Reaped, Tree};
use crate::sandbox::AnswerStream;

const MAX_MESSAGE_BYTES: usize = 4096;
const START_TIME: Timespec = Timespec { tv_sec: 30, tv_nsec: 0 };

pub struct ForkServer {
    pid: Pid,
    socket: OwnedFd,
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
        let Ok(pid) = spawner.spawn(args, limits, ends, Some(theirs)) else { return Ok(None) };
        let server = Self { pid, socket, _ended_on_drop: Tree::of_child(pid) };

        poll(&mut [server.poll_fd(), PollFd::new(&requests, PollFlags::IN)], Some(&START_TIME))?;
        let is_ready = net::recv(&server.socket, &mut [0; 1], RecvFlags::DONTWAIT) == Ok((1, 1));
        streams.read_some()?;
        let [stdout, ..] = streams.into_captured();
        Ok((is_ready && stdout.text().is_empty()).then_some(server))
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
        let message = args.iter().fold("c".to_owned(), |message, arg| message + "\0" + arg);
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
        Some(Reaped { status, cpu, peak_memory_bytes: next()? * 1024, pages_touched: next()? })
    }
}
