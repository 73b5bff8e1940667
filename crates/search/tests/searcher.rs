//! The whole search against the plain solver and known counts, over shapes and thread counts.

use std::collections::HashSet;
use std::num::NonZeroUsize;
use std::ops::ControlFlow;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, AtomicU64, Ordering::Relaxed};
use std::time::Duration;

use ninefold_grid::{Cell, Digit, DigitSet, Grid, House, Plain, Shape, Symmetry};
use ninefold_run::{Budget, Stop};
use ninefold_search::{Backend, Goal, Needless, Searcher};
use ninefold_testkit::{Maker, plain, seeded, shape};
use proptest::prelude::*;

fn searcher_with(budget: Budget, threads: usize) -> Searcher {
    Searcher::new(budget, NonZeroUsize::new(threads).unwrap(), Backend::best())
}

fn searcher(threads: usize) -> Searcher {
    searcher_with(Budget::default(), threads)
}

fn empty(shape: Shape) -> Plain {
    Plain::new(Grid::empty(shape))
}

fn small_shapes() -> impl Strategy<Value = Shape> {
    prop::sample::select(vec![shape(2, 2), shape(2, 3), shape(3, 2), shape(2, 4), Shape::CLASSIC])
}

/// Lists up to `limit` solutions, and checks that each is right and comes once.
fn listed(searcher: &Searcher, puzzle: &Plain, limit: u64) -> HashSet<Grid> {
    let mut seen = HashSet::new();
    let outcome = searcher.enumerate(puzzle, limit, &mut |solution| {
        assert_eq!(puzzle.verify(solution), Ok(()));
        assert!(seen.insert(solution.clone()), "a solution came twice");
        ControlFlow::Continue(())
    });
    assert_eq!((outcome.count, outcome.stop), (seen.len() as u64, None));
    seen
}

/// Checks that the verdict's solutions are right and differ, and returns how many there are.
fn verdict(searcher: &Searcher, puzzle: &Plain) -> u64 {
    let outcome = searcher.search(puzzle, Goal::VERDICT);
    let kept: HashSet<&Grid> = outcome.first.iter().chain(outcome.second.as_deref()).collect();
    assert_eq!((outcome.count, outcome.stop), (kept.len() as u64, None));
    kept.iter().for_each(|solution| assert_eq!(puzzle.verify(solution), Ok(())));
    outcome.count
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn agrees_with_the_plain_solver(
        shape in small_shapes(), seed: u64, threads in 1..4_usize, limit in 0..200_u64,
    ) {
        let (searcher, puzzle) = (searcher(threads), Maker::new(shape, seed).any());
        let count = plain::count(&puzzle, 200);
        prop_assert_eq!(verdict(&searcher, &puzzle), count.min(2));
        prop_assert_eq!(searcher.search(&puzzle, Goal::count(limit)).count, count.min(limit));
        prop_assert_eq!(listed(&searcher, &puzzle, limit).len() as u64, count.min(limit));
    }

    #[test]
    fn parts_partition_the_solutions(shape in small_shapes(), seed: u64, wanted in 1..20_usize) {
        let puzzle = Maker::new(shape, seed).any();
        let parts = split(&puzzle, wanted, 1);
        prop_assert_eq!(&parts, &split(&puzzle, wanted, 3));
        let solutions = plain::solutions(&puzzle, 100);
        for solution in &solutions {
            prop_assert_eq!(parts.iter().filter(|part| part.verify(solution).is_ok()).count(), 1);
        }
        for (part, cell) in parts.iter().flat_map(|part| shape.cells().map(move |c| (part, c))) {
            prop_assert!((part.candidates(cell) - puzzle.candidates(cell)).is_empty());
        }
        prop_assert!(parts.len() == wanted || parts.len() == solutions.len());
    }
}

fn split(puzzle: &Plain, wanted: usize, threads: usize) -> Vec<Plain> {
    let mut parts = Vec::new();
    let made = searcher(threads).split(puzzle, wanted, &mut |part| {
        parts.push(part);
        ControlFlow::Continue(())
    });
    assert_eq!(made, Ok(parts.len()));
    parts
}

