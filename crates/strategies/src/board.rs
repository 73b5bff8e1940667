//! A set of candidates for each cell, and assignment that cascades through naked singles.
//!
//! This is the `puzzleState` of kevinm416's "Solving Sudoku With Go". A cell with one candidate is
//! assigned: its digit is gone from all its peers.

use ninefold_grid::{Digit, DigitSet, Grid, Plain, Shape};
use ninefold_search::Houses;

/// The position has no solution.
pub(crate) struct Contradiction;

/// Each cell's candidates, in reading order.
#[derive(Clone)]
pub(crate) struct Board(pub(crate) Vec<DigitSet>);

impl Board {
    /// The puzzle with its givens assigned.
    pub(crate) fn of(puzzle: &Plain, houses: &Houses) -> Result<Board, Contradiction> {
        let mut board = Board(houses.shape.cells().map(|cell| puzzle.candidates(cell)).collect());
        if board.0.contains(&DigitSet::EMPTY) {
            return Err(Contradiction);
        }
        let givens = puzzle.givens().filled().map(|(cell, _)| houses.shape.index_of(cell));
        board.cascade(houses, givens.collect())?;
        Ok(board)
    }

    /// A copy with `digit` assigned to `cell`.
    pub(crate) fn with(
        &self,
        houses: &Houses,
        cell: usize,
        digit: Digit,
    ) -> Result<Board, Contradiction> {
        let mut copy = self.clone();
        copy.0[cell] = DigitSet::only(digit);
        copy.cascade(houses, vec![cell])?;
        Ok(copy)
    }

    /// Takes the digit of each cell in `singles` from its peers, and then those of the peers that
    /// this leaves with one.
    fn cascade(&mut self, houses: &Houses, mut singles: Vec<usize>) -> Result<(), Contradiction> {
        while let Some(cell) = singles.pop() {
            let digit = self.0[cell];
            for house in houses.of(cell) {
                for &peer in houses.cells_of(house) {
                    let peer = usize::from(peer);
                    if peer == cell || (self.0[peer] & digit).is_empty() {
                        continue;
                    }
                    self.0[peer] = self.0[peer] - digit;
                    match self.0[peer].len() {
                        0 => return Err(Contradiction),
                        1 => singles.push(peer),
                        _ => {}
                    }
                }
            }
        }
        Ok(())
    }

    /// The first unassigned cell with fewest candidates. A solved board has none.
    pub(crate) fn tightest(&self) -> Option<usize> {
        self.unassigned().min_by_key(|&cell| self.0[cell].len())
    }

    /// The last unassigned cell with most candidates.
    pub(crate) fn loosest(&self) -> Option<usize> {
        self.unassigned().max_by_key(|&cell| self.0[cell].len())
    }

    fn unassigned(&self) -> impl Iterator<Item = usize> {
        (0..self.0.len()).filter(|&cell| self.0[cell].single().is_none())
    }

    /// The assigned digits.
    pub(crate) fn grid(&self, shape: Shape) -> Grid {
        Grid::from_fn(shape, |cell| self.0[shape.index_of(cell)].single())
    }

    /// The candidates, as a pencilmark puzzle.
    pub(crate) fn pencilmarks(&self, shape: Shape) -> Plain {
        Plain::from_fn(shape, |cell| self.0[shape.index_of(cell)])
    }
}
