//! The engines for puzzles whose only rules are rows, columns and boxes. Each runs on one thread.

pub(crate) mod houses;
pub(crate) mod lanes;
pub(crate) mod learn;
pub(crate) mod local;
pub(crate) mod lookahead;
mod matching;
pub(crate) mod partition;
pub(crate) mod presolve;
pub(crate) mod propagate;
pub(crate) mod single;
pub(crate) mod sixteen;
#[cfg(test)]
pub(crate) mod tests;
