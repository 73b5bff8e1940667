//! The candidates, seen two ways: the digits of each cell, and the places of each digit in each
//! house. The two always agree. A filled cell has no candidates, and no peer has its digit.

use ninefold_grid::{Cell, Digit, DigitSet, Grid};

use crate::geometry::{Geometry, Kind, Slot};
use crate::mask::Mask;
use crate::{Candidate, Step};

/// A grid being solved. At 9×9 it is under a kilobyte, with nothing on the heap.
#[derive(Clone)]
pub(crate) struct Board<G: Geometry> {
    pub geometry: G,
    digits: Grid,
    candidates: G::PerCell,
    empty: G::PerHouse,
    places: G::PerGroup,
    empty_count: usize,
}

impl<G: Geometry> Board<G> {
    /// The board with these `digits`, and in each other cell what they leave of `allowed(cell)`.
    pub fn new(geometry: G, digits: Grid, allowed: impl Fn(Cell) -> DigitSet) -> Board<G> {
        let (candidates, empty, places) = geometry.storage();
        let mut used = empty.clone();
        for (cell, &value) in digits.values().iter().enumerate() {
            if let Some(digit) = Digit::new(value) {
                for slot in geometry.slots(cell) {
                    used[slot.house] |= G::Mask::only(digit.index());
                }
            }
        }
        let mut board = Board { geometry, digits, candidates, empty, places, empty_count: 0 };
        for cell in geometry.cells() {
            if board.digits.values()[cell] == 0 {
                let allowed = G::Mask::from_digits(allowed(geometry.shape().cell_at(cell)));
                let unused = |digits, slot: &Slot| digits & !used[slot.house];
                board
                    .open(cell, geometry.slots(cell).iter().fold(allowed & geometry.all(), unused));
            }
        }
        board
    }

    fn open(&mut self, cell: usize, digits: G::Mask) {
        let slots = self.geometry.slots(cell);
        self.candidates[cell] = digits;
        self.empty_count += 1;
        for Slot { house, place } in slots {
            self.empty[house] |= G::Mask::only(place);
        }
        for digit in digits.iter() {
            for Slot { house, place } in slots {
                self.places[house * self.geometry.size() + digit] |= G::Mask::only(place);
            }
        }
    }

    /// The digits given or placed.
    pub fn digits(&self) -> &Grid {
        &self.digits
    }

    #[inline]
    pub fn candidates(&self, cell: usize) -> G::Mask {
        self.candidates[cell]
    }

    /// The candidates of the cell at `place` in `house`.
    #[inline]
    pub fn candidates_at(&self, house: usize, place: usize) -> G::Mask {
        self.candidates[self.geometry.cell_at(house, place)]
    }

    /// Where in `house` the `digit` is a candidate.
    #[inline]
    pub fn places(&self, house: usize, digit: usize) -> G::Mask {
        self.places[house * self.geometry.size() + digit]
    }

    /// The places of `house` that are not filled.
    #[inline]
    pub fn empty(&self, house: usize) -> G::Mask {
        self.empty[house]
    }

    pub fn is_full(&self) -> bool {
        self.empty_count == 0
    }

    /// Whether some empty cell has no candidate left.
    pub fn has_dead_cell(&self) -> bool {
        let values = self.digits.values();
        self.geometry.cells().any(|cell| (values[cell] == 0) & self.candidates[cell].is_empty())
    }

    /// The cells that see `cell` and have `digit`, each once.
    pub fn peers_with(&self, cell: usize, digit: usize) -> impl Iterator<Item = usize> + Clone {
        let geometry = self.geometry;
        let [its_box, column, row] = geometry.slots(cell).map(|Slot { house, place }| {
            (house, self.places(house, digit) & !G::Mask::only(place))
        });
        let lines = geometry.cells_at(column.0, column.1).chain(geometry.cells_at(row.0, row.1));
        let outside = lines.filter(move |&peer| geometry.slot(peer, Kind::Box).house != its_box.0);
        geometry.cells_at(its_box.0, its_box.1).chain(outside)
    }

    /// Takes `digit` from the candidates of `cell`, if it is among them.
    #[inline]
    pub fn remove(&mut self, cell: usize, digit: usize) {
        self.candidates[cell] &= !G::Mask::only(digit);
        for Slot { house, place } in self.geometry.slots(cell) {
            self.places[house * self.geometry.size() + digit] &= !G::Mask::only(place);
        }
    }

    /// Fills `cell`, unless it is filled already.
    pub fn place(&mut self, cell: usize, digit: usize) {
        if self.digits.values()[cell] != 0 {
            return;
        }
        let geometry = self.geometry;
        self.digits.set(geometry.shape().cell_at(cell), Some(Digit::from_index(digit)));
        self.empty_count -= 1;
        for candidate in self.candidates[cell].iter() {
            self.remove(cell, candidate);
        }
        for Slot { house, place } in geometry.slots(cell) {
            self.empty[house] &= !G::Mask::only(place);
            for peer in geometry.cells_at(house, self.places(house, digit)) {
                self.remove(peer, digit);
            }
        }
    }

    pub fn apply(&mut self, step: &Step) {
        let shape = self.geometry.shape();
        for &Candidate { cell, digit } in &step.eliminations {
            self.remove(shape.index_of(cell), digit.index());
        }
        if let Some(Candidate { cell, digit }) = step.placement {
            self.place(shape.index_of(cell), digit.index());
        }
    }
}
