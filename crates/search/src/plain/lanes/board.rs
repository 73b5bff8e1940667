//! The nodes of all lanes, in either of two layouts, and the transposition between them.
//!
//! Sweeps want a plane for each candidate; scalar code wants a lane's node in whole words. Both
//! live in the same 12 blocks of 64 planes. Each word of a block is a 64×64 matrix of bits:
//!
//! ```text
//!            as planes                            as nodes
//!            lanes 0..64    lanes 64..128         lanes 0..64      lanes 64..128
//! plane 64k  [ bit 64k    | bit 64k    | ..]      [ lane 0, word k | lane 64, word k | ..]
//!       +1   [ bit 64k+1  | bit 64k+1  | ..]  <=> [ lane 1, word k | lane 65, word k | ..]
//!       ..
//! ```

use super::node::{self, Node};
use super::sliced::unrolled;
use super::sweep::Candidates;
use crate::vector::{Plane, compiled};

/// A node for each lane.
#[derive(Clone, Copy, bytemuck::Zeroable)]
#[repr(C, align(64))]
pub(super) struct Board<P> {
    pub(super) planes: [P; 64 * node::WORDS],
}

impl<P: Plane> Board<P> {
    /// Changes from either layout to the other.
    pub(super) fn transpose(&mut self) {
        compiled!(P, {
            for block in self.planes.as_chunks_mut::<64>().0 {
                for first in 0..8 {
                    transpose_eight::<P, 8>(block, first);
                }
                for first in 0..8 {
                    transpose_eight::<P, 1>(block, first * 8);
                }
            }
        });
    }

    /// As planes: the candidates.
    #[inline(always)]
    pub(super) fn candidates(&mut self) -> &mut Candidates<P> {
        self.planes.as_chunks_mut().0.first_chunk_mut().expect("768 planes hold 729")
    }

    /// As nodes: a copy of a lane's.
    #[inline(always)]
    pub(super) fn node(&mut self, lane: usize) -> Node {
        let mut node = Node::default();
        for (index, word) in node.0.iter_mut().enumerate() {
            *word = *self.word(lane, index);
        }
        node
    }

    /// As nodes: replaces a lane's.
    #[inline(always)]
    pub(super) fn set_node(&mut self, lane: usize, node: &Node) {
        for (index, &word) in node.0.iter().enumerate() {
            *self.word(lane, index) = word;
        }
    }

    /// As nodes: one word of a lane's.
    #[inline(always)]
    pub(super) fn word(&mut self, lane: usize, index: usize) -> &mut u64 {
        let words: &mut [u64] = bytemuck::cast_slice_mut(&mut self.planes);
        &mut words[(index * 64 + lane % 64) * P::WORDS + lane / 64 % P::WORDS]
    }
}

/// Transposes 8×8 units of `UNIT` bits among eight planes that lie `UNIT` apart, in registers.
#[inline(always)]
fn transpose_eight<P: Plane, const UNIT: usize>(block: &mut [P; 64], first: usize) {
    let planes = &mut block[first..=first + 7 * UNIT];
    let rows = unrolled!(for i in 0..8 => planes[i * UNIT]);
    let eight = if UNIT == 8 { P::transpose_bytes(rows) } else { P::transpose_units(rows, 1) };
    unrolled!(for i in 0..8 => planes[i * UNIT] = eight[i]);
}
