//! A position as sets of cells, in which "the cells that see all of these" is a few instructions.

use ninefold_grid::{Cell, Digit, DigitSet, Grid, House, Plain, Shape};

use super::cells::Cells;
use super::found::Searched;
use crate::Candidate;
use crate::board::Board;
use crate::geometry::Geometry;
use crate::mask::Mask;

/// A position's candidates, by cell and by digit.
pub(super) struct Snapshot<'a, const W: usize> {
    pub shape: Shape,
    pub puzzle: &'a Plain,
    pub digits: &'a Grid,
    /// The cells that have candidates.
    pub open: Cells<W>,
    candidates: Vec<DigitSet>,
    places: Vec<Cells<W>>,
    houses: Vec<Cells<W>>,
    peers: Vec<Cells<W>>,
}

impl<'a, const W: usize> Snapshot<'a, W> {
    /// The snapshot of `board`, which must be no larger than [`Cells::SIDE`].
    pub fn new<G: Geometry>(board: &'a Board<G>, puzzle: &'a Plain) -> Self {
        let shape = board.geometry.shape();
        let candidates: Vec<DigitSet> =
            board.geometry.cells().map(|cell| board.candidates(cell).to_digits()).collect();
        let mut places = vec![Cells::EMPTY; shape.size()];
        for (cell, digits) in shape.cells().zip(&candidates) {
            digits.iter().for_each(|digit| places[digit.index()] |= Cells::only(cell));
        }
        let open = places.iter().fold(Cells::EMPTY, |all, &cells| all | cells);
        let houses: Vec<Cells<W>> = shape.houses().map(|it| shape.cells_of(it).collect()).collect();
        let peers_of = |cell| {
            let [row, column, its_box] =
                shape.houses_of(cell).map(|it| houses[shape.house_index(it)]);
            (row | column | its_box) - Cells::only(cell)
        };
        let peers = shape.cells().map(peers_of).collect();
        Snapshot { shape, puzzle, digits: board.digits(), open, candidates, places, houses, peers }
    }

    #[inline]
    pub fn candidates(&self, cell: Cell) -> DigitSet {
        self.candidates[self.shape.index_of(cell)]
    }

    /// Every digit that one of `cells` has.
    pub fn digits_in(&self, cells: Cells<W>) -> DigitSet {
        cells.iter().fold(DigitSet::EMPTY, |digits, cell| digits | self.candidates(cell))
    }

    /// The cells that have `digit` as a candidate.
    #[inline]
    pub fn places(&self, digit: Digit) -> Cells<W> {
        self.places[digit.index()]
    }

    #[inline]
    pub fn house(&self, house: House) -> Cells<W> {
        self.houses[self.shape.house_index(house)]
    }

    /// The houses that hold all of `cells`, lines first.
    pub fn houses_holding(&self, cells: Cells<W>) -> impl Iterator<Item = House> {
        let houses = cells.first().into_iter().flat_map(|cell| self.shape.houses_of(cell));
        houses.filter(move |&house| cells.is_within(self.house(house)))
    }

    #[inline]
    pub fn peers(&self, cell: Cell) -> Cells<W> {
        self.peers[self.shape.index_of(cell)]
    }

    /// The cells with two candidates.
    pub fn bivalue(&self) -> Cells<W> {
        self.open.iter().filter(|&cell| self.candidates(cell).len() == 2).collect()
    }

    /// The places of `digit` that see all of `cells`, and so lose it if one of those holds it.
    #[inline]
    pub fn seeing(&self, digit: Digit, cells: Cells<W>) -> Cells<W> {
        cells.iter().fold(self.places(digit), |seeing, cell| seeing & self.peers(cell))
    }

    /// Those of `digits` that `cells` have.
    pub fn among(&self, cells: Cells<W>, digits: DigitSet) -> impl Iterator<Item = Candidate> {
        digits.iter().flat_map(move |digit| candidates(digit, cells & self.places(digit)))
    }

    /// Visits each non-empty subset of `cells` that has at most `most_digits` between its cells,
    /// with those digits.
    pub fn subsets(
        &self,
        cells: Cells<W>,
        most_digits: usize,
        visit: &mut dyn FnMut(Cells<W>, DigitSet) -> Searched,
    ) -> Searched {
        let mut pending = vec![(Cells::EMPTY, DigitSet::EMPTY, cells)];
        while let Some((chosen, digits, mut later)) = pending.pop() {
            for cell in later.iter() {
                later = later - Cells::only(cell);
                let digits = digits | self.candidates(cell);
                if digits.len() <= most_digits {
                    visit(chosen | Cells::only(cell), digits)?;
                    pending.push((chosen | Cells::only(cell), digits, later));
                }
            }
        }
        Ok(())
    }
}

/// `digit` in each of `cells`.
pub(super) fn candidates<const W: usize>(
    digit: Digit,
    cells: Cells<W>,
) -> impl Iterator<Item = Candidate> {
    cells.iter().map(move |cell| Candidate { cell, digit })
}
