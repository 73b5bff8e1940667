//! Model checks: shuttle runs the real code under schedules of its choosing, and fails on a
//! deadlock. In this build [`crate::sync`] gives the checker's threads and locks.

use std::num::NonZeroUsize;
use std::sync::atomic::AtomicUsize;
use std::sync::atomic::Ordering::SeqCst;

use ninefold_grid::Plain;
use ninefold_run::{Budget, Cores, Stop};
use ninefold_search::{Backend, Goal, Searcher};
use ninefold_testkit::{plain, puzzle};
use shuttle::scheduler::{DfsScheduler, PctScheduler, RandomScheduler};
use shuttle::{Config, Runner};

use crate::board::Contradiction;
use crate::pool::{Order, Pool, Turn};
use crate::search::{Over, Search};
use crate::tasks::{Address, Design, Post, System};
use crate::{Halt, Plan, Run, Strategy, sync};

const TWO_SOLUTIONS: &str = ".2.4.4.2.1.3.3.1";
const MANY_SOLUTIONS: &str = "12..3...2.......";
const NO_SOLUTION: &str = "12.....3..4...3.";

fn config() -> Config {
    let mut config = Config::new();
    config.stack_size = 1 << 18;
    config.failure_persistence = shuttle::FailurePersistence::None;
    config.silence_warnings = true;
    config
}

/// Random schedules, and as many from PCT, which finds bugs that need a few ill-timed switches.
fn sample(schedules: usize, check: impl Fn() + Clone + Send + Sync + 'static) {
    Runner::new(RandomScheduler::new_from_seed(9, schedules), config()).run(check.clone());
    Runner::new(PctScheduler::new_from_seed(9, 3, schedules), config()).run(check);
}

fn threads(count: usize) -> NonZeroUsize {
    NonZeroUsize::new(count).unwrap()
}

/// Walks a binary tree. The pool must be idle once, when every node has been expanded.
fn walk_tree(thread_count: usize, height: u32) {
    let pool = Pool::new(Order::NewestFirst, [height]);
    let (expanded, idle_turns) = (AtomicUsize::new(0), AtomicUsize::new(0));
    sync::on_threads(&Cores::new(threads(thread_count)), || {
        let _ = pool.work(|turn, children| {
            let Turn::Item(level) = turn else {
                assert_eq!(expanded.load(SeqCst), (2 << height) - 1);
                idle_turns.fetch_add(1, SeqCst);
                return Err(Over);
            };
            shuttle::thread::sleep(std::time::Duration::ZERO);
            children.extend(level.checked_sub(1).into_iter().flat_map(|below| [below; 2]));
            expanded.fetch_add(1, SeqCst);
            Ok(())
        });
    });
    assert_eq!(idle_turns.load(SeqCst), 1);
}

#[test]
fn the_fringe_ends_exactly_under_every_schedule_of_two_threads() {
    Runner::new(DfsScheduler::new(None, false), config()).run(|| walk_tree(2, 1));
}

#[test]
fn the_fringe_ends_exactly_with_more_threads() {
    sample(1000, || walk_tree(4, 3));
}

/// Three tasks. Each counts what it reads, and passes a number on to both others, less one.
struct Gossip;

impl Design for Gossip {
    type Task = usize;
    type Message = u32;

    fn task_count(&self) -> usize {
        3
    }

    fn new_task(&self, _: Address) -> usize {
        0
    }

    fn capacity(&self, _: Address) -> usize {
        7
    }

    fn receive(
        &self,
        read: &mut usize,
        _: Address,
        hops: u32,
        post: &mut Post<u32>,
    ) -> Result<(), Contradiction> {
        *read += 1;
        for step in (1..3).filter(|_| hops > 0) {
            post.send(Address::new((post.sender.index() + step) % 3), hops - 1);
        }
        Ok(())
    }
}

#[test]
fn quiescence_is_neither_early_nor_missed() {
    sample(1000, || {
        let (plan, cores) = (Plan::new(Strategy::Network), Cores::new(threads(3)));
        let (budget, unused, rests) =
            (Budget::default(), puzzle(TWO_SOLUTIONS), AtomicUsize::new(0));
        Search::run(&plan, &budget, &cores, &unused, Goal::FIRST, None, |search| {
            let system = System::new(&Gossip, search)?;
            system.run(search, |post, _| {
                let rumours = rests.fetch_add(1, SeqCst);
                let read: usize = (0..3).map(|index| *system.task(index)).sum();
                assert_eq!(read, rumours * (1 + 2 + 4));
                if rumours == 2 {
                    return Err(Over);
                }
                post.send(Address::new(rumours), 2);
                Ok(())
            });
            Ok(())
        });
        assert_eq!(rests.load(SeqCst), 3);
    });
}

fn search(plan: Plan, puzzle: &Plain, goal: Goal) -> Run {
    plan.search(&Searcher::new(Budget::default(), threads(3), Backend::best()), puzzle, goal, None)
}

#[test]
fn every_concurrent_strategy_counts_right_and_stops_early() {
    for strategy in Strategy::ALL.into_iter().filter(|&strategy| strategy != Strategy::Backtrack) {
        let schedules = if strategy == Strategy::Network { 3 } else { 15 };
        for (line, limit) in [(TWO_SOLUTIONS, 9), (NO_SOLUTION, 9), (MANY_SOLUTIONS, 2)] {
            sample(schedules, move || {
                let outcome =
                    search(Plan::new(strategy), &puzzle(line), Goal::count(limit)).outcome;
                let expected = plain::count(&puzzle(line), limit);
                assert_eq!((outcome.count, outcome.stop), (expected, None), "{strategy:?} {line}");
            });
        }
    }
}

#[test]
fn reaching_a_cap_wakes_every_thread() {
    let steps = Plan { max_steps: 4, ..Plan::new(Strategy::Fork) };
    let memory = Plan { max_memory: 500, ..Plan::new(Strategy::SharedFringe) };
    for (plan, halt) in [(steps, Halt::Steps), (memory, Halt::Memory)] {
        sample(100, move || {
            let run = search(plan, &puzzle(MANY_SOLUTIONS), Goal::count(u64::MAX));
            assert_eq!((run.outcome.stop, run.halt), (Some(Stop::Spent), Some(halt.clone())));
        });
    }
}
