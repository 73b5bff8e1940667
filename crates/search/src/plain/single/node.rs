//! The candidates of a search node, as nine vectors.
//!
//! A vector holds the cells that have the same place in their boxes:
//!
//! ```text
//!   a b c | a b c | a b c        node[0][0] holds the nine cells marked a,
//!   d e f | d e f | d e f        node[0][1] those marked b, node[1][0] those marked d.
//!   g h i | g h i | g h i
//!   ------+-------+------        So a | b | c is the top triad of every box,
//!   a b c | a b c | a b c        and a | d | g is the left one.
//!   ...
//! ```

use crate::vector::boxes::{BoxKernel, BoxSets, StoredSets};

/// `[f(0), f(1), f(2)]`. A closure would be compiled without the back end's instructions.
macro_rules! three {
    (|$index:ident| $body:expr) => {
        [three!($index = 0, $body), three!($index = 1, $body), three!($index = 2, $body)]
    };
    ($index:ident = $value:literal, $body:expr) => {{
        let $index: usize = $value;
        $body
    }};
}

/// The [`Node`] with `f(row, column)` in each place.
macro_rules! each_cell {
    (|$row:ident, $column:ident| $body:expr) => {
        three!(|$row| three!(|$column| $body))
    };
}
pub(super) use {each_cell, three};

/// Indexed by row and then column within a box.
pub(super) type Node<V> = [[V; 3]; 3];

#[inline(always)]
pub(super) fn load<V: BoxSets>(stored: &Node<StoredSets>) -> Node<V> {
    each_cell!(|row, column| V::load(&stored[row][column]))
}

#[inline(always)]
pub(super) fn store<V: BoxSets>(node: &Node<V>) -> Node<StoredSets> {
    each_cell!(|row, column| node[row][column].store())
}

/// The place in reading order of the cell at `row` and `column` of a box.
#[inline(always)]
fn cell_index(box_index: usize, row: usize, column: usize) -> usize {
    (box_index / 3 * 3 + row) * 9 + box_index % 3 * 3 + column
}

/// Makes a node from each cell's candidates, in reading order.
pub(super) struct FromCells<'a>(pub(super) &'a [u16; 81]);

impl BoxKernel for FromCells<'_> {
    type Output = Node<StoredSets>;

    #[inline(always)]
    fn run<V: BoxSets>(self) -> Node<StoredSets> {
        each_cell!(|row, column| {
            let sets = std::array::from_fn(|box_index| self.0[cell_index(box_index, row, column)]);
            V::from_array(sets).store()
        })
    }
}

/// Lists each cell's candidates, in reading order.
pub(super) struct ToCells<'a>(pub(super) &'a Node<StoredSets>);

impl BoxKernel for ToCells<'_> {
    type Output = [u16; 81];

    #[inline(always)]
    fn run<V: BoxSets>(self) -> [u16; 81] {
        let mut cells = [0; 81];
        for (row, vectors) in self.0.iter().enumerate() {
            for (column, stored) in vectors.iter().enumerate() {
                for (box_index, set) in V::load(stored).to_array().into_iter().enumerate() {
                    cells[cell_index(box_index, row, column)] = set;
                }
            }
        }
        cells
    }
}
