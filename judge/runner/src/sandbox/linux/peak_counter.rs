//! Enforces the limits on processes and files exactly, where samples could miss a short peak.
//!
//! A peak ends only when the case waits for a child or removes a file. So the kernel holds the case
//! at each such call, and at each new thread, until a thread of the init has counted. Under
//! Landlock the same thread lets a signal through only if it stays within the case. It also
//! tells the keyboard, if there is one, of each read of standard input.

use std::os::fd::{AsRawFd, OwnedFd};
use std::sync::{Arc, Mutex, mpsc};
use std::time::{Duration, Instant};
use std::{io, mem, thread};

use npuzzle_core::Limit;
use npuzzle_core::base::limits::{MAX_PROCESSES, MAX_THREADS};
use rustix::process::{Pid, getpid};

use super::confine::{self, HeldCall};
use super::keyboard::Keyboard;
use super::scratch::DiskQuota;
use super::{procfs, tree};
use crate::sandbox::Launch;

/// No case makes a file, or writes [`BYTES_IN_THAT_TIME`], faster than this. So a folder with room
/// to spare need not be counted again for a while.
const FILE_TIME: Duration = Duration::from_micros(1);
const BYTES_IN_THAT_TIME: u64 = 16 << 10;
/// Removals this close together are clearing a folder, whose peak was before the first of them.
const IN_A_ROW: Duration = Duration::from_micros(500);

/// The main thread's handle on the counting thread. Where the kernel cannot hold calls, the counter
/// sees nothing, and samples decide.
#[derive(Default)]
pub struct PeakCounter {
    /// This is `None` between cases.
    case: Arc<Mutex<Option<CaseCounts>>>,
    holds_calls: bool,
}

/// What the counter knows of the case that is running.
struct CaseCounts {
    quota: DiskQuota,
    server: Option<Pid>,
    keyboard: Option<Arc<Keyboard>>,
    /// The case has no more threads than this. Those that have ended since the last count are in
    /// it.
    most_threads: usize,
    /// Before this time, a removal does not lead to a count of the files.
    could_be_full_at: Instant,
    passed: Option<Limit>,
}

impl PeakCounter {
    /// Starts the counting thread. From then on the init's own calls are held too, and let go at
    /// once.
    pub fn start(launch: &Launch) -> io::Result<Self> {
        let mut counter = Self::default();
        // Without the thread, the limits are left to samples. Only the guard on signals is
        // essential.
        if let Err(error) = counter.start_holding_calls(launch)
            && confine::needs_signals_held(launch.isolation)
        {
            let cause = format!("seccomp cannot hold signals: {error}");
            return Err(io::Error::other(cause));
        }
        Ok(counter)
    }

    fn start_holding_calls(&mut self, launch: &Launch) -> io::Result<()> {
        let (sender, receiver) = mpsc::channel::<OwnedFd>();
        let case = Arc::clone(&self.case);
        // The thread starts before the filter is installed, or it would be held by its own calls.
        thread::Builder::new().spawn(move || {
            if let Ok(listener) = receiver.recv() {
                serve(&listener, &case);
            }
        })?;
        let listener = confine::hold_calls(launch)?;
        let _ = sender.send(listener);
        self.holds_calls = true;
        Ok(())
    }

    pub fn holds_calls(&self) -> bool {
        self.holds_calls
    }

    /// Begins to count for a new case. This must be called before the case starts.
    pub fn begin(&self, quota: DiskQuota, server: Option<Pid>, keyboard: Option<Arc<Keyboard>>) {
        let counts = CaseCounts {
            quota,
            server,
            keyboard,
            most_threads: 1,
            could_be_full_at: Instant::now(),
            passed: None,
        };
        *self.case.lock().unwrap() = Some(counts);
    }

    /// Gives the first limit that the case has passed so far.
    pub fn limit_passed(&self) -> Option<Limit> {
        self.case.lock().unwrap().as_ref()?.passed
    }

    /// Stops counting, and gives the first limit that the case passed.
    pub fn end(&self) -> Option<Limit> {
        self.case.lock().unwrap().take()?.passed
    }
}

/// Answers held calls for as long as the init lives.
fn serve(listener: &OwnedFd, case: &Mutex<Option<CaseCounts>>) {
    let init = getpid();
    loop {
        let call = next_call(listener);
        let caller = Pid::from_raw(call.pid as i32);
        if caller == Some(init) {
            answer(listener, &call, Reply::GoOn);
            continue;
        }
        let held = HeldCall::of(call.data.nr.into());
        if let Some(counts) = case.lock().unwrap().as_mut() {
            counts.note(caller, held);
            if held == HeldCall::ReadOfStdin
                && let Some(keyboard) = &counts.keyboard
            {
                keyboard.before_a_read();
            }
        }
        let target = call.data.args[0] as i32;
        if held == HeldCall::Signal && !is_in_the_same_case(caller, target) {
            answer(listener, &call, Reply::NoSuchProcess);
        } else {
            answer(listener, &call, Reply::GoOn);
        }
    }
}

