//! Whether a unique puzzle is minimal.

use ninefold_grid::{Cell, Digit, DigitSet, Plain};
use ninefold_run::Stop;

use crate::{Goal, Searcher};

/// A clue that the puzzle would be unique without.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Needless {
    /// This cell's given.
    Given(Cell),
    /// That this digit is no candidate in this cell of a pencilmark puzzle.
    Elimination(Cell, Digit),
}

impl Searcher {
    /// The first given that `puzzle` does not need or, in a pencilmark puzzle, the first such
    /// elimination. The puzzle must be unique. The whole call has one puzzle's budget.
    pub fn find_needless(&self, puzzle: &Plain) -> Result<Option<Needless>, Stop> {
        let shape = puzzle.shape();
        let meter = self.budget().start();
        // A clue is needed if some solution of the other clues breaks it.
        let is_needed = |cell: Cell, forbidden: DigitSet| {
            let others = |at: Cell| if at == cell { forbidden } else { puzzle.candidates(at) };
            let broken = Plain::from_fn(shape, others);
            let outcome = self.search_on(&meter, &broken, Goal::count(1));
            outcome.stop.map_or(Ok(outcome.count > 0), Err)
        };
        for cell in shape.cells() {
            let forbidden = DigitSet::all(shape) - puzzle.candidates(cell);
            if puzzle.pencilmarks().is_some() {
                for digit in forbidden.iter() {
                    if !is_needed(cell, DigitSet::only(digit))? {
                        return Ok(Some(Needless::Elimination(cell, digit)));
                    }
                }
            } else if !forbidden.is_empty() && !is_needed(cell, forbidden)? {
                return Ok(Some(Needless::Given(cell)));
            }
        }
        Ok(None)
    }
}
