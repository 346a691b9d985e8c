//! Whose turn it is on this machine. Each build and each run takes one, so a run that must be alone
//! waits only for those that have begun, and never for the rest of a hunt or a probe.

use std::sync::{Mutex, RwLock};

/// Held for reading by all ordinary work, and for writing by a run alone.
static MACHINE: RwLock<()> = RwLock::new(());
/// Held by a run alone while it waits, so that no new run gets ahead of it.
static TURNSTILE: Mutex<()> = Mutex::new(());

/// `work` must not take another turn.
pub fn beside_others<T>(work: impl FnOnce() -> T) -> T {
    drop(TURNSTILE.lock().unwrap());
    let _shared = MACHINE.read().unwrap();
    work()
}

pub fn alone<T>(work: impl FnOnce() -> T) -> T {
    let _closed = TURNSTILE.lock().unwrap();
    let _exclusive = MACHINE.write().unwrap();
    work()
}
