//! Finds unique rectangles and loops: cells that all have the same two digits, and that meet every
//! house twice or not at all. With no other candidates they could swap the two.
//!
//! A loop is walked from a cell of two candidates. Its cells take two colours in turn, and it is
//! closed when both colours have met the same houses.

use ninefold_run::Stop;

use super::Edition;
use super::loop_types::{Best, Loop};
use crate::Step;
use crate::board::Board;
use crate::effort::Effort;
use crate::geometry::{Geometry, Kind};
use crate::mask::Mask;

/// As long as a loop of a 9×9 grid can be. The search grows exponentially with it.
const LONGEST: usize = 18;

/// Up to this many cells may have any other candidates. If more do, all must have the same one.
const FREE_ROOFS: usize = 2;

/// The step of the lowest rating, then of the lowest type.
pub(crate) fn easiest<G: Geometry>(
    board: &Board<G>,
    edition: Edition,
    effort: &mut Effort,
) -> Result<Option<Step>, Stop> {
    let mut walk =
        Walk { board, edition, digits: G::Mask::EMPTY, cells: Vec::new(), best: Best::default() };
    for start in board.geometry.cells().filter(|&cell| board.candidates(cell).len() == 2) {
        walk.digits = board.candidates(start);
        let trail = Trail { houses: [[G::Mask::EMPTY; 3]; 2], extras: G::Mask::EMPTY, roofs: 0 };
        walk.enter(start, None, trail, effort)?;
    }
    Ok(walk.best.into_step())
}

struct Walk<'a, G: Geometry> {
    board: &'a Board<G>,
    edition: Edition,
    digits: G::Mask,
    cells: Vec<usize>,
    best: Best,
}

/// What a walk has met so far.
#[derive(Clone, Copy)]
struct Trail<M> {
    /// For each colour and kind, the houses.
    houses: [[M; 3]; 2],
    /// The other digits. In the original edition, it counts those of cells that were only looked at,
    /// and so passes over a few loops with three roofs.
    extras: M,
    /// How many cells have other candidates.
    roofs: usize,
}

impl<G: Geometry> Walk<'_, G> {
    /// The places in `house` that have both digits.
    fn places(&self, house: usize) -> G::Mask {
        let places_of = |digits: G::Mask| self.board.places(house, digits.first());
        places_of(self.digits) & places_of(self.digits.rest())
    }

    /// Adds `cell`, reached through a house of the kind `through`, and goes every way from there.
    fn enter(
        &mut self,
        cell: usize,
        through: Option<Kind>,
        mut trail: Trail<G::Mask>,
        effort: &mut Effort,
    ) -> Result<(), Stop> {
        let (geometry, length) = (self.board.geometry, self.cells.len() + 1);
        if length > LONGEST || !self.best.may_yield_to(length) {
            return Ok(());
        }
        for (kind, met) in Kind::ALL.into_iter().zip(&mut trail.houses[length % 2]) {
            let house = geometry.slot(cell, kind).house;
            let index = house - geometry.houses_of_kind(kind).start;
            if met.has(index) || self.places(house).is_single() {
                return Ok(());
            }
            *met |= G::Mask::only(index);
        }
        effort.spend(geometry.size())?;
        self.cells.push(cell);
        if trail.houses[0] != trail.houses[1] {
            self.go_on(cell, through, trail, effort)?;
        } else if geometry.sees(cell, self.cells[0]) {
            Loop::new(self.board, &self.cells, self.digits)
                .offer_steps(self.edition, &mut self.best);
        }
        self.cells.pop();
        Ok(())
    }

    fn go_on(
        &mut self,
        cell: usize,
        through: Option<Kind>,
        mut trail: Trail<G::Mask>,
        effort: &mut Effort,
    ) -> Result<(), Stop> {
        let geometry = self.board.geometry;
        let walked_extras = trail.extras;
        for kind in Kind::ALL.into_iter().filter(|&kind| Some(kind) != through) {
            let slot = geometry.slot(cell, kind);
            let others = self.places(slot.house) & !G::Mask::only(slot.place);
            for next in geometry.cells_at(slot.house, others) {
                let extras = self.board.candidates(next) & !self.digits;
                trail.extras = match self.edition {
                    Edition::Original => trail.extras | extras,
                    Edition::Revised => walked_extras | extras,
                };
                let roofs = trail.roofs + usize::from(!extras.is_empty());
                if extras.is_empty() || roofs <= FREE_ROOFS || trail.extras.is_single() {
                    self.enter(next, Some(kind), Trail { roofs, ..trail }, effort)?;
                }
            }
        }
        Ok(())
    }
}
