//! A case as a Windows job object, which counts all its processes exactly. The system ends them when
//! the job's handle closes, so a killed judge leaves none.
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

/// Dropping it ends all its processes.
pub struct Case {
    pub child: Child,
    job: OwnedHandle,
    first_thread: Option<OwnedHandle>,
    /// The most that has been seen, in tenths of a microsecond.
    cpu_ticks: u64,
    peak_memory_bytes: usize,
}

impl Case {
    pub fn start(mut command: Command) -> io::Result<Self> {
        let job = new_job()?;
        shell::stand_in_for(&mut command);
        // It starts nothing before it is in the job, and Ctrl-C is for the judge alone.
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
        let (job, process) = (case.job.as_raw_handle(), case.child.as_raw_handle());
        let (none, mut thread) = (std::ptr::null_mut(), std::ptr::null_mut());
        // SAFETY: `case` owns the two handles, and the thread's is new if the call succeeds.
        let has_started = unsafe {
            let is_found =
                NtGetNextThread(process, none, THREAD_ALL_ACCESS, 0, 0, &mut thread) >= 0;
            case.first_thread = is_found.then(|| OwnedHandle::from_raw_handle(thread));
            is_found
                && AssignProcessToJobObject(job, process) != 0
                && ResumeThread(thread) != u32::MAX
        };
        if has_started {
            Ok(case)
        } else {
            Err(io::Error::last_os_error())
        }
    }

    /// With the peak of its memory.
    pub fn usage(&mut self) -> Usage {
        let accounts: JOBOBJECT_BASIC_ACCOUNTING_INFORMATION =
            self.query(JobObjectBasicAccountingInformation);
        let peaks: JOBOBJECT_EXTENDED_LIMIT_INFORMATION =
            self.query(JobObjectExtendedLimitInformation);
        self.cpu_ticks = self
            .cpu_ticks
            .max((accounts.TotalKernelTime + accounts.TotalUserTime) as u64);
        self.peak_memory_bytes = self.peak_memory_bytes.max(peaks.PeakJobMemoryUsed);
        if peaks.PeakJobMemoryUsed == 0 {
            self.sample();
        }
        let (processes, cpu) = (
            accounts.ActiveProcesses as usize,
            Duration::from_nanos(100 * self.cpu_ticks),
        );
        Usage {
            processes,
            threads: processes,
            cpu,
            memory_bytes: self.peak_memory_bytes as u64,
        }
    }

    /// Wine keeps no accounts for a job. It knows a thread's time and a process's memory while they last.
    fn sample(&mut self) {
        let Some(thread) = &self.first_thread else {
            return;
        };
        let (mut times, mut memory) =
            ([FILETIME::default(); 4], PROCESS_MEMORY_COUNTERS::default());
        let ([created, exited, kernel, user], process) = (&mut times, self.child.as_raw_handle());
        // SAFETY: the handles are open, and each pointer is to a value of the type and size that is asked for.
        unsafe {
            GetThreadTimes(thread.as_raw_handle(), created, exited, kernel, user);
            K32GetProcessMemoryInfo(process, &mut memory, size_of_val(&memory) as u32);
        }
        let ticks =
            |time: &FILETIME| u64::from(time.dwHighDateTime) << 32 | u64::from(time.dwLowDateTime);
        self.cpu_ticks = self.cpu_ticks.max(ticks(kernel) + ticks(user));
        self.peak_memory_bytes = self.peak_memory_bytes.max(memory.PeakWorkingSetSize);
    }

    /// `T` is the structure that goes with `class`.
    fn query<T: Default>(&self, class: JOBOBJECTINFOCLASS) -> T {
        let (mut found, job) = (T::default(), self.job.as_raw_handle());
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

fn new_job() -> io::Result<OwnedHandle> {
    let mut limits = JOBOBJECT_EXTENDED_LIMIT_INFORMATION::default();
    // Without the second, a crash would wait for someone to close a dialog.
    limits.BasicLimitInformation.LimitFlags =
        JOB_OBJECT_LIMIT_KILL_ON_JOB_CLOSE | JOB_OBJECT_LIMIT_DIE_ON_UNHANDLED_EXCEPTION;
    let size = size_of_val(&limits) as u32;
    // SAFETY: a handle that is not null is new and ours, and `limits` is of that class and size.
    unsafe {
        let handle = CreateJobObjectW(std::ptr::null(), std::ptr::null());
        let job = (!handle.is_null()).then(|| OwnedHandle::from_raw_handle(handle));
        let class = JobObjectExtendedLimitInformation;
        job.filter(|_| {
            SetInformationJobObject(handle, class, (&raw const limits).cast(), size) != 0
        })
        .ok_or_else(io::Error::last_os_error)
    }
}

impl Drop for Case {
    fn drop(&mut self) {
        // SAFETY: the handle is open.
        unsafe { TerminateJobObject(self.job.as_raw_handle(), 1) };
        let _ = self.child.kill();
        let _ = self.child.wait();
    }
}
