//! The threads and locks under [`Cores`](crate::Cores), and under the engines' own ways of sharing work.
//! The model-checking tests compile those files against a checker's threads and locks instead.

pub use std::sync::atomic::{AtomicBool, AtomicUsize};
pub use std::sync::{Condvar, Mutex, MutexGuard};
use std::sync::{LockResult, PoisonError};
pub use std::thread::{Scope, scope};

/// Starts a thread, if the system has one to give.
pub fn try_spawn<'scope>(scope: &'scope Scope<'scope, '_>, run: impl FnOnce() + Send + 'scope) {
    let _ = std::thread::Builder::new().spawn_scoped(scope, run);
}

/// Ignores poisoning: the panic behind it reaches the caller when its thread is joined.
pub fn unpoisoned<T>(result: LockResult<T>) -> T {
    result.unwrap_or_else(PoisonError::into_inner)
}
