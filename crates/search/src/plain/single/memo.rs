//! The counts of parts already searched, for puzzles with many solutions.
//!
//! In a stalled node no open cell has a candidate that a solved cell forbids, so the node's count
//! depends on its open cells alone. Different ways to fill the same cells often leave the same
//! remainder, and then one search serves them all. A count is recalled only for a remainder that is
//! equal bit for bit: the hash only picks a slot.

use super::node::Node;
use crate::vector::boxes::StoredSets;

/// The table grows with the count, so that setting it up is never much of the work.
const SOLUTIONS_FOR_EACH_SLOT: u64 = 16;
const FEWEST_SLOTS: u64 = 16;
/// About what a second-level cache holds. More would be recalled more often, but more slowly.
const MOST_SLOTS: u64 = 2048;

/// Follows one depth-first search. It holds no memory until that has found many solutions.
#[derive(Default)]
pub(super) struct Memo {
    /// The solutions that the search has counted so far.
    found: u64,
    /// A power of two of them, or none.
    slots: Vec<Slot>,
    /// The remainders that are being counted, outermost first.
    visits: Vec<Visit>,
    last_ticket: u64,
}

#[derive(Clone, Default)]
struct Slot {
    remainder: Node<StoredSets>,
    hash: u64,
    /// Names the visit that wrote the remainder, since a later one may take the slot from it.
    ticket: u64,
    /// `None` until that visit ends.
    count: Option<u64>,
}

struct Visit {
    slot: usize,
    ticket: u64,
    /// How many nodes were pending when it began: those lie outside it.
    depth: usize,
    found_before: u64,
}

impl Memo {
    /// Whether the search has found enough for [`Memo::recall`] to pay.
    #[inline(always)]
    pub(super) fn is_worthwhile(&self) -> bool {
        self.found >= FEWEST_SLOTS * SOLUTIONS_FOR_EACH_SLOT
    }

    /// The count of `remainder`, if it is known. If not, the search must go on into it, with
    /// `depth` other nodes pending.
    #[inline(always)]
    pub(super) fn recall(&mut self, remainder: &Node<StoredSets>, depth: usize) -> Option<u64> {
        let affordable = (self.found / SOLUTIONS_FOR_EACH_SLOT).clamp(FEWEST_SLOTS, MOST_SLOTS);
        if affordable as usize >= 2 * self.slots.len() {
            self.grow(1 << affordable.ilog2());
        }
        let hash = StoredSets::hash(remainder.as_flattened());
        let index = (hash >> 48) as usize & (self.slots.len() - 1);
        let slot = &mut self.slots[index];
        if slot.hash == hash && slot.count.is_some() && slot.remainder == *remainder {
            return slot.count;
        }
        self.last_ticket += 1;
        let ticket = self.last_ticket;
        *slot = Slot { remainder: *remainder, hash, ticket, count: None };
        self.visits.push(Visit { slot: index, ticket, depth, found_before: self.found });
        None
    }

    /// Notes that the search has finished a node with `solutions`, and has `depth` nodes pending.
    #[inline(always)]
    pub(super) fn backtrack(&mut self, solutions: u64, depth: usize) {
        self.found += solutions;
        while let Some(visit) = self.visits.pop_if(|visit| visit.depth >= depth) {
            let slot = &mut self.slots[visit.slot];
            if slot.ticket == visit.ticket {
                slot.count = Some(self.found - visit.found_before);
            }
        }
    }

    /// Drops the counts in progress, which lack the part that the search has given away.
    pub(super) fn abandon_visits(&mut self) {
        self.visits.clear();
    }

    /// What is known stays in its old slot, where about half of it will still be found.
    #[cold]
    fn grow(&mut self, slots: usize) {
        self.slots.resize(slots, Slot::default());
    }
}
