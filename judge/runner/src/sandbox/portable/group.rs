//! A case as a process group. It is measured only by sampling, so a very short run shows no time or memory.

use std::collections::HashMap;
use std::io;
use std::os::unix::process::CommandExt;
use std::process::{Child, Command};
use std::time::Duration;

use rustix::process::{Signal, kill_process_group};
use sysinfo::{Pid, Process, ProcessRefreshKind, ProcessesToUpdate, System};

use crate::sandbox::Usage;

/// Dropping it ends all its processes.
pub struct Case {
    pub child: Child,
    system: System,
    /// Every process seen in the case, by its number and its start, with its CPU time when it was last seen.
    cpu_millis: HashMap<(Pid, u64), u64>,
    peak_memory_bytes: u64,
}

impl Case {
    pub fn start(mut command: Command) -> io::Result<Self> {
        let child = command.process_group(0).spawn()?;
        Ok(Self {
            child,
            system: System::new(),
            cpu_millis: HashMap::new(),
            peak_memory_bytes: 0,
        })
    }

    /// With the peak of its memory.
    pub fn usage(&mut self) -> Usage {
        let wanted = ProcessRefreshKind::nothing()
            .with_cpu()
            .with_memory()
            .without_tasks();
        self.system
            .refresh_processes_specifics(ProcessesToUpdate::All, true, wanted);
        let key = |process: &Process| (process.pid(), process.start_time());
        let (mut processes, mut memory_bytes) = (0, 0);
        for process in self.system.processes().values() {
            let is_known = |process: &Process| {
                process.pid() == Pid::from_u32(self.child.id())
                    || self.cpu_millis.contains_key(&key(process))
            };
            let parent = process
                .parent()
                .and_then(|parent| self.system.process(parent));
            let is_child = parent.is_some_and(|parent| {
                is_known(parent) && parent.start_time() <= process.start_time()
            });
            if is_child || is_known(process) {
                self.cpu_millis
                    .insert(key(process), process.accumulated_cpu_time());
                processes += 1;
                memory_bytes += process.memory();
            }
        }
        self.peak_memory_bytes = self.peak_memory_bytes.max(memory_bytes);
        let cpu = Duration::from_millis(self.cpu_millis.values().sum());
        Usage {
            processes,
            threads: processes,
            cpu,
            memory_bytes: self.peak_memory_bytes,
        }
    }
}

impl Drop for Case {
    fn drop(&mut self) {
        let _ = kill_process_group(rustix::process::Pid::from_child(&self.child), Signal::KILL);
        let _ = self.child.wait();
    }
}
