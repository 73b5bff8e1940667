//! Where to divide a stalled node.
//!
//! Among the cells with fewest candidates, the best is the one whose digit would settle most about
//! its two triads. Every cell gets a rank, and the greatest wins:
//!
//! ```text
//! bit   8 .. 4    3 2     1 0
//!     |  score  | row | column |        row and column within the box
//! ```

use super::node::{Node, each_cell, three};
use super::triads::{Bands, Stacks, Triads};
use crate::vector::boxes::{BoxSets, StoredSets};

/// Added to the score of a cell none of whose candidates is confined to either triad already.
const UNCONFINED_BONUS: u16 = 4;

/// A cell with several candidates.
pub(super) struct Choice {
    box_index: usize,
    row: usize,
    column: usize,
}

impl Choice {
    /// The cell to branch on. Some cell of `node` must have several candidates.
    #[inline(always)]
    pub(super) fn best<V: BoxSets>(node: &Node<V>) -> Choice {
        let (bands, stacks) = (&Bands::of(node), &Stacks::of(node));
        let across = three!(|row| score(bands, row).times_16() | V::splat(4 * row as u16));
        let down = three!(|column| score(stacks, column).times_16() | V::splat(column as u16));
        let ranks = each_cell!(|row, column| {
            let confined =
                node[row][column] & (bands.confined_to(row) | stacks.confined_to(column));
            let bonus = V::splat(16 * UNCONFINED_BONUS).where_empty(confined);
            across[row].plus(down[column]).plus(bonus)
        });
        // Each pass removes a candidate from every cell, so the first cells that it empties are
        // those with fewest. Only they are ranked.
        let mut left = each_cell!(|row, column| node[row][column].without_least());
        loop {
            let rivals = each_cell!(|row, column| {
                let cell = left[row][column];
                left[row][column] = cell.without_least();
                ranks[row][column].where_some(cell).where_empty(left[row][column])
            });
            let best = three!(|row| rivals[row][0].max(rivals[row][1]).max(rivals[row][2]));
            let (rank, box_index) = best[0].max(best[1]).max(best[2]).greatest();
            if rank != 0 {
                let (row, column) = (usize::from(rank >> 2 & 3), usize::from(rank & 3));
                return Choice { box_index, row, column };
            }
        }
    }

    /// Of two copies of the node, leaves the cell its least candidate in `first` and the rest in
    /// `second`.
    #[inline(always)]
    pub(super) fn divide<V: BoxSets>(
        &self,
        first: &mut Node<StoredSets>,
        second: &mut Node<StoredSets>,
    ) {
        let cells = V::load(&first[self.row][self.column]);
        let chosen = cells.in_box(self.box_index);
        let rest = chosen.without_least();
        first[self.row][self.column] = cells.without(rest).store();
        second[self.row][self.column] = (cells.without(chosen) | rest).store();
    }
}

/// A point for each digit that the triad may hold, and one if a new digit would be its third.
#[inline(always)]
fn score<V: BoxSets, const VERTICAL: bool>(triads: &Triads<V, VERTICAL>, line: usize) -> V {
    let holds_two = V::splat(1).where_some(triads.confined_to(line).without_least());
    triads.on(line).sizes().plus(holds_two)
}
