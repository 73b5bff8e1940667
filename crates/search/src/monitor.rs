//! Watches a depth-first engine for thrashing: a long search with no solution.

use ninefold_grid::Shape;

use crate::depth_first::{DepthFirst, Steps};
use crate::plain::sixteen::Sixteen;

/// Branches between checks of the budget.
const SLICE_BRANCHES: u64 = 512;

/// Solutions between checks of the budget, for engines that find many for each branch.
const SLICE_SOLUTIONS: u64 = 1 << 14;

/// The cutoff is multiplied by up to this much for an engine that has found many solutions.
const LARGEST_CUTOFF_FACTOR: u64 = 16;

pub(crate) struct Monitor<E> {
    pub(crate) engine: E,
    /// Solutions found.
    pub(crate) solutions: u64,
    /// Guesses made, since the caller last took them.
    pub(crate) branches: u64,
    /// Work since the last solution.
    since_solution: u64,
    /// The work allowed from one solution to the next.
    pub(crate) cutoff: u64,
}

/// The cutoff that a search starts with: about what a stronger engine takes to start.
#[inline]
pub(crate) fn first_cutoff(shape: Shape) -> u64 {
    match shape {
        Shape::CLASSIC => 500,
        // This engine beats learning on all but the hardest, which take thousands of branches.
        _ if Sixteen::fits(shape) => 8000,
        _ => (shape.cell_count() as u64 / 4).max(50),
    }
}

impl<E: DepthFirst> Monitor<E> {
    #[inline]
    pub(crate) fn new(engine: E, cutoff: u64) -> Monitor<E> {
        Monitor { engine, solutions: 0, branches: 0, since_solution: 0, cutoff }
    }

    /// Searches a slice, for at most `solutions`. Returns how many it found, and the work done.
    #[inline]
    pub(crate) fn advance(&mut self, solutions: u64) -> (u64, u64) {
        let most = Steps { branches: SLICE_BRANCHES, solutions: solutions.min(SLICE_SOLUTIONS) };
        let done = self.engine.advance(most);
        let cost = self.engine.cost(done);
        self.solutions += done.solutions;
        self.branches += done.branches;
        self.since_solution = if done.solutions > 0 { 0 } else { self.since_solution + cost };
        (done.solutions, cost)
    }

    /// Whether it has gone so long with no solution that a stronger engine should take over.
    #[inline]
    pub(crate) fn is_thrashing(&self) -> bool {
        self.since_solution >= self.cutoff * (1 + self.solutions / 4).min(LARGEST_CUTOFF_FACTOR)
    }
}
