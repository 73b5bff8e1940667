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
//! be looked for in rows: a digit that is placed in its row leaves the rest of its box and then of
//! its column, and one with a single place in a box or a column is left with one in that row.
//!
//! A sweep is a pass over the digits, then a pass over the cells.

use super::sliced::{one_and_two, unrolled};
use crate::vector::{Plane, compiled};

/// By digit and cell.
pub(super) type Candidates<P> = [[P; 81]; 9];

/// What became of each lane's node. One that is in none of these needs more sweeps.
#[derive(Clone, Copy)]
pub(super) struct Status<P> {
    pub(super) dead: P,
    pub(super) solved: P,
    /// It has an open cell, and the last sweep closed none.
    pub(super) stalled: P,
}

/// What each pass tells the other.
#[derive(Clone, Copy, bytemuck::Zeroable)]
pub(super) struct Notes<P> {
    /// By cell: it has several candidates.
    open: [P; 81],
    /// By digit and row: it is the only candidate of some cell.
    placed: [[P; 9]; 9],
    /// By digit and row: it has several places.
    several: [[P; 9]; 9],
    /// No contradiction has been found.
    alive: P,
    /// The last pass over the cells closed one.
    moved: P,
}

impl<P: Plane> Notes<P> {
    /// Narrows `candidates` by `sweeps` sweeps, at least one.
    pub(super) fn deduce(&mut self, candidates: &mut Candidates<P>, sweeps: usize) -> Status<P> {
        self.alive = P::all();
        compiled!(P, self.pass_over_cells::<false>(candidates));
        for _ in 0..sweeps {
            compiled!(P, self.pass_over_digits(candidates));
            compiled!(P, self.pass_over_cells::<true>(candidates));
        }
        compiled!(P, self.status())
    }

    /// By cell: it has several candidates.
    pub(super) fn open_cells(&self) -> &[P; 81] {
        &self.open
    }

    /// A living node with one place for each digit in each row is solved: the pass over the digits
    /// has checked those places against boxes and columns, and the pass over the cells against
    /// each other.
    #[inline(always)]
    fn status(&self) -> Status<P> {
        let (mut solved, mut any_open) = (self.alive, P::none());
        for (&several, &open) in self.several.as_flattened().iter().zip(&self.open) {
            solved = solved - several;
            any_open = any_open | open;
        }
        Status { dead: !self.alive, solved, stalled: (self.alive & any_open) - self.moved }
    }

    /// Finds naked singles and empty cells. With `HIDDEN_SINGLES`, which needs the notes of a pass
    /// over the digits, it first gives each cell to a digit that has no other place in the row.
    #[inline(always)]
    fn pass_over_cells<const HIDDEN_SINGLES: bool>(&mut self, candidates: &mut Candidates<P>) {
        let (mut alive, mut moved) = (self.alive, P::none());
        for row in 0..9 {
            let several = unrolled!(for digit in 0..9 => self.several[digit][row]);
            let mut placed = [P::none(); 9];
            for (cell, was_open) in (row * 9..).zip(&mut self.open[row * 9..][..9]) {
                let mut digits = unrolled!(for digit in 0..9 => candidates[digit][cell]);
                let mut claimed = P::none();
                if HIDDEN_SINGLES {
                    unrolled!(for d in 0..9 => claimed = claimed | (digits[d] - several[d]));
                    digits = unrolled!(for d in 0..9 => digits[d] - (claimed & several[d]));
                    unrolled!(for d in 0..9 => candidates[d][cell] = digits[d]);
                }
                let (any, open) = one_and_two(&digits);
                alive = (alive & any) - (claimed & open);
                moved = moved | (*was_open - open);
                *was_open = open;
                placed = unrolled!(for d in 0..9 => placed[d] | (digits[d] - open));
            }
            unrolled!(for digit in 0..9 => self.placed[digit][row] = placed[digit]);
        }
        (self.alive, self.moved) = (alive, moved);
    }

    /// Narrows each digit band by band, each band seeing what the one before has lost.
    #[inline(always)]
    fn pass_over_digits(&mut self, candidates: &mut Candidates<P>) {
        for (digit, places) in candidates.iter_mut().enumerate() {
            let [top, middle, bottom] = places.as_chunks_mut::<27>().0 else { unreachable!() };
            let (in_middle, in_bottom) = (column_triads(middle), column_triads(bottom));
            self.narrow_band(digit, 0, top, &allowed_columns(&in_middle, &in_bottom));
            let in_top = column_triads(top);
            self.narrow_band(digit, 1, middle, &allowed_columns(&in_top, &in_bottom));
            self.narrow_band(digit, 2, bottom, &allowed_columns(&in_top, &column_triads(middle)));
        }
    }

    /// Keeps a digit to the `allowed` columns, out of the open cells of rows where it is placed,
    /// and in the triads that the band can complete.
    #[inline(always)]
    fn narrow_band(&mut self, digit: usize, band: usize, places: &mut [P; 27], allowed: &[P; 9]) {
        let open = &self.open.as_chunks::<27>().0[band];
        let placed = &self.placed[digit].as_chunks::<3>().0[band];
        let triads = unrolled!(for row in 0..3 => {
            let left = unrolled!(for column in 0..9 => {
                let cell = row * 9 + column;
                places[cell] = (places[cell] & allowed[column]) - (placed[row] & open[cell]);
                places[cell]
            });
            unrolled!(for stack in 0..3 => left[3 * stack] | left[3 * stack + 1] | left[3 * stack + 2])
        });
        unrolled!(for row in 0..3 => {
            let keep = completable(&triads[(row + 1) % 3], &triads[(row + 2) % 3]);
            let left = unrolled!(for column in 0..9 => places[row * 9 + column] & keep[column / 3]);
            unrolled!(for column in 0..9 => places[row * 9 + column] = left[column]);
            let (any, several) = one_and_two(&left);
            self.several[digit][band * 3 + row] = several;
            // A placed digit has left the open cells, so if it has several places it is placed
            // twice.
            self.alive = self.alive - (placed[row] & several);
            // A band with no permutation loses all three rows, so checking one is enough.
            if row == 0 {
                self.alive = self.alive & any;
            }
        });
    }
}

/// By column: the digit has a place in that column of the band.
#[inline(always)]
fn column_triads<P: Plane>(band: &[P; 27]) -> [P; 9] {
    unrolled!(for column in 0..9 => band[column] | band[9 + column] | band[18 + column])
}

/// The columns that a band may use, given the column triads of the other two.
#[inline(always)]
fn allowed_columns<P: Plane>(one: &[P; 9], other: &[P; 9]) -> [P; 9] {
    let (one, other) = (one.as_chunks().0, other.as_chunks().0);
    let stacks = unrolled!(for stack in 0..3 => completable(&one[stack], &other[stack]));
    unrolled!(for column in 0..9 => stacks[column / 3][column % 3])
}

/// Which of a line's three triads the triads of the other two lines make up to a permutation.
#[inline(always)]
fn completable<P: Plane>(one: &[P; 3], other: &[P; 3]) -> [P; 3] {
    unrolled!(for own in 0..3 => {
        let (next, last) = ((own + 1) % 3, (own + 2) % 3);
        (one[next] & other[last]) | (one[last] & other[next])
    })
}
