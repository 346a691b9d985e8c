//! Whether programs must run as another user even without isolation, as on a grading server where
//! the judge is root. It holds for the whole process.

use std::sync::atomic::{AtomicBool, Ordering};

static NEVER_AS_ROOT: AtomicBool = AtomicBool::new(false);

pub fn never_as_root() {
    NEVER_AS_ROOT.store(true, Ordering::Relaxed);
}

pub fn is_never_as_root() -> bool {
    NEVER_AS_ROOT.load(Ordering::Relaxed)
}
