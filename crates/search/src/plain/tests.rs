//! Each engine for any shape, on its own against the plain solver. The learner has its own tests.

use std::collections::HashSet;

use ninefold_grid::{Digit, DigitSet, Grid, Plain, Shape};
use ninefold_run::Budget;
use ninefold_testkit::{Maker, plain, seeded, shape};
use proptest::prelude::*;

use super::{matching, partition};
use crate::depth_first::{DepthFirst, Steps};
use crate::plain::houses::Houses;
use crate::plain::local::LocalSearch;
use crate::plain::presolve::Presolved;
use crate::plain::propagate::Propagation;

/// Puzzles with more solutions than this are checked only so far.
pub(crate) const LIMIT: usize = 300;

pub(crate) fn small_shapes() -> impl Strategy<Value = Shape> {
    prop::sample::select(vec![shape(2, 2), shape(2, 3), shape(3, 2), shape(4, 2), Shape::CLASSIC])
}

/// Shows `look` the presolved puzzle, unless it is refuted.
pub(crate) fn with_root<T>(puzzle: &Plain, look: impl FnOnce(&Presolved) -> T) -> Option<T> {
    let houses = Houses::new(puzzle.shape());
    Presolved::new(&houses, puzzle, &Budget::default().start()).unwrap().as_ref().map(look)
}

/// Lists solutions, giving a part away to a new engine after every `interval` calls.
pub(crate) fn listed<E: DepthFirst>(
    puzzle: &Plain,
    interval: usize,
    start: impl Fn(&Plain) -> E,
) -> Vec<Grid> {
    let (mut parts, mut found) = (vec![puzzle.clone()], Vec::new());
    while let Some(part) = parts.pop() {
        let (mut engine, mut calls) = (start(&part), 0);
        while !engine.is_exhausted() && found.len() < LIMIT {
            if engine.advance(Steps { branches: 2, solutions: 1 }).solutions == 1 {
                found.push(engine.solution());
            }
            calls += 1;
            if calls % interval == 0 {
                parts.extend(engine.split_off());
            }
        }
    }
    found
}

/// Whether the cells can take different digits, none of them `taken`.
fn can_fill(cells: &[DigitSet], taken: DigitSet) -> bool {
    let [first, rest @ ..] = cells else { return true };
    (*first - taken).iter().any(|digit| can_fill(rest, taken | DigitSet::only(digit)))
}

proptest! {
    #![proptest_config(seeded(150))]

    #[test]
    fn propagation_meets_each_solution_once(
        shape in small_shapes(), seed: u64, interval in 2..40_usize,
    ) {
        let puzzle = Maker::new(shape, seed).any();
        let found = listed(&puzzle, interval, Propagation::<u32>::new);
        prop_assert_eq!(&found, &listed(&puzzle, interval, Propagation::<u128>::new));
        prop_assert!(found.iter().all(|solution| puzzle.verify(solution).is_ok()));
        prop_assert_eq!(found.iter().collect::<HashSet<_>>().len(), found.len());
        prop_assert_eq!(found.len(), plain::solutions(&puzzle, LIMIT).len());
    }

    #[test]
    fn matching_keeps_just_the_digits_of_some_filling(bits in prop::array::uniform6(0..64_u128)) {
        let cells = bits.map(DigitSet::from_bits);
        let fits = |cell: usize, digit: Digit| {
            let mut fixed = cells;
            fixed[cell] = DigitSet::only(digit);
            can_fill(&fixed, DigitSet::EMPTY)
        };
        let expected: [DigitSet; 6] =
            std::array::from_fn(|cell| cells[cell].iter().filter(|&d| fits(cell, d)).collect());
        let mut pruned = cells;
        let filled = matching::prune(&mut pruned, DigitSet::all(shape(2, 3)));
        prop_assert_eq!(filled, can_fill(&cells, DigitSet::EMPTY));
        prop_assert!(!filled || pruned == expected);
    }

    #[test]
    fn presolving_keeps_every_solution(shape in small_shapes(), seed: u64) {
        let puzzle = Maker::new(shape, seed).any();
        let presolved = with_root(&puzzle, |root| Plain::from_fn(shape, |cell| root.at(cell)));
        for solution in plain::solutions(&puzzle, LIMIT) {
            prop_assert!(presolved.as_ref().is_some_and(|presolved| presolved.verify(&solution).is_ok()));
        }
    }

    #[test]
    fn a_partition_holds_every_other_solution_once(shape in small_shapes(), seed: u64) {
        let puzzle = Maker::new(shape, seed).sampled(35);
        let solutions = plain::solutions(&puzzle, 30);
        let centre = &solutions[seed as usize % solutions.len()];
        let parts: Vec<Plain> = partition::around(puzzle, centre.clone()).collect();
        for solution in &solutions {
            let holders = parts.iter().filter(|part| part.verify(solution).is_ok()).count();
            prop_assert_eq!(holders, usize::from(solution != centre));
        }
    }

    #[test]
    fn local_search_finds_only_solutions(shape in small_shapes(), seed: u64) {
        let puzzle = Maker::new(shape, seed).any();
        with_root(&puzzle, |root| {
            let mut search = LocalSearch::new(root, seed);
            for solution in (0..20).filter_map(|_| search.advance(500)) {
                assert_eq!(puzzle.verify(&solution), Ok(()));
            }
        });
    }
}

#[test]
fn local_search_finds_different_solutions_of_sparse_grids() {
    for (shape, percent) in [(shape(5, 5), 0), (shape(6, 6), 30), (shape(2, 20), 20)] {
        let puzzle = Maker::new(shape, 1).sampled(percent);
        let search = |root: &Presolved| {
            let mut search = LocalSearch::new(root, 0);
            (0..5).filter_map(|_| search.advance(1_000_000)).collect::<HashSet<Grid>>()
        };
        let found = with_root(&puzzle, search).unwrap();
        assert!(found.len() > 1 && found.iter().all(|solution| puzzle.verify(solution).is_ok()));
    }
}
