//! Guessing and backtracking in every lane at once.
//!
//! A lane's *depth* is how many of its guesses have digits yet to be tried. A cell's *level* is the
//! depth at which it was closed, and an open cell's is the lane's depth. So no node is ever saved:
//! to take back a guess, the cells whose level is the depth are blanked on the board, and the
//! candidates are built again from the digits that remain. The next sweeps find the locked
//! candidates again while they follow up the new guess.

use super::board::{BRANCH_BITS, Board, Branch};
use super::sliced::{any, decode, decode_or, encode, is_empty, unrolled};
use super::sweep::{Cells, Nodes};
use crate::vector::{Plane, compiled};

/// Bits in a depth or a level.
const DEPTH_BITS: usize = 6;

/// Only puzzles with few givens go deeper than this many bits can count.
const SHALLOW_BITS: usize = 4;

/// The greatest depth. Filling an empty grid takes about 50 guesses.
const DEEPEST: usize = (1 << DEPTH_BITS) - 1;

#[derive(Clone, Copy, bytemuck::Zeroable)]
pub(super) struct Trail<P> {
    /// By bit and cell.
    levels: [Cells<P>; DEPTH_BITS],
    /// By depth: the lanes that are at it.
    at_depth: [P; DEEPEST + 2],
    /// By depth, from 1: the guess that led to it, with the digits that are yet to be tried.
    guesses: [Branch<P>; DEEPEST + 1],
    /// No lane is deeper than this.
    deepest: usize,
}

/// The lanes whose nodes are about to change, beyond any guess.
#[derive(Clone, Copy)]
pub(super) struct Restarts<P> {
    /// These take back their last guess.
    pub(super) backtracking: P,
    /// These have a new row on the board.
    pub(super) loaded: P,
}

impl<P: Plane> Trail<P> {
    /// The lanes that have no guess to take back.
    #[inline(always)]
    pub(super) fn at_root(&self) -> P {
        self.at_depth[0]
    }

    /// The lanes that have no room for another guess.
    #[inline(always)]
    pub(super) fn full(&self) -> P {
        self.at_depth[DEEPEST]
    }

    /// Forgets the guesses of `lanes`.
    pub(super) fn clear(&mut self, lanes: P) {
        compiled!(P, {
            if is_empty(lanes - self.at_root()) {
                return;
            }
            let bits = (usize::BITS - self.deepest.leading_zeros()) as usize;
            let levels = self.levels[..bits].as_flattened_mut().as_flattened_mut();
            for plane in levels.iter_mut().chain(&mut self.at_depth[1..=self.deepest]) {
                *plane = *plane - lanes;
            }
            self.at_depth[0] = self.at_depth[0] | lanes;
        });
    }

    /// Has each lane try the lowest digit of its branch: the one on the board or, if it backtracks,
    /// what is left of its last. The board's branch must be empty in the lanes that make no guess.
    pub(super) fn step(
        &mut self,
        board: &mut Board<P>,
        nodes: &mut Nodes<P>,
        restarts: Restarts<P>,
    ) {
        let step = compiled!(P, self.take_branch(*board.branch(), restarts.backtracking));
        *board.branch() = bytemuck::Zeroable::zeroed();
        if self.deepest < 1 << SHALLOW_BITS {
            compiled!(P, self.update_cells::<SHALLOW_BITS>(board, nodes, &step, restarts));
        } else {
            compiled!(P, self.update_cells::<DEPTH_BITS>(board, nodes, &step, restarts));
        }
        while self.deepest > 0 && is_empty(self.at_depth[self.deepest]) {
            self.deepest -= 1;
        }
    }

    /// Takes the lowest digit off each lane's branch, and stacks the rest.
    #[inline(always)]
    fn take_branch(&mut self, mut branch: Branch<P>, backtracking: P) -> Step<P> {
        for (guess, &lanes) in
            self.guesses.iter().zip(&self.at_depth).take(self.deepest + 1).skip(1)
        {
            let lanes = lanes & backtracking;
            for bit in 0..BRANCH_BITS {
                branch[bit] = branch[bit] | (guess[bit] & lanes);
            }
        }
        let mut lowest = [P::none(); 9];
        let mut seen = P::none();
        for (lowest, digit) in lowest.iter_mut().zip(&mut branch[8..]) {
            *lowest = *digit - seen;
            seen = seen | *digit;
            *digit = *digit - *lowest;
        }
        let has_rest = any(&unrolled!(for digit in 0..9 => branch[8 + digit]));
        let deeper = has_rest - backtracking;
        let shallower = backtracking - has_rest;

        let before = self.depth();
        self.deepest = DEEPEST.min(self.deepest + 1);
        let mut from_above = P::none();
        for depth in 0..=self.deepest {
            let lanes = self.at_depth[depth];
            let from_below = self.at_depth[depth + 1] & shallower;
            self.at_depth[depth] = (lanes - (deeper | shallower)) | from_above | from_below;
            from_above = lanes & deeper;
            let stacking = self.at_depth[depth] & has_rest;
            for (plane, &new) in self.guesses[depth].iter_mut().zip(&branch) {
                *plane = stacking.select(new, *plane);
            }
        }
        let mut change = self.depth();
        for (bit, &before) in change.iter_mut().zip(&before) {
            *bit = *bit ^ before;
        }
        let cell = branch.as_chunks().0;
        Step {
            boxes: decode(&cell[0]),
            places: decode(&cell[1]),
            digit: encode(&lowest),
            before,
            change,
            deeper,
        }
    }

