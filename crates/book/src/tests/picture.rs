use ninefold_format::{Alphabet, Notation};
use ninefold_grid::{Cell, Digit, DigitSet, Grid, House, Plain, Shape};
use ninefold_testkit::{Maker, plain, puzzle, shape};

use super::{labels, texts_of};
use crate::mark::{Area, Face, Ink, Mark};
use crate::{Highlight, Picture};

const SMALL: &str = "1..4.41.2..3.32.";

/// Its marks, with cells of side 10.
fn marks(picture: Picture) -> Vec<Mark> {
    let (side, mut marks) = (10.0 * picture.puzzle.shape().size() as f32, Vec::new());
    picture.draw(Area::square(0.0, 0.0, side), Ink::BLACK, &mut marks);
    marks
}

#[test]
fn each_digit_stands_in_its_cell_and_givens_are_bold() {
    let puzzle = Maker::new(shape(2, 3), 1).minimal();
    let solution = &plain::solutions(&puzzle, 1)[0];
    let marks = marks(Picture { solved: Some(solution), ..Picture::new(&puzzle) });
    assert_eq!(labels(&marks).count(), 36);
    for label in labels(&marks) {
        let cell = puzzle.shape().cell_at(label.at.y as usize / 10 * 6 + label.at.x as usize / 10);
        assert_eq!(label.text, solution.get(cell).unwrap().to_string());
        assert_eq!(label.style.face == Face::Bold, puzzle.givens().get(cell).is_some());
    }
}

#[test]
fn thick_rules_follow_the_boxes() {
    let marks = marks(Picture::new(&Plain::new(Grid::empty(shape(2, 3)))));
    let Some(Mark::Rules { ends, .. }) = marks.last() else { panic!("{marks:?}") };
    let across: Vec<f32> = ends.iter().filter(|[a, b]| a.y == b.y).map(|it| it[0].y).collect();
    let down: Vec<f32> = ends.iter().filter(|[a, b]| a.x == b.x).map(|it| it[0].x).collect();
    assert_eq!((across, down), (vec![0.0, 20.0, 40.0, 60.0], vec![0.0, 30.0, 60.0]));
}

#[test]
fn digits_are_spelled_as_they_were_written() {
    let puzzle = puzzle(SMALL);
    let notation = Notation { alphabet: Alphabet::Letters, lowercase: false };
    let svg = Picture { notation, ..Picture::new(&puzzle) }.to_svg();
    assert_eq!(texts_of(&svg, "text").concat(), "ADDABCCB");
}

#[test]
fn a_pencilmark_puzzle_shows_its_candidates() {
    let two = DigitSet::from_bits(0b1010);
    let svg = Picture::new(&Plain::from_fn(shape(2, 2), |_| two)).to_svg();
    assert_eq!(texts_of(&svg, "text").concat(), "24".repeat(16));
}

#[test]
fn highlights_tint_cells_and_show_their_candidates() {
    let (puzzle, cell) = (puzzle(SMALL), Cell::new(0, 1));
    let highlights =
        &[Highlight::House(House::Row(0)), Highlight::Elimination(cell, Digit::from_index(2))];
    let marks = marks(Picture { highlights, ..Picture::new(&puzzle) });
    let tinted = marks.iter().filter(|it| matches!(it, Mark::Fill(area, _) if area.y == 0.0));
    assert_eq!(tinted.count(), 4);
    assert_eq!(marks.iter().filter(|it| matches!(it, Mark::Disc { .. })).count(), 1);
    assert_eq!(labels(&marks).map(|it| &it.text[..]).collect::<String>(), "134412332");
}

#[test]
fn what_belongs_to_another_shape_is_ignored() {
    let (puzzle, other) = (puzzle(SMALL), Maker::new(Shape::CLASSIC, 1).full_grid());
    let highlights = &[
        Highlight::House(House::Box(99)),
        Highlight::Cell(Cell::new(9, 9)),
        Highlight::Placement(Cell::new(0, 1), Digit::from_index(8)),
    ];
    let odd = Picture { solved: Some(&other), highlights, ..Picture::new(&puzzle) };
    assert_eq!(marks(odd), marks(Picture::new(&puzzle)));
}

#[test]
fn the_largest_grid_is_drawn() {
    let shape = Shape::of_size(Shape::MAX_SIZE).unwrap();
    let givens = Grid::from_fn(shape, |cell| Digit::new(128).filter(|_| cell == Cell::new(5, 5)));
    assert_eq!(texts_of(&Picture::new(&Plain::new(givens)).to_svg(), "text"), ["128"]);
}
