//! How far long work has come.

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
