//! Ctrl-C and termination signals become [`RunnerError::Interrupted`](super::RunnerError), so that
//! unwinding ends the cases and removes the temporary folders.

use std::sync::atomic::{AtomicBool, Ordering};

static INTERRUPTED: AtomicBool = AtomicBool::new(false);

/// The shell's convention for a command ended by Ctrl-C.
pub const EXIT_STATUS: u8 = 130;

/// A second signal exits at once.
pub fn catch() {
    // Without the handler the signal ends the judge, and each init still ends its case.
    let _ = ctrlc::try_set_handler(|| {
        if INTERRUPTED.swap(true, Ordering::Relaxed) {
            std::process::exit(EXIT_STATUS.into());
        }
    });
}

pub fn requested() -> bool {
    INTERRUPTED.load(Ordering::Relaxed)
}
