//! Threads and locks. The crate's unit tests are model checks, and get a checker's instead.

#[cfg(not(test))]
pub(crate) use std::sync::{Condvar, Mutex, MutexGuard, atomic};
use std::sync::{LockResult, PoisonError};

use ninefold_run::Cores;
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

/// Ignores poisoning: the panic behind it reaches the caller when its thread is joined.
pub(crate) fn unpoisoned<T>(result: LockResult<T>) -> T {
    result.unwrap_or_else(PoisonError::into_inner)
}
