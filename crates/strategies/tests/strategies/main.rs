//! The strategies, on real threads.

mod agreement;
mod corpora;
mod limits;
mod network;

use std::num::NonZeroUsize;

use ninefold_grid::Plain;
use ninefold_run::Budget;
use ninefold_search::{Backend, Goal, Searcher};
use ninefold_strategies::{Plan, Run};

fn searcher(budget: Budget, threads: usize) -> Searcher {
    Searcher::new(budget, NonZeroUsize::new(threads).unwrap(), Backend::best())
}

fn run(plan: Plan, threads: usize, puzzle: &Plain, goal: Goal) -> Run {
    plan.search(&searcher(Budget::default(), threads), puzzle, goal, None)
}

/// The count must be that of `auto`, and the solutions kept must be right and different.
#[track_caller]
fn assert_agrees(run: &Run, puzzle: &Plain, goal: Goal, context: impl std::fmt::Debug) {
    let auto = searcher(Budget::default(), 1).search(puzzle, goal);
    let outcome = &run.outcome;
    assert_eq!((outcome.count, outcome.stop), (auto.count, None), "{context:?}");
    let kept: Vec<_> = outcome.first.iter().chain(outcome.second.as_deref()).collect();
    assert_eq!(kept.len() as u64, auto.count.min(goal.keep.into()), "{context:?}");
    kept.iter().for_each(|solution| assert_eq!(puzzle.verify(solution), Ok(()), "{context:?}"));
    assert!(kept.len() < 2 || kept[0] != kept[1], "{context:?}");
}
