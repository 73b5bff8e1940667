//! Sudoku X: each of the two long diagonals holds every digit.

use crate::{Cell, DigitSet, Grid};

pub(super) fn is_kept_by(solution: &Grid) -> bool {
    let shape = solution.shape();
    let last = shape.size() - 1;
    let falling = (0..=last).filter_map(|row| solution.get(Cell::new(row, row)));
    let rising = (0..=last).filter_map(|row| solution.get(Cell::new(row, last - row)));
    [falling.collect::<DigitSet>(), rising.collect()] == [DigitSet::all(shape); 2]
}
