//! Every strategy gives the answers of `auto`.

use std::collections::HashSet;
use std::ops::ControlFlow;

use ninefold_grid::{DigitSet, Grid, Plain};
use ninefold_run::Budget;
use ninefold_search::Goal;
use ninefold_strategies::{Halt, Plan, Strategy};
use ninefold_testkit::{Maker, plain, puzzle, seeded, shape};
use proptest::prelude::{any, proptest};
use proptest::sample::select;

use crate::{assert_agrees, run, searcher};

const THREADS: [usize; 3] = [1, 2, 8];

fn assert_all_agree(puzzle: &Plain, goal: Goal) {
    // Breadth first, the whole tree comes before any solution, and a loose puzzle's is vast.
    let is_loose = searcher(Budget::default(), 1).search(puzzle, Goal::count(500)).count == 500;
    for strategy in Strategy::ALL {
        let may_fill_up = is_loose && strategy == Strategy::PrivateFringe;
        let mut plan = Plan::new(strategy);
        if may_fill_up {
            plan.max_memory = 1 << 20;
        }
        for threads in THREADS {
            let run = run(plan, threads, puzzle, goal);
            assert_eq!(run.total().hits, 0, "siblings differ in a cell, so no grid comes twice");
            if !(may_fill_up && run.halt == Some(Halt::Memory)) {
                assert_agrees(&run, puzzle, goal, (strategy, threads));
            }
        }
    }
}

proptest! {
    #![proptest_config(seeded(150))]

    #[test]
    fn on_any_puzzle(
        seed in any::<u64>(),
        boxes in select(&[(2, 2), (2, 3), (3, 2), (2, 4), (3, 3), (3, 3)]),
        goal in select(vec![Goal::VERDICT, Goal::FIRST, Goal::count(30)]),
    ) {
        assert_all_agree(&Maker::new(shape(boxes.0, boxes.1), seed).any(), goal);
    }

    #[test]
    fn a_stall_keeps_every_solution_and_is_the_same_on_any_threads(seed in any::<u64>()) {
        let puzzle = Maker::new(shape(2, 3), seed).any();
        for strategy in Strategy::ALL {
            let plan = Plan { guesses: false, ..Plan::new(strategy) };
            let [alone, crowded] = [1, 8].map(|threads| run(plan, threads, &puzzle, Goal::VERDICT));
            assert_eq!((&alone.outcome, &alone.halt), (&crowded.outcome, &crowded.halt));
            assert_eq!(alone.total().nodes, 1);
            if let Some(Halt::Stalled(left)) = &alone.halt {
                assert_eq!(plain::count(left, 50), plain::count(&puzzle, 50), "{strategy:?}");
            } else {
                assert_agrees(&alone, &puzzle, Goal::VERDICT, strategy);
            }
        }
    }
}

#[test]
fn on_large_shapes() {
    for (height, width, percent) in [(2, 6, 52), (4, 4, 55), (5, 5, 62), (6, 6, 75)] {
        let mut maker = Maker::new(shape(height, width), 4);
        let puzzle = maker.sampled(percent);
        assert_all_agree(&puzzle, Goal::VERDICT);
        assert_all_agree(&maker.with_stray_given(&puzzle), Goal::VERDICT);
    }
}

/// They deduce the same and guess alike, each in its own way. Only the order of the search differs.
#[test]
fn the_designs_that_know_only_naked_singles_walk_the_same_tree() {
    use Strategy::{Backtrack, Fork, PrivateFringe, SharedFringe, Squares};
    let puzzle = Maker::new(shape(3, 3), 7).minimal();
    let nodes = |(strategy, threads)| {
        run(Plan::new(strategy), threads, &puzzle, Goal::VERDICT).total().nodes
    };
    let expected = nodes((Backtrack, 1));
    assert!(expected > 10);
    let others = [(Squares, 8), (Fork, 8), (PrivateFringe, 1), (SharedFringe, 8)];
    assert_eq!(others.map(nodes), [expected; 4]);
}

#[test]
fn on_a_cell_with_no_candidates() {
    let all = DigitSet::all(shape(2, 2));
    let marks = [vec![all; 15], vec![DigitSet::EMPTY]].concat();
    assert_all_agree(&Plain::with_pencilmarks(shape(2, 2), marks).unwrap(), Goal::VERDICT);
}

/// The first cell has four candidates: more branches than two threads, and fewer than eight.
#[test]
fn each_solution_is_shown_once() {
    let empty = Plain::new(Grid::empty(shape(2, 2)));
    for (strategy, threads) in Strategy::ALL.into_iter().flat_map(|s| THREADS.map(|t| (s, t))) {
        let mut seen = HashSet::new();
        let mut visit = |solution: &Grid| {
            assert!(empty.verify(solution).is_ok() && seen.insert(solution.clone()));
            ControlFlow::Continue(())
        };
        let (searcher, goal) = (searcher(Budget::default(), threads), Goal::count(u64::MAX));
        let run = Plan::new(strategy).search(&searcher, &empty, goal, Some(&mut visit));
        assert_eq!((run.outcome.count, seen.len()), (288, 288), "{strategy:?} on {threads}");
    }
}

/// Tables 1 and 2 of Shawn Lee's "Efficient Parallel Sudoku Solver via Thread Management & Data
/// Sharing Methods".
#[test]
fn the_papers_puzzle_has_two_solutions_and_its_solved_grid_is_one() {
    let table_1 =
        puzzle("726493815315728946489651237852147693673985124941362758194836572567214389238579461");
    let table_2 =
        puzzle(".26...81.3..7.8..64...5...7.5.1.769...39.512..4.3.2...1...3...25..2.4389.38...46.");
    for (strategy, threads) in Strategy::ALL.into_iter().flat_map(|s| THREADS.map(|t| (s, t))) {
        let outcome =
            run(Plan::new(strategy), threads, &table_2, Goal { limit: 9, keep: 2 }).outcome;
        assert_eq!((outcome.count, outcome.stop), (2, None), "{strategy:?}");
        assert!([outcome.first.unwrap(), *outcome.second.unwrap()].contains(table_1.givens()));
    }
}
