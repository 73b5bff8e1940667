//! Demands and drawings that several kinds of rule have in common.

use crate::Cell;
use crate::rule::{Clue, Colour, Decoration, Symbol};

pub(super) fn needs_whole_line(clue: &Clue) -> Option<&'static str> {
    let is_whole = |along: fn(Cell) -> usize, across: fn(Cell) -> usize| {
        let places = clue.cells.iter().map(|&cell| along(cell));
        let all = 0..clue.shape.size();
        clue.cells.iter().all(|&cell| across(cell) == across(clue.cells[0]))
            && (places.clone().eq(all.clone()) || places.eq(all.rev()))
    };
    let is_line = is_whole(Cell::column, Cell::row) || is_whole(Cell::row, Cell::column);
    (!is_line).then_some("its cells must be a whole row or column, in order")
}

pub(super) fn needs_equal_groups(clue: &Clue) -> Option<&'static str> {
    let are_equal = clue.groups.iter().all(|group| group.len() == clue.cells.len());
    (!are_equal).then_some("its groups must have equally many cells")
}

pub(super) fn line(clue: &Clue, colour: Colour) -> Vec<Decoration> {
    vec![Decoration::Line(clue.cells.to_vec(), colour)]
}

/// A cage whose label is `sign`, and then the rule's numbers.
pub(super) fn cage(clue: &Clue, sign: &str) -> Vec<Decoration> {
    vec![Decoration::Cage(clue.cell_set(), format!("{sign}{}", clue.label()))]
}

pub(super) fn outside(clue: &Clue) -> Vec<Decoration> {
    vec![Decoration::Outside(clue.cells.to_vec(), clue.label())]
}

pub(super) fn in_cells(cells: &[Cell], symbol: Symbol) -> Vec<Decoration> {
    cells.iter().map(|&cell| Decoration::InCell(cell, symbol)).collect()
}
