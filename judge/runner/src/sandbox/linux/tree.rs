//! All the processes of one case. The init adopts orphans, so they are exactly its descendants,
//! whatever session or group they move to, apart from any fork server.

use std::collections::HashMap;
use std::io;
use std::os::unix::process::ExitStatusExt;
use std::process::ExitStatus;
use std::time::Duration;

use npuzzle_core::Ending;
use npuzzle_core::base::limits::MAX_PROCESSES;
use rustix::process::{
    Pid, Signal, {self},
};

use super::confine::OWN_WAIT;
use super::procfs;
use crate::sandbox::Usage;
use crate::sandbox::raw_output::ending_of;

pub fn adopt_orphans() -> io::Result<()> {
    procfs::check_support()?;
    Ok(process::set_child_subreaper(Some(process::getpid()))?)
}

/// Past the limit on processes the list stops, since a fork loop can outrun it.
pub fn processes_beside(server: Option<Pid>) -> Vec<Pid> {
    let mut pids = procfs::descendants(MAX_PROCESSES + 2);
    pids.retain(|&pid| Some(pid) != server);
    pids
}

/// Of all the processes of a case.
pub struct Totals {
    pub cpu: Duration,
    pub peak_memory_bytes: u64,
    pub pages_touched: u64,
    /// Its first process, and those that nobody had waited for when that ended.
    pub processes_at_the_end: usize,
}

/// What the kernel says of a process that has ended, and of the children that it waited for.
pub struct Reaped {
    pub status: i32,
    pub cpu: Duration,
    pub peak_memory_bytes: u64,
    pub pages_touched: u64,
}

/// Dropping it ends every descendant of the init, unless [`Tree::end`] has spared a fork server.
pub struct Tree {
    leader: Option<Pid>,
    server: Option<Pid>,
    leader_ending: Option<Ending>,
    is_settled: bool,
    reaped_cpu: Duration,
    sampled_cpu: Duration,
    /// The kernel keeps no total of the children of a process that ignores `SIGCHLD`.
    last_seen_cpu: HashMap<Pid, Duration>,
    peak_memory_bytes: u64,
    previous_sum_bytes: u64,
    reaped_since_the_sample: usize,
    pages_touched: u64,
}

impl Tree {
    pub fn of_child(leader: Pid) -> Self {
        Self::new(Some(leader), None)
    }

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

    pub fn count_leader(&mut self, leader: Reaped) {
        self.leader_ending = Some(ending_of(ExitStatus::from_raw(leader.status)));
        self.count(&leader);
    }

    /// Collects the init's children that have ended.
    pub fn reap(&mut self) {
        while self.reap_one(libc::WNOHANG) {}
    }

    pub fn processes(&self) -> Vec<Pid> {
        processes_beside(self.server)
    }

    pub fn sample(&mut self, pids: &[Pid], memory_limit_bytes: u64) -> Usage {
        let stats: Vec<_> = pids
            .iter()
            .filter_map(|&pid| Some((pid, procfs::stat(pid)?)))
            .collect();
        let living: Duration = stats
            .iter()
            .map(|(_, stat)| stat.own_cpu + stat.childrens_cpu)
            .sum();
        self.last_seen_cpu
            .extend(stats.iter().map(|(pid, stat)| (*pid, stat.own_cpu)));
        let cpu = (self.reaped_cpu + living).max(self.last_seen_cpu.values().sum());
        let resident = stats.iter().map(|(_, stat)| stat.resident_bytes);
        let (largest, at_most) = (resident.clone().max().unwrap_or(0), resident.sum::<u64>());
        // Sharing out the pages takes a quarter of a compiler's own time. So it is done only where
        // it could reach the limit, or add much to the peak.
        let known = self.peak_memory_bytes.max(largest);
        let matters = at_most > memory_limit_bytes.min(known + known / 8);
        // Forked processes share pages, which must count once.
        let share = |(_, stat): &(Pid, procfs::Stat)| {
            procfs::proportional_bytes(stat.live_thread).unwrap_or(stat.resident_bytes)
        };
        let sum = if matters && (2..=MAX_PROCESSES).contains(&pids.len()) {
            stats.iter().map(share).sum()
        } else {
            0
        };
        // Between vfork and exec a child shows all of its parent's memory as its own, so a sum
        // counts only when two samples in a row reach it.
        let memory_bytes = largest.max(sum.min(self.previous_sum_bytes));
        self.previous_sum_bytes = sum;
        self.sampled_cpu = self.sampled_cpu.max(cpu);
        self.peak_memory_bytes = self.peak_memory_bytes.max(memory_bytes);
        let threads = stats.iter().map(|(_, stat)| stat.threads).sum();
        // The orphans that were just collected were there together with these.
        let processes = pids.len() + self.reaped_since_the_sample;
        // Unless the first process has gone too, and a fork server has yet to say so.
        if !self
            .server
            .is_some_and(|server| procfs::children(server).is_empty())
        {
            self.reaped_since_the_sample = 0;
        }
        Usage {
            processes,
            threads,
            cpu,
            memory_bytes,
        }
    }

    /// Ends every process.
    pub fn end(mut self) -> Totals {
        // Whatever a case leaves has an ancestor among the init's children until that is reaped.
        if self.server.is_some() && self.leader_ending.is_some() && self.processes().is_empty() {
            self.is_settled = true;
        }
        self.kill_all();
        Totals {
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
            // One signal to a group outruns a fork loop. The groups are the case's own, since it
            // has a session to itself.
            for &pid in &pids {
                // SAFETY: the call reads and writes no memory.
                let group = unsafe { libc::getpgid(pid.as_raw_pid()) };
                // In a container, a group that began outside it has the number 0.
                if let Some(group) = Pid::from_raw(group.max(0)) {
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
        let (anyone, flags): (libc::c_long, _) = (-1, flags | libc::__WALL);
        // SAFETY: both pointers are to live locals.
        let pid = unsafe {
            libc::syscall(
                libc::SYS_wait4,
                anyone,
                &raw mut status,
                flags,
                &raw mut usage,
                OWN_WAIT,
            )
        } as i32;
        if pid < 0 && io::Error::last_os_error().raw_os_error() == Some(libc::ECHILD) {
            self.is_settled = true;
        }
        let Some(pid) = Pid::from_raw(pid.max(0)) else {
            return false;
        };
        let cpu = duration(usage.ru_utime) + duration(usage.ru_stime);
        let reaped = Reaped {
            status,
            cpu,
            peak_memory_bytes: usage.ru_maxrss as u64 * 1024,
            pages_touched: usage.ru_minflt as u64,
        };
        if self.leader.take_if(|leader| *leader == pid).is_some() {
            self.count_leader(reaped);
        } else if Some(pid) != self.server {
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

impl Drop for Tree {
    fn drop(&mut self) {
        self.kill_all();
    }
}

fn duration(time: libc::timeval) -> Duration {
    Duration::new(time.tv_sec as u64, time.tv_usec as u32 * 1000)
}