#[test]
fn more_parts_than_are_held_at_once_still_partition_the_solutions() {
    // A round holds 12,945 parts of a 9×9.
    let puzzle = Maker::new(shape(3, 3), 3).sampled(27);
    let count = |puzzle: &Plain| searcher(1).search(puzzle, Goal::count(u64::MAX)).count;
    let parts = split(&puzzle, 14_000, 1);
    assert!((13_000..=14_000).contains(&parts.len()), "{}", parts.len());
    assert_eq!(parts.iter().map(count).sum::<u64>(), count(&puzzle));
}

#[test]
fn counts_the_empty_4x4() {
    assert_eq!(listed(&searcher(2), &empty(shape(2, 2)), u64::MAX).len(), 288);
}

/// Relabelling maps the empty 6×6's 28,200,960 solutions evenly onto the 720 first rows.
#[test]
fn counts_alike_on_any_number_of_threads() {
    let first_row = |cell: Cell| (cell.row() == 0).then(|| Digit::from_index(cell.column()));
    let puzzle = Plain::new(Grid::from_fn(shape(2, 3), first_row));
    for threads in [1, 2, 8] {
        let searcher = searcher(threads);
        assert_eq!(searcher.search(&puzzle, Goal::count(u64::MAX)).count, 28_200_960 / 720);
        assert_eq!(searcher.search(&puzzle, Goal::count(30_001)).count, 30_001);
        assert_eq!(listed(&searcher, &puzzle, u64::MAX).len(), 28_200_960 / 720);
    }
}

/// Too hard for the plain solver, so each is checked against its own parts and a shuffled copy.
#[test]
fn counts_exactly_where_backtracking_gets_lost() {
    let (one, several, limit) = (searcher(1), searcher(3), 3000);
    let count = |puzzle: &Plain| one.search(puzzle, Goal::count(limit)).count;
    let mut finished = 0;
    for seed in 0..12 {
        let puzzle = Maker::new(shape(3, 5), seed).pencilmarks(30);
        let total = count(&puzzle);
        let shuffled = Symmetry::from_seed(puzzle.shape(), seed).map_puzzle(&puzzle);
        assert_eq!(listed(&several, &shuffled, limit).len() as u64, total);
        assert_eq!(verdict(&several, &puzzle), total.min(2));
        assert_eq!(split(&puzzle, 3, 1).iter().map(count).sum::<u64>().min(limit), total);
        finished += u32::from(total < limit);
    }
    assert!(finished > 0 && one.work().conflicts > 0 && several.work().conflicts > 0);
}

#[test]
fn fills_sparse_large_grids() {
    let searcher = searcher(2);
    for (shape, percent) in [(shape(7, 7), 0), (shape(7, 7), 25), (shape(4, 9), 30)] {
        let puzzle = Maker::new(shape, 1).sampled(percent);
        assert_eq!(verdict(&searcher, &puzzle), 2);
        assert_eq!(listed(&searcher, &puzzle, 50).len(), 50);
    }
    assert_eq!(verdict(&searcher, &empty(shape(8, 16))), 2);
    assert!(searcher.work().moves > 0);
}

#[test]
fn refutes_clashes_and_pigeonholes_without_learning() {
    for shape in [Shape::CLASSIC, shape(4, 4), shape(5, 7), shape(8, 16)] {
        let (all, last) = (DigitSet::all(shape), shape.size() as u8 - 1);
        for house in [House::Row(last), House::Column(last), House::Box(last)] {
            for holes in [1, shape.size() / 2, shape.size() - 1] {
                let pigeons: HashSet<Cell> = shape.cells_of(house).take(holes + 1).collect();
                let few: DigitSet = all.iter().take(holes).collect();
                let puzzle =
                    Plain::from_fn(shape, |at| if pigeons.contains(&at) { few } else { all });
                let searcher = searcher(1);
                assert_eq!(verdict(&searcher, &puzzle), 0);
                assert_eq!((searcher.work().conflicts, searcher.work().moves), (0, 0));
            }
        }
    }
}

/// Learning would need a number of conflicts exponential in the size.
#[test]
fn refutes_more_rows_than_columns_for_a_digit_without_learning() {
    let (shape, searcher) = (shape(6, 6), searcher(1));
    let puzzle = Plain::from_fn(shape, |cell| {
        let is_barred = cell.row() % 2 == 0 && (cell.column() % 2 == 1 || cell.column() == 0);
        DigitSet::all(shape) - DigitSet::from_bits(is_barred.into())
    });
    assert_eq!((verdict(&searcher, &puzzle), searcher.work().conflicts), (0, 0));
}

