//! Region sum lines. Each visit to a region is a piece of its own.

use super::shared::line;
use crate::Cell;
use crate::rule::{Clue, Colour, Definition, Takes};

pub(super) const REGION_SUM: Definition = Definition {
    name: "region-sum",
    words: "The borders of the boxes cut a blue line into pieces with equal sums.",
    takes: Takes::CELLS,
    check: |clue, grid| {
        pieces(clue).windows(2).all(|pair| grid.sum(&pair[0]) == grid.sum(&pair[1]))
    },
    constrain: |clue| super::sum::all_equal(&pieces(clue)),
    decorate: |clue| line(clue, Colour::Blue),
    ..Definition::CLUE
};

/// A cell that is in no region is passed over.
fn pieces(clue: &Clue) -> Vec<Vec<Cell>> {
    let regions = clue.regions();
    let region_of = |cell: &Cell| regions.iter().position(|region| region.contains(cell));
    let cells: Vec<Cell> =
        clue.cells.iter().copied().filter(|cell| region_of(cell).is_some()).collect();
    cells.chunk_by(|one, next| region_of(one) == region_of(next)).map(<[Cell]>::to_vec).collect()
}
