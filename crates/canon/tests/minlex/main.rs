//! The minlex form against its definition.

mod brute;

use std::collections::HashSet;

use ninefold_canon::{Key, Refusal, canonical};
use ninefold_grid::{Grid, Plain, Shape, Symmetry};
use ninefold_testkit::{Maker, awkward, line, plain, puzzle, seeded, shape};
use proptest::prelude::*;

const BOXES: [(usize, usize); 6] = [(2, 2), (2, 3), (3, 2), (2, 4), (4, 2), (3, 3)];

fn minlex(grid: &Grid) -> Grid {
    Key::of_grid(grid).unwrap().grid()
}

fn assert_least(grid: &Grid) {
    assert_eq!(line(&minlex(grid)), line(&brute::minlex(grid)), "{}", line(grid));
}

fn any_shape() -> impl Strategy<Value = Shape> {
    proptest::sample::select(&BOXES).prop_map(|(height, width)| shape(height, width))
}

/// The givens of a puzzle: sparse to full, and perhaps with a typo.
fn puzzle_like() -> impl Strategy<Value = Grid> {
    let percent = prop_oneof![0..40_usize, 40..100_usize, Just(100)];
    (any_shape(), any::<u64>(), percent, any::<bool>()).prop_map(|(shape, seed, percent, typo)| {
        let mut maker = Maker::new(shape, seed);
        let puzzle = maker.sampled(percent);
        if typo { maker.with_typo(&puzzle) } else { puzzle }.givens().clone()
    })
}

fn any_grid() -> impl Strategy<Value = Grid> {
    let tied = (any_shape(), any::<u64>()).prop_map(|(shape, seed)| awkward::tied(shape, seed));
    prop_oneof![puzzle_like(), tied]
}

proptest! {
    #![proptest_config(seeded(100))]

    #[test]
    fn it_is_the_least_of_all_arrangements(grid in any_grid()) {
        assert_least(&grid);
    }
}

proptest! {
    #![proptest_config(seeded(1500))]

    #[test]
    fn every_shuffle_has_the_same_form(grid in any_grid(), seed: u64) {
        let shuffled = Symmetry::from_seed(grid.shape(), seed).map_grid(&grid);
        let form = minlex(&grid);
        prop_assert_eq!(line(&minlex(&shuffled)), line(&form));
        prop_assert_eq!(Key::of_grid(&form), Key::of_grid(&grid));
    }
}

#[test]
fn classic_puzzles_and_their_solutions_are_least() {
    let mut maker = Maker::new(Shape::CLASSIC, 1);
    for _ in 0..4 {
        let puzzle = maker.minimal();
        assert_least(puzzle.givens());
        assert_least(&plain::solutions(&puzzle, 1)[0]);
    }
}

#[test]
fn the_most_symmetric_grids_are_least() {
    for (height, width) in BOXES {
        // These tie in every arrangement, which makes the definition slow at 9×9.
        let step = if height * width == 9 { 4 } else { 1 };
        for grid in awkward::regular(shape(height, width)).into_iter().rev().step_by(step) {
            assert_least(&Symmetry::from_seed(grid.shape(), 1).map_grid(&grid));
        }
    }
}

/// Its solution has 648 automorphisms, so the solution's form does not settle the puzzle's.
#[test]
fn puzzles_of_an_automorphic_grid_have_one_form() {
    let rows = "123456789456789123789123456231564897564897231897231564312645978645978312978312645";
    let full = puzzle(rows).givens().clone();
    assert_eq!(line(&minlex(&full)), rows);
    let kept = Maker::new(Shape::CLASSIC, 1).sampled(40);
    let grid = Grid::from_fn(Shape::CLASSIC, |cell| kept.givens().get(cell).and(full.get(cell)));
    let shuffle = |seed| Symmetry::from_seed(Shape::CLASSIC, seed).map_grid(&grid);
    let forms: HashSet<_> = (0..200).map(|seed| minlex(&shuffle(seed))).collect();
    assert_eq!(forms, HashSet::from([brute::minlex(&grid)]));
}

/// The counts are those of Ed Russell and Frazer Jarvis.
#[test]
fn solved_grids_fall_into_the_known_number_of_classes() {
    let first_row = format!("123456{}", ".".repeat(30));
    for (start, classes) in [(".".repeat(16), 2), (first_row, 49)] {
        let grids = plain::solutions(&puzzle(&start), 40_000);
        let keys: HashSet<_> = grids.iter().map(|grid| Key::of_grid(grid).unwrap()).collect();
        assert_eq!(keys.len(), classes);
    }
}

#[test]
fn a_key_keeps_its_shape() {
    for (height, width) in BOXES {
        let empty = Grid::empty(shape(height, width));
        assert_eq!(minlex(&empty), empty);
    }
    assert_eq!(size_of::<Key>(), 36);
}

#[test]
fn larger_grids_and_real_pencilmarks_are_refused() {
    assert_eq!(Key::of_grid(&Grid::empty(shape(2, 5))), Err(Refusal::TooLarge(10)));
    let mut maker = Maker::new(Shape::CLASSIC, 1);
    assert_eq!(canonical(&maker.pencilmarks(50)), Err(Refusal::Pencilmarks));

    let plain = maker.sampled(30);
    let spelled_out = Plain::from_fn(Shape::CLASSIC, |cell| plain.candidates(cell));
    assert_eq!(canonical(&spelled_out), Ok(Plain::new(minlex(plain.givens()))));
}
