//! The minlex form, which equivalent puzzles share.
//!
//! Two grids are equivalent if a [`Symmetry`](ninefold_grid::Symmetry) maps one to the other. The
//! minlex form is the equivalent grid whose line is least, with a blank before every digit. It is
//! found from the givens alone, so a grid needs no solution to have one, and its givens may clash.
//!
//! The search has no budget because it needs none: the shape bounds its work, whatever the grid.
//!
//! This crate is internal to `ninefold` and may change in any release.

#![forbid(unsafe_code)]

mod arrangement;
mod frontier;
mod full;
mod key;
mod nibbles;
mod search;
mod view;

pub use key::Key;

use ninefold_grid::{DigitSet, Grid, Plain};

/// The largest size that has a canonical form.
pub const MAX_SIZE: usize = 9;

/// Why a puzzle has no canonical form.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Refusal {
    /// Its size is past [`MAX_SIZE`].
    #[error("a {0}×{0} grid has no canonical form: the limit is {MAX_SIZE}×{MAX_SIZE}")]
    TooLarge(usize),
    /// It has candidates that say more than its givens do.
    #[error("a pencilmark puzzle has no canonical form: only givens can be compared")]
    Pencilmarks,
}

/// The minlex form of `puzzle`.
pub fn canonical(puzzle: &Plain) -> Result<Plain, Refusal> {
    Key::of(puzzle).map(|key| Plain::new(key.grid()))
}

/// The givens of `puzzle`, if they are all that it says.
fn plain_givens(puzzle: &Plain) -> Result<&Grid, Refusal> {
    let all = DigitSet::all(puzzle.shape());
    let is_plain = |&marks: &DigitSet| marks == all || marks.single().is_some();
    match puzzle.pencilmarks() {
        Some(marks) if !marks.iter().all(is_plain) => Err(Refusal::Pencilmarks),
        _ => Ok(puzzle.givens()),
    }
}
