//! All the processes of one case. The init adopts orphans, so they are exactly its descendants,
//! whatever session or group they move to, apart from any fork server.

use std::collections::HashMap;
use std::io;
use std::os::unix::process::ExitStatusExt;
use std::process::ExitStatus;
use std::time::Duration;

use npuzzle_core::Ending;
use npuzzle_core::base::limits::MAX_PROCESSES;
use rustix::process::{self, Pid, Signal};

use super::confine::OWN_WAIT;
use super::procfs::{self, Stat};
use crate::sandbox::Usage;
use crate::sandbox::raw_output::ending_of;

/// Makes this process the parent of any descendant whose own parent ends.
pub fn adopt_orphans() -> io::Result<()> {
    procfs::check_support()?;
    process::set_child_subreaper(Some(process::getpid()))?;
    Ok(())
}

/// Lists the processes of the case, without the fork server. The list stops once it is past the
/// limit on processes, since a fork loop can outrun it.
pub fn processes_beside(server: Option<Pid>) -> Vec<Pid> {
    let mut pids = procfs::descendants(MAX_PROCESSES + 2);
    pids.retain(|&pid| Some(pid) != server);
    pids
}

/// What all the processes of a case have used together.
pub struct TreeTotals {
    pub cpu: Duration,
    pub peak_memory_bytes: u64,
    pub pages_touched: u64,
    /// This counts the leader, and those that nobody had waited for when it ended.
    pub processes_at_the_end: usize,
}

/// What the kernel says of a process that has ended, and of the children that it waited for.
pub struct Reaped {
    pub status: i32,
    pub cpu: Duration,
    pub peak_memory_bytes: u64,
    pub pages_touched: u64,
}

/// Keeps the accounts of a case's processes. Dropping it ends every descendant of the init, unless
/// [`ProcessTree::end`] has spared a fork server.
pub struct ProcessTree {
    /// The case's first process, while it is a child of the init that has not been reaped.
    leader: Option<Pid>,
    server: Option<Pid>,
    leader_ending: Option<Ending>,
    /// This is true once there is nothing left to kill.
    is_settled: bool,
    /// The CPU time of the processes that have been reaped.
    reaped_cpu: Duration,
    /// The most CPU time that any sample has shown.
    sampled_cpu: Duration,
    /// The CPU time of each process that a sample has seen. It is needed because the kernel keeps
    /// no total for the children of a process that ignores `SIGCHLD`.
    last_seen_cpu: HashMap<Pid, Duration>,
    peak_memory_bytes: u64,
    /// What the last sample made of the processes' memory together, or 0 if it did not add it up.
    previous_sum_bytes: u64,
    reaped_since_the_sample: usize,
    pages_touched: u64,
}

/// Whether reaping waits for a child to end.
#[derive(Clone, Copy)]
enum Waiting {
    UntilOneEnds,
    NotAtAll,
}

impl ProcessTree {
    /// Makes the tree of a process that the init has started itself.
    pub fn of_child(leader: Pid) -> Self {
        Self::new(Some(leader), None)
    }

    /// Makes the tree of a case that `server` has forked.
    pub fn beside(server: Pid) -> Self {
        Self::new(None, Some(server))
    }

    fn new(leader: Option<Pid>, server: Option<Pid>) -> Self {
        Self {
            leader,
            server,
            leader_ending: None,
            is_settled: false,
            reaped_cpu: Duration::ZERO,
            sampled_cpu: Duration::ZERO,
            last_seen_cpu: HashMap::new(),
            peak_memory_bytes: 0,
            previous_sum_bytes: 0,
            reaped_since_the_sample: 0,
            pages_touched: 0,
        }
    }

    pub fn leader_ending(&self) -> Option<Ending> {
        self.leader_ending
    }

    /// Records that the case's first process has ended.
    pub fn count_leader(&mut self, leader: Reaped) {
        self.leader_ending = Some(ending_of(ExitStatus::from_raw(leader.status)));
        self.count(&leader);
    }

