//! The long diagonals.

use crate::Cell;
use crate::rule::{Clue, Colour, Constraint, Decoration, Definition};

pub(super) const DIAGONAL: Definition = Definition {
    name: "diagonal",
    words: "Neither long diagonal holds a digit twice.",
    check: |clue, grid| grid.all_differ(&rising(clue)) && grid.all_differ(&falling(clue)),
    constrain: |clue| vec![Constraint::Distinct(rising(clue)), Constraint::Distinct(falling(clue))],
    decorate: |clue| {
        [rising(clue), falling(clue)].map(|cells| Decoration::ThinLine(cells, Colour::Blue)).into()
    },
    ..Definition::LAW
};

pub(super) const POSITIVE_DIAGONAL: Definition = Definition {
    name: "positive-diagonal",
    words: "The diagonal from the bottom left to the top right holds no digit twice.",
    check: |clue, grid| grid.all_differ(&rising(clue)),
    constrain: |clue| vec![Constraint::Distinct(rising(clue))],
    decorate: |clue| vec![Decoration::ThinLine(rising(clue), Colour::Blue)],
    ..Definition::LAW
};

pub(super) const NEGATIVE_DIAGONAL: Definition = Definition {
    name: "negative-diagonal",
    words: "The diagonal from the top left to the bottom right holds no digit twice.",
    check: |clue, grid| grid.all_differ(&falling(clue)),
    constrain: |clue| vec![Constraint::Distinct(falling(clue))],
    decorate: |clue| vec![Decoration::ThinLine(falling(clue), Colour::Blue)],
    ..Definition::LAW
};

fn rising(clue: &Clue) -> Vec<Cell> {
    let size = clue.shape.size();
    (0..size).map(|column| Cell::new(size - 1 - column, column)).collect()
}

fn falling(clue: &Clue) -> Vec<Cell> {
    (0..clue.shape.size()).map(|column| Cell::new(column, column)).collect()
}
