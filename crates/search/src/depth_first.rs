//! What the depth-first engines have in common, so that one driver serves them all.

use ninefold_grid::{Grid, Plain};

/// Numbers of branches and solutions: the limits of a call, or what it did.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Steps {
    pub(crate) branches: u64,
    pub(crate) solutions: u64,
}

/// What is left of a node when nothing more can be deduced.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Settled {
    Dead,
    Solved,
    /// No cell is empty, some have several candidates, and none has the digit of a solved peer.
    Stalled,
}

/// A search of one puzzle that can be paused, resumed and divided. It meets each solution once.
pub(crate) trait DepthFirst {
    /// Searches on until either number of `most` is reached, or nothing is left. Both are at least
    /// 1, and it never passes `most.solutions`. An engine whose nodes are slow may pause sooner.
    fn advance(&mut self, most: Steps) -> Steps;

    /// Whether nothing is left to search.
    fn is_exhausted(&self) -> bool;

    /// The solution that the last `advance` found, if it was asked for one and found it.
    fn solution(&self) -> Grid;

    /// Gives away the largest part still to search, as a pencilmark puzzle. That may be the only
    /// part, so calling this until it returns `None` leaves the search exhausted.
    fn split_off(&mut self) -> Option<Plain>;

    /// About how many microseconds the last `advance` took to do `steps`, for the budget.
    fn cost(&self, steps: Steps) -> u64;
}
