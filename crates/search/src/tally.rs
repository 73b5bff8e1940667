//! Where the solutions of one search go: into its outcome, and to its visitor.

use std::ops::ControlFlow;

use ninefold_grid::Grid;
use ninefold_run::Stop;

use crate::{Goal, Outcome};

/// Takes each solution as it is found, one call at a time, and may end the search.
pub type Visitor<'a> = dyn FnMut(&Grid) -> ControlFlow<()> + Send + 'a;

/// The solutions of one search. Once it has enough it ignores the rest, so workers need not stop at
/// the same moment.
pub struct Tally<'a, 'v> {
    /// How far to search.
    pub goal: Goal,
    /// What has been found so far.
    pub outcome: Outcome,
    /// Who is shown each solution.
    pub visitor: Option<&'a mut Visitor<'v>>,
}

impl Tally<'_, '_> {
    /// How many more solutions it wants.
    #[inline]
    pub fn room(&self) -> u64 {
        if self.outcome.stop.is_some() { 0 } else { self.goal.limit - self.outcome.count }
    }

    /// Whether the next solution must be built, not only counted.
    #[inline]
    pub(crate) fn wants_grids(&self) -> bool {
        self.visitor.is_some() || self.outcome.wants_solution(self.goal)
    }

    /// Counts a solution, and keeps or shows it as asked.
    #[inline]
    pub fn add(&mut self, solution: Grid) {
        if self.room() == 0 {
            return;
        }
        if self.visitor.as_mut().is_some_and(|visit| visit(&solution).is_break()) {
            self.outcome.stop = Some(Stop::Cancelled);
        }
        self.outcome.add(self.goal, || solution);
    }

    /// Counts solutions that were not built, because it did not want them.
    #[inline]
    pub(crate) fn add_unbuilt(&mut self, solutions: u64) {
        self.outcome.count += solutions.min(self.room());
    }

    /// Notes that the search was cut short, unless it had its answer.
    pub fn stop(&mut self, stop: Stop) {
        if self.room() > 0 {
            self.outcome.stop = Some(stop);
        }
    }
}
