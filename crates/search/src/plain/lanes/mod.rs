//! The lane engine: hundreds of 9×9 searches at once, one in each bit of a vector.
//!
//! A sudoku is a fixed network of 729 candidates and 324 groups. Give each candidate a vector (a
//! *plane*), and each bit of it (a *lane*) a different search node, and deduction becomes
//! straight-line logic with no branch to mispredict. One round:
//!
//! 1. Vacant lanes take their next node ([`frontier`]).
//! 2. The nodes are transposed into planes ([`board`]).
//! 3. A few sweeps apply singles and locked candidates ([`sweep`]).
//! 4. Each lane's branch cell is chosen, still in planes ([`choose`]).
//! 5. Transposed back, a dead node is dropped, a solved one recorded and a stalled one split. One
//!    that needs more sweeps stays where it is.
//!
//! The lanes know few rules, so a rare puzzle would take them millions of branches. Each puzzle has
//! a branch budget, and one that spends it is handed back unanswered.

mod board;
mod choose;
mod frontier;
mod node;
mod sliced;
mod stacks;
mod sweep;
#[cfg(test)]
mod tests;

use ninefold_grid::{Cell, Digit, Plain};
use ninefold_run::Budget;

use self::board::Board;
use self::choose::choose_branch;
use self::frontier::Frontier;
use self::sweep::Notes;
use crate::vector::{Plane, PlaneKernel};
use crate::{Goal, Outcome, Work};

/// More sweeps are wasted on lanes that have stalled; fewer spend the round on transposing.
const SWEEPS_PER_ROUND: usize = 3;

/// Enough for the hardest known puzzles, and a fraction of a millisecond of work.
const BRANCH_BUDGET: u64 = 1024;

/// Branches in a unit of the budget's work.
const BRANCHES_PER_WORK: u64 = 10;

/// A round takes as long with one lane busy as with all, so a few puzzles are quicker one by one.
const FEWEST_PUZZLES: usize = 256;

/// The givens of a puzzle that the lanes take. They leave pencilmark puzzles to the single-puzzle
/// engine, whose triad rules spare most of the search on the hard ones.
#[inline(always)]
fn classic_givens(puzzle: &Plain) -> Option<&[u8; 81]> {
    puzzle.givens().as_classic().filter(|_| puzzle.pencilmarks().is_none())
}

/// Puzzles for the lanes. Those that they do not take are handed back.
pub(crate) struct Batch<'a> {
    pub(crate) puzzles: &'a [&'a Plain],
    /// A candidate to remove from each puzzle. It may be shorter than `puzzles`.
    pub(crate) ruled_out: &'a [(Cell, Digit)],
    pub(crate) goal: Goal,
    pub(crate) budget: &'a Budget,
}

impl Batch<'_> {
    /// Whether there are enough puzzles to pay for the rounds.
    pub(crate) fn is_worth_running(&self) -> bool {
        let mut classic = self.puzzles.iter().filter_map(|puzzle| classic_givens(puzzle));
        classic.nth(FEWEST_PUZZLES - 1).is_some()
    }

    /// A puzzle has no clock of its own in the lanes, so its time-out is counted in branches too.
    fn branch_budget(&self) -> u64 {
        let time = self.budget.timeout.and_then(|time| time.as_micros().try_into().ok());
        let limits = time.into_iter().chain(self.budget.work);
        limits.map(|work: u64| work.saturating_mul(BRANCHES_PER_WORK)).fold(BRANCH_BUDGET, u64::min)
    }
}

impl PlaneKernel for Batch<'_> {
    /// An outcome for each puzzle, `None` for those handed back, and the work done.
    type Output = (Vec<Option<Outcome>>, Work);

    fn run<P: Plane>(self) -> Self::Output {
        let mut frontier =
            Frontier::<P>::new(self.puzzles, self.ruled_out, self.goal, self.branch_budget());
        let mut board: Box<Board<P>> = bytemuck::zeroed_box();
        let mut notes: Box<Notes<P>> = bytemuck::zeroed_box();
        while frontier.fill_lanes(&mut board) && !self.budget.is_cancelled() {
            board.transpose();
            let status = notes.deduce(board.candidates(), SWEEPS_PER_ROUND);
            choose_branch(&mut board, notes.open_cells());
            board.transpose();
            frontier.settle_lanes(&mut board, status);
        }
        frontier.finish()
    }
}
