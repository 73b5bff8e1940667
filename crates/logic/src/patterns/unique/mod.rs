//! Patterns that would give a puzzle a second solution, and so cannot come about.
//!
//! The candidates whose removal would leave such a pattern are its guardians: one of them is
//! true. The four types of each technique are four ways to use that.

pub(crate) mod bug;
mod loop_types;
pub(crate) mod loops;

use crate::Candidate;
use crate::board::Board;
use crate::finding::candidates;
use crate::geometry::{Geometry, Kind};
use crate::mask::Mask;
use crate::patterns::sets::strike;

/// Whose searches to follow.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Edition {
    /// Those of Sudoku Explainer 1.2.1, which pass over a few instances.
    Original,
    /// Those of SukakuExplainer, which find them.
    Revised,
}

/// The houses that hold all of `cells`, each with their places in it.
fn shared_houses<G: Geometry>(
    geometry: G,
    cells: &[usize],
) -> impl Iterator<Item = (usize, G::Mask)> {
    Kind::ALL.into_iter().filter_map(move |kind| {
        let house = geometry.slot(*cells.first()?, kind).house;
        let mut slots = cells.iter().map(|&cell| geometry.slot(cell, kind));
        let places = slots.try_fold(G::Mask::EMPTY, |places, slot| {
            (slot.house == house).then(|| places | G::Mask::only(slot.place))
        });
        Some((house, places?))
    })
}

/// Type 2: one of `cells` holds `digit`, so no cell that sees them all does.
fn seen_by_all<G: Geometry>(board: &Board<G>, cells: &[usize], digit: usize) -> Vec<Candidate> {
    let geometry = board.geometry;
    let victims = board.peers_with(cells[0], digit);
    let victims = victims.filter(|&victim| cells.iter().all(|&cell| geometry.sees(victim, cell)));
    victims.map(|victim| geometry.candidate(victim, digit)).collect()
}

/// Those of `digits` that the cells at `places` in `house` have.
fn candidates_in<G: Geometry>(
    board: &Board<G>,
    house: usize,
    places: G::Mask,
    digits: G::Mask,
) -> Vec<Candidate> {
    let mut found = Vec::new();
    strike(board, house, places, digits, |cell, lost| {
        found.extend(candidates(board.geometry, cell, lost));
    });
    found
}

/// Every digit that the cells at `places` in `house` have.
fn digits_in<G: Geometry>(board: &Board<G>, house: usize, places: G::Mask) -> G::Mask {
    places.iter().fold(G::Mask::EMPTY, |digits, place| digits | board.candidates_at(house, place))
}
