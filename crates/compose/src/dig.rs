//! One puzzle as its givens are taken out, an orbit at a time.
//!
//! Each orbit is *lifted* once, and put back if the puzzle then has another solution. Taking more
//! out only adds solutions, so what is put back stays needed, and one pass leaves a minimal puzzle.
//! The result depends on the order and on those verdicts alone, not on how they are reached.
//!
//! Another solution would differ in a lifted cell. So each is asked in turn whether it can hold another
//! digit, which spares a search the way to the known solution. One that cannot is written in again
//! until the orbit is settled.

use std::ops::RangeInclusive;

use ninefold_grid::{Cell, Digit, DigitSet, Grid, Plain};

use crate::evidence::{self, Boards, Evidence};
use crate::symmetry::Orbit;

/// A unique puzzle, but for the lifted orbit.
pub(crate) struct Dig {
    givens: Grid,
    solution: Grid,
    boards: Option<Boards>,
    /// How many givens there are, without the lifted ones.
    clues: usize,
    /// It stops once it has this many.
    enough: RangeInclusive<usize>,
    /// Still to be lifted, last first.
    order: Vec<Orbit>,
    lifted: Orbit,
    /// How many of the lifted cells are known to be forced.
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
        let boards = Boards::new(&givens, &solution);
        Dig { givens, solution, boards, clues, enough, order, lifted: Orbit::default(), forced: 0 }
    }

    /// Lifts the next orbit, if there is one. The last must have been settled.
    pub(crate) fn lift(&mut self) -> bool {
        while self.clues > *self.enough.end()
            && let Some(orbit) = self.order.pop()
        {
            if self.clues - orbit.len() >= *self.enough.start() {
                (self.lifted, self.forced) = (orbit, 0);
                self.clues -= orbit.len();
                orbit.cells().for_each(|cell| self.set(cell, false));
                return true;
            }
        }
        false
    }

    /// Whether the lifted orbit is needed, unless it takes a search of the [`Dig::doubt`] to tell.
    /// If it is not needed, that settles it.
    pub(crate) fn is_evidently_needed(&mut self) -> Option<bool> {
        while self.forced < self.lifted.len() {
            let (cell, digit) = self.doubt();
            let evidence = match &self.boards {
                Some(boards) => boards.evidence(self.givens.shape().index_of(cell), digit.index()),
                None => evidence::in_any_grid(&self.givens, &self.solution, cell),
            };
            match evidence {
                Evidence::Forced => self.dismiss_doubt(),
                Evidence::Free => return Some(true),
                Evidence::Unclear => return None,
            }
        }
        self.lifted.cells().for_each(|cell| self.set(cell, false));
        Some(false)
    }

    /// Settles and lifts orbits until there is a doubt. Returns false if the dig is over instead.
    pub(crate) fn advance_to_doubt(&mut self) -> bool {
        loop {
            match self.is_evidently_needed() {
                None => return true,
                Some(true) => self.put_back(),
                Some(false) => {}
            }
            if !self.lift() {
                return false;
            }
        }
    }

    /// The next lifted cell, and its digit. The orbit is needed if the puzzle as it stands has a
    /// solution with another digit there.
    pub(crate) fn doubt(&self) -> (Cell, Digit) {
        let cell = self.lifted.cell(self.forced);
        (cell, self.solution.get(cell).expect("a solution is full"))
    }

    /// The puzzle whose solutions would bear the doubt out.
    pub(crate) fn rival(&self) -> Plain {
        let (all, (doubted, digit)) = (DigitSet::all(self.givens.shape()), self.doubt());
        Plain::from_fn(self.givens.shape(), |cell| match self.givens.get(cell) {
            Some(given) => DigitSet::only(given),
            None if cell == doubted => all - DigitSet::only(digit),
            None => all,
        })
    }

    /// Takes it that the doubted cell can hold no other digit.
    pub(crate) fn dismiss_doubt(&mut self) {
        self.set(self.lifted.cell(self.forced), true);
        self.forced += 1;
    }

    /// Settles the lifted orbit by putting it back.
    pub(crate) fn put_back(&mut self) {
        self.clues += self.lifted.len();
        std::mem::take(&mut self.lifted).cells().for_each(|cell| self.set(cell, true));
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
