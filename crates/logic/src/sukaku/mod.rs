//! The searches that the default settings of SukakuExplainer 1.15.10 add to Sudoku Explainer's.
//!
//! The players' ladder knows most of these patterns too, and takes whichever instance teaches best.
//! A rating depends on which instance is taken, so these look at every one and choose as
//! SukakuExplainer does: the lowest rated, then the one that removes most, then by its form.

pub(crate) mod strong_links;
pub(crate) mod wings;

use crate::board::Board;
use crate::geometry::Geometry;

/// The cells that have `digit` and see all of `cells`, of which there is at least one.
fn seeing_all<G: Geometry>(
    board: &Board<G>,
    mut cells: impl Iterator<Item = usize> + Clone,
    digit: usize,
) -> impl Iterator<Item = usize> {
    let peers = cells.next().into_iter().flat_map(move |first| board.peers_with(first, digit));
    peers.filter(move |&peer| cells.clone().all(|cell| board.geometry.sees(peer, cell)))
}
