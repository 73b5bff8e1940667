//! Every way to end early works for every strategy.

use std::ops::ControlFlow;
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::atomic::Ordering::Relaxed;
use std::sync::atomic::{AtomicBool, AtomicU64};
use std::sync::{Arc, Mutex};
use std::thread;
use std::time::Duration;

use ninefold_grid::{Grid, Plain};
use ninefold_run::{Budget, Clock, Stop};
use ninefold_search::Goal;
use ninefold_strategies::{Halt, Plan, Strategy};
use ninefold_testkit::{Maker, shape};

use crate::{run, searcher};

const ENDLESS: Goal = Goal::count(u64::MAX);

fn empty(box_side: usize) -> Plain {
    Plain::new(Grid::empty(shape(box_side, box_side)))
}

fn each_strategy(check: impl Fn(Plan, usize)) {
    for strategy in Strategy::ALL {
        [1, 4].into_iter().for_each(|threads| check(Plan::new(strategy), threads));
    }
}

/// A clock that gains a millisecond each time that it is read, and then calls `on_read`.
fn ticking(on_read: impl Fn(u64) + Send + Sync + 'static) -> Option<Clock> {
    let reads = AtomicU64::new(0);
    Some(Arc::new(move || {
        let now = reads.fetch_add(1, Relaxed);
        on_read(now);
        Duration::from_millis(now)
    }))
}

#[test]
fn time_and_work_run_out() {
    each_strategy(|plan, threads| {
        let timeout = Some(Duration::from_millis(200));
        let time = Budget { timeout, clock: ticking(drop), ..Budget::default() };
        let work = Budget { work: Some(10_000), ..Budget::default() };
        for (budget, box_side) in [(time.clone(), 3), (time, 7), (work, 5)] {
            let run = plan.search(&searcher(budget, threads), &empty(box_side), ENDLESS, None);
            assert_eq!((run.outcome.stop, run.halt), (Some(Stop::Spent), None), "{plan:?}");
        }
    });
}

#[test]
fn a_flag_cancels_a_search_under_way() {
    each_strategy(|plan, threads| {
        let flag = Arc::new(AtomicBool::new(false));
        let cancel = Some(Arc::clone(&flag));
        let clock = ticking(move |now| _ = flag.fetch_or(now > 200, Relaxed));
        let budget = Budget { timeout: Some(Duration::MAX), clock, cancel, work: None };
        let run = plan.search(&searcher(budget, threads), &empty(3), ENDLESS, None);
        assert_eq!(run.outcome.stop, Some(Stop::Cancelled), "{plan:?}");
        assert!(run.total().nodes > 0);
    });
}

#[test]
fn memory_is_capped() {
    each_strategy(|plan, threads| {
        let run = run(Plan { max_memory: 20_000, ..plan }, threads, &empty(4), ENDLESS);
        assert_eq!((run.outcome.stop, run.halt), (Some(Stop::Spent), Some(Halt::Memory)));
    });
    let largest = Plain::new(Grid::empty(shape(8, 16)));
    assert_eq!(run(Plan::new(Strategy::Network), 1, &largest, ENDLESS).halt, Some(Halt::Memory));
}

#[test]
fn memory_is_given_back_on_backtracking() {
    let caps = [(Strategy::Backtrack, 100), (Strategy::Fork, 30), (Strategy::Squares, 200)];
    for (strategy, kilobytes) in caps {
        let plan = Plan { max_memory: kilobytes << 10, ..Plan::new(strategy) };
        assert_eq!(run(plan, 1, &empty(3), Goal::count(2000)).outcome.count, 2000, "{strategy:?}");
    }
}

#[test]
fn steps_stop_at_their_cap_and_not_before() {
    let solved = Maker::new(shape(3, 3), 1).sampled(100);
    each_strategy(|plan, threads| {
        let enough = run(Plan { max_steps: 1, ..plan }, threads, &solved, Goal::VERDICT);
        assert_eq!((enough.outcome.count, enough.halt), (1, None));
        let run = run(Plan { max_steps: 100, ..plan }, threads, &empty(3), ENDLESS);
        assert_eq!((run.outcome.stop, &run.halt), (Some(Stop::Spent), &Some(Halt::Steps)));
        assert!(run.total().nodes <= 100 + threads as u64);
    });
}

#[test]
fn each_round_of_fork_is_a_step() {
    let easy = Maker::new(shape(3, 3), 2).sampled(62);
    let one_step = |strategy| Plan { max_steps: 1, ..Plan::new(strategy) };
    assert_eq!(run(one_step(Strategy::Backtrack), 1, &easy, Goal::VERDICT).halt, None);
    assert_eq!(run(one_step(Strategy::Fork), 1, &easy, Goal::VERDICT).halt, Some(Halt::Steps));
}

#[test]
fn fork_cancels_the_other_branches_when_it_has_its_answer() {
    let run = run(Plan::new(Strategy::Fork), 8, &empty(3), Goal::FIRST);
    assert_eq!((run.outcome.count, run.outcome.stop), (1, None));
    assert!(run.total().nodes < 100_000, "it ran on for {} nodes", run.total().nodes);
}

#[test]
fn a_visitor_that_breaks_or_panics_ends_the_search() {
    each_strategy(|plan, threads| {
        let searcher = searcher(Budget::default(), threads);
        let run = plan.search(&searcher, &empty(2), ENDLESS, Some(&mut |_| ControlFlow::Break(())));
        assert_eq!((run.outcome.count, run.outcome.stop), (1, Some(Stop::Cancelled)));
        let search = || plan.search(&searcher, &empty(2), ENDLESS, Some(&mut |_| panic!("mine")));
        assert!(catch_unwind(AssertUnwindSafe(search)).is_err());
    });
}

#[test]
fn one_thread_is_the_callers() {
    for strategy in Strategy::ALL {
        let readers = Arc::new(Mutex::new(Vec::new()));
        let log = Arc::clone(&readers);
        let clock = ticking(move |_| log.lock().unwrap().push(thread::current().id()));
        let budget =
            Budget { timeout: Some(Duration::from_millis(100)), clock, ..Budget::default() };
        let run = Plan::new(strategy).search(&searcher(budget, 1), &empty(3), ENDLESS, None);
        assert_eq!(run.threads.len(), 1);
        assert!(readers.lock().unwrap().iter().all(|&id| id == thread::current().id()));
    }
}

/// Each search is cancelled when a second thread has worked long enough to read the clock.
#[test]
fn more_threads_share_the_work() {
    for strategy in Strategy::ALL.into_iter().filter(|&strategy| strategy != Strategy::Backtrack) {
        let (flag, caller) = (Arc::new(AtomicBool::new(false)), thread::current().id());
        let cancel = Some(Arc::clone(&flag));
        let clock = ticking(move |_| _ = flag.fetch_or(thread::current().id() != caller, Relaxed));
        let budget = Budget { timeout: Some(Duration::MAX), clock, cancel, work: Some(10_000_000) };
        let run = Plan::new(strategy).search(&searcher(budget, 2), &empty(3), ENDLESS, None);
        assert_eq!(
            (run.outcome.stop, run.threads.len()),
            (Some(Stop::Cancelled), 2),
            "{strategy:?}"
        );
    }
}
