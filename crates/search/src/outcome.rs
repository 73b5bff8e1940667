//! What a search is asked for, and what it finds.

use ninefold_grid::Grid;
use ninefold_run::Stop;

/// How far to search.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Goal {
    /// Stop at this many solutions.
    pub limit: u64,
    /// How many of them to keep: 0, 1 or 2.
    pub keep: u8,
}

impl Goal {
    /// Any one solution.
    pub const FIRST: Goal = Goal { limit: 1, keep: 1 };

    /// Unique, multiple or none, with the solutions that show it.
    pub const VERDICT: Goal = Goal { limit: 2, keep: 2 };

    /// The number of solutions, up to `limit`.
    pub const fn count(limit: u64) -> Goal {
        Goal { limit, keep: 0 }
    }
}

/// What a search found.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Outcome {
    /// Solutions found, never more than the goal's limit. Below the limit and with no `stop`, that
    /// is all of them.
    pub count: u64,
    /// Set if the search ended with neither the limit reached nor every solution found.
    pub stop: Option<Stop>,
    /// A solution, if the goal keeps one.
    pub first: Option<Grid>,
    /// Another, if the goal keeps two. It is rare, so it is boxed.
    pub second: Option<Box<Grid>>,
}

impl Outcome {
    /// Whether the next solution is one to keep.
    #[inline]
    pub(crate) fn wants_solution(&self, goal: Goal) -> bool {
        self.count < u64::from(goal.keep)
    }

    /// Counts a solution, and builds it only if it is to be kept.
    #[inline]
    pub(crate) fn add(&mut self, goal: Goal, solution: impl FnOnce() -> Grid) {
        if self.wants_solution(goal) {
            let solution = solution();
            match self.first {
                None => self.first = Some(solution),
                Some(_) => self.second = Some(Box::new(solution)),
            }
        }
        self.count += 1;
    }
}
