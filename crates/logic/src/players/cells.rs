//! A set of cells, as bits.

use std::ops::{BitAnd, BitOr, BitOrAssign, Sub};

use ninefold_grid::Cell;

/// A set of cells in `W` words. Bit `row * SIDE + column` stands for a cell, whatever the grid's
/// size, so a set needs no shape to name its cells.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Cells<const W: usize>([u64; W]);

impl<const W: usize> Cells<W> {
    /// The size of the largest grid that fits.
    pub const SIDE: usize = (64 * W).isqrt();
    pub const EMPTY: Self = Cells([0; W]);

    #[inline]
    pub fn only(cell: Cell) -> Self {
        let bit = cell.row() * Self::SIDE + cell.column();
        let mut cells = Self::EMPTY;
        cells.0[bit / 64] = 1 << (bit % 64);
        cells
    }

    #[inline]
    pub fn is_empty(self) -> bool {
        self.0.iter().fold(0, |any, word| any | word) == 0
    }

    #[inline]
    pub fn len(self) -> usize {
        self.0.iter().map(|word| word.count_ones() as usize).sum()
    }

    #[inline]
    pub fn contains(self, cell: Cell) -> bool {
        self.meets(Self::only(cell))
    }

    #[inline]
    pub fn meets(self, other: Self) -> bool {
        !(self & other).is_empty()
    }

    #[inline]
    pub fn is_within(self, other: Self) -> bool {
        (self - other).is_empty()
    }

    #[inline]
    pub fn first(self) -> Option<Cell> {
        self.iter().next()
    }

    /// Its cell, if it has exactly one.
    #[inline]
    pub fn single(self) -> Option<Cell> {
        self.first().filter(|&cell| self == Self::only(cell))
    }

    /// The cells in reading order.
    #[inline]
    pub fn iter(mut self) -> impl Iterator<Item = Cell> + Clone {
        std::iter::from_fn(move || {
            let word = self.0.iter().position(|&word| word != 0)?;
            let bit = 64 * word + self.0[word].trailing_zeros() as usize;
            self.0[word] &= self.0[word] - 1;
            Some(Cell::new(bit / Self::SIDE, bit % Self::SIDE))
        })
    }

    pub fn to_vec(self) -> Vec<Cell> {
        self.iter().collect()
    }

    #[inline]
    fn combine(mut self, other: Self, operation: impl Fn(u64, u64) -> u64) -> Self {
        for word in 0..W {
            self.0[word] = operation(self.0[word], other.0[word]);
        }
        self
    }
}

impl<const W: usize> BitAnd for Cells<W> {
    type Output = Self;

    #[inline]
    fn bitand(self, other: Self) -> Self {
        self.combine(other, |one, other| one & other)
    }
}

impl<const W: usize> BitOr for Cells<W> {
    type Output = Self;

    #[inline]
    fn bitor(self, other: Self) -> Self {
        self.combine(other, |one, other| one | other)
    }
}

impl<const W: usize> BitOrAssign for Cells<W> {
    #[inline]
    fn bitor_assign(&mut self, other: Self) {
        *self = *self | other;
    }
}

impl<const W: usize> Sub for Cells<W> {
    type Output = Self;

    #[inline]
    fn sub(self, other: Self) -> Self {
        self.combine(other, |one, other| one & !other)
    }
}

impl<const W: usize> FromIterator<Cell> for Cells<W> {
    fn from_iter<I: IntoIterator<Item = Cell>>(cells: I) -> Self {
        cells.into_iter().fold(Self::EMPTY, |all, cell| all | Self::only(cell))
    }
}
