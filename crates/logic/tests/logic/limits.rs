//! Ceilings, budgets, and puzzles that should never have been passed in.

use std::sync::Arc;
use std::sync::atomic::AtomicBool;

use ninefold_grid::{Grid, Plain, Shape};
use ninefold_logic::{Difficulty, PathEnd, Position, Rating, path, rate};
use ninefold_run::{Budget, Stop};
use ninefold_testkit::{Maker, seeded, shape};
use proptest::prelude::*;

use crate::{dug, work};

#[test]
fn a_full_grid_rates_nothing() {
    let full = Plain::new(Maker::new(Shape::CLASSIC, 1).full_grid());
    assert_eq!(rate(&full, &Budget::default()), PathEnd::Rated(Rating::default()));
}

#[test]
fn a_ceiling_changes_no_rating_within_it_and_lets_none_above_it_through() {
    let budget = Budget::default();
    for seed in 0..100 {
        let (puzzle, _) = dug(Shape::CLASSIC, seed);
        let up_to = |ceiling| Position::new(&puzzle).rate_up_to(ceiling, &budget.start());
        if let PathEnd::Rated(rating) = rate(&puzzle, &budget) {
            assert_eq!(up_to(rating.overall), PathEnd::Rated(rating));
            assert_eq!(up_to(Difficulty(rating.overall.0 - 1)), PathEnd::Unrated);
        }
    }
}

#[test]
fn steps_taken_one_at_a_time_make_the_path() {
    let budget = Budget::default();
    for seed in 0..30 {
        let (puzzle, _) = dug(Shape::CLASSIC, seed);
        let mut position = Position::new(&puzzle);
        for step in path(&puzzle, &budget).steps {
            assert_eq!(position.next_step(&budget.start()), Ok(Some(step.clone())));
            position.apply(&step);
        }
        assert_eq!(position.next_step(&budget.start()), Ok(None));
    }
}

#[test]
fn the_budget_ends_a_path_on_any_grid() {
    for side in [3, 5, 11] {
        let empty = Plain::new(Grid::empty(shape(side, side)));
        assert_eq!(rate(&empty, &work(10)), PathEnd::Stopped(Stop::Spent));
        let cancelled = Budget { cancel: Some(Arc::new(AtomicBool::new(true))), ..work(u64::MAX) };
        assert_eq!(rate(&empty, &cancelled), PathEnd::Stopped(Stop::Cancelled));
    }
}

#[test]
fn the_largest_grid_is_rated() {
    let puzzle = Maker::new(shape(8, 16), 1).sampled(98);
    let PathEnd::Rated(rating) = rate(&puzzle, &Budget::default()) else { panic!("not rated") };
    assert!(rating.overall <= Difficulty(15));
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn any_puzzle_at_all_gets_only_steps_that_change_something(
        height in 2..4usize,
        width in 2..4usize,
        seed: u64,
    ) {
        let puzzle = Maker::new(shape(height, width), seed).any();
        let mut position = Position::new(&puzzle);
        for step in path(&puzzle, &work(2000)).steps {
            let changed = step.placement.or(step.eliminations.first().copied()).unwrap();
            prop_assert!(position.candidates(changed.cell).contains(changed.digit), "{step:?}");
            position.apply(&step);
        }
    }
}
