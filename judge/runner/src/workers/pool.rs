//! Keeps the number of busy workers to `--jobs`.
//!
//! In a class, each worker takes one student's program after another. One that finds no program
//! left becomes idle, and then helps with the cases of a program that is still running.

use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering};
use std::sync::{Condvar, Mutex};
use std::thread::{self, Scope};

pub struct Pool {
    size: usize,
    /// How many workers have nothing to do. The thread that made the pool counts as a busy one.
    idle: Mutex<usize>,
    changed: Condvar,
}

/// Some work that any idle worker may join.
struct SharedWork<'w> {
    work: &'w (dyn Fn() + Sync),
    helpers_wanted: usize,
    is_over: AtomicBool,
}

/// A busy worker. It becomes idle when this is dropped, even by a panic.
struct Busy<'p>(&'p Pool);

/// Ends the wait for helpers when it is dropped, even by a panic.
struct SharingGuard<'p>(&'p Pool, &'p SharedWork<'p>);

impl Pool {
    pub fn new(size: usize) -> Self {
        let size = size.max(1);
        Self {
            size,
            idle: Mutex::new(size - 1),
            changed: Condvar::new(),
        }
    }

    /// Does `task` for each of `items`, starting them in order. The pool must have nothing else to
    /// do.
    pub fn for_each<T: Sync>(&self, items: &[T], task: impl Fn(&T) + Sync) {
        let next = AtomicUsize::new(0);
        let work = || {
            let _busy = Busy(self);
            while let Some(item) = items.get(next.fetch_add(1, Ordering::Relaxed)) {
                task(item);
            }
        };
        let threads = self.size.min(items.len());
        *self.idle.lock().unwrap() = self.size - threads;
        thread::scope(|scope| {
            for _ in 0..threads {
                scope.spawn(work);
            }
        });
        *self.idle.lock().unwrap() = self.size - 1;
    }

    /// Does `work` on this thread, and on up to `helpers_wanted` more as workers become idle.
    /// `work` must return only when there is nothing left for another helper to begin.
    pub(super) fn share(&self, helpers_wanted: usize, work: &(dyn Fn() + Sync)) {
        let shared = SharedWork {
            work,
            helpers_wanted: helpers_wanted.min(self.size - 1),
            is_over: AtomicBool::new(false),
        };
        thread::scope(|scope| {
            let _owner = SharingGuard(self, &shared);
            self.recruit(scope, &shared, 0);
            work();
        });
    }

    /// Starts a thread that waits to become the next helper. Each helper starts the one after it,
    /// so a job never has more than one thread waiting.
    fn recruit<'s>(
        &'s self,
        scope: &'s Scope<'s, '_>,
        shared: &'s SharedWork,
        helpers_so_far: usize,
    ) {
        if helpers_so_far == shared.helpers_wanted {
            return;
        }
        let help = move || {
            if let Some(_busy) = self.wait_for_an_idle_worker(shared) {
                self.recruit(scope, shared, helpers_so_far + 1);
                (shared.work)();
            }
        };
        // If the machine has no thread to spare, the work goes on without this helper.
        let _ = thread::Builder::new().spawn_scoped(scope, help);
    }

    /// It gives `None` if the work is over first.
    fn wait_for_an_idle_worker(&self, shared: &SharedWork) -> Option<Busy<'_>> {
        let mut idle = self.idle.lock().unwrap();
        while !shared.is_over.load(Ordering::Relaxed) {
            if *idle > 0 {
                *idle -= 1;
                return Some(Busy(self));
            }
            idle = self.changed.wait(idle).unwrap();
        }
        None
    }
}

impl Drop for Busy<'_> {
    fn drop(&mut self) {
        let Self(pool) = self;
        *pool.idle.lock().unwrap() += 1;
        pool.changed.notify_all();
    }
}

impl Drop for SharingGuard<'_> {
    fn drop(&mut self) {
        let Self(pool, shared) = self;
        // The lock keeps a waiting thread from missing this between its test and its wait.
        let _idle = pool.idle.lock().unwrap();
        shared.is_over.store(true, Ordering::Relaxed);
        pool.changed.notify_all();
    }
}

#[cfg(test)]
mod tests {
    use std::sync::Barrier;

    use super::*;

    #[test]
    fn a_worker_with_no_item_left_helps_with_another_item() {
        let pool = Pool::new(3);
        // Nobody gets past this until all three workers are in the work of the first item.
        let all_three = Barrier::new(3);
        let helped = AtomicUsize::new(0);
        pool.for_each(&[true, false, false, false], |&is_long| {
            if is_long {
                pool.share(10, &|| {
                    all_three.wait();
                    helped.fetch_add(1, Ordering::Relaxed);
                });
            }
        });
        assert_eq!(helped.into_inner(), 3);
    }

    #[test]
    fn no_more_workers_are_busy_at_once_than_the_pool_has() {
        let pool = Pool::new(3);
        let busy = AtomicUsize::new(0);
        let most = AtomicUsize::new(0);
        pool.for_each(&[(); 20], |()| {
            let next = AtomicUsize::new(0);
            pool.share(9, &|| {
                most.fetch_max(busy.fetch_add(1, Ordering::SeqCst) + 1, Ordering::SeqCst);
                while next.fetch_add(1, Ordering::Relaxed) < 10 {
                    thread::yield_now();
                }
                busy.fetch_sub(1, Ordering::SeqCst);
            });
        });
        assert!((1..=3).contains(&most.into_inner()));
    }
}
