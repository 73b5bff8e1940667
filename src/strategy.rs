//! The choice of how to search.

use ninefold_ops::strategy::{Engine, Plan, Strategy as Inner};

/// How a [`Solver`](crate::Solver) searches. All give the same answers, but every one other than
/// `Auto` is a classic design kept for study: far slower, and so quicker to run out of budget.
/// Those also give up, as if out of time, on reaching a cap on memory or steps.
///
/// ```
/// use ninefold::{Puzzle, Solver, Strategy};
///
/// let puzzle: Puzzle = ".2.43...2..3.3.1".parse()?;
/// assert_eq!(Solver::new().strategy(Strategy::Network).solve(&puzzle), puzzle.solve());
/// # Ok::<(), ninefold::Error>(())
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Strategy {
    /// The fastest engines for the puzzle and the processor.
    #[default]
    Auto,
    /// Depth-first search on copies, on one thread.
    Backtrack,
    /// A task for each cell, and a coordinator.
    Squares,
    /// A task for each candidate and each group, passing messages.
    Network,
    /// A concurrent branch for each guess.
    Fork,
    /// Threads search breadth first, each from its own queue.
    PrivateFringe,
    /// Threads search depth first, from one stack.
    SharedFringe,
}

impl Strategy {
    pub(crate) fn engine(self) -> Engine {
        Engine::new(Some(Plan::new(match self {
            Strategy::Auto => return Engine::default(),
            Strategy::Backtrack => Inner::Backtrack,
            Strategy::Squares => Inner::Squares,
            Strategy::Network => Inner::Network,
            Strategy::Fork => Inner::Fork,
            Strategy::PrivateFringe => Inner::PrivateFringe,
            Strategy::SharedFringe => Inner::SharedFringe,
        })))
    }
}
