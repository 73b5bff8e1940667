//! Depth-first search with naked and hidden singles, at any shape.
//!
//! A node is not a copy of the grid. The state is the digits placed in each house, and a list of
//! the cells with the open ones first:
//!
//! ```text
//! cells:  | open, in any order | filled last ... filled first |
//!         0                  open
//! ```
//!
//! A cell's candidates are worked out when it is visited, and backtracking moves the boundary to
//! the right. So memory is linear in the cells at any depth, and a node costs time in proportion to
//! its open cells, of which the nodes that make up most of a long count have very few.

use std::ops::{BitAnd, BitOr, BitXor, Not};

use ninefold_grid::{Digit, DigitSet, Grid, Plain, Shape};

use crate::depth_first::{DepthFirst, Steps};
use crate::plain::houses::house_indexes;

/// Cell visits in a microsecond.
const VISITS_PER_UNIT: u64 = 150;

/// A call pauses after this many visits, since one node of a large grid can take millions.
const VISITS_PER_CALL: u64 = 50 * VISITS_PER_UNIT;

/// With no more open cells than this, a wrong guess costs less than looking for hidden singles.
const ENDGAME_CELLS: usize = 20;

/// Room for the houses of the largest shape. A power of two, so that a mask proves an index good.
const HOUSE_SLOTS: usize = (3 * Shape::MAX_SIZE).next_power_of_two();

/// A set of digits in a machine word: bit `i` stands for the digit `i + 1`.
pub(crate) trait Word:
    Copy
    + Eq
    + Send
    + Into<u128>
    + BitAnd<Output = Self>
    + BitOr<Output = Self>
    + BitXor<Output = Self>
    + Not<Output = Self>
{
    const NONE: Self;

    fn of(digits: DigitSet) -> Self;

    fn without_least(self) -> Self;

    fn count(self) -> u32;

    fn digits(self) -> DigitSet {
        DigitSet::from_bits(self.into())
    }
}

macro_rules! words {
    ($($word:ty),+) => {$(
        impl Word for $word {
            const NONE: Self = 0;

            fn of(digits: DigitSet) -> Self {
                digits.bits() as Self
            }

            fn without_least(self) -> Self {
                self & self.wrapping_sub(1)
            }

            fn count(self) -> u32 {
                self.count_ones()
            }
        }
    )+};
}

words!(u32, u128);

#[derive(Clone, Copy)]
struct Slot<W> {
    /// What the puzzle allows here.
    allowed: W,
    /// What is placed here, if the cell is filled.
    digit: W,
    cell: u16,
    houses: [u16; 3],
}

impl<W> Slot<W> {
    fn houses(&self) -> [usize; 3] {
        self.houses.map(|house| usize::from(house) % HOUSE_SLOTS)
    }
}

/// A guess with digits still to try.
#[derive(Clone, Copy)]
struct Guess<W> {
    /// Where its cell is in the list.
    position: usize,
    untried: W,
}

/// What a visit to every open cell found.
enum Pass {
    Contradiction,
    Progress,
    /// No single; the cell at this position has the fewest candidates.
    Stalled(usize),
}

/// The search of one puzzle, whose digits must fit in `W`.
pub(crate) struct Propagation<W> {
    shape: Shape,
    cells: Vec<Slot<W>>,
    open: usize,
    /// By house: the digits placed in it.
    placed: [W; HOUSE_SLOTS],
    /// By house: the digits with at least one place in it, and with at least two.
    places: Vec<[W; 2]>,
    guesses: Vec<Guess<W>>,
    /// Whether the current node is still to be searched.
    live: bool,
    /// Cells visited by the last call of `advance`.
    visits: u64,
}

impl<W: Word> Propagation<W> {
    pub(crate) fn new(puzzle: &Plain) -> Propagation<W> {
        let shape = puzzle.shape();
        let slot = |cell| Slot {
            allowed: W::of(puzzle.candidates(cell)),
            digit: W::NONE,
            cell: shape.index_of(cell) as u16,
            houses: house_indexes(shape, cell),
        };
        Propagation {
            shape,
            cells: shape.cells().map(slot).collect(),
            open: shape.cell_count(),
            placed: [W::NONE; HOUSE_SLOTS],
            places: vec![[W::NONE; 2]; 3 * shape.size()],
            guesses: Vec::new(),
            live: true,
            visits: 0,
        }
    }

    #[inline]
    fn candidates(&self, position: usize) -> W {
        let slot = &self.cells[position];
        slot.houses().iter().fold(slot.allowed, |left, &house| left & !self.placed[house])
    }

    /// Fills the open cell at `position`, whose place the last open cell takes.
    #[inline]
    fn fill(&mut self, position: usize, digit: W) {
        self.open -= 1;
        let slot = Slot { digit, ..self.cells[position] };
        self.cells[position] = self.cells[self.open];
        self.cells[self.open] = slot;
        self.toggle(slot);
    }

