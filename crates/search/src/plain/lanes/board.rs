//! What the planes and scalar code both need to know of each lane, and the transposition between
//! their two layouts. A lane has 384 bits, most of them numbers of four bits:
//!
//! ```text
//! bit  0      4       320    324   328     332      341  344   348     352     356  384
//!      | r1c1 | ...   | r9c9 | box | place | digits |    | box | place | digit |    |
//!        the digit of each     the cell to branch on,      a candidate that is
//!        closed cell, or 0     and a bit for each digit    ruled out
//! ```
//!
//! A word holds 16 cells, eight in the low halves of its bytes and the next eight in the high halves,
//! so packing is one shift. Boxes and places count from 1, so that 0 is no cell.
//!
//! The bits lie in 6 blocks of 64 planes. Each word of a block is a 64×64 matrix of bits:
//!
//! ```text
//!            as planes                            as rows
//!            lanes 0..64    lanes 64..128         lanes 0..64      lanes 64..128
//! plane 64k  [ bit 64k    | bit 64k    | ..]      [ lane 0, word k | lane 64, word k | ..]
//!       +1   [ bit 64k+1  | bit 64k+1  | ..]  <=> [ lane 1, word k | lane 65, word k | ..]
//!       ..
//! ```

use ninefold_grid::{Cell, Digit, Shape};

use super::Values;
use super::sliced::unrolled;
use crate::vector::{Plane, compiled};

/// 64-bit words for each lane.
const WORDS: usize = 6;
/// The first bit of the branch.
const BRANCH: usize = 324;
/// The first bit of the branch's digits.
const BRANCH_DIGITS: usize = BRANCH + 8;
/// The first bit of the candidate that is ruled out.
const RULED_OUT: usize = 344;

/// By box and place: which four bits hold the cell's digit.
const SLOTS: [[u8; 9]; 9] = {
    let mut slots = [[0; 9]; 9];
    let mut cell = 0;
    while cell < 81 {
        let (index, place) = box_and_place(cell);
        slots[index][place] = (cell / 16 * 16 + cell % 8 * 2 + cell / 8 % 2) as u8;
        cell += 1;
    }
    slots
};

/// Planes in a [`Branch`].
pub(super) const BRANCH_BITS: usize = 17;

/// A cell's box and place, then a plane for each digit that is yet to be tried there.
pub(super) type Branch<P> = [P; BRANCH_BITS];

/// The bits of all lanes, as planes.
#[derive(Clone, Copy, bytemuck::Zeroable)]
#[repr(C, align(64))]
pub(super) struct Board<P> {
    planes: [P; 64 * WORDS],
}

/// The board while it is laid out as rows, one for each lane.
pub(super) struct Rows<'a, P>(&'a mut Board<P>);

impl<P: Plane> Board<P> {
    /// The digit of the cell at `place` in box `index`.
    #[inline(always)]
    pub(super) fn digit(&mut self, index: usize, place: usize) -> &mut [P; 4] {
        &mut self.planes.as_chunks_mut().0[usize::from(SLOTS[index][place])]
    }

    #[inline(always)]
    pub(super) fn branch(&mut self) -> &mut Branch<P> {
        self.planes[BRANCH..].first_chunk_mut().expect("the branch is within the board")
    }

    /// The box, place and digit of the candidate that is ruled out.
    #[inline(always)]
    pub(super) fn ruled_out(&self) -> [[P; 4]; 3] {
        unrolled!(for part in 0..3 => self.planes.as_chunks().0[RULED_OUT / 4 + part])
    }

    /// Lays the board out as rows while `visit` runs.
    #[inline(always)]
    pub(super) fn as_rows(&mut self, visit: impl FnOnce(&mut Rows<P>)) {
        self.transpose();
        compiled!(P, visit(&mut Rows(self)));
        self.transpose();
    }

    fn transpose(&mut self) {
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
}

impl<P: Plane> Rows<'_, P> {
    /// Gives the lane a puzzle, and no branch.
    #[inline(always)]
    pub(super) fn load(&mut self, lane: usize, givens: &Values, ruled_out: Option<(Cell, Digit)>) {
        for (index, &[low, high]) in givens.as_chunks::<8>().0.as_chunks().0.iter().enumerate() {
            *self.word(lane, index) = u64::from_le_bytes(low) | u64::from_le_bytes(high) << 4;
        }
        let ruled_out = ruled_out.map_or(0, |(cell, digit)| {
            let (index, place) = box_and_place(Shape::CLASSIC.index_of(cell));
            (index as u64 + 1) | (place as u64 + 1) << 4 | u64::from(digit.get()) << 8
        });
        *self.word(lane, WORDS - 1) = u64::from(givens[80]) | ruled_out << (RULED_OUT % 64);
    }

    /// Copies out the digits of the lane's cells.
    #[inline(always)]
    pub(super) fn unload(&mut self, lane: usize, values: &mut Values) {
        const LOW_HALVES: u64 = 0x0f0f_0f0f_0f0f_0f0f;
        for (index, cells) in values.as_chunks_mut::<8>().0.as_chunks_mut().0.iter_mut().enumerate()
        {
            let word = *self.word(lane, index);
            *cells = [(word & LOW_HALVES).to_le_bytes(), (word >> 4 & LOW_HALVES).to_le_bytes()];
        }
        values[80] = *self.word(lane, WORDS - 1) as u8 & 0xf;
    }

    /// Leaves `lender` the lowest digit of its branch, and gives `borrower` the others.
    #[inline(always)]
    pub(super) fn lend(&mut self, lender: usize, borrower: usize) {
        for index in 0..WORDS {
            *self.word(borrower, index) = *self.word(lender, index);
        }
        let digits = *self.word(lender, WORDS - 1) & 0x1ff << (BRANCH_DIGITS % 64);
        let others = digits & digits.wrapping_sub(1);
        *self.word(lender, WORDS - 1) ^= others;
        *self.word(borrower, WORDS - 1) ^= digits ^ others;
    }

    #[inline(always)]
    fn word(&mut self, lane: usize, index: usize) -> &mut u64 {
        let words: &mut [u64] = bytemuck::cast_slice_mut(&mut self.0.planes);
        &mut words[(index * 64 + lane % 64) * P::WORDS + lane / 64 % P::WORDS]
    }
}

/// A cell's box, and its place there. Cells, boxes and places all go in reading order.
#[inline(always)]
const fn box_and_place(cell: usize) -> (usize, usize) {
    (cell / 27 * 3 + cell % 9 / 3, cell / 9 % 3 * 3 + cell % 3)
}

/// Transposes 8×8 units of `UNIT` bits among eight planes that lie `UNIT` apart, in registers.
#[inline(always)]
fn transpose_eight<P: Plane, const UNIT: usize>(block: &mut [P; 64], first: usize) {
    let planes = &mut block[first..=first + 7 * UNIT];
    let rows = unrolled!(for i in 0..8 => planes[i * UNIT]);
    let eight = if UNIT == 8 { P::transpose_bytes(rows) } else { P::transpose_units(rows, 1) };
    unrolled!(for i in 0..8 => planes[i * UNIT] = eight[i]);
}
