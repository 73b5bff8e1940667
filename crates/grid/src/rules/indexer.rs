//! Indexers: cells whose digit says where their own row, column or position is.

use crate::rule::{Clue, Constraint, Decoration, Definition, Filled, Takes};
use crate::{Cell, House};

pub(super) const COLUMN_INDEXER: Definition = Definition {
    name: "column-indexer",
    words: "A digit V in a marked cell of column C puts the digit C in column V of that row.",
    takes: Takes::CELLS,
    check: |clue, grid| check(clue, grid, row_of),
    constrain: |clue| constrain(clue, row_of),
    decorate: shade,
    ..Definition::CLUE
};

pub(super) const ROW_INDEXER: Definition = Definition {
    name: "row-indexer",
    words: "A digit V in a marked cell of row R puts the digit R in row V of that column.",
    takes: Takes::CELLS,
    check: |clue, grid| check(clue, grid, column_of),
    constrain: |clue| constrain(clue, column_of),
    decorate: shade,
    ..Definition::CLUE
};

pub(super) const BOX_INDEXER: Definition = Definition {
    name: "box-indexer",
    words: "A digit V in a marked cell at position P of its box puts the digit P at position V \
            of that box.",
    takes: Takes::CELLS,
    check: |clue, grid| check(clue, grid, region_of),
    constrain: |clue| constrain(clue, region_of),
    decorate: shade,
    ..Definition::CLUE
};

/// The cells that a marked cell's digit counts along.
type Along = fn(&Clue, Cell) -> Vec<Cell>;

fn row_of(clue: &Clue, cell: Cell) -> Vec<Cell> {
    clue.shape.cells_of(House::Row(cell.row() as u8)).collect()
}

fn column_of(clue: &Clue, cell: Cell) -> Vec<Cell> {
    clue.shape.cells_of(House::Column(cell.column() as u8)).collect()
}

fn region_of(clue: &Clue, cell: Cell) -> Vec<Cell> {
    clue.regions().into_iter().find(|region| region.contains(&cell)).unwrap_or_default()
}

fn position(cell: Cell, cells: &[Cell]) -> i32 {
    cells.iter().take_while(|&&it| it != cell).count() as i32 + 1
}

fn check(clue: &Clue, grid: Filled, along: Along) -> bool {
    clue.cells.iter().all(|&cell| {
        let cells = along(clue, cell);
        cells
            .get(grid.at(cell) as usize - 1)
            .is_some_and(|&target| grid.at(target) == position(cell, &cells))
    })
}

fn constrain(clue: &Clue, along: Along) -> Vec<Constraint> {
    let each = |&cell: &Cell| {
        let cells = along(clue, cell);
        points_at(clue, cell, &cells, position(cell, &cells))
    };
    clue.cells.iter().flat_map(each).collect()
}

/// The digit in `pointer` counts along `cells`, which all differ, to the one that holds `digit`.
pub(super) fn points_at(clue: &Clue, pointer: Cell, cells: &[Cell], digit: i32) -> Vec<Constraint> {
    let each = |(&target, place)| {
        clue.pairs([[pointer, target]], move |count, held| (count == place) == (held == digit))
    };
    let within = Constraint::Allowed(pointer, clue.digits(|count| count as usize <= cells.len()));
    cells.iter().zip(1..).flat_map(each).chain([within]).collect()
}

fn shade(clue: &Clue) -> Vec<Decoration> {
    vec![Decoration::Shade(clue.cell_set())]
}