/// Puzzles that keep a count, conflict learning, and local search busy for far too long.
fn endless() -> [(Plain, Goal); 3] {
    [
        (empty(Shape::CLASSIC), Goal::count(u64::MAX)),
        (Maker::new(shape(6, 6), 1).pencilmarks(19), Goal::VERDICT),
        (Maker::new(shape(8, 8), 1).sampled(47), Goal::FIRST),
    ]
}

#[test]
fn stops_when_work_runs_out() {
    for ((puzzle, goal), threads) in endless().into_iter().zip([3, 2, 1]) {
        let budget = Budget { work: Some(30_000), ..Budget::default() };
        assert_eq!(searcher_with(budget, threads).search(&puzzle, goal).stop, Some(Stop::Spent));
    }
}

/// The clock ticks when it is read, so these stop at every stage from set-up on.
#[test]
fn stops_soon_after_a_deadline_or_a_cancellation() {
    for (puzzle, goal) in endless() {
        for (last_read, threads) in [(1, 1), (5, 1), (25, 2), (125, 3)] {
            for expected in [Stop::Spent, Stop::Cancelled] {
                let (reads, cancel) =
                    (Arc::new(AtomicU64::new(0)), Arc::new(AtomicBool::new(false)));
                let (counter, flag) = (reads.clone(), cancel.clone());
                let clock = move || {
                    let late = counter.fetch_add(1, Relaxed) >= last_read;
                    flag.fetch_or(late && expected == Stop::Cancelled, Relaxed);
                    Duration::from_secs((late && expected == Stop::Spent).into())
                };
                let budget = Budget {
                    timeout: Some(Duration::from_secs(1)),
                    cancel: Some(cancel),
                    clock: Some(Arc::new(clock)),
                    work: None,
                };
                assert_eq!(
                    searcher_with(budget, threads).search(&puzzle, goal).stop,
                    Some(expected)
                );
                assert!(reads.load(Relaxed) <= last_read + 2 * threads as u64);
            }
        }
    }
}

#[test]
fn a_visitor_is_not_called_after_it_breaks() {
    for (threads, wanted) in [(1, 1), (1, 5000), (4, 5000)] {
        let mut calls = 0;
        let outcome = searcher(threads).enumerate(&empty(shape(2, 4)), u64::MAX, &mut |_| {
            calls += 1;
            if calls < wanted { ControlFlow::Continue(()) } else { ControlFlow::Break(()) }
        });
        assert_eq!((calls, outcome.count, outcome.stop), (wanted, wanted, Some(Stop::Cancelled)));
    }
}

#[test]
fn finds_the_first_needless_clue() {
    let searcher = searcher(1);
    for (shape, seed) in [shape(2, 3), Shape::CLASSIC].into_iter().cycle().zip(0..8) {
        let minimal = Maker::new(shape, seed).minimal();
        assert_eq!(searcher.find_needless(&minimal.clone().into()), Ok(None));

        let (mut grid, solution) =
            (minimal.givens().clone(), plain::solutions(&minimal, 1).remove(0));
        let blank = shape.cells().filter(|&cell| grid.get(cell).is_none()).last().unwrap();
        grid.set(blank, solution.get(blank));
        let is_needless = |&(cell, _): &(Cell, Digit)| {
            let without = Grid::from_fn(shape, |at| grid.get(at).filter(|_| at != cell));
            plain::count(&Plain::new(without), 2) == 1
        };
        let expected = grid.filled().find(is_needless).map(|(cell, _)| Needless::Given(cell));
        assert_eq!(searcher.find_needless(&Plain::new(grid).into()), Ok(expected));

        let marks = Plain::from_fn(shape, |cell| solution.get(cell).into_iter().collect());
        let corner = Cell::new(0, 0);
        let least = (DigitSet::all(shape) - marks.candidates(corner)).first().unwrap();
        assert_eq!(
            searcher.find_needless(&marks.into()),
            Ok(Some(Needless::Elimination(corner, least)))
        );
    }
}
