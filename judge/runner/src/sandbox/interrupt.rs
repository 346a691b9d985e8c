//! Ctrl-C and termination signals become [`SandboxError::Interrupted`](super::SandboxError), so that
//! unwinding ends the cases and removes the temporary folders.

use std::sync::atomic::AtomicU64;
use std::sync::atomic::Ordering::Relaxed;
use std::time::{Duration, Instant, UNIX_EPOCH};

use super::SandboxError;

/// In milliseconds, or 0. A signal handler can take no lock.
static INTERRUPTED_AT: AtomicU64 = AtomicU64::new(0);

/// The shell's convention for a command ended by Ctrl-C.
pub const EXIT_STATUS: u8 = 130;

const ONE_GESTURE_MS: u64 = 250;
const GRACE: Duration = Duration::from_secs(1);

/// Gives the status to exit with, if the user insists. `timeout` sends one signal twice over, to
/// the judge and then to its group, and that is not insisting.
pub(super) fn note() -> Option<u8> {
    let now = UNIX_EPOCH
        .elapsed()
        .map_or(1, |time| time.as_millis() as u64);
    let first = INTERRUPTED_AT
        .compare_exchange(0, now, Relaxed, Relaxed)
        .err()?;
    (now.abs_diff(first) > ONE_GESTURE_MS).then_some(EXIT_STATUS)
}

/// For when a program has died of a signal. A scheduler or a shutdown signals every process in turn,
/// so the judge's own may be a moment behind, and then the death is not the program's fault.
pub fn wait_in_case_it_follows() -> Result<(), SandboxError> {
    let start = Instant::now();
    while !requested() {
        if start.elapsed() > GRACE {
            return Ok(());
        }
        std::thread::sleep(GRACE / 100);
    }
    Err(SandboxError::Interrupted)
}

pub fn check() -> Result<(), SandboxError> {
    if requested() {
        Err(SandboxError::Interrupted)
    } else {
        Ok(())
    }
}

pub fn requested() -> bool {
    INTERRUPTED_AT.load(Relaxed) != 0
}
