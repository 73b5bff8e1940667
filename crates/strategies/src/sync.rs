//! Threads and locks. The crate's unit tests are model checks, and get a checker's instead.

#[cfg(not(test))]
pub(crate) use std::sync::{Condvar, Mutex, MutexGuard, atomic};

use ninefold_run::Cores;
pub(crate) use ninefold_run::sync::unpoisoned;
#[cfg(test)]
pub(crate) use shuttle::sync::{Condvar, Mutex, MutexGuard, atomic};

/// Runs `job` on this thread, and on a new one for each core that is or becomes spare.
#[cfg(not(test))]
pub(crate) fn on_threads(cores: &Cores, job: impl Fn() + Sync) {
    cores.share(cores.total(), job);
}

#[cfg(test)]
pub(crate) fn on_threads(cores: &Cores, job: impl Fn() + Sync) {
    shuttle::thread::scope(|scope| {
        let threads: Vec<_> = (1..cores.total()).map(|_| scope.spawn(&job)).collect();
        job();
        threads.into_iter().for_each(|thread| thread.join().expect("no thread panics"));
    });
}

pub(crate) fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    unpoisoned(mutex.lock())
}
