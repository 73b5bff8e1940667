//! What one statement implies. A weak link leads from a true candidate to its rivals being false,
//! and a strong link from a false one to the only other member of one of its groups.

use super::literal::{HOUSE_ORDER, Literal};
use crate::Cause;
use crate::board::Board;
use crate::geometry::{Geometry, Kind, Slot};
use crate::mask::Mask;
use crate::patterns::locked::overlap;

/// Candidates of which exactly one is true, given one of them.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Group {
    /// Those of its cell.
    Cell,
    /// Those of its digit in this house.
    House(u16),
}

impl Group {
    pub fn cause(self, geometry: impl Geometry) -> Cause {
        match self {
            Group::Cell => Cause::Cell,
            Group::House(house) => Cause::House(geometry.house(house.into())),
        }
    }

    /// Its digits or places on `board`.
    #[inline]
    pub fn members<G: Geometry>(self, board: &Board<G>, of: Literal) -> G::Mask {
        match self {
            Group::Cell => board.candidates(of.cell(board.geometry)),
            Group::House(house) => board.places(house.into(), of.digit(board.geometry)),
        }
    }

    /// The statement that the member with this digit or place is true.
    #[inline]
    pub fn member(self, geometry: impl Geometry, of: Literal, index: usize) -> Literal {
        match self {
            Group::Cell => Literal::new(geometry, of.cell(geometry), index),
            Group::House(house) => {
                Literal::new(geometry, geometry.cell_at(house.into(), index), of.digit(geometry))
            }
        }
    }
}

/// The links that a chain may use.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Links {
    /// Those within one digit.
    X,
    /// Strong links only within cells.
    Y,
    All,
}

impl Links {
    /// Calls `visit` with each statement that the true `from` makes false.
    #[inline]
    pub fn weak<G: Geometry>(
        self,
        board: &Board<G>,
        from: Literal,
        mut visit: impl FnMut(Literal, Group),
    ) {
        let geometry = board.geometry;
        let (cell, digit) = (from.cell(geometry), from.digit(geometry));
        if self != Links::X {
            for other in (board.candidates(cell) & !G::Mask::only(digit)).iter() {
                visit(!Literal::new(geometry, cell, other), Group::Cell);
            }
        }
        for kind in HOUSE_ORDER {
            let Slot { house, place } = geometry.slot(cell, kind);
            let met = match kind {
                Kind::Box => G::Mask::only(place),
                line => overlap(geometry, (line, Kind::Box), place),
            };
            for peer in geometry.cells_at(house, board.places(house, digit) & !met) {
                visit(!Literal::new(geometry, peer, digit), Group::House(house as u16));
            }
        }
    }

    /// Calls `visit` with each statement that the false `from` makes true. Some come twice.
    #[inline]
    pub fn strong<G: Geometry>(
        self,
        board: &Board<G>,
        from: Literal,
        mut visit: impl FnMut(Literal, Group),
    ) {
        let geometry = board.geometry;
        let (cell, digit) = (from.cell(geometry), from.digit(geometry));
        let others = board.candidates(cell) & !G::Mask::only(digit);
        if self != Links::X && others.is_single() {
            visit(Literal::new(geometry, cell, others.first()), Group::Cell);
        }
        if self == Links::Y {
            return;
        }
        for kind in HOUSE_ORDER {
            let Slot { house, place } = geometry.slot(cell, kind);
            let others = board.places(house, digit) & !G::Mask::only(place);
            if others.is_single() {
                let peer = geometry.cell_at(house, others.first());
                visit(Literal::new(geometry, peer, digit), Group::House(house as u16));
            }
        }
    }

    /// The first group through which `from` implies `to`.
    pub fn between<G: Geometry>(
        self,
        board: &Board<G>,
        from: Literal,
        to: Literal,
    ) -> Option<Group> {
        let mut first = None;
        let visit = |implied, group| first = first.or((implied == to).then_some(group));
        match from.holds() {
            true => self.weak(board, from, visit),
            false => self.strong(board, from, visit),
        }
        first
    }
}
