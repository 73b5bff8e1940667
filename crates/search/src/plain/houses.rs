//! A shape's houses as tables, so that no engine divides in its inner loop.

use ninefold_grid::{Cell, Shape};

/// Which cells make each house, and which houses hold each cell. Cells are numbered in reading
/// order, and houses as in [`Shape::houses`].
pub struct Houses {
    /// The shape that they are of.
    pub shape: Shape,
    /// By cell: its row, column and box.
    of_cell: Vec<[u16; 3]>,
    /// The cells of each house in turn.
    cells: Vec<u16>,
}

impl Houses {
    /// The tables of `shape`.
    pub fn new(shape: Shape) -> Houses {
        let cells = shape.houses().flat_map(|house| shape.cells_of(house));
        Houses {
            shape,
            of_cell: shape.cells().map(|cell| house_indexes(shape, cell)).collect(),
            cells: cells.map(|cell| shape.index_of(cell) as u16).collect(),
        }
    }

    /// The row, column and box of `cell`.
    #[inline]
    pub fn of(&self, cell: usize) -> [usize; 3] {
        self.of_cell[cell].map(usize::from)
    }

    /// How many houses there are.
    pub fn count(&self) -> usize {
        3 * self.shape.size()
    }

    /// The cells of `house`.
    #[inline]
    pub fn cells_of(&self, house: usize) -> &[u16] {
        &self.cells[house * self.shape.size()..][..self.shape.size()]
    }

    /// The bands, then the stacks.
    pub(crate) fn chutes(&self) -> impl Iterator<Item = Chute<'_>> {
        let (size, height, width) =
            (self.shape.size(), self.shape.box_height(), self.shape.box_width());
        let (rows, others) = self.cells.split_at(size * size);
        let chutes = |cells, lines, segment_length| {
            <[u16]>::chunks(cells, lines * size).map(move |cells| Chute {
                lines,
                segment_length,
                cells,
            })
        };
        chutes(rows, height, width).chain(chutes(&others[..size * size], width, height))
    }
}

/// Where the row, column and box of `cell` come in [`Shape::houses`].
pub(crate) fn house_indexes(shape: Shape, cell: Cell) -> [u16; 3] {
    shape.houses_of(cell).map(|house| shape.house_index(house) as u16)
}

/// A chute is a band or a stack: a square of segments, each the cells that one line shares with one
/// box.
///
/// ```text
///            box 0   box 1
/// line 0   | 0 0 0 | 1 1 1 |     A band of a 6×6 grid, with its segments' numbers.
/// line 1   | 2 2 2 | 3 3 3 |
/// ```
pub(crate) struct Chute<'a> {
    /// How many lines it has, which is also how many boxes.
    pub(crate) lines: usize,
    segment_length: usize,
    cells: &'a [u16],
}

impl Chute<'_> {
    /// The cells of each segment.
    pub(crate) fn segments(&self) -> impl Iterator<Item = &[u16]> {
        self.cells.chunks(self.segment_length)
    }

    /// The numbers of the segments of one line.
    pub(crate) fn line(&self, index: usize) -> impl Iterator<Item = usize> + Clone + use<> {
        index * self.lines..(index + 1) * self.lines
    }

    /// The numbers of the segments of one box.
    pub(crate) fn in_box(&self, index: usize) -> impl Iterator<Item = usize> + Clone + use<> {
        (index..self.lines * self.lines).step_by(self.lines)
    }
}
