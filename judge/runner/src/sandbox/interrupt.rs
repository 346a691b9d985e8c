//! Ctrl-C and termination signals become [`SandboxError::Interrupted`](super::SandboxError), so
//! that unwinding ends the cases and removes the temporary folders.

use std::sync::atomic::AtomicU64;
use std::sync::atomic::Ordering::Relaxed;
use std::time::{Duration, Instant, UNIX_EPOCH};

use super::SandboxError;

/// The time of the first signal, in milliseconds since 1970, or [`NEVER`]. It is an atomic because
/// a signal handler can take no lock.
static INTERRUPTED_AT: AtomicU64 = AtomicU64::new(NEVER);
const NEVER: u64 = 0;

/// The shell's convention for a command ended by Ctrl-C.
pub const EXIT_STATUS: u8 = 130;

/// Signals this close together are one request. `timeout` sends its signal twice over, to the judge
/// and then to its group.
const ONE_GESTURE_MS: u64 = 250;
/// A signal to the judge may come this long after the one to its program.
const GRACE: Duration = Duration::from_secs(1);

/// Records a signal. If the user has asked before, and so insists, gives the status with which to
/// exit at once.
pub(super) fn note() -> Option<u8> {
    let now = match UNIX_EPOCH.elapsed() {
        Ok(time) => time.as_millis() as u64,
        Err(_) => NEVER + 1,
    };
    match INTERRUPTED_AT.compare_exchange(NEVER, now, Relaxed, Relaxed) {
        Err(first) if now.abs_diff(first) > ONE_GESTURE_MS => Some(EXIT_STATUS),
        _ => None,
    }
}

/// Waits a moment for an interrupt, after a program has died of a signal. A scheduler or a shutdown
/// signals every process in turn, so the judge's own signal may be a moment behind, and then the
/// death is not the program's fault.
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

/// Fails if the judge has been asked to stop.
pub fn check() -> Result<(), SandboxError> {
    if requested() {
        Err(SandboxError::Interrupted)
    } else {
        Ok(())
    }
}

pub fn requested() -> bool {
    INTERRUPTED_AT.load(Relaxed) != NEVER
}
