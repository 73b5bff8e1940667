//! The true candidates: the digits that each cell has in some solution.

use std::ops::ControlFlow;

use ninefold_grid::{Cell, DigitSet, Grid, Puzzle};
use ninefold_run::{Meter, Stop};

use crate::{Goal, Searcher};

/// A puzzle with fewer solutions than this is quickest answered by going through them all.
const FEW_SOLUTIONS: u64 = 1000;

impl Searcher {
    /// For each cell in reading order and each digit from 1, how many solutions have that digit there, up
    /// to `limit`. A limit of 1 gives the true candidates.
    pub fn count_candidates(
        &self,
        meter: &Meter,
        puzzle: &Puzzle,
        limit: u64,
    ) -> Result<Vec<Vec<u64>>, Stop> {
        let shape = puzzle.shape();
        let mut counts = vec![vec![0; shape.size()]; shape.cell_count()];
        let goal = Goal::count(FEW_SOLUTIONS);
        let visitor = &mut |solution: &Grid| {
            tally(&mut counts, solution, limit);
            ControlFlow::Continue(())
        };
        let outcome = self.search_puzzle(meter, puzzle, goal, Some(visitor));
        outcome.stop.map_or(Ok(()), Err)?;
        if outcome.count < FEW_SOLUTIONS {
            return Ok(counts);
        }
        let narrowest = self.find_unseen(meter, puzzle, &mut counts)?;
        for (cell, counts) in shape.cells().zip(&mut counts) {
            for digit in narrowest.candidates(cell).iter() {
                let count = &mut counts[digit.index()];
                if *count < limit {
                    let placed = only_in(&narrowest, cell, DigitSet::only(digit));
                    let outcome = self.search_puzzle(meter, &placed, Goal::count(limit), None);
                    *count = outcome.stop.map_or(Ok(outcome.count), Err)?;
                }
            }
        }
        Ok(counts)
    }

    /// Looks for solutions with the candidates that no solution has shown yet, and returns the puzzle
    /// without those that have none. Each solution found shows a true candidate in every cell.
    fn find_unseen(
        &self,
        meter: &Meter,
        puzzle: &Puzzle,
        counts: &mut [Vec<u64>],
    ) -> Result<Puzzle, Stop> {
        let mut puzzle = puzzle.clone();
        for (index, cell) in puzzle.shape().cells().enumerate() {
            loop {
                let digits = puzzle.candidates(cell);
                let unseen: DigitSet =
                    digits.iter().filter(|digit| counts[index][digit.index()] == 0).collect();
                if unseen.is_empty() {
                    break;
                }
                let outcome =
                    self.search_puzzle(meter, &only_in(&puzzle, cell, unseen), Goal::FIRST, None);
                match outcome.stop.map_or(Ok(outcome.first), Err)? {
                    // This only marks its digits as seen. The caller does the counting.
                    Some(solution) => tally(counts, &solution, 1),
                    None => puzzle = only_in(&puzzle, cell, digits - unseen),
                }
            }
        }
        Ok(puzzle)
    }
}

/// Counts a solution for each of its digits whose count is still below `limit`.
fn tally(counts: &mut [Vec<u64>], solution: &Grid, limit: u64) {
    for (counts, &value) in counts.iter_mut().zip(solution.values()) {
        let count = &mut counts[usize::from(value) - 1];
        *count += u64::from(*count < limit);
    }
}

fn only_in(puzzle: &Puzzle, cell: Cell, digits: DigitSet) -> Puzzle {
    puzzle.with_candidates(|at| if at == cell { digits } else { puzzle.candidates(at) })
}
