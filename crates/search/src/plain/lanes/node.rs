//! One search node, as scalar code sees it.
//!
//! ```text
//! bit  0         81        162   648       729  736      745      749   753  768
//!      | digit 1 | digit 2 | ... | digit 9 |    | digits | column | row |    |
//!        a bit for each cell where the            the cell to branch on
//!        digit is a candidate
//! ```

use ninefold_grid::Grid;

use super::sliced::unrolled;
use crate::vector::Plane;

/// 64-bit words in a node.
pub(super) const WORDS: usize = 12;
/// The first of nine bits: the candidates of the cell to branch on.
pub(super) const BRANCH_DIGITS: usize = 736;
/// The first of eight bits: the column and row of the cell to branch on.
pub(super) const BRANCH_CELL: usize = 745;

/// A bit for each cell, in reading order.
type Cells = u128;
const EVERY_CELL: Cells = (1 << 81) - 1;

/// The candidates left at some point of a search.
#[derive(Clone, Copy, Default)]
pub(super) struct Node(pub(super) [u64; WORDS]);

impl Node {
    /// Where a search starts.
    #[inline(always)]
    pub(super) fn root<P: Plane>(givens: &[u8; 81]) -> Node {
        let mut value_bits: [Cells; 4] = [0; 4];
        for vector in 0..81_usize.div_ceil(P::BYTES) {
            // The last vector overlaps the one before.
            let start = (vector * P::BYTES).min(81 - P::BYTES);
            let values: P = bytemuck::pod_read_unaligned(&givens[start..start + P::BYTES]);
            for (bit, cells) in (0..).zip(&mut value_bits) {
                *cells |= Cells::from(values.bit_of_each_byte(bit)) << start;
            }
        }
        let [ones, twos, fours, eights] = value_bits;
        let low = [!(ones | twos), ones & !twos, twos & !ones, ones & twos];
        let high = [EVERY_CELL & !(fours | eights), fours, eights];
        let mut node = Node::default();
        let blanks = low[0] & high[0];
        unrolled!(for digit in 0..9 => {
            let value = digit + 1;
            node.add_places(digit, (low[value % 4] & high[value / 4]) | blanks);
        });
        node
    }

    /// The grid of a node with one candidate in each cell.
    #[inline(always)]
    pub(super) fn solution<P: Plane>(&self) -> Grid {
        let [d1, d2, d3, d4, d5, d6, d7, d8, d9] =
            unrolled!(for digit in 0..9 => self.places(digit));
        let value_bits = [d1 | d3 | d5 | d7 | d9, d2 | d3 | d6 | d7, d4 | d5 | d6 | d7, d8 | d9];
        // Whole vectors side by side: reading back stores that overlap would stall.
        let mut values = [0; 96];
        for start in (0..81).step_by(P::BYTES) {
            let mut vector = P::none();
            for (bit, cells) in value_bits.iter().enumerate() {
                let bytes = P::byte_for_each_bit((cells >> start) as u64);
                vector = vector | (bytes & P::splat(0x0101_0101_0101_0101 << bit));
            }
            values[start..start + P::BYTES].copy_from_slice(bytemuck::bytes_of(&vector));
        }
        let grid = values.first_chunk().and_then(|&values| Grid::classic(values).ok());
        grid.expect("a solved node has one digit in each cell")
    }

    /// The cell to branch on, and a bit for each of its candidates.
    #[inline(always)]
    pub(super) fn branch(&self) -> (usize, u32) {
        let field = |first: usize| (self.0[first / 64] >> (first % 64)) as u32;
        let (column, row) = (field(BRANCH_CELL) & 0xf, field(BRANCH_CELL + 4) & 0xf);
        ((row * 9 + column) as usize, field(BRANCH_DIGITS) & 0x1ff)
    }

    #[inline(always)]
    fn add_places(&mut self, digit: usize, cells: Cells) {
        let (word, offset) = (digit * 81 / 64, digit * 81 % 64);
        let beyond = cells >> (64 - offset);
        self.0[word] |= (cells as u64) << offset;
        self.0[word + 1] |= beyond as u64;
        if offset + 81 > 128 {
            self.0[word + 2] |= (beyond >> 64) as u64;
        }
    }

    /// The digit's places, in the low 81 bits. Those above are not cleared.
    #[inline(always)]
    fn places(&self, digit: usize) -> Cells {
        let (word, offset) = (digit * 81 / 64, digit * 81 % 64);
        let next = if offset + 81 > 128 { self.0[word + 2] } else { 0 };
        let beyond = Cells::from(self.0[word + 1]) | Cells::from(next) << 64;
        Cells::from(self.0[word] >> offset) | beyond << (64 - offset)
    }
}

/// Which word of a node holds a candidate, and its bit there.
#[inline(always)]
pub(super) fn candidate_bit(digit: usize, cell: usize) -> (usize, u64) {
    let index = digit * 81 + cell;
    (index / 64, 1 << (index % 64))
}
