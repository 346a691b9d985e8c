//! The processes of a case as a Unix process group. They are measured only by sampling, so a very
//! short run shows no time or memory.

use std::collections::HashMap;
use std::io;
use std::os::unix::process::CommandExt;
use std::process::{Child, Command};
use std::time::Duration;

use rustix::process::{Signal, kill_process_group};
use sysinfo::{Pid, Process, ProcessRefreshKind, ProcessesToUpdate, System};

use crate::sandbox::Usage;

/// A process's number and its start time. The number alone may be given to another process later.
type ProcessKey = (Pid, u64);

/// Dropping it ends all the processes.
pub struct CaseProcesses {
    pub child: Child,
    system: System,
    /// Every process that has been seen in the case, with its CPU time when it was last seen.
    cpu_millis: HashMap<ProcessKey, u64>,
    peak_memory_bytes: u64,
}

impl CaseProcesses {
    pub fn start(mut command: Command) -> io::Result<Self> {
        let child = command.process_group(0).spawn()?;
        Ok(Self {
            child,
            system: System::new(),
            cpu_millis: HashMap::new(),
            peak_memory_bytes: 0,
        })
    }

    /// Takes a sample. The memory that it gives is the peak so far.
    pub fn usage(&mut self) -> Usage {
        let wanted = ProcessRefreshKind::nothing()
            .with_cpu()
            .with_memory()
            .without_tasks();
        let forget_the_dead = true;
        self.system
            .refresh_processes_specifics(ProcessesToUpdate::All, forget_the_dead, wanted);

        let mut processes = 0;
        let mut memory_bytes = 0;
        for process in self.system.processes().values() {
            if self.is_known(process) || self.has_a_known_parent(process) {
                self.cpu_millis
                    .insert(key(process), process.accumulated_cpu_time());
                processes += 1;
                memory_bytes += process.memory();
            }
        }
        self.peak_memory_bytes = self.peak_memory_bytes.max(memory_bytes);
        Usage {
            processes,
            threads: processes,
            cpu: Duration::from_millis(self.cpu_millis.values().sum()),
            memory_bytes: self.peak_memory_bytes,
        }
    }

    fn is_known(&self, process: &Process) -> bool {
        process.pid() == Pid::from_u32(self.child.id())
            || self.cpu_millis.contains_key(&key(process))
    }

    fn has_a_known_parent(&self, process: &Process) -> bool {
        let Some(parent) = process.parent().and_then(|pid| self.system.process(pid)) else {
            return false;
        };
        // A process that is younger than its child has only taken over the parent's number.
        self.is_known(parent) && parent.start_time() <= process.start_time()
    }
}

fn key(process: &Process) -> ProcessKey {
    (process.pid(), process.start_time())
}

impl Drop for CaseProcesses {
    fn drop(&mut self) {
        let group = rustix::process::Pid::from_child(&self.child);
        let _ = kill_process_group(group, Signal::KILL);
        let _ = self.child.wait();
    }
}
