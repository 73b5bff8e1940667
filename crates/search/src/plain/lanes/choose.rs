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

use super::board::Branch;
use super::sliced::{add, count, encode, greater, unrolled};
use super::sweep::{Cells, Nodes, column_triads, row_triads};
use crate::vector::{Plane, compiled};

/// Writes the branch of each of `lanes`, which must have an open cell. It is empty in the others.
pub(super) fn choose_branch<P: Plane>(nodes: &Nodes<P>, lanes: P, branch: &mut Branch<P>) {
    compiled!(P, {
        let mut leads = [[P::none(); 9]; 9];
        find_leads(nodes, &mut leads);
        *branch = last_lead(nodes, &leads, lanes);
    });
}

/// By place in a box: each of its candidates has places in several rows and several columns.
#[inline(always)]
fn loose_cells<P: Plane>(nodes: &Nodes<P>, index: usize) -> [P; 9] {
    let mut confined = [P::none(); 9];
    for boxes in &nodes.candidates {
        let places = &boxes[index];
        let [top, middle, bottom] = row_triads(places);
        let [left, centre, right] = column_triads(places);
        let spread = P::majority(top, middle, bottom) & P::majority(left, centre, right);
        confined = unrolled!(for i in 0..9 => confined[i] | (places[i] - spread));
    }
    unrolled!(for i in 0..9 => !confined[i])
}

/// Marks each open cell that outranks all those before it.
#[inline(always)]
fn find_leads<P: Plane>(nodes: &Nodes<P>, leads: &mut Cells<P>) {
    let closed = &nodes.closed;
    let mut in_row = [[P::none(); 4]; 9];
    let mut in_column = [[P::none(); 4]; 9];
    for line in 0..9 {
        let outer = line / 3;
        let inner = line % 3;
        in_row[line] =
            count(&unrolled!(for i in 0..9 => !closed[outer * 3 + i / 3][inner * 3 + i % 3]));
        in_column[line] =
            count(&unrolled!(for i in 0..9 => !closed[i / 3 * 3 + outer][i % 3 * 3 + inner]));
    }
    let mut best = [P::none(); 10];
    for index in 0..9 {
        let loose = loose_cells(nodes, index);
        let open = unrolled!(for i in 0..9 => !closed[index][i]);
        for row in 0..3 {
            let in_other_rows: [[P; 2]; 3] = unrolled!(for column in 0..3 => {
                add(&[open[(row + 1) % 3 * 3 + column]], &[open[(row + 2) % 3 * 3 + column]])
            });
            unrolled!(for column in 0..3 => {
                let place = row * 3 + column;
                let in_box: [P; 3] = add(&in_other_rows[(column + 1) % 3], &in_other_rows[(column + 2) % 3]);
                // The cell counts itself twice, as every other open cell does.
                let [p0, p1, p2, p3, p4] = add(&add::<P, 4>(&in_box, &in_row[index / 3 * 3 + row]), &in_column[index % 3 * 3 + column]);
                let [s0, s1, s2, s3] = count(&unrolled!(for d in 0..9 => nodes.candidates[d][index][place]));
                let rank = [p0, p1, p2, p3, p4, loose[place], !s0, !s1, !s2, !s3];
                let lead = greater(&rank, &best) & open[place];
                for bit in 0..rank.len() {
                    best[bit] = lead.select(rank[bit], best[bit]);
                }
                leads[index][place] = lead;
            });
        }
    }
}

/// The last cell to take the lead in each of `lanes`, and its candidates.
#[inline(always)]
fn last_lead<P: Plane>(nodes: &Nodes<P>, leads: &Cells<P>, lanes: P) -> Branch<P> {
    let mut boxes = [P::none(); 9];
    let mut places = [P::none(); 9];
    let mut digits = [P::none(); 9];
    let mut looking = lanes;
    for index in (0..9).rev() {
        let before = looking;
        for place in (0..9).rev() {
            let chosen = leads[index][place] & looking;
            looking = looking - chosen;
            places[place] = places[place] | chosen;
            digits = unrolled!(for d in 0..9 => digits[d] | (nodes.candidates[d][index][place] & chosen));
        }
        boxes[index] = before - looking;
    }
    let mut branch = [P::none(); _];
    branch[..4].copy_from_slice(&encode(&boxes));
    branch[4..8].copy_from_slice(&encode(&places));
    branch[8..].copy_from_slice(&digits);
    branch
}
