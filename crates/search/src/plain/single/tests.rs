use std::collections::HashSet;

use ninefold_grid::{Cell, Digit, Symmetry};
use ninefold_testkit::{Maker, plain, seeded};
use proptest::prelude::*;

use super::*;

const LIMIT: u64 = 200;

fn maker(seed: u64) -> Maker {
    Maker::new(Shape::CLASSIC, seed)
}

fn search(puzzle: &Plain, backend: Backend, limit: u64) -> Steps {
    Single::new(puzzle, backend).advance(Steps { branches: u64::MAX, solutions: limit })
}

/// Up to `limit` more solutions, pausing after each and after every `branches`.
fn solutions(engine: &mut Single, branches: u64, limit: u64) -> Vec<Grid> {
    let mut found = Vec::new();
    while !engine.is_exhausted() && (found.len() as u64) < limit {
        let done = engine.advance(Steps { branches, solutions: 1 });
        assert!(done.branches <= branches && done.solutions <= 1);
        found.extend((done.solutions == 1).then(|| engine.solution()));
    }
    found
}

fn with_thousands_of_solutions(seed: u64) -> Plain {
    let mut maker = maker(seed);
    loop {
        let puzzle = maker.sampled(33);
        if (4000..20_000).contains(&search(&puzzle, Backend::best(), 20_000).solutions) {
            return puzzle;
        }
    }
}

fn assert_distinct_solutions(puzzle: &Plain, found: &[Grid]) {
    found.iter().for_each(|solution| assert_eq!(puzzle.verify(solution), Ok(())));
    assert_eq!(found.iter().collect::<HashSet<_>>().len(), found.len());
}

/// Checks that the puzzle with the candidates that `allows(row, column, digit)` is refuted with no
/// branch, however it is shuffled.
fn assert_refuted_at_once(allows: fn(usize, usize, u8) -> bool) {
    let candidates = |cell: Cell| {
        let allowed = |digit: &Digit| allows(cell.row(), cell.column(), digit.get());
        Shape::CLASSIC.digits().filter(allowed).collect()
    };
    let puzzle = Plain::from_fn(Shape::CLASSIC, candidates);
    for seed in 0..40 {
        let shuffled = Symmetry::from_seed(Shape::CLASSIC, seed).map_puzzle(&puzzle);
        for backend in Backend::available() {
            let mut engine = Single::new(&shuffled, backend);
            assert_eq!(engine.advance(Steps { branches: 1, solutions: 1 }), Steps::default());
            assert!(engine.is_exhausted());
        }
    }
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn every_back_end_counts_as_the_plain_solver_does_with_the_same_work(seed: u64) {
        let puzzle = maker(seed).any();
        let best = search(&puzzle, Backend::best(), LIMIT);
        prop_assert_eq!(best.solutions, plain::count(&puzzle, LIMIT));
        for backend in Backend::available() {
            prop_assert_eq!(search(&puzzle, backend, LIMIT), best, "{}", backend);
        }
    }

    #[test]
    fn solutions_are_right_and_distinct(seed: u64, branches in 1..6u64) {
        let puzzle = maker(seed).any();
        for backend in Backend::available() {
            let found = solutions(&mut Single::new(&puzzle, backend), branches, 40);
            assert_distinct_solutions(&puzzle, &found);
            prop_assert_eq!(found.len() as u64, search(&puzzle, backend, 40).solutions);
        }
    }

    #[test]
    fn pauses_lose_nothing(seed: u64, pauses in prop::collection::vec((1..9u64, 1..9u64), 1..6)) {
        let puzzle = maker(seed).any();
        for backend in Backend::available() {
            let (mut engine, mut count) = (Single::new(&puzzle, backend), 0);
            for &(branches, solutions) in pauses.iter().cycle() {
                let most = Steps { branches, solutions: solutions.min(LIMIT - count) };
                let done = engine.advance(most);
                prop_assert!(done.branches <= most.branches && done.solutions <= most.solutions);
                count += done.solutions;
                if count == LIMIT || engine.is_exhausted() {
                    break;
                }
            }
            prop_assert_eq!(count, search(&puzzle, backend, LIMIT).solutions);
        }
    }

    #[test]
    fn split_parts_partition_the_solutions(seed: u64, before in 0..6u64, parts in 1..12usize) {
        let puzzle = maker(seed).sampled(42);
        let expected = plain::count(&puzzle, u64::MAX);
        for backend in Backend::available() {
            let mut engine = Single::new(&puzzle, backend);
            let mut found = solutions(&mut engine, 1, before);
            for _ in 0..parts {
                let Some(part) = engine.split_off() else {
                    prop_assert!(engine.is_exhausted());
                    break;
                };
                found.extend(solutions(&mut Single::new(&part, backend), u64::MAX, u64::MAX));
                if engine.advance(Steps { branches: 1, solutions: 1 }).solutions == 1 {
                    found.push(engine.solution());
                }
            }
            found.extend(solutions(&mut engine, u64::MAX, u64::MAX));
            assert_distinct_solutions(&puzzle, &found);
            prop_assert_eq!(found.len() as u64, expected);
        }
    }
}

