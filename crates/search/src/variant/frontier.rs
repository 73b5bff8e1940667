//! The part of a search that is still to do, in the form in which engines and cores hand it to each other.

use super::findings::Findings;
use crate::Work;

/// Nodes to search, and what has been learned about where to branch.
#[derive(Clone)]
pub(super) struct Frontier {
    /// Each node's digit sets, one node after another. The last is searched first.
    pub nodes: Vec<u32>,
    /// By cell: how much it has had to do with conflicts. A search branches where this is highest for each
    /// candidate: the dom/wdeg rule of Boussemart and others, "Boosting Systematic Search by Weighting
    /// Constraints".
    pub weights: Vec<f32>,
}

/// An engine that goes through a frontier once.
pub(super) trait Explorer {
    /// Searches for a fraction of a millisecond, and returns about how many microseconds that took.
    fn advance(&mut self, findings: &Findings) -> u64;

    /// Whether no node is left.
    fn is_done(&self) -> bool;

    /// Hands over about half of its nodes, if it has enough to spare them.
    fn give_away(&mut self) -> Option<Frontier>;

    /// Forgets its nodes, but not its weights, and starts from `root`.
    fn restart(&mut self, root: &[u32]);

    fn work(&self) -> Work;
}

/// Takes every other node out of a stack of nodes, each `length` long, so that both halves have some from
/// near the root.
pub(super) fn take_half<T: Copy>(stack: &mut Vec<T>, length: usize) -> Vec<T> {
    let half =
        |first: usize| stack.chunks(length).skip(first).step_by(2).flatten().copied().collect();
    let [given, kept] = [0, 1].map(half);
    *stack = kept;
    given
}
