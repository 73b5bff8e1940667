//! The messages of the network.

use crate::tasks::Address;

/// What one task says to another.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Message {
    /// From outside to a candidate: its value, by the puzzle or by a guess.
    Clue(bool),
    /// From a candidate: its value. To a candidate: its value, unless it has one.
    Value(bool),
    /// Between groups: every candidate that the sender has left is the hearer's too.
    Locked,
    /// Between groups: the sender has two candidates left.
    Either {
        /// The one that is the hearer's too.
        yours: Address,
        /// The one that is not.
        other: Address,
    },
}
