//! Lawler's partition of a puzzle's other solutions, given one.
//!
//! Part `i` agrees with the solution in the cells before `i`, and differs from it in cell `i`. So
//! every other solution is in exactly one part. The late parts are nearly full grids, where
//! backtracking finds solutions quickly even if it thrashes on the whole puzzle.

use std::cmp::Ordering;

use ninefold_grid::{Cell, DigitSet, Grid, Plain};

/// The parts of `puzzle` around `solution`, last first.
pub(crate) fn around(puzzle: Plain, solution: Grid) -> impl Iterator<Item = Plain> + Send {
    let shape = puzzle.shape();
    (0..shape.cell_count()).rev().filter_map(move |index| {
        let pivot = shape.cell_at(index);
        let solved = |cell: Cell| solution.get(cell).into_iter().collect::<DigitSet>();
        let others = puzzle.candidates(pivot) - solved(pivot);
        let candidates = |cell: Cell| match cell.cmp(&pivot) {
            Ordering::Less => solved(cell),
            Ordering::Equal => others,
            Ordering::Greater => puzzle.candidates(cell),
        };
        (!others.is_empty()).then(|| Plain::from_fn(shape, candidates))
    })
}
