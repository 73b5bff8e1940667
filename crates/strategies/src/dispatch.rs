//! Runs the strategy that a [`Plan`] names.

use ninefold_grid::Plain;
use ninefold_search::{Goal, Outcome, Searcher, Visitor};

use crate::plan::{Plan, Strategy};
use crate::search::{Run, Search};
use crate::{backtrack, fork, fringe, network, squares};

impl Plan {
    /// Searches one puzzle within the budget of `searcher`, on those of its cores that come free.
    /// A `visitor` is shown each solution, as by [`Searcher::enumerate`].
    pub fn search(
        &self,
        searcher: &Searcher,
        puzzle: &Plain,
        goal: Goal,
        visitor: Option<&mut Visitor>,
    ) -> Run {
        let design = match self.strategy {
            Strategy::Backtrack => backtrack::solve,
            Strategy::Squares => squares::solve,
            Strategy::Network => network::solve,
            Strategy::Fork => fork::solve,
            Strategy::PrivateFringe => fringe::solve_with_private_fringes,
            Strategy::SharedFringe => fringe::solve_with_shared_fringe,
        };
        Search::run(self, searcher.budget(), searcher.cores(), puzzle, goal, visitor, design)
    }

    /// Searches each puzzle, several at once if there are cores for it. The outcomes are in order.
    pub fn search_many(
        &self,
        searcher: &Searcher,
        puzzles: &[&Plain],
        goal: Goal,
    ) -> impl Iterator<Item = Outcome> + use<> {
        let outcome = |puzzle: &&Plain| self.search(searcher, puzzle, goal, None).outcome;
        searcher.cores().map(puzzles, outcome).into_iter()
    }
}
