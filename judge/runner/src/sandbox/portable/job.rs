//! The processes of a case as a Windows job object, which counts them all exactly. The system ends
//! them when the job's handle closes, so a killed judge leaves none.
#![expect(unsafe_code, reason = "the Windows API")]

use std::io;
use std::os::windows::io::{AsRawHandle, FromRawHandle, OwnedHandle};
use std::os::windows::process::CommandExt;
use std::process::{Child, Command};
use std::time::Duration;

use windows_sys::Win32::Foundation::{FILETIME, HANDLE};
use windows_sys::Win32::System::JobObjects::*;
use windows_sys::Win32::System::ProcessStatus::{K32GetProcessMemoryInfo, PROCESS_MEMORY_COUNTERS};
use windows_sys::Win32::System::Threading::{
    CREATE_NEW_PROCESS_GROUP, CREATE_SUSPENDED, GetThreadTimes, ResumeThread, THREAD_ALL_ACCESS,
};

use super::shell;
use crate::sandbox::Usage;

#[link(name = "ntdll")]
unsafe extern "system" {
    /// The standard library does not give out a child's first thread.
    fn NtGetNextThread(
        process: HANDLE,
        after: HANDLE,
        access: u32,
        attributes: u32,
        flags: u32,
        found: *mut HANDLE,
    ) -> i32;
}

/// Dropping it ends all the processes.
pub struct CaseProcesses {
    pub child: Child,
    job: OwnedHandle,
    first_thread: Option<OwnedHandle>,
    /// The most CPU time that has been seen, in tenths of a microsecond.
    cpu_ticks: u64,
    peak_memory_bytes: usize,
}

impl CaseProcesses {
    pub fn start(mut command: Command) -> io::Result<Self> {
        let job = new_job()?;
        shell::stand_in_for(&mut command);
        // The child is suspended, so that it starts nothing before it is in the job. It has a group
        // of its own, since Ctrl-C is for the judge alone.
        let child = command
            .creation_flags(CREATE_SUSPENDED | CREATE_NEW_PROCESS_GROUP)
            .spawn()?;
        let mut case = Self {
            child,
            job,
            first_thread: None,
            cpu_ticks: 0,
            peak_memory_bytes: 0,
        };
        // After an error, dropping `case` ends the child.
        case.join_job_and_resume()?;
        Ok(case)
    }

    fn join_job_and_resume(&mut self) -> io::Result<()> {
        let process = self.child.as_raw_handle();
        let from_the_first = std::ptr::null_mut();
        let mut thread = std::ptr::null_mut();
        // SAFETY: the process's handle is open, and one handle is written to `thread`.
        let status = unsafe {
            NtGetNextThread(
                process,
                from_the_first,
                THREAD_ALL_ACCESS,
                0,
                0,
                &mut thread,
            )
        };
        if status < 0 {
            return Err(io::Error::last_os_error());
        }
        // SAFETY: the call has succeeded, so the handle is new and ours.
        self.first_thread = Some(unsafe { OwnedHandle::from_raw_handle(thread) });
        // SAFETY: both handles are open.
        if unsafe { AssignProcessToJobObject(self.job.as_raw_handle(), process) } == 0 {
            return Err(io::Error::last_os_error());
        }
        // SAFETY: the handle is open.
        if unsafe { ResumeThread(thread) } == u32::MAX {
            return Err(io::Error::last_os_error());
        }
        Ok(())
    }

