//! The init's handle on a *fork server*: a warm process, inside the sandbox, that forks each case.
//! A case that the init starts by itself is called *cold*.
//!
//! The server has a packet socket as descriptor 4, on which it sends one byte when it is ready.
//! Then, for each case:
//!
//! 1. It gets one byte and the case's own arguments, each after a NUL. The message carries the
//!    case's descriptors 0 to 3.
//! 2. It forks a child that takes those, and waits for it.
//! 3. It sends four decimal numbers, with spaces between them: the child's wait status, its CPU
//!    microseconds, its peak KiB and the pages that it touched.
//!
//! It never runs a student's code itself, and the system call filter keeps cases from signalling
//! it.

use std::ffi::OsString;
use std::io::{self, IoSlice};
use std::mem::MaybeUninit;
use std::os::fd::{BorrowedFd, OwnedFd};
use std::time::Duration;

use npuzzle_core::{Ending, Limit, Limits};
use rustix::event::{PollFd, PollFlags, Timespec, poll};
use rustix::net::{
    self, AddressFamily, RecvFlags, SendAncillaryBuffer, SendAncillaryMessage, SendFlags,
    SocketFlags, SocketType,
};
use rustix::process::Pid;

use super::procfs;
use super::spawn::{ProcessRole, Spawner};
use super::streams::{self, CaseEnds};
use super::tree::{ProcessTree, Reaped};
use crate::sandbox::{AnswerStream, RawOutput};

const MAX_MESSAGE_BYTES: usize = 4096;
const LONGEST_START: Timespec = Timespec {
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
    _ended_on_drop: ProcessTree,
}

impl ForkServer {
    /// Starts a server. Gives `None` if it does not come up, or if it prints anything, since a cold
    /// case would have printed that too. `requests` is the pipe from the judge.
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
        // It gets the same kinds of streams as a case, since a runtime sets itself up according to
        // them.
        let (mut streams, ends) = streams::open(limits, AnswerStream::Stdout, spawner.scratch)?;
        let Ok(pid) = spawner.spawn(
            args,
            limits,
            ends,
            ProcessRole::ForkServer { socket: theirs },
        ) else {
            return Ok(None);
        };
        let tree = ProcessTree::of_child(pid);

        let is_ready = wait_until_ready(&socket, requests)?;
        streams.read_some()?;
        let has_printed = !streams.into_captured().stdout.is_empty();
        if !is_ready || has_printed {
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

    /// Widens `limits`, so that a forked case is stopped only where a cold one surely would be.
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

    /// Between cases a live server has nothing to say, so a readable socket means that it has
    /// ended.
    pub fn is_alive(&self) -> bool {
        let no_wait = Timespec::default();
        poll(&mut [self.poll_fd()], Some(&no_wait)) == Ok(0)
    }

    /// Asks the server to start a case with these streams and arguments.
    pub fn fork(&self, ends: CaseEnds, args: &[String]) -> io::Result<()> {
        let mut message = String::from("c");
        for arg in args {
            message.push('\0');
            message.push_str(arg);
        }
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

    /// Reads how the case has ended. Gives `None` if it is the server that has ended.
    pub fn report(&self) -> Option<Reaped> {
        let mut buffer = [0; 64];
        let (length, _) = net::recv(&self.socket, &mut buffer, RecvFlags::DONTWAIT).ok()?;
        let mut words = str::from_utf8(&buffer[..length]).ok()?.split(' ');
        let mut next_number = || words.next()?.parse::<u64>().ok();
        let status = next_number()?;
        let cpu_micros = next_number()?;
        let peak_kib = next_number()?;
        let pages_touched = next_number()?;
        Some(Reaped {
            status: status as i32,
            cpu: Duration::from_micros(cpu_micros),
            peak_memory_bytes: peak_kib * 1024,
            pages_touched,
        })
    }
}

/// Waits for a new server's first byte, and says whether it came. The wait also ends if the judge
/// goes.
fn wait_until_ready(socket: &OwnedFd, requests: BorrowedFd) -> io::Result<bool> {
    let mut either = [
        PollFd::new(socket, PollFlags::IN),
        PollFd::new(&requests, PollFlags::IN),
    ];
    poll(&mut either, Some(&LONGEST_START))?;
    // This gives the bytes that were read, and the length of the whole packet.
    let received = net::recv(socket, &mut [0; 1], RecvFlags::DONTWAIT);
    Ok(received == Ok((1, 1)))
}
