//! Where to divide a stalled node: at the cell that has been involved in most conflicts.
//!
//! This is the dom/wdeg rule of Boussemart, Hemery, Lecoutre and Sais's "Boosting Systematic Search
//! by Weighting Constraints", with weights on cells. The loops have no branches, so that the
//! compiler turns them into vector code.

use super::node::{CELLS, Cells, is_open};

/// The weight of a cell that has been in no conflict. Each conflict adds 1 in all.
const FIRST_WEIGHT: f32 = 0.1;

/// A weight for each cell.
pub(super) struct ConflictWeights([f32; CELLS]);

impl ConflictWeights {
    pub(super) fn new() -> ConflictWeights {
        ConflictWeights([FIRST_WEIGHT; CELLS])
    }

    /// Raises the weights of the cells that were filled or emptied between `before` and the
    /// conflict in `after`. The fewer they are, the more each one gets.
    #[inline(always)]
    pub(super) fn bump(&mut self, before: &Cells, after: &Cells) {
        let mut closed = [0_u16; CELLS];
        for slot in 0..CELLS {
            closed[slot] = u16::from(is_open(before[slot]) & !is_open(after[slot]));
        }
        let share = f32::from(closed.iter().sum::<u16>().max(1)).recip();
        for (weight, closed) in self.0.iter_mut().zip(closed) {
            *weight += share * f32::from(closed);
        }
    }

    /// The slot of the open cell with the greatest ratio of weight to candidates. Some cell must be
    /// open.
    #[inline(always)]
    pub(super) fn heaviest(&self, cells: &Cells) -> usize {
        let mut sizes = [0_u16; CELLS];
        for (size, digits) in sizes.iter_mut().zip(cells) {
            *size = digits.count_ones() as u16;
        }
        // Positive floats compare as their bits do, and the slot takes the place of the last eight.
        let mut best = 0;
        for (slot, size) in sizes.into_iter().enumerate() {
            let score = (self.0[slot] / f32::from(size)).to_bits() as i32;
            best = best.max(if size > 1 { score & !0xff | slot as i32 } else { 0 });
        }
        best as usize % CELLS
    }
}