    /// Reads the job's accounts. The memory that it gives is the peak so far.
    pub fn usage(&mut self) -> Usage {
        let accounts: JOBOBJECT_BASIC_ACCOUNTING_INFORMATION =
            self.query(JobObjectBasicAccountingInformation);
        let peaks: JOBOBJECT_EXTENDED_LIMIT_INFORMATION =
            self.query(JobObjectExtendedLimitInformation);
        let cpu_ticks = (accounts.TotalKernelTime + accounts.TotalUserTime) as u64;
        self.cpu_ticks = self.cpu_ticks.max(cpu_ticks);
        self.peak_memory_bytes = self.peak_memory_bytes.max(peaks.PeakJobMemoryUsed);
        if peaks.PeakJobMemoryUsed == 0 {
            self.sample_the_first_process();
        }
        let processes = accounts.ActiveProcesses as usize;
        Usage {
            processes,
            threads: processes,
            cpu: Duration::from_nanos(100 * self.cpu_ticks),
            memory_bytes: self.peak_memory_bytes as u64,
        }
    }

    /// Wine keeps no accounts for a job. It knows a thread's time and a process's memory while they
    /// last.
    fn sample_the_first_process(&mut self) {
        let Some(thread) = &self.first_thread else {
            return;
        };
        self.cpu_ticks = self.cpu_ticks.max(cpu_ticks_of(thread));
        self.peak_memory_bytes = self
            .peak_memory_bytes
            .max(peak_memory_bytes_of(&self.child));
    }

    /// Asks for one class of facts about the job. `T` must be the structure that goes with `class`.
    fn query<T: Default>(&self, class: JOBOBJECTINFOCLASS) -> T {
        let mut found = T::default();
        let job = self.job.as_raw_handle();
        // SAFETY: the handle is open, and no more than the size of `found` is written.
        unsafe {
            QueryInformationJobObject(
                job,
                class,
                (&raw mut found).cast(),
                size_of::<T>() as u32,
                std::ptr::null_mut(),
            )
        };
        found
    }
}

fn cpu_ticks_of(thread: &OwnedHandle) -> u64 {
    let mut times = [FILETIME::default(); 4];
    let [created, exited, kernel, user] = &mut times;
    // SAFETY: the handle is open, and each pointer is to a `FILETIME`.
    unsafe { GetThreadTimes(thread.as_raw_handle(), created, exited, kernel, user) };
    ticks(kernel) + ticks(user)
}

fn ticks(time: &FILETIME) -> u64 {
    (u64::from(time.dwHighDateTime) << 32) | u64::from(time.dwLowDateTime)
}

fn peak_memory_bytes_of(process: &Child) -> usize {
    let mut counters = PROCESS_MEMORY_COUNTERS::default();
    let size = size_of_val(&counters) as u32;
    // SAFETY: the handle is open, and `counters` is of the type and size that are asked for.
    unsafe { K32GetProcessMemoryInfo(process.as_raw_handle(), &mut counters, size) };
    counters.PeakWorkingSetSize
}

fn new_job() -> io::Result<OwnedHandle> {
    // SAFETY: both arguments may be null.
    let handle = unsafe { CreateJobObjectW(std::ptr::null(), std::ptr::null()) };
    if handle.is_null() {
        return Err(io::Error::last_os_error());
    }
    // SAFETY: a handle that is not null is new and ours.
    let job = unsafe { OwnedHandle::from_raw_handle(handle) };

    let mut limits = JOBOBJECT_EXTENDED_LIMIT_INFORMATION::default();
    // Without the second flag, a crash would wait for someone to close a dialog.
    limits.BasicLimitInformation.LimitFlags =
        JOB_OBJECT_LIMIT_KILL_ON_JOB_CLOSE | JOB_OBJECT_LIMIT_DIE_ON_UNHANDLED_EXCEPTION;
    let class = JobObjectExtendedLimitInformation;
    let size = size_of_val(&limits) as u32;
    // SAFETY: the handle is open, and `limits` is of that class and size.
    if unsafe { SetInformationJobObject(handle, class, (&raw const limits).cast(), size) } == 0 {
        return Err(io::Error::last_os_error());
    }
    Ok(job)
}

impl Drop for CaseProcesses {
    fn drop(&mut self) {
        // SAFETY: the handle is open.
        unsafe { TerminateJobObject(self.job.as_raw_handle(), 1) };
        let _ = self.child.kill();
        let _ = self.child.wait();
    }
}
