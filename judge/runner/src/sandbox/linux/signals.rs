//! The signals that ask the judge to stop.

use std::sync::OnceLock;

/// The handler gives an exit status if the judge must end at once.
static HANDLER: OnceLock<fn() -> Option<u8>> = OnceLock::new();

/// Calls `handler` on each of those signals. It runs inside the signal, so it may only touch
/// atomics and the clock.
///
/// A signal that the judge was started to ignore, as by `nohup`, stays ignored, and the others are
/// still caught.
pub fn on_interrupt(handler: fn() -> Option<u8>) {
    let _ = HANDLER.set(handler);
    for signal in [libc::SIGINT, libc::SIGTERM, libc::SIGHUP] {
        // SAFETY: zero is a valid action, the first call only fills it in, and `handle` is safe to
        // run in a signal.
        unsafe {
            let mut old: libc::sigaction = std::mem::zeroed();
            libc::sigaction(signal, std::ptr::null(), &mut old);
            if old.sa_sigaction != libc::SIG_IGN {
                libc::signal(signal, handle as *const () as libc::sighandler_t);
            }
        }
    }
}

extern "C" fn handle(_: libc::c_int) {
    if let Some(status) = HANDLER.get().and_then(|handler| handler()) {
        // SAFETY: it runs nothing more in this process.
        unsafe { libc::_exit(status.into()) }
    }
}
