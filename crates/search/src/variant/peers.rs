//! Which cells cannot hold the same digit.

use super::masks::bits;

/// A row of bits for each cell. No cell is its own peer.
pub(super) struct Peers {
    words: usize,
    rows: Vec<u64>,
}

impl Peers {
    /// No cell sees another yet.
    pub fn new(cells: usize) -> Peers {
        let words = cells.div_ceil(64);
        Peers { words, rows: vec![0; cells * words] }
    }

    /// Makes these cells, none named twice, see each other.
    pub fn join(&mut self, cells: &[usize]) {
        for &cell in cells {
            for &other in cells.iter().filter(|&&other| other != cell) {
                self.rows[cell * self.words + other / 64] |= 1 << (other % 64);
            }
        }
    }

    #[inline]
    pub fn sees(&self, cell: usize, other: usize) -> bool {
        self.rows[cell * self.words + other / 64] >> (other % 64) & 1 != 0
    }

    /// Whether the cells all see each other.
    pub fn all_see(&self, cells: &[usize]) -> bool {
        (1..cells.len())
            .all(|index| cells[..index].iter().all(|&other| self.sees(cells[index], other)))
    }

    /// Calls `each` with every cell that sees all of `cells`, until it fails.
    #[inline]
    pub fn for_each_common<E>(
        &self,
        cells: impl Iterator<Item = usize> + Clone,
        mut each: impl FnMut(usize) -> Result<(), E>,
    ) -> Result<(), E> {
        for word in 0..self.words {
            let common = cells
                .clone()
                .map(|cell| self.rows[cell * self.words + word])
                .reduce(|all, row| all & row);
            bits(common.unwrap_or(0)).try_for_each(|bit| each(64 * word + bit))?;
        }
        Ok(())
    }
}
