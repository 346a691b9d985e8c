//! Ctrl-C and termination signals become [`SandboxError::Interrupted`](super::SandboxError), so that
//! unwinding ends the cases and removes the temporary folders.

use std::sync::atomic::{AtomicBool, Ordering};
use std::time::{Duration, Instant};

use super::SandboxError;

static INTERRUPTED: AtomicBool = AtomicBool::new(false);

/// The shell's convention for a command ended by Ctrl-C.
pub const EXIT_STATUS: u8 = 130;

const GRACE: Duration = Duration::from_secs(1);

/// Gives the status to exit with, if it is the second.
pub(super) fn note() -> Option<u8> {
    INTERRUPTED.swap(true, Ordering::Relaxed).then_some(EXIT_STATUS)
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
    if requested() { Err(SandboxError::Interrupted) } else { Ok(()) }
}

pub fn requested() -> bool {
    INTERRUPTED.load(Ordering::Relaxed)
}
