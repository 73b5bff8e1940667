//! Pointing and claiming: one house holds a digit only where it crosses another.

use std::ops::ControlFlow;

use ninefold_grid::Digit;

use crate::board::Board;
use crate::finding::{Eliminator, Placement, Reason};
use crate::geometry::{Geometry, Kind, Slot};
use crate::mask::Mask;
use crate::{Difficulty, Pattern, Technique};

/// The kinds of a base and of its cover.
pub(crate) type Crossing = (Kind, Kind);

pub(crate) const POINTING: [Crossing; 2] = [(Kind::Box, Kind::Column), (Kind::Box, Kind::Row)];
pub(crate) const CLAIMING: [Crossing; 2] = [(Kind::Column, Kind::Box), (Kind::Row, Kind::Box)];

/// In `base`, `digit` has several places, and all lie in `cover`.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Locked {
    pub digit: usize,
    pub base: usize,
    pub cover: usize,
    crossing: Crossing,
}

/// The places of a base that lie in the same cover as `place`.
#[inline]
pub(crate) fn overlap<G: Geometry>(geometry: G, crossing: Crossing, place: usize) -> G::Mask {
    let (height, width) = (geometry.shape().box_height(), geometry.shape().box_width());
    match crossing {
        (Kind::Box, Kind::Column) => {
            let down = |column, row| column | G::Mask::only(row * width);
            (0..height).fold(G::Mask::EMPTY, down) << (place % width)
        }
        (Kind::Column, _) => G::Mask::below(height) << (place / height * height),
        _ => G::Mask::below(width) << (place / width * width),
    }
}

/// Visits the instances of [`POINTING`] or [`CLAIMING`].
#[inline]
pub(crate) fn each<G: Geometry, B>(
    board: &Board<G>,
    crossings: [Crossing; 2],
    mut visit: impl FnMut(Locked) -> ControlFlow<B>,
) -> ControlFlow<B> {
    let geometry = board.geometry;
    for crossing in crossings {
        for digit in 0..geometry.size() {
            for base in geometry.houses_of_kind(crossing.0) {
                let places = board.places(base, digit);
                if places.rest().is_empty()
                    || !places.is_within(overlap(geometry, crossing, places.first()))
                {
                    continue;
                }
                let cover = geometry.slot(geometry.cell_at(base, places.first()), crossing.1).house;
                if board.places(cover, digit).len() > places.len() {
                    visit(Locked { digit, base, cover, crossing })?;
                }
            }
        }
    }
    ControlFlow::Continue(())
}

/// The first instance that leaves a hidden single in another house of its base's kind.
pub(crate) fn direct<G: Geometry>(
    board: &Board<G>,
    crossings: [Crossing; 2],
) -> Option<Placement<G::Mask>> {
    let visit = |locked: Locked| {
        locked.single_left(board).map_or(ControlFlow::Continue(()), ControlFlow::Break)
    };
    each(board, crossings, visit).break_value()
}

impl Locked {
    fn is_pointing(self) -> bool {
        self.crossing.0 == Kind::Box
    }

    fn victims<G: Geometry>(self, board: &Board<G>) -> impl Iterator<Item = usize> {
        let geometry = board.geometry;
        let cells = geometry.cells_at(self.cover, board.places(self.cover, self.digit));
        cells.filter(move |&cell| geometry.slot(cell, self.crossing.0).house != self.base)
    }

    fn single_left<G: Geometry>(self, board: &Board<G>) -> Option<Placement<G::Mask>> {
        let (geometry, digit) = (board.geometry, self.digit);
        let singles = self.victims(board).filter_map(|victim| {
            let Slot { house, place } = geometry.slot(victim, self.crossing.0);
            let left = board.places(house, digit) & !overlap(geometry, self.crossing, place);
            left.is_single().then(|| (house, geometry.cell_at(house, left.first())))
        });
        let (house, cell) = singles.min()?;
        let grade = match self.is_pointing() {
            true => (Technique::DirectPointing, Difficulty(17)),
            false => (Technique::DirectClaiming, Difficulty(19)),
        };
        Some(Placement { grade, cell, digit, reason: Reason::AfterLocked(self, house) })
    }
}

impl<G: Geometry> Eliminator<G> for Locked {
    fn grade(self) -> (Technique, Difficulty) {
        match self.is_pointing() {
            true => (Technique::Pointing, Difficulty(26)),
            false => (Technique::Claiming, Difficulty(28)),
        }
    }

    fn pattern(self, board: &Board<G>) -> Pattern {
        let geometry = board.geometry;
        Pattern::Locked {
            digit: Digit::from_index(self.digit),
            base: geometry.house(self.base),
            cover: geometry.house(self.cover),
            cells: geometry
                .named(geometry.cells_at(self.base, board.places(self.base, self.digit))),
        }
    }

    fn eliminations(self, board: &Board<G>, mut remove: impl FnMut(usize, G::Mask)) {
        self.victims(board).for_each(|cell| remove(cell, G::Mask::only(self.digit)));
    }
}
