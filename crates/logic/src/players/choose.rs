//! Which of several steps to take: the one that leads furthest for the trouble of following it.

use ninefold_run::Stop;

use super::found::Choice;
use crate::board::Board;
use crate::effort::Effort;
use crate::geometry::Geometry;
use crate::mask::Mask;
use crate::{Step, Technique, TechniqueSet};

/// Trying a step copies the board, so a choice tries this many cells' worth of boards: 200 at 9×9.
const CELLS_TRIED: usize = 200 * 81;

/// The step that removes the most candidates for its cost, counting the singles that follow it.
pub(super) fn best<G: Geometry>(
    board: &Board<G>,
    mut choices: Vec<Choice>,
    effort: &mut Effort,
) -> Result<Option<Step>, Stop> {
    let cell_count = board.geometry.cells().len();
    choices.sort_by_key(cost);
    choices.truncate((CELLS_TRIED / cell_count).max(1));
    if choices.len() < 2 {
        return Ok(choices.pop().map(|choice| choice.step));
    }
    let before = candidate_count(board);
    let mut best = (0, 0);
    for (index, choice) in choices.iter().enumerate() {
        let mut after = board.clone();
        after.apply(&choice.step);
        fill_singles(&mut after, TechniqueSet::SINGLES, effort)?;
        let gain = before - candidate_count(&after);
        if gain * cost(&choices[best.0]) > best.1 * cost(choice) {
            best = (index, gain);
        }
    }
    Ok(Some(choices.swap_remove(best.0).step))
}

/// The trouble of a step grows with its technique and its size.
fn cost(choice: &Choice) -> u64 {
    u64::from(choice.step.technique.least_difficulty().0) * (4 + choice.size as u64)
}

fn candidate_count<G: Geometry>(board: &Board<G>) -> u64 {
    board.geometry.cells().map(|cell| board.candidates(cell).len() as u64).sum()
}

/// Places the singles of the `allowed` kinds until there are none.
pub(super) fn fill_singles<G: Geometry>(
    board: &mut Board<G>,
    allowed: TechniqueSet,
    effort: &mut Effort,
) -> Result<(), Stop> {
    let geometry = board.geometry;
    loop {
        effort.spend(4 * geometry.cells().len())?;
        let mut has_placed = false;
        for house in geometry.houses() {
            let is_last = allowed.contains(Technique::LastCell) && board.empty(house).is_single();
            if !is_last && !allowed.contains(Technique::HiddenSingle) {
                continue;
            }
            for digit in 0..geometry.size() {
                if board.places(house, digit).is_single() {
                    board.place(geometry.cell_at(house, board.places(house, digit).first()), digit);
                    has_placed = true;
                }
            }
        }
        for cell in geometry.cells().take_while(|_| allowed.contains(Technique::NakedSingle)) {
            if board.candidates(cell).is_single() {
                board.place(cell, board.candidates(cell).first());
                has_placed = true;
            }
        }
        if !has_placed {
            return Ok(());
        }
    }
}
