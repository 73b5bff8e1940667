//! Singles: a house with one empty cell, a digit with one place, a cell with one candidate.

use std::ops::Range;

use crate::board::Board;
use crate::finding::{Placement, Reason};
use crate::geometry::Geometry;
use crate::mask::Mask;
use crate::{Difficulty, Technique};

pub(crate) fn last_cell<G: Geometry>(board: &Board<G>) -> Option<Placement<G::Mask>> {
    let mut nearly_full = board.geometry.houses().filter(|&house| board.empty(house).is_single());
    nearly_full.find_map(|house| hidden_in(board, house, (Technique::LastCell, Difficulty(10))))
}

/// The first hidden single in `houses`.
pub(crate) fn hidden<G: Geometry>(
    board: &Board<G>,
    mut houses: Range<usize>,
    difficulty: Difficulty,
) -> Option<Placement<G::Mask>> {
    houses.find_map(|house| hidden_in(board, house, (Technique::HiddenSingle, difficulty)))
}

#[inline]
fn hidden_in<G: Geometry>(
    board: &Board<G>,
    house: usize,
    grade: (Technique, Difficulty),
) -> Option<Placement<G::Mask>> {
    let is_single = |digit| board.places(house, digit).is_single();
    let mut digits = 0..board.geometry.size();
    // Most houses have none, and a fold with no early exit compiles to vector instructions.
    if !digits.clone().fold(false, |any, digit| any | is_single(digit)) {
        return None;
    }
    let digit = digits.find(|&digit| is_single(digit))?;
    let cell = board.geometry.cell_at(house, board.places(house, digit).first());
    Some(Placement { grade, cell, digit, reason: Reason::Hidden(house) })
}

pub(crate) fn naked<G: Geometry>(board: &Board<G>) -> Option<Placement<G::Mask>> {
    let cell = board.geometry.cells().find(|&cell| board.candidates(cell).is_single())?;
    let (grade, digit) = ((Technique::NakedSingle, Difficulty(23)), board.candidates(cell).first());
    Some(Placement { grade, cell, digit, reason: Reason::Naked })
}
