//! Termination and cancellation of `Cores`, `Pool` and `Permits`, under the shuttle model checker.
//!
//! Their own source files are compiled here against shuttle's threads and locks. It fails a test
//! on any schedule that deadlocks, or that spins without end.

#[allow(dead_code, reason = "the models need only a part")]
#[path = "../../run/src/cores.rs"]
mod cores;
#[path = "../../run/src/map.rs"]
mod map;
#[path = "../src/permits.rs"]
mod permits;
#[path = "../src/pool.rs"]
mod pool;

mod sync {
    pub use shuttle::sync::atomic::{AtomicBool, AtomicUsize};
    pub use shuttle::sync::{Condvar, Mutex, MutexGuard};
    pub use shuttle::thread::{Scope, scope};

    pub fn try_spawn<'scope>(scope: &'scope Scope<'scope, '_>, run: impl FnOnce() + Send + 'scope) {
        scope.spawn(run);
    }

    pub fn unpoisoned<T>(result: std::sync::LockResult<T>) -> T {
        result.unwrap()
    }
}

use std::num::NonZeroUsize;
use std::sync::atomic::Ordering::SeqCst;

use cores::Cores;
use permits::Permits;
use pool::Pool;
use shuttle::scheduler::{PctScheduler, RandomScheduler};
use shuttle::{Config, Runner};
use sync::{AtomicUsize, Condvar, Mutex};

const SCHEDULES: usize = 1000;

/// Runs `model` on one to three cores, under seeded schedules of two kinds.
fn check(model: fn(&Cores)) {
    for total in 1..=3 {
        let run = move || {
            let cores = Cores::new(NonZeroUsize::new(total).unwrap());
            model(&cores);
            assert_every_core_is_back(&cores);
        };
        Runner::new(RandomScheduler::new_from_seed(9, SCHEDULES), Config::new()).run(run);
        if total > 1 {
            Runner::new(PctScheduler::new_from_seed(9, 3, SCHEDULES), Config::new()).run(run);
        }
    }
}

/// This deadlocks unless a job can have all the cores at once.
fn assert_every_core_is_back(cores: &Cores) {
    let (arrived, changed) = (Mutex::new(0), Condvar::new());
    cores.share(usize::MAX, || {
        let mut arrived = arrived.lock().unwrap();
        *arrived += 1;
        changed.notify_all();
        drop(changed.wait_while(arrived, |arrived| *arrived < cores.total()));
    });
}

/// Counts leaves of a binary tree, giving subtrees away on request, and closes the pool at `limit`.
fn count_leaves(cores: &Cores, height: u32, limit: usize) -> usize {
    let (pool, leaves) = (Pool::new(cores), AtomicUsize::new(0));
    pool.add(std::iter::once(height));
    pool.run(usize::MAX, |height| {
        let mut stack = vec![height];
        while let Some(height) = stack.pop().filter(|_| !pool.is_closed()) {
            if height > 0 {
                stack.extend([height - 1; 2]);
            } else if leaves.fetch_add(1, SeqCst) + 1 >= limit {
                pool.close();
            }
            if pool.has_idle_worker() && !stack.is_empty() {
                pool.add(std::iter::once(stack.remove(0)));
            }
        }
    });
    leaves.load(SeqCst)
}

#[test]
fn a_pool_ends_with_every_task_done_once() {
    check(|cores| assert_eq!(count_leaves(cores, 3, usize::MAX), 8));
}

#[test]
fn closing_a_pool_stops_every_worker_within_a_step() {
    check(|cores| assert!((3..3 + cores.total()).contains(&count_leaves(cores, 30, 3))));
}

#[test]
fn pools_inside_a_batch_end() {
    check(|cores| {
        let leaves = AtomicUsize::new(0);
        cores.map(0..2_usize, |index| {
            leaves.fetch_add(count_leaves(cores, index as u32 + 1, usize::MAX), SeqCst);
        });
        assert_eq!(leaves.load(SeqCst), 2 + 4);
    });
}

#[test]
fn a_permit_has_one_holder_at_a_time_and_reaches_every_waiter() {
    check(|cores| {
        let (permits, holders) = (Permits::new(1), AtomicUsize::new(0));
        cores.map(0..3_usize, |_| {
            permits.with(cores, || {
                assert_eq!(holders.fetch_add(1, SeqCst), 0);
                holders.fetch_sub(1, SeqCst);
            });
        });
    });
}

#[test]
fn nested_jobs_never_hold_more_cores_than_there_are() {
    check(|cores| {
        let (running, calls) = (AtomicUsize::new(0), AtomicUsize::new(0));
        let work = |index: usize| {
            assert!(running.fetch_add(1, SeqCst) < cores.total());
            calls.fetch_add(1 << (4 * index), SeqCst);
            running.fetch_sub(1, SeqCst);
        };
        cores.map(0..2_usize, |_| cores.map(0..2_usize, work));
        assert_eq!(calls.load(SeqCst), 0x22);
    });
}
