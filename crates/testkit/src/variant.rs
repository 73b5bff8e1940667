//! Seeded puzzles with random rules of every kind, and a brute force that knows only their plain checks.

use ninefold_grid::{Cell, Digit, Grid, Kind, Plain, Puzzle, Rule, Rules, Shape};
use rand::seq::{IndexedRandom, SliceRandom};
use rand::{Rng, SeedableRng};
use rand_xoshiro::Xoshiro256PlusPlus;

use crate::{Maker, plain};

/// Every solution of `puzzle`: those of its rows, columns and boxes that pass its rules' checks. It is quick
/// only if there are few of the former.
pub fn solutions(puzzle: &Puzzle) -> Vec<Grid> {
    let without_rules = Plain::from_fn(puzzle.shape(), |cell| puzzle.candidates(cell));
    let mut grids = plain::solutions(&without_rules, usize::MAX);
    grids.retain(|grid| puzzle.verify(grid).is_ok());
    grids
}

/// Makes rules and puzzles around one solved grid. A seed gives the same ones every time.
pub struct VariantMaker {
    /// The grid that most of the rules are true of.
    pub solution: Grid,
    shape: Shape,
    rng: Xoshiro256PlusPlus,
}

impl VariantMaker {
    /// A maker for `shape`, which may have no boxes.
    pub fn new(shape: Shape, seed: u64) -> VariantMaker {
        let solution = Maker::new(shape, seed).full_grid();
        VariantMaker { solution, shape, rng: Xoshiro256PlusPlus::seed_from_u64(seed) }
    }

    /// A puzzle with a few rules of any kinds. Above 4×4 it has enough givens for [`solutions`].
    pub fn puzzle(&mut self) -> Puzzle {
        let mut cells: Vec<Cell> = self.shape.cells().collect();
        cells.shuffle(&mut self.rng);
        let kept = match self.shape.size() {
            4 => self.rng.random_range(0..3),
            _ => cells.len() / if self.shape.has_boxes() { 4 } else { 3 },
        };
        let givens = Grid::from_fn(self.shape, |cell| {
            self.solution.get(cell).filter(|_| cells[..kept].contains(&cell))
        });
        let rules = (0..self.rng.random_range(1..5)).filter_map(|_| {
            let kind = *Kind::ALL.choose(&mut self.rng)?;
            // A law that the grid breaks would mostly leave no solution.
            let rule = self.rule(kind)?;
            (self.is_true(&rule) || self.rng.random_ratio(1, 4)).then_some(rule)
        });
        let rules = rules.collect();
        Puzzle::new(Plain::new(givens), rules)
    }

    /// A rule of `kind`, which is true of the solution if a few tries find such a one. There is none if the
    /// kind does not suit the shape.
    pub fn rule(&mut self, kind: Kind) -> Option<Rule> {
        // The length is picked once, or the tries would favour short rules, which are more often true.
        let length = self.rng.random_range(1..=self.shape.size().min(6));
        let mut last = None;
        let tries = if self.rng.random_ratio(1, 8) { 1 } else { 20 };
        for _ in 0..tries {
            let lengths = [length, 4, 2].into_iter().flat_map(|length| [length; 500]);
            last = lengths.into_iter().find_map(|length| self.try_rule(kind, length));
            if last.as_ref().is_none_or(|rule| self.is_true(rule)) {
                break;
            }
        }
        last
    }

    fn is_true(&self, rule: &Rule) -> bool {
        Rules::from_iter([rule.clone()]).broken_by(&self.solution).is_none()
    }

    /// Random parts, which most kinds refuse most of the time. So no kind needs code here, but for those
    /// whose parts have a structure.
    fn try_rule(&mut self, kind: Kind, length: usize) -> Option<Rule> {
        let size = self.shape.size();
        if matches!(kind, Kind::Or | Kind::And) {
            let members = (0..self.rng.random_range(1..4)).map(|_| {
                let kind = *Kind::ALL.choose(&mut self.rng)?;
                (0..50).find_map(|_| self.try_rule(kind, length))
            });
            return Rule::of_members(kind, members.collect::<Option<_>>()?, self.shape).ok();
        }
        let count = *[0, 1, 1, 1, 2, 3].choose(&mut self.rng)?;
        let mut groups: Vec<Vec<Cell>> = (0..count).map(|_| self.cells(length)).collect();
        let count = *[0, 1, 1, 2, 3, 4, length + 1, size, 4 * size].choose(&mut self.rng)?;
        let most = *[3, size, size, length * size].choose(&mut self.rng)? as i32;
        let least = *[1, 1, 1, 0, -2].choose(&mut self.rng)?;
        let mut numbers: Vec<i32> =
            (0..count).map(|_| self.rng.random_range(least..=most)).collect();
        match kind {
            Kind::Automaton => {
                let moves =
                    (0..3).flat_map(|from| (0..=size as i32).map(move |digit| (from, digit)));
                let moves =
                    moves.flat_map(|(from, digit)| [from, digit, self.rng.random_range(0..4)]);
                numbers = [2, 0, 1].into_iter().chain(moves).collect();
            }
            Kind::Jigsaw if self.rng.random() => groups = self.regions(),
            _ => {}
        }
        Rule::new(kind, numbers, groups, self.shape).ok()
    }

    /// A whole row or column in either direction, or else a walk of about `length` that may cross itself.
    fn cells(&mut self, length: usize) -> Vec<Cell> {
        let size = self.shape.size();
        let mut cell = Cell::new(self.rng.random_range(0..size), self.rng.random_range(0..size));
        if self.rng.random_ratio(1, 6) {
            let house = self.shape.houses_of(cell)[self.rng.random_range(0..2)];
            let mut cells: Vec<Cell> = self.shape.cells_of(house).collect();
            if self.rng.random() {
                cells.reverse();
            }
            return cells;
        }
        let length = length + usize::from(self.rng.random_ratio(1, 4));
        let step = |_| {
            let is_near = |it: &Cell| {
                it.row().abs_diff(cell.row()).max(it.column().abs_diff(cell.column())) == 1
            };
            let near: Vec<Cell> = self.shape.cells().filter(is_near).collect();
            cell = near[self.rng.random_range(0..near.len())];
            cell
        };
        (0..length).map(step).collect()
    }

    /// Regions that each hold every digit of the solution.
    fn regions(&mut self) -> Vec<Vec<Cell>> {
        let mut regions = vec![Vec::new(); self.shape.size()];
        for digit in (0..self.shape.size()).map(Digit::from_index) {
            let mut cells: Vec<Cell> =
                self.shape.cells().filter(|&it| self.solution.get(it) == Some(digit)).collect();
            cells.swap(0, self.rng.random_range(0..regions.len()));
            regions.iter_mut().zip(cells).for_each(|(region, cell)| region.push(cell));
        }
        regions
    }
}
