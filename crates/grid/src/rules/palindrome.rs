//! Palindrome lines.

use super::shared::line;
use crate::Cell;
use crate::rule::{Colour, Definition, Takes};

pub(super) const PALINDROME: Definition = Definition {
    name: "palindrome",
    words: "A grey line reads the same from both ends.",
    takes: Takes::CELLS,
    check: |clue, grid| grid.of(clue.cells).iter().eq(grid.of(clue.cells).iter().rev()),
    constrain: |clue| clue.pairs(mirrored(clue.cells), |one, other| one == other),
    decorate: |clue| line(clue, Colour::Grey),
    ..Definition::CLUE
};

/// The pairs of cells that are equally far from the middle of a line.
pub(super) fn mirrored(cells: &[Cell]) -> impl Iterator<Item = [Cell; 2]> {
    (0..cells.len() / 2).map(|index| [cells[index], cells[cells.len() - 1 - index]])
}
