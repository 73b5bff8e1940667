//! Numbered rooms. The cells are a whole row or column, from the clue inwards.

use super::indexer::points_at;
use super::shared::{needs_whole_line, outside};
use crate::rule::{Definition, Takes};

pub(super) const NUMBERED_ROOM: Definition = Definition {
    name: "numbered-room",
    words: "If the digit nearest a clue is X, the cell X places from that side holds the clue.",
    takes: Takes::NUMBER_AND_CELLS,
    fault: needs_whole_line,
    check: |clue, grid| grid.at(clue.cells[grid.at(clue.cells[0]) as usize - 1]) == clue.numbers[0],
    constrain: |clue| points_at(clue, clue.cells[0], clue.cells, clue.numbers[0]),
    decorate: outside,
    ..Definition::CLUE
};