    /// Each lane's depth, as a number.
    #[inline(always)]
    fn depth(&self) -> [P; DEPTH_BITS] {
        let mut number = [P::none(); DEPTH_BITS];
        for (depth, &lanes) in self.at_depth[..=self.deepest].iter().enumerate() {
            for (bit, plane) in number.iter_mut().enumerate() {
                *plane = *plane | (lanes & P::splat(0u64.wrapping_sub(depth as u64 >> bit & 1)));
            }
        }
        number
    }

    /// Carries out a step in each cell: on its level, its digit and its candidates.
    #[inline(always)]
    fn update_cells<const BITS: usize>(
        &mut self,
        board: &mut Board<P>,
        nodes: &mut Nodes<P>,
        step: &Step<P>,
        Restarts { backtracking, loaded }: Restarts<P>,
    ) {
        let restarting = backtracking | loaded;
        nodes.alive = nodes.alive | restarting;
        for index in 0..9 {
            for place in 0..9 {
                let digit = board.digit(index, place);
                let mut reopened = backtracking;
                for bit in 0..BITS {
                    reopened = reopened - (self.levels[bit][index][place] ^ step.before[bit]);
                }
                let moving = reopened | (step.deeper - (digit[0] | digit[1] | digit[2] | digit[3]));
                for bit in 0..BITS {
                    let level = &mut self.levels[bit][index][place];
                    *level = *level ^ (moving & step.change[bit]);
                }
                let guessed = step.boxes[index] & step.places[place];
                *digit = unrolled!(for bit in 0..4 => (digit[bit] - reopened) | (step.digit[bit] & guessed));
                let closed = (digit[0] | digit[1]) | (digit[2] | digit[3]);
                nodes.closed[index][place] = closed;
                let allowed = decode_or(digit, !closed);
                unrolled!(for d in 0..9 => {
                    let candidate = &mut nodes.candidates[d][index][place];
                    *candidate = (*candidate | restarting) & allowed[d];
                });
            }
        }
    }
}

/// A guess for each lane, and what it does to the lane's depth.
struct Step<P> {
    /// By box: the guess is in it.
    boxes: [P; 9],
    /// By place in a box: the guess is there.
    places: [P; 9],
    digit: [P; 4],
    /// The depth before the step.
    before: [P; DEPTH_BITS],
    /// The bits of the depth that the step changes.
    change: [P; DEPTH_BITS],
    deeper: P,
}

/// Writes the digits of the living nodes' closed cells on the board. A contradiction can wipe out
/// any candidate, so the board is what a lane backtracks to.
pub(super) fn record_digits<P: Plane>(board: &mut Board<P>, nodes: &Nodes<P>) {
    compiled!(P, {
        for index in 0..9 {
            for place in 0..9 {
                let found = encode(&unrolled!(for d in 0..9 => nodes.candidates[d][index][place]));
                let lanes = nodes.closed[index][place] & nodes.alive;
                let digit = board.digit(index, place);
                *digit = unrolled!(for bit in 0..4 => digit[bit] | (found[bit] & lanes));
            }
        }
    });
}

/// Removes the candidate that the board rules out for each lane.
pub(super) fn rule_out<P: Plane>(board: &Board<P>, nodes: &mut Nodes<P>) {
    compiled!(P, {
        let ruled_out = board.ruled_out();
        let [boxes, places, digits] = unrolled!(for part in 0..3 => decode(&ruled_out[part]));
        for (cells, &of_digit) in nodes.candidates.iter_mut().zip(&digits) {
            for (cells, &in_box) in cells.iter_mut().zip(&boxes) {
                *cells = unrolled!(for i in 0..9 => cells[i] - (of_digit & in_box & places[i]));
            }
        }
    });
}
