//! Which givens and clues matter: to a puzzle's being unique, or to its having no solution.

use ninefold_grid::{Cell, Digit, DigitSet, Puzzle, Rule};
use ninefold_run::{Meter, Stop};

use crate::{Goal, Searcher};

/// Each search for blame is capped at this much work, or at ten times what it took to show that there is no
/// solution, whichever is more.
const BLAME_WORK: u64 = 200_000;

/// Something that the puzzle would be unique without.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Needless {
    /// This cell's given.
    Given(Cell),
    /// That this digit is no candidate in this cell of a pencilmark puzzle.
    Elimination(Cell, Digit),
    /// A clue, such as a cage.
    Clue(Rule),
}

/// Givens and clues that leave no solution, under the laws of the whole grid.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Blame {
    /// The cells whose givens or pencilmarks are to blame, with what they allow.
    pub cells: Vec<(Cell, DigitSet)>,
    /// The clues that are to blame.
    pub clues: Vec<Rule>,
    /// Whether the rest were shown to have a solution without any one of these.
    pub is_minimal: bool,
}

impl Searcher {
    /// Whether `puzzle` has a solution.
    pub fn is_solvable(&self, meter: &Meter, puzzle: &Puzzle) -> Result<bool, Stop> {
        /// The engines charge nothing for setting up, which is most of a short search.
        const CELLS_SET_UP_PER_UNIT: usize = 32;
        meter.spend((puzzle.shape().cell_count() / CELLS_SET_UP_PER_UNIT) as u64)?;
        let outcome = self.search_puzzle(meter, puzzle, Goal::count(1), None);
        outcome.stop.map_or(Ok(outcome.count > 0), Err)
    }

    /// The first given that `puzzle` does not need or, in a pencilmark puzzle, the first such
    /// elimination; or else the first such clue. The puzzle must be unique. The whole call has one
    /// puzzle's budget.
    pub fn find_needless(&self, puzzle: &Puzzle) -> Result<Option<Needless>, Stop> {
        let shape = puzzle.shape();
        let meter = self.budget().start();
        // A given is needed if some solution of the rest breaks it.
        let is_needed = |cell: Cell, forbidden: DigitSet| {
            let others = |at: Cell| if at == cell { forbidden } else { puzzle.candidates(at) };
            self.is_solvable(&meter, &puzzle.with_candidates(others))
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
        for clue in puzzle.rules().iter().filter(|rule| rule.is_clue()) {
            if self.without_needless(&meter, puzzle, clue)?.is_some() {
                return Ok(Some(Needless::Clue(clue.clone())));
            }
        }
        Ok(None)
    }

    /// A unique puzzle without `clue`, if it then has the same solution and no other. Under a negative
    /// rule a missing dot says something too, so the solution can change.
    pub fn without_needless(
        &self,
        meter: &Meter,
        puzzle: &Puzzle,
        clue: &Rule,
    ) -> Result<Option<Puzzle>, Stop> {
        let place = puzzle.rules().iter().position(|rule| rule == clue);
        let others = puzzle.rules().iter().enumerate().filter(|&(at, _)| Some(at) != place);
        let rest = puzzle.with_rules(others.map(|(_, rule)| rule.clone()).collect());
        let outcome = self.search_puzzle(meter, &rest, Goal { keep: 1, ..Goal::VERDICT }, None);
        let is_same = outcome.first.is_some_and(|solution| puzzle.verify(&solution).is_ok());
        outcome.stop.map_or(Ok((outcome.count == 1 && is_same).then_some(rest)), Err)
    }

    /// What is to blame in a puzzle that has no solution, if it has none. Each clue and given is left out in
    /// turn, and stays out if there is still none. Fewer clues can make a far longer search, so each
    /// search has a cap, and what it could not decide stays in.
    pub fn blame(&self, meter: &Meter, puzzle: &Puzzle) -> Result<Option<Blame>, Stop> {
        let before = meter.spent();
        if self.is_solvable(meter, puzzle)? {
            return Ok(None);
        }
        let cap = BLAME_WORK.max(10 * (meter.spent() - before));
        let mut is_minimal = true;
        let mut leave_out = |kept: &mut Puzzle, rest: Puzzle| {
            match meter.within(cap, |meter| self.is_solvable(meter, &rest))? {
                Ok(false) => *kept = rest,
                Ok(true) => {}
                Err(_) => is_minimal = false,
            }
            Ok::<(), Stop>(())
        };
        let mut kept = puzzle.clone();
        // From the last, so that the places of those to come stay as they are.
        for (index, _) in puzzle.rules().iter().enumerate().rev().filter(|(_, it)| it.is_clue()) {
            let rest = kept.with_rules(kept.rules().without(index));
            leave_out(&mut kept, rest)?;
        }
        let all = DigitSet::all(puzzle.shape());
        for cell in puzzle.shape().cells().filter(|&cell| puzzle.candidates(cell) != all) {
            let rest =
                kept.with_candidates(|at| if at == cell { all } else { kept.candidates(at) });
            leave_out(&mut kept, rest)?;
        }
        let cells = puzzle.shape().cells().map(|cell| (cell, kept.candidates(cell)));
        Ok(Some(Blame {
            cells: cells.filter(|&(_, digits)| digits != all).collect(),
            clues: kept.rules().iter().filter(|rule| rule.is_clue()).cloned().collect(),
            is_minimal,
        }))
    }
}