    /// Collects the init's children that have ended.
    pub fn reap(&mut self) {
        while self.reap_one(Waiting::NotAtAll) {}
    }

    pub fn processes(&self) -> Vec<Pid> {
        processes_beside(self.server)
    }

    /// Tells every process that its user has gone, as a terminal does when it is closed.
    pub fn hang_up(&self) {
        for pid in self.processes() {
            let _ = process::kill_process(pid, Signal::HUP);
        }
    }

    /// Measures `pids`, which are the case's processes at this moment.
    pub fn sample(&mut self, pids: &[Pid], memory_limit_bytes: u64) -> Usage {
        let mut stats = Vec::new();
        for &pid in pids {
            if let Some(stat) = procfs::stat(pid) {
                self.last_seen_cpu.insert(pid, stat.own_cpu);
                stats.push(stat);
            }
        }
        Usage {
            cpu: self.sample_cpu(&stats),
            memory_bytes: self.sample_memory(&stats, pids.len(), memory_limit_bytes),
            threads: stats.iter().map(|stat| stat.threads).sum(),
            processes: self.sample_processes(pids.len()),
        }
    }

    fn sample_cpu(&mut self, stats: &[Stat]) -> Duration {
        let of_the_living: Duration = stats
            .iter()
            .map(|stat| stat.own_cpu + stat.childrens_cpu)
            .sum();
        let of_all_seen: Duration = self.last_seen_cpu.values().sum();
        let cpu = (self.reaped_cpu + of_the_living).max(of_all_seen);
        self.sampled_cpu = self.sampled_cpu.max(cpu);
        cpu
    }

    fn sample_memory(&mut self, stats: &[Stat], processes: usize, limit_bytes: u64) -> u64 {
        let resident = || stats.iter().map(|stat| stat.resident_bytes);
        let largest = resident().max().unwrap_or(0);
        let at_most: u64 = resident().sum();

        // Forked processes share pages, which must count once. But sharing out the pages takes a
        // quarter of a compiler's own time. So it is done only where the sum could reach the limit,
        // or add much to the peak.
        let known_peak = self.peak_memory_bytes.max(largest);
        let sum_matters = at_most > limit_bytes.min(known_peak + known_peak / 8);
        let sum = if sum_matters && (2..=MAX_PROCESSES).contains(&processes) {
            stats.iter().map(share_of_memory).sum()
        } else {
            0
        };

        // Between vfork and exec a child shows all of its parent's memory as its own, so a sum
        // counts only when two samples in a row reach it.
        let confirmed_sum = sum.min(self.previous_sum_bytes);
        self.previous_sum_bytes = sum;

        let memory_bytes = largest.max(confirmed_sum);
        self.peak_memory_bytes = self.peak_memory_bytes.max(memory_bytes);
        memory_bytes
    }

    fn sample_processes(&mut self, living: usize) -> usize {
        // The orphans that were just collected were there together with the living.
        let processes = living + self.reaped_since_the_sample;
        // If the leader has gone too, and a fork server has yet to say so, those orphans must
        // still count at the end.
        let leader_has_gone = match self.server {
            Some(server) => procfs::children(server).is_empty(),
            None => false,
        };
        if !leader_has_gone {
            self.reaped_since_the_sample = 0;
        }
        processes
    }

    /// Ends every process. A fork server is spared if its case has ended and left nothing behind.
    pub fn end(mut self) -> TreeTotals {
        // Whatever a case leaves has an ancestor among the init's children until that is reaped.
        if self.server.is_some() && self.leader_ending.is_some() && self.processes().is_empty() {
            self.is_settled = true;
        }
        self.kill_all();
        TreeTotals {
            cpu: self.reaped_cpu.max(self.sampled_cpu),
            peak_memory_bytes: self.peak_memory_bytes,
            pages_touched: self.pages_touched,
            processes_at_the_end: self.reaped_since_the_sample,
        }
    }

