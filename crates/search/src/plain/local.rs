//! Tabu search, which fills sparse grids on which complete searches thrash.
//!
//! It moves among partial grids with no clash. A move fills an empty cell with a digit that evicts
//! as few others as it can. It finds solutions, but can never show that there are no more.

use ninefold_grid::{Digit, DigitSet, Grid};
use rand::{RngCore, SeedableRng};
use rand_xoshiro::Xoshiro256PlusPlus;

use crate::plain::presolve::Presolved;

/// Moves in a microsecond.
pub(crate) const MOVES_PER_UNIT: u64 = 16;

/// The odds against a worsening move go through these percentages in turn, since the best odds
/// differ between shapes and densities.
const ODDS_PERCENTAGES: [usize; 4] = [100, 150, 250, 70];

/// The moves made with one percentage, for each open cell.
const PERIOD_MOVES: u64 = 512;

pub(crate) struct LocalSearch<'a> {
    root: &'a Presolved<'a>,
    rng: Xoshiro256PlusPlus,
    /// The cells that the puzzle leaves open.
    open: Vec<u16>,
    /// Those of them with no digit now.
    empty: Vec<u16>,
    /// By cell: its digit or, if it is empty, the one that it lost and may not take straight back.
    digits: Vec<Option<Digit>>,
    /// By house: the digits in its open cells.
    placed: Vec<DigitSet>,
    /// By house, then digit: the cell that holds it, if it is placed.
    holders: Vec<u16>,
    /// By cell: the segments that its box shares with its row and its column.
    segments_of: Vec<[u16; 2]>,
    /// By segment: the digits in its open cells.
    in_segment: Vec<DigitSet>,
    last_solution: Vec<Option<Digit>>,
    /// Moves made so far.
    pub(crate) moves: u64,
}

impl<'a> LocalSearch<'a> {
    pub(crate) fn new(root: &'a Presolved<'a>, seed: u64) -> LocalSearch<'a> {
        let houses = root.houses;
        let mut segments_of = vec![[0; 2]; root.candidates.len()];
        let mut segments = 0;
        for chute in houses.chutes() {
            for cells in chute.segments() {
                for &cell in cells {
                    let pair = &mut segments_of[usize::from(cell)];
                    *pair = [pair[1], segments];
                }
                segments += 1;
            }
        }
        let open: Vec<u16> = root.open_cells().map(|(cell, _)| cell as u16).collect();
        LocalSearch {
            root,
            rng: Xoshiro256PlusPlus::seed_from_u64(seed),
            empty: open.clone(),
            open,
            digits: root.candidates.iter().map(|digits| digits.single()).collect(),
            placed: vec![DigitSet::EMPTY; houses.count()],
            holders: vec![0; houses.count() * houses.shape.size()],
            segments_of,
            in_segment: vec![DigitSet::EMPTY; segments.into()],
            last_solution: Vec::new(),
            moves: 0,
        }
    }

    /// Makes up to `moves` moves, and returns a solution if they reach one. Later calls go on from
    /// there, and never return the same one twice running.
    pub(crate) fn advance(&mut self, moves: u64) -> Option<Grid> {
        // With no open cell there is no move to make.
        let period = self.moves.checked_div(PERIOD_MOVES * self.open.len() as u64)?;
        let shape = self.root.houses.shape;
        let percent = ODDS_PERCENTAGES[period as usize % ODDS_PERCENTAGES.len()];
        for _ in 0..moves {
            self.moves += 1;
            if self.empty.is_empty() {
                self.leave_solution();
                continue;
            }
            let position = self.below(self.empty.len());
            let cell = usize::from(self.empty[position]);
            // With too many worsening moves the empty cells multiply, and with too few the last
            // ones are never filled. So the more cells are empty, the rarer such a move is.
            let odds = (shape.size() + 2 * self.empty.len()) * percent / 650;
            if let Some(digit) = self.choose_digit(cell, odds) {
                self.empty.swap_remove(position);
                self.place(cell, digit);
            }
            if self.empty.is_empty() && self.digits != self.last_solution {
                self.last_solution.clone_from(&self.digits);
                return Some(Grid::from_fn(shape, |cell| self.digits[shape.index_of(cell)]));
            }
        }
        None
    }

    /// Gives some cell of the full grid another digit.
    fn leave_solution(&mut self) {
        let position = self.below(self.open.len());
        let cell = usize::from(self.open[position]);
        let others = self.root.candidates[cell] - self.digits[cell].into_iter().collect();
        if let Some(digit) = self.any_of(others) {
            self.clear(cell);
            self.place(cell, digit);
        }
    }

    /// A digit that evicts none, else one that evicts one and is not tabu. Failing that, once in
    /// `odds`, one that evicts more; otherwise the tabu is lifted.
    fn choose_digit(&mut self, cell: usize, odds: usize) -> Option<Digit> {
        let [row, column, its_box] = self.root.houses.of(cell).map(|house| self.placed[house]);
        // A digit in a segment of this cell is in two of its houses, but is one eviction.
        let [across, down] = self.segments_of[cell].map(|at| self.in_segment[usize::from(at)]);
        let its_box = its_box - across - down;
        let free = self.root.candidates[cell] - (row | column | its_box);
        if !free.is_empty() {
            return self.any_of(free);
        }
        let lost: DigitSet = self.digits[cell].into_iter().collect();
        let at_most_one = self.root.candidates[cell] - (row & column | (row | column) & its_box);
        if !(at_most_one - lost).is_empty() {
            return self.any_of(at_most_one - lost);
        }
        if self.below(odds) == 0 {
            let at_most_two = self.root.candidates[cell] - (row & column & its_box) - lost;
            return self.any_of(if at_most_two.is_empty() {
                self.root.candidates[cell]
            } else {
                at_most_two
            });
        }
        at_most_one.first()
    }

    /// Fills the empty `cell`, and empties the cells that clash with it.
    fn place(&mut self, cell: usize, digit: Digit) {
        let size = self.root.houses.shape.size();
        let houses = self.root.houses.of(cell);
        for house in houses {
            let holder = &mut self.holders[house * size + digit.index()];
            let evicted = std::mem::replace(holder, cell as u16);
            if self.placed[house].contains(digit) {
                self.clear(evicted.into());
                self.empty.push(evicted);
            }
        }
        self.digits[cell] = Some(digit);
        self.mark(cell, |digits| digits | DigitSet::only(digit));
    }

    fn clear(&mut self, cell: usize) {
        let digit = self.digits[cell].into_iter().collect();
        self.mark(cell, |digits| digits - digit);
    }

    /// Edits the digits of each house and segment of `cell`.
    fn mark(&mut self, cell: usize, edit: impl Fn(DigitSet) -> DigitSet) {
        for house in self.root.houses.of(cell) {
            self.placed[house] = edit(self.placed[house]);
        }
        for segment in self.segments_of[cell].map(usize::from) {
            self.in_segment[segment] = edit(self.in_segment[segment]);
        }
    }

    fn any_of(&mut self, digits: DigitSet) -> Option<Digit> {
        digits.iter().nth(self.below(digits.len()))
    }

    /// A random number below `bound`, or 0. The bias is too slight to matter.
    fn below(&mut self, bound: usize) -> usize {
        ((u64::from(self.rng.next_u32()) * bound as u64) >> 32) as usize
    }
}
