//! The candidates of a search node, as sixteen vectors.
//!
//! A vector holds the cells that have the same place in their boxes, with a lane for each box:
//!
//! ```text
//!   a b c d | a b c d | ...      node[0][0] holds the sixteen cells marked a,
//!   e f g h | e f g h |          node[0][1] those marked b, node[1][0] those marked e.
//!   i j k l | i j k l |
//!   m n o p | m n o p |          So a | b | c | d is the top segment of every box,
//!   --------+---------+          and a | e | i | m is the left one.
//!   ...
//! ```

use ninefold_grid::Cell;

use crate::vector::square::Square;

/// `[f(0), f(1), f(2), f(3)]`. A closure would be compiled without the back end's instructions.
macro_rules! four {
    (|$index:ident| $body:expr) => {
        [
            four!($index = 0, $body),
            four!($index = 1, $body),
            four!($index = 2, $body),
            four!($index = 3, $body),
        ]
    };
    ($index:ident = $value:literal, $body:expr) => {{
        let $index: usize = $value;
        $body
    }};
}
pub(super) use four;

/// Indexed by row and then column within a box.
pub(super) type Node<V> = [[V; 4]; 4];

pub(super) const CELLS: usize = 256;

/// A node in memory: the lanes of each vector in turn.
pub(super) type Cells = [u16; CELLS];

#[inline(always)]
pub(super) fn load<V: Square>(cells: &Cells) -> Node<V> {
    let sets: &Node<[u16; 16]> = bytemuck::cast_ref(cells);
    four!(|row| four!(|column| V::from_array(sets[row][column])))
}

#[inline(always)]
pub(super) fn store<V: Square>(node: &Node<V>, cells: &mut Cells) {
    *bytemuck::cast_mut(cells) = four!(|row| four!(|column| node[row][column].to_array()));
}

/// Where `cell` is in [`Cells`].
pub(super) fn slot(cell: Cell) -> usize {
    let (row, column) = (cell.row(), cell.column());
    16 * (row % 4 * 4 + column % 4) + row / 4 * 4 + column / 4
}

/// Whether a cell with these candidates has more than one.
#[inline(always)]
pub(super) fn is_open(digits: u16) -> bool {
    digits & digits.wrapping_sub(1) != 0
}
