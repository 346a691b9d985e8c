//! Makes the limits on processes and files a matter of fact. A sample can miss a short peak, but a
//! peak ends only when the case waits for a child or removes a file. So the kernel holds the case at
//! each such call, and at each new thread, until a thread of the init has counted. Under Landlock
//! the same thread lets a signal through only if it stays within the case.

use std::os::fd::{AsRawFd, OwnedFd};
use std::sync::{Arc, Mutex, mpsc};
use std::time::{Duration, Instant};
use std::{io, mem, thread};

use npuzzle_core::Limit;
use npuzzle_core::base::limits::{MAX_PROCESSES, MAX_THREADS};
use rustix::process::{Pid, getpid};

use super::confine::{
    Held, {self},
};
use super::scratch::Gauge;
use super::{procfs, tree};
use crate::sandbox::Isolation;

/// No case makes files faster than this, so a folder with room to spare need not be counted yet.
const FILE_TIME: Duration = Duration::from_micros(1);
const BYTES_IN_THAT_TIME: u64 = 16 << 10;
/// Removals this close together clear a folder, whose peak was before the first.
const IN_A_ROW: Duration = Duration::from_micros(500);

/// Where the kernel cannot hold calls it sees nothing, and samples decide.
#[derive(Default)]
pub struct PeakCounter(Arc<Mutex<Option<Case>>>);

struct Case {
    gauge: Gauge,
    server: Option<Pid>,
    most_threads: usize,
    could_be_full_at: Instant,
    passed: Option<Limit>,
}

impl PeakCounter {
    /// From then on the init's own calls are held too, and let go at once.
    pub fn post(isolation: Isolation) -> io::Result<Self> {
        let (counter, (give, take)) = (Self::default(), mpsc::channel::<OwnedFd>());
        let case = counter.0.clone();
        let serve = move || take.recv().map(|listener| serve(&listener, &case));
        // First, since a thread that is started later would be held by its own calls.
        let listener = thread::Builder::new()
            .spawn(serve)
            .and_then(|_| confine::hold_calls(isolation));
        match listener {
            Ok(listener) => _ = give.send(listener),
            Err(error) if confine::needs_signals_held(isolation) => {
                return Err(io::Error::other(format!(
                    "seccomp cannot hold signals: {error}"
                )));
            }
            Err(_) => {}
        }
        Ok(counter)
    }

    /// Before the case starts.
    pub fn begin(&self, gauge: Gauge, server: Option<Pid>) {
        let case = Case {
            gauge,
            server,
            most_threads: 1,
            could_be_full_at: Instant::now(),
            passed: None,
        };
        *self.0.lock().unwrap() = Some(case);
    }

    pub fn limit_passed(&self) -> Option<Limit> {
        self.0.lock().unwrap().as_ref()?.passed
    }

    pub fn end(&self) -> Option<Limit> {
        self.0.lock().unwrap().take()?.passed
    }
}

fn serve(listener: &OwnedFd, case: &Mutex<Option<Case>>) {
    let init = getpid();
    loop {
        // SAFETY: it is plain integers, and the kernel wants them zero.
        let mut call: libc::seccomp_notif = unsafe { mem::zeroed() };
        // SAFETY: the request writes one such struct.
        if unsafe {
            libc::ioctl(
                listener.as_raw_fd(),
                libc::SECCOMP_IOCTL_NOTIF_RECV,
                &mut call,
            )
        } < 0
        {
            // The caller was killed meanwhile. After any other error no held call could go on.
            match io::Error::last_os_error().raw_os_error() {
                Some(libc::ENOENT | libc::EINTR) => continue,
                _ => std::process::exit(1),
            }
        }
        let caller = Pid::from_raw(call.pid as i32);
        let held = Held::of(call.data.nr.into());
        if caller != Some(init)
            && let Some(case) = case
                .lock()
                .unwrap()
                .as_mut()
                .filter(|case| caller != case.server)
        {
            case.passed = case.passed.or_else(|| case.count(held));
        }
        let mut reply = libc::seccomp_notif_resp {
            id: call.id,
            val: 0,
            error: 0,
            flags: 0,
        };
        let target = call.data.args[0] as i32;
        if held == Held::Signal && caller != Some(init) && !is_in_the_same_case(caller, target) {
            // As with namespaces, where no other process can be seen.
            reply.error = -libc::ESRCH;
        } else {
            reply.flags = libc::SECCOMP_USER_NOTIF_FLAG_CONTINUE as u32;
        }
        // SAFETY: the request reads one such struct. It fails only if the caller has gone.
        unsafe { libc::ioctl(listener.as_raw_fd(), libc::SECCOMP_IOCTL_NOTIF_SEND, &reply) };
    }
}

/// A case has a session to itself, and cannot leave it. A negative `target` names a process group.
fn is_in_the_same_case(caller: Option<Pid>, target: i32) -> bool {
    let Some(caller) = caller else { return false };
    let Some(target) = target.checked_abs().and_then(Pid::from_raw) else {
        return false;
    };
    let own = session_of(caller);
    own.is_some() && own == session_of(target)
}

/// `None` if the process has gone, or if its session has no number here. That is so in a container,
/// for a session that began outside it. rustix takes the 0 that the kernel then gives for impossible.
fn session_of(process: Pid) -> Option<i32> {
    // SAFETY: the call reads and writes no memory.
    let session = unsafe { libc::getsid(process.as_raw_pid()) };
    (session > 0).then_some(session)
}

impl Case {
    fn count(&mut self, call: Held) -> Option<Limit> {
        let server = self.server;
        let processes = || tree::processes_beside(server);
        match call {
            Held::Wait => (processes().len() > MAX_PROCESSES).then_some(Limit::Processes),
            Held::NewThread => {
                // Counting takes long where there are many, so it waits until there may be too many.
                if self.most_threads >= MAX_THREADS {
                    self.most_threads = processes()
                        .into_iter()
                        .filter_map(procfs::stat)
                        .map(|stat| stat.threads)
                        .sum();
                }
                self.most_threads += 1;
                (self.most_threads > MAX_THREADS).then_some(Limit::Processes)
            }
            Held::Signal => None,
            Held::Removal => {
                if Instant::now() >= self.could_be_full_at {
                    let Some(room) = self.gauge.room_left(&processes()) else {
                        return Some(Limit::Disk);
                    };
                    let steps = room.files.min(room.bytes / BYTES_IN_THAT_TIME);
                    self.could_be_full_at = Instant::now() + FILE_TIME * steps as u32;
                }
                self.could_be_full_at = self.could_be_full_at.max(Instant::now() + IN_A_ROW);
                None
            }
        }
    }
}