/// Waits until the kernel holds a call.
fn next_call(listener: &OwnedFd) -> libc::seccomp_notif {
    let fd = listener.as_raw_fd();
    loop {
        // SAFETY: it is plain integers, and the kernel wants them zero.
        let mut call: libc::seccomp_notif = unsafe { mem::zeroed() };
        // SAFETY: the request writes one such struct.
        let result = unsafe { libc::ioctl(fd, libc::SECCOMP_IOCTL_NOTIF_RECV, &mut call) };
        if result >= 0 {
            return call;
        }
        match io::Error::last_os_error().raw_os_error() {
            // The caller was killed meanwhile, or the wait was interrupted.
            Some(libc::ENOENT | libc::EINTR) => {}
            // After any other error no held call could go on.
            _ => std::process::exit(1),
        }
    }
}

/// What becomes of a held call.
enum Reply {
    GoOn,
    /// The call fails as it would with namespaces, where no other process can be seen.
    NoSuchProcess,
}

fn answer(listener: &OwnedFd, call: &libc::seccomp_notif, reply: Reply) {
    let mut response = libc::seccomp_notif_resp {
        id: call.id,
        val: 0,
        error: 0,
        flags: 0,
    };
    match reply {
        Reply::GoOn => response.flags = libc::SECCOMP_USER_NOTIF_FLAG_CONTINUE as u32,
        Reply::NoSuchProcess => response.error = -libc::ESRCH,
    }
    let fd = listener.as_raw_fd();
    // SAFETY: the request reads one such struct. It fails only if the caller has gone.
    unsafe { libc::ioctl(fd, libc::SECCOMP_IOCTL_NOTIF_SEND, &response) };
}

/// A case has a session to itself, and cannot leave it. A negative `target` names a process group.
fn is_in_the_same_case(caller: Option<Pid>, target: i32) -> bool {
    let Some(caller) = caller else {
        return false;
    };
    let Some(target) = target.checked_abs().and_then(Pid::from_raw) else {
        return false;
    };
    let own = session_of(caller);
    own.is_some() && own == session_of(target)
}

/// Gives `None` if the process has gone, or if its session has no number here. That is so in a
/// container, for a session that began outside it. The kernel then gives 0, which rustix takes for
/// impossible, so this calls libc.
fn session_of(process: Pid) -> Option<i32> {
    // SAFETY: the call reads and writes no memory.
    let session = unsafe { libc::getsid(process.as_raw_pid()) };
    if session > 0 { Some(session) } else { None }
}

impl CaseCounts {
    /// Counts whatever `call` is about to change, and remembers the first limit that is passed.
    fn note(&mut self, caller: Option<Pid>, call: HeldCall) {
        if caller == self.server || self.passed.is_some() {
            return;
        }
        self.passed = match call {
            HeldCall::Wait => self.count_processes(),
            HeldCall::NewThread => self.count_new_thread(),
            HeldCall::Removal => self.count_files(),
            HeldCall::Signal | HeldCall::ReadOfStdin => None,
        };
    }

    fn count_processes(&self) -> Option<Limit> {
        if self.processes().len() > MAX_PROCESSES {
            return Some(Limit::Processes);
        }
        None
    }

    fn count_new_thread(&mut self) -> Option<Limit> {
        // Counting takes long where there are many, so it waits until there may be too many.
        if self.most_threads >= MAX_THREADS {
            let stats = self.processes().into_iter().filter_map(procfs::stat);
            self.most_threads = stats.map(|stat| stat.threads).sum();
        }
        self.most_threads += 1;
        if self.most_threads > MAX_THREADS {
            return Some(Limit::Processes);
        }
        None
    }

    fn count_files(&mut self) -> Option<Limit> {
        if Instant::now() >= self.could_be_full_at {
            let Some(room) = self.quota.room_left(&self.processes()) else {
                return Some(Limit::Disk);
            };
            let steps_to_fill = room.files.min(room.bytes / BYTES_IN_THAT_TIME);
            self.could_be_full_at = Instant::now() + FILE_TIME * steps_to_fill as u32;
        }
        self.could_be_full_at = self.could_be_full_at.max(Instant::now() + IN_A_ROW);
        None
    }

    fn processes(&self) -> Vec<Pid> {
        tree::processes_beside(self.server)
    }
}
