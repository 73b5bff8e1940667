use std::collections::HashSet;

use ninefold_grid::{Cell, Symmetry};
use ninefold_testkit::{Maker, plain, seeded, shape};
use proptest::prelude::*;

use super::*;
use crate::plain::tests::{LIMIT, listed};

/// Puzzles of every kind, full enough for the plain solver.
fn puzzles() -> impl Strategy<Value = Plain> {
    (any::<u64>(), 0..5, 52..64_usize).prop_map(|(seed, kind, percent)| {
        let mut maker = Maker::new(shape(4, 4), seed);
        let sampled = maker.sampled(percent);
        match kind {
            0 => maker.with_stray_given(&sampled),
            1 => maker.with_typo(&sampled),
            2 => maker.pencilmarks(percent as u32 / 4),
            _ => sampled,
        }
    })
}

fn search(puzzle: &Plain, backend: Backend, solutions: u64) -> Steps {
    Sixteen::new(puzzle, backend).advance(Steps { branches: u64::MAX, solutions })
}

proptest! {
    #![proptest_config(seeded(100))]

    #[test]
    fn meets_each_solution_once(puzzle in puzzles(), interval in 2..40_usize) {
        let found = listed(&puzzle, interval, |part| Sixteen::new(part, Backend::best()));
        prop_assert!(found.iter().all(|solution| puzzle.verify(solution).is_ok()));
        prop_assert_eq!(found.iter().collect::<HashSet<_>>().len(), found.len());
        prop_assert_eq!(found.len(), plain::solutions(&puzzle, LIMIT).len());
    }

    #[test]
    fn every_back_end_does_the_same_work(puzzle in puzzles()) {
        let best = search(&puzzle, Backend::best(), 20);
        for backend in Backend::available() {
            prop_assert_eq!(search(&puzzle, backend, 20), best, "{}", backend);
        }
    }
}

/// These are too hard for the plain solver, and take the engine through many dead ends.
#[test]
fn finds_the_solution_that_a_hard_puzzle_was_made_from() {
    let mut branches = 0;
    for seed in 0..8 {
        let maker = || Maker::new(shape(4, 4), seed);
        let puzzle = maker().pencilmarks(29);
        let found = listed(&puzzle, usize::MAX, |part| Sixteen::new(part, Backend::best()));
        assert!(found.len() == LIMIT || found.contains(&maker().full_grid()));
        if found.len() < LIMIT {
            branches += search(&puzzle, Backend::best(), u64::MAX).branches;
        }
    }
    assert!(branches > 1000, "{branches}");
}

/// Each pattern allows `digit` at `row` and `column`, all counted from 0.
#[test]
fn a_sweep_refutes_a_house_or_segment_that_cannot_be_filled() {
    let patterns: [fn(usize, usize, usize) -> bool; 6] = [
        |row, column, _| (row, column) != (0, 0),
        |row, _, digit| row > 0 || digit > 0,
        |row, column, digit| row >= 4 || column >= 4 || digit > 0,
        |row, column, digit| row > 0 || column >= 4 || digit < 3,
        |row, column, digit| row > 0 || column < 4 || digit >= 5,
        |row, column, digit| row > 0 || column == 0 || digit >= 2,
    ];
    let shape = shape(4, 4);
    for (index, allows) in patterns.into_iter().enumerate() {
        let puzzle = Plain::from_fn(shape, |cell: Cell| {
            shape
                .digits()
                .filter(|digit| allows(cell.row(), cell.column(), digit.index()))
                .collect()
        });
        for (seed, backend) in (0..20).flat_map(|seed| Backend::available().map(move |b| (seed, b)))
        {
            let mut engine =
                Sixteen::new(&Symmetry::from_seed(shape, seed).map_puzzle(&puzzle), backend);
            let done = engine.advance(Steps { branches: 1, solutions: 1 });
            assert!(done == Steps::default() && engine.is_exhausted(), "{index} {backend}");
        }
    }
}

#[test]
fn conflict_weight_outweighs_a_smaller_choice() {
    let (mut before, mut weights) = ([1; CELLS], ConflictWeights::new());
    (before[7], before[200]) = (0b11, 0b111);
    assert_eq!(weights.heaviest(&before), 7);
    let mut after = before;
    after[200] = 0;
    weights.bump(&before, &after);
    assert_eq!(weights.heaviest(&before), 200);
    assert_eq!(weights.heaviest(&after), 7);
}
