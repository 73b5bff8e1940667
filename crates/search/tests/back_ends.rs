//! Every back end that can run here, against the plain solver. These tests need no thread, file or
//! clock, so they also run as bare WebAssembly.

use std::num::NonZeroUsize;
use std::time::Duration;

use ninefold_grid::{Plain, Shape};
use ninefold_run::{Budget, Stop};
use ninefold_search::{Backend, Goal, Searcher};
use ninefold_testkit::{Maker, plain, shape};

#[test]
fn the_back_end_for_this_processor_is_offered() {
    let expected = if cfg!(target_arch = "x86_64") {
        "sse2"
    } else if cfg!(all(target_feature = "neon", target_arch = "aarch64")) {
        "neon"
    } else if cfg!(target_feature = "simd128") {
        "wasm128"
    } else {
        "portable"
    };
    assert!(Backend::named(expected).is_some());
    assert_eq!(Backend::available().last(), Backend::named("portable"));
    assert_eq!(Backend::named("abacus"), None);
}

#[test]
fn each_back_end_agrees_with_the_plain_solver_in_bulk_and_one_by_one() {
    let mut maker = Maker::new(Shape::CLASSIC, 2);
    let puzzles: Vec<Plain> = (0..400).map(|_| maker.any()).collect();
    let puzzles: Vec<&Plain> = puzzles.iter().collect();
    let goal = Goal { limit: 20, keep: 2 };
    let counts: Vec<u64> = puzzles.iter().map(|puzzle| plain::count(puzzle, goal.limit)).collect();
    for backend in Backend::available() {
        let searcher = Searcher::new(Budget::default(), NonZeroUsize::MIN, backend);
        let in_bulk = searcher.search_together(&puzzles, goal);
        assert!(in_bulk.iter().flatten().count() >= 250);
        for ((puzzle, &count), in_bulk) in puzzles.iter().zip(&counts).zip(in_bulk) {
            for outcome in in_bulk.into_iter().chain([searcher.search(puzzle, goal)]) {
                assert_eq!((outcome.count, outcome.stop), (count, None), "{backend}: {puzzle:?}");
                let kept = outcome.first.iter().chain(outcome.second.as_deref());
                let right = kept.filter(|grid| puzzle.verify(grid).is_ok()).count();
                assert_eq!(right as u64, count.min(2), "{backend}: {puzzle:?}");
            }
        }
    }
}

#[test]
fn each_back_end_agrees_with_the_plain_solver_at_sixteen_by_sixteen() {
    let mut maker = Maker::new(shape(4, 4), 3);
    for _ in 0..10 {
        let sampled = maker.sampled(54);
        for puzzle in [maker.with_stray_given(&sampled), maker.pencilmarks(15), sampled] {
            let count = plain::count(&puzzle, 50);
            for backend in Backend::available() {
                let searcher = Searcher::new(Budget::default(), NonZeroUsize::MIN, backend);
                let outcome = searcher.search(&puzzle, Goal::count(50));
                assert_eq!((outcome.count, outcome.stop), (count, None), "{backend}: {puzzle:?}");
            }
        }
    }
}

#[test]
fn each_back_end_times_out_even_where_there_is_no_clock_or_thread() {
    let empty = Maker::new(Shape::CLASSIC, 0).sampled(0);
    for backend in Backend::available() {
        let budget = Budget { timeout: Some(Duration::from_millis(20)), ..Budget::default() };
        let searcher = Searcher::new(budget, NonZeroUsize::new(2).unwrap(), backend);
        assert_eq!(searcher.search(&empty, Goal::count(u64::MAX)).stop, Some(Stop::Spent));
    }
}
