//! How far long work has come.

use std::time::Duration;

/// Hears how long work goes, in cases or boards.
pub trait Listener: Sync {
    fn expect(&self, count: usize);
    fn advance(&self, count: usize);
}

/// Nobody is listening.
impl Listener for () {
    fn expect(&self, _: usize) {}
    fn advance(&self, _: usize) {}
}

/// The time left comes from the pace so far. The pace of late would swing with each slow student.
/// It is `None` until something is done.
pub fn seconds_left(elapsed: Duration, done: u64, all: u64) -> Option<u64> {
    if done == 0 {
        return None;
    }
    let seconds_for_each = elapsed.as_secs_f64() / done as f64;
    Some((seconds_for_each * all.saturating_sub(done) as f64) as u64)
}
