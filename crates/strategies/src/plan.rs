//! The door to the strategies: which one to run, and within what caps.

use std::sync::OnceLock;

use ninefold_grid::Plain;
use ninefold_search::{Goal, Outcome, Searcher, Visitor};

use crate::search::{Run, Search};
use crate::{backtrack, fork, fringe, network, squares};

/// A classic design.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Strategy {
    /// Depth-first search on copies, on one thread.
    Backtrack,
    /// A task for each cell, and a coordinator.
    Squares,
    /// A task for each candidate and each group.
    Network,
    /// A concurrent branch for each guess.
    Fork,
    /// Threads search breadth first, each from its own queue.
    PrivateFringe,
    /// Threads search depth first, from one stack.
    SharedFringe,
}

impl Strategy {
    /// Every one.
    pub const ALL: [Strategy; 6] = [
        Strategy::Backtrack,
        Strategy::Squares,
        Strategy::Network,
        Strategy::Fork,
        Strategy::PrivateFringe,
        Strategy::SharedFringe,
    ];
}

/// A strategy and its settings.
#[derive(Clone, Copy, Debug)]
pub struct Plan {
    /// The design.
    pub strategy: Strategy,
    /// Whether to guess when deduction stalls. If not, the search halts there.
    pub guesses: bool,
    /// Whether the groups of `network` confer. If not, its send-once layer runs by itself.
    pub confers: bool,
    /// The cap on one puzzle's steps: rounds in `fork`, whose article has it, and nodes in the others.
    /// Without it a weak design would never end on some contradictory puzzles.
    pub max_steps: u64,
    /// The cap on one puzzle's tasks, copies, fringes and explored set, in bytes.
    pub max_memory: usize,
}

impl Plan {
    /// `strategy` in full, with ten million steps and 256 MiB.
    pub const fn new(strategy: Strategy) -> Plan {
        Plan {
            strategy,
            guesses: true,
            confers: true,
            max_steps: 10_000_000,
            max_memory: 256 << 20,
        }
    }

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
        let outcomes = vec![OnceLock::new(); puzzles.len()];
        searcher.cores().for_each(puzzles.len(), |index| {
            outcomes[index]
                .get_or_init(|| self.search(searcher, puzzles[index], goal, None).outcome);
        });
        outcomes.into_iter().filter_map(OnceLock::into_inner)
    }
}