    #[inline]
    fn toggle(&mut self, slot: Slot<W>) {
        for house in slot.houses() {
            self.placed[house] = self.placed[house] ^ slot.digit;
        }
    }

    /// Fills the open cell at `position` with the least of `digits`, and notes the others.
    #[inline]
    fn guess(&mut self, position: usize, digits: W) {
        let untried = digits.without_least();
        self.fill(position, digits ^ untried);
        if untried != W::NONE {
            self.guesses.push(Guess { position: self.open, untried });
        }
    }

    /// Moves to the next digit of the latest guess, if there is one.
    fn backtrack(&mut self) -> bool {
        let Some(Guess { position, untried }) = self.guesses.pop() else { return false };
        (self.open..=position).for_each(|filled| self.toggle(self.cells[filled]));
        self.open = position + 1;
        self.guess(position, untried);
        true
    }

    fn fill_naked_singles(&mut self) -> Pass {
        let before = self.open;
        self.visits += before as u64;
        for position in (0..before).rev() {
            let digits = self.candidates(position);
            if digits.without_least() == W::NONE {
                if digits == W::NONE {
                    return Pass::Contradiction;
                }
                self.fill(position, digits);
            }
        }
        if self.open < before { Pass::Progress } else { Pass::Stalled(self.tightest()) }
    }

    fn tightest(&self) -> usize {
        let mut best = (u32::MAX, 0);
        for position in (0..self.open).rev() {
            let digits = self.candidates(position);
            if digits.without_least().without_least() == W::NONE {
                return position;
            }
            if digits.count() < best.0 {
                best = (digits.count(), position);
            }
        }
        best.1
    }

    fn fill_hidden_singles(&mut self, tightest: usize) -> Pass {
        let before = self.open;
        self.visits += 3 * before as u64;
        self.places.iter_mut().zip(&self.placed).for_each(|(places, &all)| *places = [all; 2]);
        for position in 0..before {
            let digits = self.candidates(position);
            for house in self.cells[position].houses() {
                let [once, twice] = self.places[house];
                self.places[house] = [once | digits, twice | once & digits];
            }
        }
        let all = W::of(DigitSet::all(self.shape));
        if self.places.iter().any(|&[once, _]| once != all) {
            return Pass::Contradiction;
        }
        for position in (0..before).rev() {
            let houses = self.cells[position].houses();
            let shared = houses.iter().fold(all, |shared, &house| shared & self.places[house][1]);
            let digits = self.candidates(position) & !shared;
            if digits.without_least() != W::NONE {
                return Pass::Contradiction;
            } else if digits != W::NONE {
                self.fill(position, digits);
            }
        }
        if self.open < before { Pass::Progress } else { Pass::Stalled(tightest) }
    }

    /// The puzzle with the cells from `filled` on as they are, and `digits` in the cell before.
    fn part(&self, filled: usize, digits: Option<W>) -> Plain {
        let mut marks = vec![W::NONE; self.cells.len()];
        for (position, slot) in self.cells.iter().enumerate() {
            marks[usize::from(slot.cell)] = match digits {
                Some(digits) if position + 1 == filled => digits,
                _ if position < filled => slot.allowed,
                _ => slot.digit,
            };
        }
        Plain::from_fn(self.shape, |cell| marks[self.shape.index_of(cell)].digits())
    }
}

impl<W: Word> DepthFirst for Propagation<W> {
    fn advance(&mut self, most: Steps) -> Steps {
        let mut done = Steps::default();
        self.visits = 0;
        while done.branches < most.branches
            && done.solutions < most.solutions
            && self.visits < VISITS_PER_CALL
            && (self.live || self.backtrack())
        {
            let pass = match self.fill_naked_singles() {
                Pass::Stalled(at) if self.open > ENDGAME_CELLS => self.fill_hidden_singles(at),
                pass => pass,
            };
            self.live = self.open > 0;
            match pass {
                Pass::Contradiction => self.live = false,
                Pass::Progress => done.solutions += u64::from(self.open == 0),
                Pass::Stalled(position) => {
                    done.branches += 1;
                    self.guess(position, self.candidates(position));
                }
            }
        }
        done
    }

    fn is_exhausted(&self) -> bool {
        !self.live && self.guesses.is_empty()
    }

    fn solution(&self) -> Grid {
        let mut digits: Vec<Option<Digit>> = vec![None; self.cells.len()];
        self.cells.iter().for_each(|slot| digits[slot.cell as usize] = slot.digit.digits().first());
        Grid::from_fn(self.shape, |cell| digits[self.shape.index_of(cell)])
    }

    fn split_off(&mut self) -> Option<Plain> {
        if self.guesses.is_empty() {
            return std::mem::take(&mut self.live).then(|| self.part(self.open, None));
        }
        let oldest = self.guesses.remove(0);
        Some(self.part(oldest.position + 1, Some(oldest.untried)))
    }

    fn cost(&self, _: Steps) -> u64 {
        self.visits.div_ceil(VISITS_PER_UNIT)
    }
}
