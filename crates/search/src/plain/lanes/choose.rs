//! Choosing the cell to branch on, in every lane at once.
//!
//! It is an open cell with the fewest candidates. Among those, a guess settles most in a *loose*
//! cell, none of whose candidates is confined to one row or column of its box already; and then in
//! the one with most open peers. All that is one number, the cell's rank:
//!
//! ```text
//! bit  0            5       6                 10
//!      | open peers | loose | 15 - candidates |
//! ```

use super::board::Board;
use super::node::{BRANCH_CELL, BRANCH_DIGITS};
use super::sliced::{add, count, greater, unrolled};
use super::sweep::Candidates;
use crate::vector::{Plane, compiled};

/// Writes each lane's branch cell and its candidates into the board, which is laid out as planes.
pub(super) fn choose_branch<P: Plane>(board: &mut Board<P>, open: &[P; 81]) {
    compiled!(P, {
        let candidates = board.candidates();
        let mut leads = [P::none(); 81];
        find_leads(candidates, open, &loose_cells(candidates), &mut leads);
        let (digits, cell) = last_lead(candidates, &leads);
        board.planes[BRANCH_DIGITS..][..digits.len()].copy_from_slice(&digits);
        board.planes[BRANCH_CELL..][..cell.len()].copy_from_slice(&cell);
    });
}

/// By cell: each of its candidates has places in several rows and several columns of the box.
#[inline(always)]
fn loose_cells<P: Plane>(candidates: &Candidates<P>) -> [P; 81] {
    let mut loose = [P::none(); 81];
    for corner in [0, 3, 6, 27, 30, 33, 54, 57, 60] {
        let cells = unrolled!(for i in 0..9 => corner + i / 3 * 9 + i % 3);
        let mut confined = [P::none(); 9];
        for places in candidates {
            let at = unrolled!(for i in 0..9 => places[cells[i]]);
            let [top, middle, bottom] =
                unrolled!(for i in 0..3 => at[3 * i] | at[3 * i + 1] | at[3 * i + 2]);
            let [left, centre, right] = unrolled!(for i in 0..3 => at[i] | at[i + 3] | at[i + 6]);
            let spread = P::majority(top, middle, bottom) & P::majority(left, centre, right);
            confined = unrolled!(for i in 0..9 => confined[i] | (at[i] - spread));
        }
        unrolled!(for i in 0..9 => loose[cells[i]] = !confined[i]);
    }
    loose
}

/// Marks each open cell that outranks all those before it.
#[inline(always)]
fn find_leads<P: Plane>(
    candidates: &Candidates<P>,
    open: &[P; 81],
    loose: &[P; 81],
    leads: &mut [P; 81],
) {
    let in_column = unrolled!(for column in 0..9 => {
        count(&unrolled!(for row in 0..9 => open[row * 9 + column]))
    });
    let mut best = [P::none(); 10];
    for row in 0..9 {
        let in_row = count(&unrolled!(for column in 0..9 => open[row * 9 + column]));
        let (one_row, other_row) = (mate(row, 1) * 9, mate(row, 2) * 9);
        for stack in 0..3 {
            let in_other_rows: [[P; 2]; 3] = unrolled!(for place in 0..3 => {
                let column = stack * 3 + place;
                add(&[open[one_row + column]], &[open[other_row + column]])
            });
            unrolled!(for place in 0..3 => {
                let column = stack * 3 + place;
                let cell = row * 9 + column;
                let in_box: [P; 3] = add(&in_other_rows[mate(place, 1)], &in_other_rows[mate(place, 2)]);
                // The cell counts itself twice, as every other open cell does.
                let [p0, p1, p2, p3, p4] = add(&add::<P, 4>(&in_box, &in_row), &in_column[column]);
                let [s0, s1, s2, s3] = count(&unrolled!(for digit in 0..9 => candidates[digit][cell]));
                let rank = [p0, p1, p2, p3, p4, loose[cell], !s0, !s1, !s2, !s3];
                leads[cell] = greater(&rank, &best) & open[cell];
                for bit in 0..rank.len() {
                    best[bit] = leads[cell].select(rank[bit], best[bit]);
                }
            });
        }
    }
}

/// The candidates, and the column and row, of the last cell to take the lead.
#[inline(always)]
fn last_lead<P: Plane>(candidates: &Candidates<P>, leads: &[P; 81]) -> ([P; 9], [P; 8]) {
    let (mut digits, mut place, mut seen) = ([P::none(); 9], [P::none(); 8], P::none());
    for row in (0..9).rev() {
        let seen_below = seen;
        unrolled!(for from_right in 0..9 => {
            let column = 8 - from_right;
            let chosen = leads[row * 9 + column] - seen;
            seen = seen | chosen;
            digits = unrolled!(for d in 0..9 => digits[d] | (candidates[d][row * 9 + column] & chosen));
            write_number(&mut place[..4], column, chosen);
        });
        write_number(&mut place[4..], row, seen - seen_below);
    }
    (digits, place)
}

/// Sets the bits of `number` in `lanes` of `planes`.
#[inline(always)]
fn write_number<P: Plane>(planes: &mut [P], number: usize, lanes: P) {
    for (bit, plane) in planes.iter_mut().enumerate() {
        if number >> bit & 1 != 0 {
            *plane = *plane | lanes;
        }
    }
}

/// The line `step` further on in the same band or stack, wrapping round.
#[inline(always)]
fn mate(line: usize, step: usize) -> usize {
    line - line % 3 + (line + step) % 3
}
