//! A minlex form, packed to be kept by the million.

use ninefold_grid::{Grid, Plain, Shape};

use crate::search::least_lines;
use crate::{MAX_SIZE, Refusal, plain_givens};

/// A row as a decimal number is below 2³⁰.
const ROW_BITS: u32 = 30;

/// The shortest side of a box. The longest is 4, so a side's excess fits above a row.
const LEAST_SIDE: usize = 2;

/// An equivalence class, in 36 bytes. It is no hash: two keys are equal exactly if their puzzles are
/// equivalent.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Key(
    /// Each row of the minlex form as a decimal number. The box is in the top bits of the first two.
    [u32; MAX_SIZE],
);

impl Key {
    /// The class of `puzzle`.
    pub fn of(puzzle: &Plain) -> Result<Key, Refusal> {
        Key::of_grid(plain_givens(puzzle)?)
    }

    /// The class of `grid`.
    pub fn of_grid(grid: &Grid) -> Result<Key, Refusal> {
        let (shape, size) = (grid.shape(), grid.shape().size());
        if size > MAX_SIZE {
            return Err(Refusal::TooLarge(size));
        }
        let mut rows = least_lines(grid)
            .map(|line| (0..MAX_SIZE).fold(0, |row, place| 10 * row + line.get(place) as u32));
        for (row, side) in rows.iter_mut().zip([shape.box_height(), shape.box_width()]) {
            *row |= ((side - LEAST_SIDE) as u32) << ROW_BITS;
        }
        Ok(Key(rows))
    }

    /// The minlex form.
    pub fn grid(&self) -> Grid {
        let side = |row: usize| (self.0[row] >> ROW_BITS) as usize + LEAST_SIDE;
        let shape = Shape::new(side(0), side(1)).expect("a key holds a shape");
        let mut values = [0; MAX_SIZE * MAX_SIZE];
        for (index, row) in self.0[..shape.size()].iter().enumerate() {
            let mut rest = row % (1 << ROW_BITS);
            // A smaller grid's row ends in zeros, which the next row overwrites.
            for value in values[index * shape.size()..][..MAX_SIZE].iter_mut().rev() {
                (*value, rest) = ((rest % 10) as u8, rest / 10);
            }
        }
        Grid::new(shape, &values[..shape.cell_count()]).expect("a key holds a grid of its shape")
    }
}
