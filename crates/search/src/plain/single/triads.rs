//! Deductions about triads: the three cells that a box shares with a row or a column.
//!
//! A band is three boxes crossed by three lines, in nine triads, and so is a stack. A digit takes
//! one triad in each of those boxes and lines, which it can do in six ways:
//!
//! ```text
//!          box       box       box       box       box       box
//!   line  x . .     . x .     . . x     x . .     . x .     . . x
//!   line  . x .     . . x     x . .     . . x     x . .     . x .
//!   line  . . x     x . .     . x .     . x .     . . x     x . .
//!        `--------- falling ---------' `--------- rising ----------'
//! ```

use super::node::{Node, three};
use crate::vector::boxes::BoxSets;

/// The triads that lie along rows.
pub(super) type Bands<V> = Triads<V, false>;
/// The triads that lie along columns.
pub(super) type Stacks<V> = Triads<V, true>;

/// The digits that 27 parallel triads may hold: a vector for each of a box's three lines.
#[derive(Clone, Copy)]
pub(super) struct Triads<V, const VERTICAL: bool>([V; 3]);

impl<V: BoxSets, const VERTICAL: bool> Triads<V, VERTICAL> {
    /// The union of each triad's cells.
    #[inline(always)]
    pub(super) fn of(node: &Node<V>) -> Self {
        Triads(three!(|line| match VERTICAL {
            false => node[line][0] | node[line][1] | node[line][2],
            true => node[0][line] | node[1][line] | node[2][line],
        }))
    }

    /// The digits that the triad on `line` may hold.
    #[inline(always)]
    pub(super) fn on(&self, line: usize) -> V {
        self.0[line]
    }

    /// The digits that the box's other two triads may hold.
    #[inline(always)]
    pub(super) fn beside(&self, line: usize) -> V {
        self.0[(line + 1) % 3] | self.0[(line + 2) % 3]
    }

    /// The digits that the triad on `line` must hold, since the rest of its box cannot.
    #[inline(always)]
    pub(super) fn confined_to(&self, line: usize) -> V {
        self.on(line).without(self.beside(line))
    }

    /// The digits that have a place in the box.
    #[inline(always)]
    pub(super) fn in_box(&self) -> V {
        self.on(0) | self.beside(0)
    }

    /// The digits that some triad of the box has here, but not in `narrower`.
    #[inline(always)]
    pub(super) fn lost_in(&self, narrower: &Self) -> V {
        Self(three!(|line| self.on(line).without(narrower.on(line)))).in_box()
    }

    /// Keeps the digits that a triad is known to hold out of the rest of its box.
    #[inline(always)]
    pub(super) fn given(&self, held: &Self) -> Self {
        Triads(three!(|line| self.on(line).without(held.beside(line))))
    }

    /// Keeps a digit only in triads that lie on one of its six ways: all that locked candidates
    /// can deduce. A digit with no way left goes from all three boxes.
    #[inline(always)]
    pub(super) fn locked(&self) -> Self {
        let [first, second, third] = self.0;
        // A way is listed under the box where it meets the first line.
        let falling = first & Self::along::<1>(second) & Self::along::<2>(third);
        let rising = first & Self::along::<2>(second) & Self::along::<1>(third);
        Triads([
            falling | rising,
            Self::along::<2>(falling) | Self::along::<1>(rising),
            Self::along::<1>(falling) | Self::along::<2>(rising),
        ])
    }

    /// A triad that must hold three digits holds no other.
    #[inline(always)]
    pub(super) fn at_most_three(&self) -> Self {
        Triads(three!(|line| {
            let third = self.confined_to(line).without_least().without_least();
            self.on(line).without(self.beside(line).where_some(third))
        }))
    }

    /// Some digits in each box where a triad must hold more than three.
    #[inline(always)]
    pub(super) fn overfull(&self) -> V {
        Self(three!(|line| self.confined_to(line).without_least().without_least().without_least()))
            .in_box()
    }

    /// A triad that may hold only three digits holds them all, and one with fewer is emptied.
    #[inline(always)]
    pub(super) fn at_least_three(&self) -> Self {
        let third = three!(|line| self.on(line).without_least().without_least());
        let held = Triads(three!(|line| self.on(line).where_empty(third[line].without_least())));
        Triads(three!(|line| self.on(line).where_some(third[line]))).given(&held)
    }

    /// For each box, the set of the box `STEPS` further along its band or stack.
    #[inline(always)]
    fn along<const STEPS: usize>(sets: V) -> V {
        if VERTICAL { sets.along_stack::<STEPS>() } else { sets.along_band::<STEPS>() }
    }
}
