//! The statement that a candidate is true, or that it is false, packed to index a table.

use std::ops::{Index, IndexMut, Not};

use crate::board::Board;
use crate::finding::candidates;
use crate::geometry::{Geometry, Kind};
use crate::mask::Mask;
use crate::{Candidate, Cause, Node};

/// The order in which a chain looks through a cell's houses.
pub(super) const HOUSE_ORDER: [Kind; 3] = [Kind::Box, Kind::Row, Kind::Column];

/// From the top: the cell, the digit, and one bit that is set if the candidate is true.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct Literal(u32);

#[inline]
fn digit_bits(geometry: impl Geometry) -> u32 {
    geometry.size().next_power_of_two().trailing_zeros()
}

impl Literal {
    /// The statement that `cell` holds `digit`.
    #[inline]
    pub fn new(geometry: impl Geometry, cell: usize, digit: usize) -> Literal {
        Literal(((cell << digit_bits(geometry) | digit) << 1 | 1) as u32)
    }

    /// The statement that `candidate` is true.
    pub fn of(geometry: impl Geometry, candidate: Candidate) -> Literal {
        Literal::new(geometry, geometry.shape().index_of(candidate.cell), candidate.digit.index())
    }

    #[inline]
    pub fn cell(self, geometry: impl Geometry) -> usize {
        (self.0 >> (digit_bits(geometry) + 1)) as usize
    }

    #[inline]
    pub fn digit(self, geometry: impl Geometry) -> usize {
        (self.0 >> 1) as usize & ((1 << digit_bits(geometry)) - 1)
    }

    #[inline]
    pub fn holds(self) -> bool {
        self.0 & 1 == 1
    }

    /// Its place in reading order.
    pub fn order(self) -> usize {
        self.0 as usize >> 1
    }

    pub fn candidate(self, geometry: impl Geometry) -> Candidate {
        geometry.candidate(self.cell(geometry), self.digit(geometry))
    }

    pub fn node(self, geometry: impl Geometry, cause: Cause, parents: Vec<usize>) -> Node {
        Node { candidate: self.candidate(geometry), holds: self.holds(), cause, parents }
    }

    /// The digits that its cell loses once it is proved.
    #[inline]
    pub fn losses<G: Geometry>(self, board: &Board<G>) -> G::Mask {
        let own = G::Mask::only(self.digit(board.geometry));
        board.candidates(self.cell(board.geometry)) & if self.holds() { !own } else { own }
    }

    /// What a step that proves it places, and what it eliminates.
    pub fn effect<G: Geometry>(self, board: &Board<G>) -> (Option<Candidate>, Vec<Candidate>) {
        let geometry = board.geometry;
        let eliminations = candidates(geometry, self.cell(geometry), self.losses(board)).collect();
        (self.holds().then(|| self.candidate(geometry)), eliminations)
    }
}

impl Not for Literal {
    type Output = Literal;

    #[inline]
    fn not(self) -> Literal {
        Literal(self.0 ^ 1)
    }
}

/// A value for each literal.
#[derive(Default)]
pub(super) struct Table<T>(Vec<T>);

impl<T: Copy + Default> Table<T> {
    /// Gives every literal of `geometry` the default value.
    pub fn reset(&mut self, geometry: impl Geometry) {
        self.0.clear();
        self.0.resize(geometry.cells().len() << (digit_bits(geometry) + 1), T::default());
    }
}

impl<T> Index<Literal> for Table<T> {
    type Output = T;

    #[inline]
    fn index(&self, literal: Literal) -> &T {
        &self.0[literal.0 as usize]
    }
}

impl<T> IndexMut<Literal> for Table<T> {
    #[inline]
    fn index_mut(&mut self, literal: Literal) -> &mut T {
        &mut self.0[literal.0 as usize]
    }
}
