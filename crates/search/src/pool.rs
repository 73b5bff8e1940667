//! The tasks that the workers of one search share, and the rule for when they are done.
//!
//! Stealing is by request: a worker with no task raises a flag and sleeps, and a busy worker that
//! sees it between slices gives some of its own work away. So a busy worker never takes a lock.

use std::sync::atomic::Ordering::Relaxed;

use crate::Cores;
use crate::sync::{AtomicBool, Condvar, Mutex, MutexGuard, unpoisoned};

/// Makes tasks one at a time, so that many need not be held at once.
type Source<'a, T> = Box<dyn Iterator<Item = T> + Send + 'a>;

/// It closes when it is told to, or when it has no task and no worker could add one.
pub(crate) struct Pool<'a, T> {
    cores: &'a Cores,
    state: Mutex<State<'a, T>>,
    changed: Condvar,
    /// Written only under the lock, as is `closed`, but read without it.
    idle: AtomicBool,
    closed: AtomicBool,
}

struct State<'a, T> {
    /// Tasks come from the newest source first, which keeps this list short.
    sources: Vec<Source<'a, T>>,
    busy: usize,
}

impl<'a, T> Pool<'a, T> {
    pub(crate) fn new(cores: &'a Cores) -> Pool<'a, T> {
        Pool {
            cores,
            state: Mutex::new(State { sources: Vec::new(), busy: 0 }),
            changed: Condvar::new(),
            idle: AtomicBool::new(false),
            closed: AtomicBool::new(false),
        }
    }

    /// Adds tasks: before [`Pool::run`], or from inside a task.
    pub(crate) fn add(&self, tasks: impl Iterator<Item = T> + Send + 'a) {
        let mut state = self.lock();
        state.sources.push(Box::new(tasks));
        // Those that wake to find nothing will ask again.
        self.idle.store(false, Relaxed);
        self.changed.notify_all();
    }

    /// Whether a worker is waiting for a task.
    pub(crate) fn has_idle_worker(&self) -> bool {
        self.idle.load(Relaxed)
    }

    /// Abandons the tasks not yet started. Those under way should watch [`Pool::is_closed`].
    pub(crate) fn close(&self) {
        let _state = self.lock();
        self.closed.store(true, Relaxed);
        self.changed.notify_all();
    }

    pub(crate) fn is_closed(&self) -> bool {
        self.closed.load(Relaxed)
    }

    /// Calls `work` with each task, on up to `most` cores, until the pool closes.
    pub(crate) fn run(&self, most: usize, work: impl Fn(T) + Sync) {
        // No thread is started for nothing.
        let most = if self.lock().sources.is_empty() { 1 } else { most };
        self.cores.share(most, || {
            // Even if a task panics, so that no worker waits for that one.
            scopeguard::defer!(self.close());
            while let Some(task) = self.take() {
                work(task);
                self.lock().busy -= 1;
            }
        });
    }

    /// Waits for a task, unless none can come.
    fn take(&self) -> Option<T> {
        let mut state = self.lock();
        while !self.is_closed() {
            match state.sources.last_mut().map(Iterator::next) {
                Some(Some(task)) => {
                    state.busy += 1;
                    return Some(task);
                }
                Some(None) => drop(state.sources.pop()),
                None if state.busy == 0 => break,
                None => {
                    self.idle.store(true, Relaxed);
                    state = self.cores.lend(|| unpoisoned(self.changed.wait(state)));
                }
            }
        }
        None
    }

    fn lock(&self) -> MutexGuard<'_, State<'a, T>> {
        unpoisoned(self.state.lock())
    }
}
