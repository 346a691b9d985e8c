//! All the processes of one case. The init adopts orphans, so they are exactly its descendants,
//! whatever session or group they move to.

use std::io;
use std::time::Duration;

use rustix::process::{self, Pid, Signal};

use super::procfs;
use crate::runner::Ending;

pub fn adopt_orphans() -> io::Result<()> {
    procfs::check_support()?;
    Ok(process::set_child_subreaper(Some(process::getpid()))?)
}

/// Dropping it ends every process.
pub struct Tree {
    leader: Pid,
    leader_ending: Option<Ending>,
    /// False once the init is known to have no children.
    alive: bool,
    reaped_cpu: Duration,
    sampled_cpu: Duration,
    peak_memory_bytes: u64,
    previous_sum_bytes: u64,
}

pub struct Usage {
    pub processes: usize,
    pub cpu: Duration,
    pub memory_bytes: u64,
}

impl Tree {
    pub fn new(leader: Pid) -> Self {
        Self {
            leader,
            leader_ending: None,
            alive: true,
            reaped_cpu: Duration::ZERO,
            sampled_cpu: Duration::ZERO,
            peak_memory_bytes: 0,
            previous_sum_bytes: 0,
        }
    }

    pub fn leader(&self) -> Pid {
        self.leader
    }

    /// Collects the processes that have ended, and says how the leader did if it is one.
    pub fn reap(&mut self) -> Option<Ending> {
        while self.reap_one(libc::WNOHANG) {}
        self.leader_ending
    }

    pub fn sample(&mut self) -> Usage {
        let pids = procfs::descendants();
        let stats: Vec<_> = pids.iter().filter_map(|&pid| procfs::stat(pid)).collect();
        let cpu = self.reaped_cpu + stats.iter().map(|stat| stat.cpu).sum::<Duration>();
        let largest = stats.iter().map(|stat| stat.resident_bytes).max().unwrap_or(0);
        // Forked processes share pages, which must count once.
        let sum = match pids.len() {
            0 | 1 => 0,
            _ => pids.iter().filter_map(|&pid| procfs::proportional_bytes(pid)).sum(),
        };
        // Between vfork and exec a child shows all of its parent's memory as its own, so a sum
        // counts only when two samples in a row reach it.
        let memory_bytes = largest.max(sum.min(self.previous_sum_bytes));
        self.previous_sum_bytes = sum;
        self.sampled_cpu = self.sampled_cpu.max(cpu);
        self.peak_memory_bytes = self.peak_memory_bytes.max(memory_bytes);
        Usage { processes: pids.len(), cpu, memory_bytes }
    }

    /// The longest that any thread has waited for a core: the machine's delay, not the program's.
    pub fn time_denied_a_core(&self) -> Duration {
        procfs::descendants().into_iter().map(procfs::run_queue_wait).max().unwrap_or_default()
    }

    /// Ends every process, and gives the CPU time and the peak memory of them all.
    pub fn end(mut self) -> (Duration, u64) {
        self.kill_all();
        (self.reaped_cpu.max(self.sampled_cpu), self.peak_memory_bytes)
    }

    fn kill_all(&mut self) {
        while self.alive {
            // One signal to a group outruns a fork loop. The groups are the case's own, since
            // it has a session to itself.
            let pids = procfs::descendants();
            for &pid in &pids {
                if let Ok(group) = process::getpgid(Some(pid)) {
                    let _ = process::kill_process_group(group, Signal::KILL);
                }
                let _ = process::kill_process(pid, Signal::KILL);
            }
            // A list can miss a process that is just changing parents; then look again.
            self.reap_one(if pids.is_empty() { libc::WNOHANG } else { 0 });
            self.reap();
        }
    }

    fn reap_one(&mut self, flags: i32) -> bool {
        let mut status = 0;
        // SAFETY: `rusage` is plain integers, for which zero is valid.
        let mut usage: libc::rusage = unsafe { std::mem::zeroed() };
        // SAFETY: both pointers are to live locals.
        let pid = unsafe { libc::wait4(-1, &mut status, flags | libc::__WALL, &mut usage) };
        if pid < 0 && io::Error::last_os_error().raw_os_error() == Some(libc::ECHILD) {
            self.alive = false;
        }
        if pid <= 0 {
            return false;
        }
        self.reaped_cpu += duration(usage.ru_utime) + duration(usage.ru_stime);
        self.peak_memory_bytes = self.peak_memory_bytes.max(usage.ru_maxrss as u64 * 1024);
        if pid == self.leader.as_raw_pid() {
            self.leader_ending = Some(match libc::WIFEXITED(status) {
                true => Ending::Exited(libc::WEXITSTATUS(status)),
                false => Ending::Signalled(libc::WTERMSIG(status)),
            });
        }
        true
    }
}

impl Drop for Tree {
    fn drop(&mut self) {
        self.kill_all();
    }
}

fn duration(time: libc::timeval) -> Duration {
    Duration::new(time.tv_sec as u64, time.tv_usec as u32 * 1000)
}