proptest! {
    #![proptest_config(seeded(12))]

    #[test]
    fn long_counts_are_exact_through_pauses_and_splits(seed: u64, most in 2..300u64, gap in 5..60u64) {
        let puzzle = with_thousands_of_solutions(seed);
        let expected = plain::count(&puzzle, u64::MAX);
        for backend in Backend::available() {
            let whole = search(&puzzle, backend, u64::MAX);
            prop_assert_eq!(whole.solutions, expected);
            // With no memo, every solution but one needs a branch.
            prop_assert!(whole.branches < expected - 1);

            let (mut engine, mut count, mut calls) = (Single::new(&puzzle, backend), 0, 0);
            while !engine.is_exhausted() {
                calls += 1;
                let solutions = if calls % 3 == 0 { 1 } else { most };
                let done = engine.advance(Steps { branches: most, solutions });
                prop_assert!(done.solutions <= solutions);
                if (solutions, done.solutions) == (1, 1) {
                    prop_assert_eq!(puzzle.verify(&engine.solution()), Ok(()));
                }
                count += done.solutions;
                if calls % gap == 0 && let Some(part) = engine.split_off() {
                    count += search(&part, backend, u64::MAX).solutions;
                }
            }
            prop_assert_eq!(count, expected);
        }
    }
}

#[test]
fn a_part_given_away_is_not_missing_from_a_recalled_count() {
    let (remainder, mut memo) = (Node::default(), Memo::default());
    assert_eq!(memo.recall(&remainder, 0), None);
    memo.abandon_visits();
    memo.backtrack(2, 0);
    assert_eq!(memo.recall(&remainder, 0), None);
    memo.backtrack(2, 1);
    memo.backtrack(3, 0);
    assert_eq!(memo.recall(&remainder, 0), Some(5));
}

#[test]
fn a_cell_with_no_candidate_is_refuted() {
    assert_refuted_at_once(|row, column, _| (row, column) != (0, 0));
}

#[test]
fn a_digit_twice_in_a_line_or_box_is_refuted() {
    assert_refuted_at_once(|row, column, digit| digit == 1 || row > 0 || column % 8 > 0);
    assert_refuted_at_once(|row, column, digit| digit == 1 || row > 1 || column != row);
}

#[test]
fn a_digit_with_no_place_in_a_line_or_box_is_refuted() {
    assert_refuted_at_once(|row, _, digit| digit > 1 || row > 0);
    assert_refuted_at_once(|row, column, digit| digit > 1 || row > 2 || column > 2);
}

#[test]
fn two_hidden_singles_in_one_cell_are_refuted() {
    assert_refuted_at_once(|row, column, digit| digit > 2 || row > 0 || column == 0);
}

#[test]
fn a_digit_locked_into_one_line_by_two_boxes_is_refuted() {
    assert_refuted_at_once(|row, column, digit| digit > 1 || !(1..3).contains(&row) || column > 5);
}

#[test]
fn a_triad_that_must_hold_four_digits_is_refuted() {
    assert_refuted_at_once(|row, column, digit| digit > 4 || row > 0 || column < 3);
}

#[test]
fn a_triad_that_may_hold_only_two_digits_is_refuted() {
    assert_refuted_at_once(|row, column, digit| digit <= 2 || row > 0 || column > 2);
}

#[test]
fn two_triads_of_a_line_that_must_share_a_digit_are_refuted() {
    assert_refuted_at_once(|row, column, digit| match (row, column) {
        (0, 0..3) => (1..=3).contains(&digit),
        (0, 3..6) => (3..=5).contains(&digit),
        _ => true,
    });
}
