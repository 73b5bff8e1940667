//! Which pairs of candidates can be true together, as a square matrix of bits.
//!
//! The matrix is cut into strips as wide as a vector, and each strip is a plane for each row:
//!
//! ```text
//!           strip 0        strip 1
//!         columns 0..256  columns 256..512
//! row 0   [ plane 0     ] [ plane side     ]
//! row 1   [ plane 1     ] [ plane side + 1 ]
//! ```
//!
//! So a strip has a lane for each of its columns, and lanes can be worked on all at once. The width
//! is the back end's, so one matrix must always be used with one type of plane.

use bytemuck::{Pod, Zeroable};

use super::groups::{Groups, Member};
use crate::vector::{Plane, compiled};

/// The columns that are probed together: one strip of the widest planes, or several of narrower
/// ones. The side of a matrix is a multiple of this.
pub(super) const BLOCK: usize = 256;

/// Memory that can be read as planes of any back end.
#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C, align(32))]
pub(super) struct Storage([u64; BLOCK / 64]);

/// A clear bit says that no solution has both its row's candidate and its column's.
#[derive(Clone, Default)]
pub(super) struct Matrix {
    side: usize,
    storage: Vec<Storage>,
}

impl Matrix {
    fn filled(candidates: usize) -> Matrix {
        let side = candidates.next_multiple_of(BLOCK);
        Matrix { side, storage: vec![Storage([u64::MAX; BLOCK / 64]); side * side / BLOCK] }
    }

    /// The matrix that rules out only the pairs that share a group.
    pub(super) fn new<P: Plane>(candidates: usize, groups: &Groups) -> Matrix {
        let mut matrix = Matrix::filled(candidates);
        let side = matrix.side;
        let planes: &mut [P] = bytemuck::cast_slice_mut(&mut matrix.storage);
        for group in groups.iter() {
            let members = group.iter().map(|&member| usize::from(member));
            for column in members.clone() {
                let strip = &mut planes[column / P::LANES * side..];
                for row in members.clone().filter(|&row| row != column) {
                    strip[row].words_mut()[column % P::LANES / 64] &= !(1 << (column % 64));
                }
            }
        }
        matrix
    }

    /// How many rows it has, padding included.
    pub(super) fn side(&self) -> usize {
        self.side
    }

    /// The first column and the planes of each strip of a block.
    pub(super) fn strips_mut<P: Plane>(
        &mut self,
        block: usize,
    ) -> impl Iterator<Item = (usize, &mut [P])> {
        let planes = bytemuck::cast_slice_mut(&mut self.storage[block * self.side..][..self.side]);
        (block * BLOCK..).step_by(P::LANES).zip(planes.chunks_exact_mut(self.side))
    }

    /// The planes of one row.
    #[inline(always)]
    pub(super) fn row<P: Plane>(&self, row: Member) -> impl Iterator<Item = &P> {
        bytemuck::cast_slice(&self.storage)[row.into()..].iter().step_by(self.side)
    }

    /// How many of the `open` candidates `member` rules out.
    #[inline(always)]
    pub(super) fn ruled_out<P: Plane>(&self, member: Member, open: &[u64]) -> u32 {
        let mut count = 0;
        for (plane, open) in self.row::<P>(member).zip(open.chunks_exact(P::WORDS)) {
            for (word, open) in plane.words().iter().zip(open) {
                count += (open & !word).count_ones();
            }
        }
        count
    }

    /// Makes the matrix symmetric again after a change to one block: if `a` rules out `b`, then `b`
    /// rules out `a`.
    pub(super) fn mirror<P: Plane>(&mut self, block: usize) {
        compiled!(P, {
            let side = self.side;
            let planes: &mut [P] = bytemuck::cast_slice_mut(&mut self.storage);
            let mut tile = [P::none(); 64];
            for strip in block * BLOCK / P::LANES..(block + 1) * BLOCK / P::LANES {
                for first_row in (0..side).step_by(64) {
                    transpose(&planes[strip * side + first_row..][..64], &mut tile);
                    clear_mirror(planes, side, &tile, strip, first_row);
                }
            }
        })
    }

    /// The matrix of the candidates `kept` alone. This one must be symmetric.
    pub(super) fn compacted<P: Plane>(&self, kept: &[Member]) -> Matrix {
        compiled!(P, {
            // Picking rows is cheap and picking columns is not. So pick rows, transpose them into
            // columns, and pick rows again.
            let mut compact = Matrix::filled(kept.len());
            let planes: &[P] = bytemuck::cast_slice(&self.storage);
            let mut narrow = vec![P::all(); self.side * compact.side / P::LANES];
            let mut picked = [P::none(); 64];
            let mut tile = [P::none(); 64];
            for (strip, planes) in planes.chunks_exact(self.side).enumerate() {
                for (index, rows) in kept.chunks(64).enumerate() {
                    for (plane, &row) in picked.iter_mut().zip(rows) {
                        *plane = planes[usize::from(row)];
                    }
                    transpose(&picked, &mut tile);
                    clear_mirror(&mut narrow, self.side, &tile, strip, 64 * index);
                }
            }
            let strips =
                bytemuck::cast_slice_mut(&mut compact.storage).chunks_exact_mut(compact.side);
            for (strip, planes) in strips.zip(narrow.chunks_exact(self.side)) {
                for (plane, &row) in strip.iter_mut().zip(kept) {
                    *plane = planes[usize::from(row)];
                }
            }
            compact
        })
    }
}

/// Transposes each 64×64 matrix of bits whose rows are the same word of 64 planes.
#[inline(always)]
fn transpose<P: Plane>(rows: &[P], tile: &mut [P; 64]) {
    for offset in 0..8 {
        let mut eight = [P::none(); 8];
        for index in 0..8 {
            eight[index] = rows[8 * index + offset];
        }
        eight = P::transpose_bytes(eight);
        for index in 0..8 {
            tile[8 * index + offset] = eight[index];
        }
    }
    for eight in tile.as_chunks_mut().0 {
        *eight = P::transpose_units(*eight, 1);
    }
}

/// `tile` is the transposition of 64 rows of `strip`, from `first_row`. Where it has a clear bit,
/// this clears the mirror image in `planes`, whose strips have `height` rows.
#[inline(always)]
fn clear_mirror<P: Plane>(
    planes: &mut [P],
    height: usize,
    tile: &[P; 64],
    strip: usize,
    first_row: usize,
) {
    let mirror = &mut planes[first_row / P::LANES * height + strip * P::LANES..][..P::LANES];
    let word = first_row % P::LANES / 64;
    for (source, planes) in mirror.chunks_exact_mut(64).enumerate() {
        for (plane, transposed) in planes.iter_mut().zip(tile) {
            plane.words_mut()[word] &= transposed.words()[source];
        }
    }
}
