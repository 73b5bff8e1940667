//! The reference solver: backtracking on the cell with fewest candidates, and nothing else.

use ninefold_grid::{Cell, DigitSet, Grid, Plain};

/// The solutions of `puzzle`, up to `limit` of them.
pub fn solutions(puzzle: &Plain, limit: usize) -> Vec<Grid> {
    let shape = puzzle.shape();
    let mut search = Search {
        puzzle,
        limit,
        grid: Grid::empty(shape),
        used: vec![DigitSet::EMPTY; shape.houses().count()],
        found: Vec::new(),
    };
    let houses = |cell: Cell| shape.houses_of(cell).map(|house| shape.house_index(house));
    let mut blanks: Vec<Blank> = shape.cells().map(|cell| (cell, houses(cell))).collect();
    if puzzle.givens().clash().is_none() {
        search.fill(&mut blanks);
    }
    search.found
}

/// How many solutions `puzzle` has, up to `limit`.
pub fn count(puzzle: &Plain, limit: u64) -> u64 {
    solutions(puzzle, limit.try_into().unwrap_or(usize::MAX)).len() as u64
}

/// A cell and the indexes of its houses.
type Blank = (Cell, [usize; 3]);

struct Search<'a> {
    puzzle: &'a Plain,
    limit: usize,
    grid: Grid,
    /// By house: the digits placed in it.
    used: Vec<DigitSet>,
    found: Vec<Grid>,
}

impl Search<'_> {
    fn candidates(&self, (cell, houses): Blank) -> DigitSet {
        houses.iter().fold(self.puzzle.candidates(cell), |left, &house| left - self.used[house])
    }

    fn fill(&mut self, blanks: &mut [Blank]) {
        if self.found.len() >= self.limit {
            return;
        }
        let Some(tightest) = (0..blanks.len()).min_by_key(|&i| self.candidates(blanks[i]).len())
        else {
            self.found.push(self.grid.clone());
            return;
        };
        blanks.swap(0, tightest);
        let (cell, houses) = blanks[0];
        for digit in self.candidates(blanks[0]).iter() {
            self.grid.set(cell, Some(digit));
            houses.iter().for_each(|&house| self.used[house].insert(digit));
            self.fill(&mut blanks[1..]);
            houses.iter().for_each(|&house| self.used[house].remove(digit));
        }
    }
}
