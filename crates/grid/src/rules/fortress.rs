//! Maximum and minimum cells. Cells that touch and are marked alike must be in one rule.

use super::shared::in_cells;
use crate::Cell;
use crate::rule::{Clue, Definition, Symbol, Takes};

pub(super) const MAXIMUM: Definition = Definition {
    name: "maximum",
    words: "A cell whose arrows point outwards is greater than each adjacent cell that is not \
            marked so.",
    takes: Takes::CELLS,
    check: |clue, grid| grid.all(walls(clue), |marked, other| marked > other),
    constrain: |clue| clue.pairs(walls(clue), |marked, other| marked > other),
    decorate: |clue| in_cells(clue.cells, Symbol::Outward),
    ..Definition::CLUE
};

pub(super) const MINIMUM: Definition = Definition {
    name: "minimum",
    words: "A cell whose arrows point inwards is less than each adjacent cell that is not \
            marked so.",
    takes: Takes::CELLS,
    check: |clue, grid| grid.all(walls(clue), |marked, other| marked < other),
    constrain: |clue| clue.pairs(walls(clue), |marked, other| marked < other),
    decorate: |clue| in_cells(clue.cells, Symbol::Inward),
    ..Definition::CLUE
};

/// Each marked cell, with each adjacent cell that is not.
fn walls(clue: &Clue) -> Vec<[Cell; 2]> {
    let mut pairs = clue.pairs_apart(&[(0, 1), (1, 0), (0, -1), (-1, 0)]);
    pairs.retain(|[one, other]| clue.cells.contains(one) && !clue.cells.contains(other));
    pairs
}
