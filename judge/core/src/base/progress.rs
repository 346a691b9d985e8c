//! How far long work has come.

/// Hears how long work goes, in cases or boards.
pub trait Watcher: Sync {
    fn expect(&self, count: usize);
    fn advance(&self, count: usize);
}

/// Nobody is watching.
impl Watcher for () {
    fn expect(&self, _: usize) {}
    fn advance(&self, _: usize) {}
}
