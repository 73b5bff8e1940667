//! Digging holes: one puzzle as its givens are removed, an orbit at a time.
//!
//! Each orbit is removed once, and put back if the puzzle then has another solution. Removing more
//! only adds solutions, so what is put back stays needed, and one pass leaves a minimal puzzle.
//! The result depends on the order and on those verdicts alone, not on how they are reached.
//!
//! Another solution would differ in a removed cell. So each of those is tested in turn, by
//! searching the puzzle without its known digit as a candidate: that search never visits the known
//! solution. A cell that proves to be forced is filled again while the rest of the orbit is tested.

use std::ops::RangeInclusive;

use ninefold_grid::{Cell, Digit, DigitSet, Grid, Plain};

use crate::evidence::{self, Bitboards, Evidence};
use crate::symmetry::Orbit;

/// A puzzle that is unique with the removed orbit put back.
pub(crate) struct Dig {
    givens: Grid,
    solution: Grid,
    boards: Option<Bitboards>,
    /// How many givens there are, without the removed ones.
    clues: usize,
    /// It stops once it has this many.
    enough: RangeInclusive<usize>,
    /// Still to be removed, last first.
    order: Vec<Orbit>,
    removed: Orbit,
    /// How many of the removed cells are known to be forced.
    forced: usize,
}

impl Dig {
    /// Starts from `givens`, which must have `solution` and no other, and fill each of `order`.
    pub(crate) fn new(
        givens: Grid,
        solution: Grid,
        order: Vec<Orbit>,
        enough: RangeInclusive<usize>,
    ) -> Dig {
        let clues = givens.values().iter().filter(|&&value| value != 0).count();
        let boards = Bitboards::new(&givens, &solution);
        Dig { givens, solution, boards, clues, enough, order, removed: Orbit::default(), forced: 0 }
    }

    /// Removes the next orbit, if there is one. The last must have been settled.
    pub(crate) fn remove_next(&mut self) -> bool {
        while self.clues > *self.enough.end()
            && let Some(orbit) = self.order.pop()
        {
            if self.clues - orbit.len() >= *self.enough.start() {
                self.removed = orbit;
                self.forced = 0;
                self.clues -= orbit.len();
                orbit.cells().for_each(|cell| self.set(cell, false));
                return true;
            }
        }
        false
    }

    /// Whether the removed orbit is needed, unless it takes a search to tell.
    /// If it is not needed, that settles it.
    pub(crate) fn is_evidently_needed(&mut self) -> Option<bool> {
        while self.forced < self.removed.len() {
            let (cell, digit) = self.tested();
            let evidence = match &self.boards {
                Some(boards) => boards.evidence(self.givens.shape().index_of(cell), digit.index()),
                None => evidence::in_any_grid(&self.givens, &self.solution, cell),
            };
            match evidence {
                Evidence::Forced => self.mark_forced(),
                Evidence::Free => return Some(true),
                Evidence::Unclear => return None,
            }
        }
        self.removed.cells().for_each(|cell| self.set(cell, false));
        Some(false)
    }

    /// Removes and settles orbits until one needs a search. Returns false if the dig ends first.
    pub(crate) fn advance_to_search(&mut self) -> bool {
        loop {
            match self.is_evidently_needed() {
                None => return true,
                Some(true) => self.put_back(),
                Some(false) => {}
            }
            if !self.remove_next() {
                return false;
            }
        }
    }

    /// The next removed cell, and its digit. The orbit is needed if the puzzle as it stands has a
    /// solution with another digit there.
    pub(crate) fn tested(&self) -> (Cell, Digit) {
        let cell = self.removed.cell(self.forced);
        (cell, self.solution.get(cell).expect("a solution is full"))
    }

    /// The puzzle without the tested candidate: if it has a solution, the orbit is needed.
    pub(crate) fn without_tested(&self) -> Plain {
        let all = DigitSet::all(self.givens.shape());
        let (tested, digit) = self.tested();
        Plain::from_fn(self.givens.shape(), |cell| match self.givens.get(cell) {
            Some(given) => DigitSet::only(given),
            None if cell == tested => all - DigitSet::only(digit),
            None => all,
        })
    }

    /// Records that the tested cell can hold no other digit.
    pub(crate) fn mark_forced(&mut self) {
        self.set(self.removed.cell(self.forced), true);
        self.forced += 1;
    }

    /// Settles the removed orbit by putting it back.
    pub(crate) fn put_back(&mut self) {
        self.clues += self.removed.len();
        std::mem::take(&mut self.removed).cells().for_each(|cell| self.set(cell, true));
    }

    /// The puzzle as it stands.
    pub(crate) fn puzzle(&self) -> Plain {
        Plain::new(self.givens.clone())
    }

    pub(crate) fn clues(&self) -> usize {
        self.clues
    }

    pub(crate) fn solution(&self) -> &Grid {
        &self.solution
    }

    #[inline]
    fn set(&mut self, cell: Cell, is_given: bool) {
        self.givens.set(cell, self.solution.get(cell).filter(|_| is_given));
        if let Some(boards) = &mut self.boards {
            boards.set(self.givens.shape().index_of(cell), is_given);
        }
    }
}
