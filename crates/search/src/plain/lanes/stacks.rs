//! The nodes that each lane has yet to search.
//!
//! They lie depth by depth, all lanes' side by side, so that a round's pushes and pops, which go in
//! lane order, walk through a few rows of memory. A stack is at most 81 deep: each of its nodes
//! stands for a cell that the lane's own node has closed.

use super::node::Node;

pub(super) struct Stacks {
    /// By depth and lane.
    nodes: Vec<Node>,
    /// By lane.
    depths: Vec<u8>,
}

impl Stacks {
    pub(super) fn new(lanes: usize) -> Stacks {
        Stacks { nodes: Vec::with_capacity(16 * lanes), depths: vec![0; lanes] }
    }

    #[inline(always)]
    pub(super) fn is_empty(&self, lane: usize) -> bool {
        self.depths[lane] == 0
    }

    /// Adds a node to the lane's stack, for the caller to overwrite.
    #[inline(always)]
    pub(super) fn push(&mut self, lane: usize) -> &mut Node {
        let above_top = self.above_top(lane);
        self.depths[lane] += 1;
        if above_top >= self.nodes.len() {
            self.add_depth();
        }
        &mut self.nodes[above_top]
    }

    /// Takes the top node off the lane's stack, which must not be empty.
    #[inline(always)]
    pub(super) fn pop(&mut self, lane: usize) -> &Node {
        self.depths[lane] -= 1;
        &self.nodes[self.above_top(lane)]
    }

    #[inline(always)]
    pub(super) fn clear(&mut self, lane: usize) {
        self.depths[lane] = 0;
    }

    #[inline(always)]
    fn above_top(&self, lane: usize) -> usize {
        usize::from(self.depths[lane]) * self.depths.len() + lane
    }

    #[cold]
    fn add_depth(&mut self) {
        self.nodes.resize(self.nodes.len() + self.depths.len(), Node::default());
    }
}