    fn kill_all(&mut self) {
        while !self.is_settled {
            let pids = procfs::descendants(MAX_PROCESSES);
            if process::getpid().is_init() {
                // SAFETY: a plain system call. As process 1 of our own namespace, "every process"
                // means those of the sandbox.
                unsafe { libc::kill(-1, libc::SIGKILL) };
            }
            for &pid in &pids {
                kill_with_its_group(pid);
            }
            // A list can miss a process that is just changing parents. To wait for that one would
            // hang, so after an empty list the loop looks again.
            if pids.is_empty() {
                self.reap_one(Waiting::NotAtAll);
            } else {
                self.reap_one(Waiting::UntilOneEnds);
            }
            self.reap();
        }
    }

    /// Collects one child that has ended, and says whether there was one.
    fn reap_one(&mut self, waiting: Waiting) -> bool {
        let (pid, reaped) = match wait_for_any_child(waiting) {
            Ok(Some(child)) => child,
            Ok(None) => return false,
            Err(error) => {
                let has_no_children = error.raw_os_error() == Some(libc::ECHILD);
                if has_no_children {
                    self.is_settled = true;
                }
                return false;
            }
        };
        if self.leader == Some(pid) {
            self.leader = None;
            self.count_leader(reaped);
        } else if self.server != Some(pid) {
            self.count(&reaped);
        }
        true
    }

    fn count(&mut self, reaped: &Reaped) {
        self.reaped_since_the_sample += 1;
        self.reaped_cpu += reaped.cpu;
        self.peak_memory_bytes = self.peak_memory_bytes.max(reaped.peak_memory_bytes);
        self.pages_touched += reaped.pages_touched;
    }
}

impl Drop for ProcessTree {
    fn drop(&mut self) {
        self.kill_all();
    }
}

fn share_of_memory(stat: &Stat) -> u64 {
    procfs::proportional_bytes(stat.live_thread).unwrap_or(stat.resident_bytes)
}

/// One signal to a group outruns a fork loop. The group is the case's own, since a case has a
/// session to itself.
fn kill_with_its_group(pid: Pid) {
    // SAFETY: the call reads and writes no memory.
    let group = unsafe { libc::getpgid(pid.as_raw_pid()) };
    // An error is negative. In a container, a group that began outside it has the number 0.
    if group > 0
        && let Some(group) = Pid::from_raw(group)
    {
        let _ = process::kill_process_group(group, Signal::KILL);
    }
    let _ = process::kill_process(pid, Signal::KILL);
}

/// Calls `wait4`, with the mark that keeps the call from being held for the peak counter. Gives
/// `None` if no child has ended yet.
fn wait_for_any_child(waiting: Waiting) -> io::Result<Option<(Pid, Reaped)>> {
    const ANY_CHILD: libc::c_long = -1;
    let flags = match waiting {
        Waiting::UntilOneEnds => libc::__WALL,
        Waiting::NotAtAll => libc::__WALL | libc::WNOHANG,
    };
    let mut status = 0;
    // SAFETY: `rusage` is plain integers, for which zero is valid.
    let mut usage: libc::rusage = unsafe { std::mem::zeroed() };
    // SAFETY: both pointers are to live locals.
    let result = unsafe {
        libc::syscall(
            libc::SYS_wait4,
            ANY_CHILD,
            &raw mut status,
            flags,
            &raw mut usage,
            OWN_WAIT,
        )
    };
    if result < 0 {
        return Err(io::Error::last_os_error());
    }
    let Some(pid) = Pid::from_raw(result as i32) else {
        return Ok(None);
    };
    let reaped = Reaped {
        status,
        cpu: duration(usage.ru_utime) + duration(usage.ru_stime),
        peak_memory_bytes: usage.ru_maxrss as u64 * 1024,
        pages_touched: usage.ru_minflt as u64,
    };
    Ok(Some((pid, reaped)))
}

fn duration(time: libc::timeval) -> Duration {
    Duration::new(time.tv_sec as u64, time.tv_usec as u32 * 1000)
}
