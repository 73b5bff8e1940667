//! Deduction in every lane at once, as straight-line logic on planes.
//!
//! A *triad* is the three cells that a box shares with a row or a column. In a band, a digit's
//! three triads lie in different rows and different boxes, so they are a permutation:
//!
//! ```text
//!          box 0   box 1   box 2
//! row 0  |   ?   |       |       |      the triad ? can hold the digit only if
//! row 1  |       |   a   |   b   |      a and d can, or b and c can
//! row 2  |       |   c   |   d   |
//! ```
//!
//! That one rule, in bands and in stacks, is all of locked candidates. Given it, singles need only
//! be looked for in boxes: a digit that is placed in its box leaves the rest of its row and column,
//! and one with a single place in a row or a column is left with one in that box.
//!
//! A sweep is a pass over the digits, then a pass over the cells.

use super::sliced::{any, one_and_two, unrolled};
use crate::vector::{Plane, compiled};

/// A plane for each cell: by box, then by place in the box, both in reading order.
pub(super) type Cells<P> = [[P; 9]; 9];

/// The candidates that each lane has left.
#[derive(Clone, Copy, bytemuck::Zeroable)]
pub(super) struct Nodes<P> {
    /// By digit and cell.
    pub(super) candidates: [Cells<P>; 9],
    /// By cell: it has at most one candidate.
    pub(super) closed: Cells<P>,
    /// By box and digit: it has several places there.
    several: [[P; 9]; 9],
    /// No contradiction has been found.
    pub(super) alive: P,
    /// The last sweep closed a cell.
    moved: P,
}

/// What became of each lane's node. One that is in none of these needs more sweeps.
#[derive(Clone, Copy)]
pub(super) struct Status<P> {
    pub(super) dead: P,
    pub(super) solved: P,
    /// It has an open cell, and the last sweep closed none.
    pub(super) stalled: P,
}

impl<P: Plane> Nodes<P> {
    pub(super) fn sweep(&mut self) {
        compiled!(P, self.pass_over_digits());
        compiled!(P, self.pass_over_cells());
    }

    /// A living node with one place for each digit in each box is solved: the pass over the digits
    /// has checked those places against rows and columns, and the pass over the cells against each
    /// other.
    #[inline(always)]
    pub(super) fn status(&self) -> Status<P> {
        let mut solved = self.alive;
        let mut all_closed = P::all();
        for (&several, &closed) in
            self.several.as_flattened().iter().zip(self.closed.as_flattened())
        {
            solved = solved - several;
            all_closed = all_closed & closed;
        }
        Status { dead: !self.alive, solved, stalled: self.alive - all_closed - self.moved }
    }

    /// Narrows each digit band by band, each band seeing what the one before has lost.
    #[inline(always)]
    fn pass_over_digits(&mut self) {
        let mut alive = self.alive;
        for (digit, boxes) in self.candidates.iter_mut().enumerate() {
            let mut placed = [P::none(); 9];
            let mut columns = [[P::none(); 3]; 9];
            for (index, places) in boxes.iter_mut().enumerate() {
                let closed = &self.closed[index];
                placed[index] = any(&unrolled!(for i in 0..9 => places[i] & closed[i]));
                let unplaced = !placed[index];
                *places = unrolled!(for i in 0..9 => places[i] & (unplaced | closed[i]));
                columns[index] = column_triads(places);
            }
            unrolled!(for band in 0..3 => {
                let rows = unrolled!(for stack in 0..3 => {
                    let places = &mut boxes[3 * band + stack];
                    let [_, one, other] = unrolled!(for i in 0..3 => &columns[(band + i) % 3 * 3 + stack]);
                    let allowed = completable(one, other);
                    *places = unrolled!(for i in 0..9 => places[i] & allowed[i % 3]);
                    row_triads(places)
                });
                unrolled!(for stack in 0..3 => {
                    let index = 3 * band + stack;
                    let places = &mut boxes[index];
                    let allowed = completable(&rows[(stack + 1) % 3], &rows[(stack + 2) % 3]);
                    *places = unrolled!(for i in 0..9 => places[i] & allowed[i / 3]);
                    let [top, middle, bottom] = unrolled!(for i in 0..3 => rows[stack][i] & allowed[i]);
                    columns[index] = column_triads(places);
                    let [left, centre, right] = columns[index];
                    let several = P::majority(top, middle, bottom) | P::majority(left, centre, right);
                    self.several[index][digit] = several;
                    // A placed digit has left the open cells, so if it has several places it is
                    // placed twice.
                    alive = alive - (placed[index] & several);
                    // A band with no permutation loses all three boxes, so checking one is enough.
                    if stack == 0 {
                        alive = alive & (left | centre | right);
                    }
                });
            });
        }
        self.alive = alive;
    }

    /// Gives each cell to a digit that has no other place in the box, and finds the cells that are
    /// left with one candidate or none.
    #[inline(always)]
    fn pass_over_cells(&mut self) {
        let mut alive = self.alive;
        let mut moved = P::none();
        for index in 0..9 {
            let several = self.several[index];
            for (place, closed) in self.closed[index].iter_mut().enumerate() {
                let digits = unrolled!(for d in 0..9 => self.candidates[d][index][place]);
                let claimed = any(&unrolled!(for d in 0..9 => digits[d] - several[d]));
                let digits = unrolled!(for d in 0..9 => digits[d] - (claimed & several[d]));
                unrolled!(for d in 0..9 => self.candidates[d][index][place] = digits[d]);
                let (one, two) = one_and_two(&digits);
                alive = (alive & one) - (claimed & two);
                moved = moved | (!two - *closed);
                *closed = !two;
            }
        }
        self.alive = alive;
        self.moved = moved;
    }
}

/// By row of a box: the digit has a place there.
#[inline(always)]
pub(super) fn row_triads<P: Plane>(places: &[P; 9]) -> [P; 3] {
    unrolled!(for row in 0..3 => places[3 * row] | places[3 * row + 1] | places[3 * row + 2])
}

/// By column of a box: the digit has a place there.
#[inline(always)]
pub(super) fn column_triads<P: Plane>(places: &[P; 9]) -> [P; 3] {
    unrolled!(for column in 0..3 => places[column] | places[3 + column] | places[6 + column])
}

/// Which of a box's three triads the triads of the other two boxes make up to a permutation.
#[inline(always)]
fn completable<P: Plane>(one: &[P; 3], other: &[P; 3]) -> [P; 3] {
    unrolled!(for own in 0..3 => {
        let next = (own + 1) % 3;
        let last = (own + 2) % 3;
        (one[next] & other[last]) | (one[last] & other[next])
    })
}
