//! Seeded puzzles, made without any engine.

use ninefold_grid::{Cell, Digit, DigitSet, Grid, Plain, Shape, Symmetry};
use rand::seq::SliceRandom;
use rand::{Rng, SeedableRng};
use rand_xoshiro::Xoshiro256PlusPlus;

use crate::plain;

/// Makes puzzles of one shape. A seed gives the same ones every time.
pub struct Maker {
    shape: Shape,
    rng: Xoshiro256PlusPlus,
}

impl Maker {
    /// A maker for `shape`.
    pub fn new(shape: Shape, seed: u64) -> Maker {
        Maker { shape, rng: Xoshiro256PlusPlus::seed_from_u64(seed) }
    }

    /// A solved grid, at any size: a regular pattern, stirred and then shuffled.
    pub fn full_grid(&mut self) -> Grid {
        let (shape, size) = (self.shape, self.shape.size());
        let mut grid = Grid::from_fn(shape, |cell| {
            let (band, row) = (cell.row() / shape.box_height(), cell.row() % shape.box_height());
            Some(Digit::from_index((row * shape.box_width() + band + cell.column()) % size))
        });
        for _ in 0..if shape.has_boxes() { shape.cell_count() } else { 0 } {
            self.stir(&mut grid);
        }
        Symmetry::from_seed(shape, self.rng.random()).map_grid(&grid)
    }

    /// `percent` of a full grid: it has a solution, and may have many.
    pub fn sampled(&mut self, percent: usize) -> Plain {
        let mut grid = self.full_grid();
        let kept = self.shape.cell_count() * percent / 100;
        self.shuffled_cells()[kept..].iter().for_each(|&cell| grid.set(cell, None));
        Plain::new(grid)
    }

    /// A puzzle with one solution, in which every given is needed. Slow above 9×9.
    pub fn minimal(&mut self) -> Plain {
        let mut grid = self.full_grid();
        for cell in self.shuffled_cells() {
            let digit = grid.get(cell);
            grid.set(cell, None);
            if plain::count(&Plain::new(grid.clone()), 2) > 1 {
                grid.set(cell, digit);
            }
        }
        Plain::new(grid)
    }

    /// `puzzle` with one more given that clashes with nothing, if there is room: it is most often
    /// wrong.
    pub fn with_stray_given(&mut self, puzzle: &Plain) -> Plain {
        let mut grid = puzzle.givens().clone();
        for cell in self.shuffled_cells() {
            let seen: DigitSet = self.shape.peers(cell).filter_map(|peer| grid.get(peer)).collect();
            let free = DigitSet::all(self.shape) - seen;
            if grid.get(cell).is_none() && !free.is_empty() {
                grid.set(cell, free.iter().nth(self.rng.random_range(0..free.len())));
                break;
            }
        }
        Plain::new(grid)
    }

    /// Up to `givens` random givens that do not clash.
    pub fn sparse(&mut self, givens: usize) -> Plain {
        let empty = Plain::new(Grid::empty(self.shape));
        (0..givens).fold(empty, |puzzle, _| self.with_stray_given(&puzzle))
    }

    /// `puzzle` with any digit written over any cell, so that its givens often clash.
    pub fn with_typo(&mut self, puzzle: &Plain) -> Plain {
        let mut grid = puzzle.givens().clone();
        let digit = Digit::from_index(self.rng.random_range(0..self.shape.size()));
        grid.set(self.shuffled_cells()[0], Some(digit));
        Plain::new(grid)
    }

    /// A pencilmark puzzle with a full grid's digits and about `percent` of the other candidates.
    pub fn pencilmarks(&mut self, percent: u32) -> Plain {
        let (shape, grid) = (self.shape, self.full_grid());
        Plain::from_fn(shape, |cell| {
            let others = shape.digits().filter(|_| self.rng.random_ratio(percent, 100));
            others.chain(grid.get(cell)).collect()
        })
    }

    /// A puzzle of any kind: empty, full, unique, multiple, contradictory, clashing or pencilmark.
    /// The plain solver is quick on all of them up to 9×9.
    pub fn any(&mut self) -> Plain {
        let percent = self.rng.random_range(30..60);
        match self.rng.random_range(0..16) {
            0 => self.sampled(0),
            1 => self.sampled(100),
            2 => self.sampled_with(100, Maker::with_typo),
            3..=4 => self.minimal(),
            5..=8 => self.sampled(percent),
            9..=11 => self.sampled_with(percent, Maker::with_stray_given),
            12 => self.sampled_with(percent, Maker::with_typo),
            _ => self.pencilmarks(percent as u32 - 20),
        }
    }

    fn sampled_with(&mut self, percent: usize, edit: fn(&mut Maker, &Plain) -> Plain) -> Plain {
        let puzzle = self.sampled(percent);
        edit(self, &puzzle)
    }

    fn shuffled_cells(&mut self) -> Vec<Cell> {
        let mut cells: Vec<Cell> = self.shape.cells().collect();
        cells.shuffle(&mut self.rng);
        cells
    }

    /// Swaps a cycle of digits between two rows of a band, or two columns of a stack, which keeps
    /// every house whole.
    fn stir(&mut self, grid: &mut Grid) {
        let (size, across) = (self.shape.size(), self.rng.random::<bool>());
        let bundle = if across { self.shape.box_height() } else { self.shape.box_width() };
        let first = self.rng.random_range(0..size);
        let second = first - first % bundle + (first + self.rng.random_range(1..bundle)) % bundle;
        let at = |line, place| if across { Cell::new(line, place) } else { Cell::new(place, line) };
        let mut next = Some(self.rng.random_range(0..size));
        while let Some(place) = next {
            let (leaving, arriving) = (grid.get(at(first, place)), grid.get(at(second, place)));
            next = (0..size).find(|&other| grid.get(at(first, other)) == arriving);
            grid.set(at(first, place), arriving);
            grid.set(at(second, place), leaving);
        }
    }
}
