//! The model, at every shape.

use std::collections::HashSet;

use ninefold_grid::{Cell, Digit, DigitSet, Fault, Grid, Plain, Shape, Symmetry};
use ninefold_testkit::{Maker, line, plain, puzzle, seeded, shape};
use proptest::prelude::*;

#[test]
fn the_default_box_is_the_squarest_and_wider_than_tall() {
    for (size, expected) in [(4, "2x2"), (6, "2x3"), (12, "3x4"), (10, "2x5"), (128, "8x16")] {
        assert_eq!(Shape::of_size(size).unwrap().to_string(), expected);
    }
}

#[test]
fn impossible_shapes_are_refused_with_the_cause() {
    let refusal = |text: &str| text.parse::<Shape>().unwrap_err().to_string();
    assert_eq!(refusal("1x9"), "a box must be at least 2x2, not 1x9");
    assert_eq!(refusal("12x12"), "size 144 is past the limit of 128");
    assert_eq!(refusal("3"), "expected a box's height and width, such as 2x3");
    assert_eq!(Shape::of_size(7).unwrap_err().to_string(), "no box of at least 2x2 fits size 7");
    assert!(Shape::new(usize::MAX, usize::MAX).is_err());
}

#[test]
fn houses_and_peers_agree_at_every_shape() {
    for shape in (0..=Shape::MAX_SIZE).flat_map(Shape::all_of_size) {
        for (index, house) in shape.houses().enumerate() {
            assert_eq!(shape.house_index(house), index);
            assert!(shape.cells_of(house).all(|cell| shape.houses_of(cell).contains(&house)));
        }
        let cell = shape.cell_at(shape.cell_count() * 2 / 3);
        let mut expected: HashSet<Cell> =
            shape.houses_of(cell).into_iter().flat_map(|house| shape.cells_of(house)).collect();
        expected.remove(&cell);
        assert_eq!(shape.peers(cell).count(), expected.len());
        assert_eq!(shape.peers(cell).collect::<HashSet<_>>(), expected);
    }
}

#[test]
fn digit_sets_reach_the_largest_size() {
    let all = DigitSet::all(shape(8, 16));
    assert_eq!(all.iter().map(Digit::get).collect::<Vec<_>>(), (1..=128).collect::<Vec<_>>());
    assert_eq!(all.single(), None);
    assert_eq!((all - DigitSet::from_bits(u128::MAX >> 1)).single(), Digit::new(128));
    assert_eq!(Digit::new(129), None);
}

#[test]
fn bad_values_are_refused_with_their_place() {
    let mut values = [0; 81];
    values[11] = 10;
    let expected = "r2c3 holds 10, but digits run from 1 to 9";
    assert_eq!(Grid::classic(values).unwrap_err().to_string(), expected);
    let marks = values.map(|value| Digit::new(value).into_iter().collect()).to_vec();
    assert_eq!(Plain::with_pencilmarks(Shape::CLASSIC, marks).unwrap_err().to_string(), expected);
    let short = Grid::new(Shape::CLASSIC, &[0; 80]).unwrap_err();
    assert_eq!(short.to_string(), "80 cells, expected 81");
}

#[test]
fn a_clash_names_its_house_and_cells() {
    let clash = |line| puzzle(line).givens().clash().unwrap().to_string();
    assert_eq!(clash("....3..3........"), "3 appears twice in row 2: r2c1 and r2c4");
    assert_eq!(clash(".2...........2.."), "2 appears twice in column 2: r1c2 and r4c2");
    assert_eq!(clash("..........1....1"), "1 appears twice in box 4: r3c3 and r4c4");
}

#[test]
fn the_checker_finds_each_kind_of_fault() {
    let verify = |solution| puzzle("1...............").verify(puzzle(solution).givens());
    assert_eq!(verify("1234341221434321"), Ok(()));
    assert_eq!(verify("123434122143432."), Err(Fault::Blank(Cell::new(3, 3))));
    assert!(matches!(verify("2134342112434312"), Err(Fault::NotAllowed(..))));
    assert!(matches!(verify("1234234134124123"), Err(Fault::Clash(_))));
    assert_eq!(verify(&".".repeat(36)), Err(Fault::Shape));
}

#[test]
fn the_plain_solver_finds_the_288_grids_of_size_four() {
    let grids = plain::solutions(&puzzle(&".".repeat(16)), usize::MAX);
    assert_eq!(grids.len(), 288);
    assert_eq!(grids.iter().map(line).collect::<HashSet<_>>().len(), 288);
}

#[test]
fn shuffles_reach_every_arrangement() {
    // The 288 grids of size four fall into two classes, of 96 and 192.
    let images = |text| {
        let grid = puzzle(text).givens().clone();
        let image = |seed| Symmetry::from_seed(grid.shape(), seed).map_grid(&grid);
        (0..4000).map(image).collect::<HashSet<_>>().len()
    };
    assert_eq!((images("1234341221434321"), images("1234341223414123")), (96, 192));
}

proptest! {
    #![proptest_config(seeded(64))]

    #[test]
    fn a_shuffle_maps_solutions_to_solutions(height in 2..6usize, width in 2..6usize, seed: u64) {
        let shape = shape(height, width);
        let solution = Maker::new(shape, seed).full_grid();
        let symmetry = Symmetry::from_seed(shape, seed);
        for puzzle in [Maker::new(shape, seed).sampled(40), Maker::new(shape, seed).pencilmarks(30)] {
            prop_assert_eq!(puzzle.verify(&solution), Ok(()));
            prop_assert_eq!(symmetry.map_puzzle(&puzzle).verify(&symmetry.map_grid(&solution)), Ok(()));
        }
    }

    #[test]
    fn a_shuffle_keeps_the_count(width in 2..4usize, seed: u64) {
        let puzzle = Maker::new(shape(2, width), seed).any();
        let image = Symmetry::from_seed(puzzle.shape(), seed).map_puzzle(&puzzle);
        prop_assert_eq!(plain::count(&image, 300), plain::count(&puzzle, 300));
    }
}
