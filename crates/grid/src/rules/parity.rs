//! Odd and even cells.

use super::shared::in_cells;
use crate::rule::{Constraint, Definition, Symbol, Takes};

pub(super) const ODD: Definition = Definition {
    name: "odd",
    words: "A grey circle holds an odd digit.",
    takes: Takes::CELLS,
    check: |clue, grid| grid.of(clue.cells).iter().all(|digit| digit % 2 == 1),
    constrain: |clue| {
        clue.cells
            .iter()
            .map(|&cell| Constraint::Allowed(cell, clue.digits(|digit| digit % 2 == 1)))
            .collect()
    },
    decorate: |clue| in_cells(clue.cells, Symbol::GreyCircle),
    ..Definition::CLUE
};

pub(super) const EVEN: Definition = Definition {
    name: "even",
    words: "A grey square holds an even digit.",
    takes: Takes::CELLS,
    check: |clue, grid| grid.of(clue.cells).iter().all(|digit| digit % 2 == 0),
    constrain: |clue| {
        clue.cells
            .iter()
            .map(|&cell| Constraint::Allowed(cell, clue.digits(|digit| digit % 2 == 0)))
            .collect()
    },
    decorate: |clue| in_cells(clue.cells, Symbol::GreySquare),
    ..Definition::CLUE
};
