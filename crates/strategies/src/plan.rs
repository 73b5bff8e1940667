//! Which strategy to run, and within what caps.

/// A published design for a solver.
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
    /// The cap on one puzzle's steps: rounds in `fork`, whose article has it, and nodes in the
    /// others. Without it a weak design would never end on some contradictory puzzles.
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
}
