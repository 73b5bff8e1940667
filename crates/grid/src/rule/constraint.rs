//! The few kinds of constraint that every rule comes down to. They are all that an engine knows.

use std::fmt;
use std::sync::Arc;

use crate::{Cell, DigitSet};

/// A condition on some cells. Any of them may name a cell more than once.
#[derive(Clone, Debug)]
pub enum Constraint {
    /// The cell holds one of these digits.
    Allowed(Cell, DigitSet),
    /// The cells all differ. As many as there are digits make a house.
    Distinct(Vec<Cell>),
    /// The cells' digits, each times its coefficient, add up to the total.
    Sum(Vec<(Cell, i32)>, i32),
    /// For each digit of the first cell, from 1: the digits that the second may then hold, as the bits of
    /// a [`DigitSet`].
    Pair([Cell; 2], Arc<[u32]>),
    /// The automaton accepts the cells' digits, in order.
    Automaton(Vec<Cell>, Automaton),
    /// All the constraints of at least one of these lists hold. With no list, nothing satisfies it.
    AnyOf(Vec<Vec<Constraint>>),
}

/// A deterministic automaton that reads digits, starting in state 0.
///
/// It is given as functions, so it costs nothing until an engine unrolls it. Some have very many states
/// on a large grid, so the engine must count them as it goes.
#[derive(Clone)]
pub struct Automaton {
    /// Two automata with equal keys, on equally many cells of grids of one size, are the same.
    pub key: (&'static str, Vec<i32>),
    step: Arc<dyn Fn(usize, u64, i32) -> Option<u64> + Send + Sync>,
    accepts: Arc<dyn Fn(u64) -> bool + Send + Sync>,
}

impl Automaton {
    /// `step` takes the number of digits read so far, the state and the next digit, and gives the next
    /// state, unless the digit is refused. `accepts` takes the state after the last digit. The `key`
    /// must hold everything that those depend on, but the size of the grid and the number of cells.
    pub fn new(
        key: (&'static str, Vec<i32>),
        step: impl Fn(usize, u64, i32) -> Option<u64> + Send + Sync + 'static,
        accepts: impl Fn(u64) -> bool + Send + Sync + 'static,
    ) -> Automaton {
        Automaton { key, step: Arc::new(step), accepts: Arc::new(accepts) }
    }

    /// The state after `digit`, from 1, is read at `place`, from 0.
    #[inline]
    pub fn step(&self, place: usize, state: u64, digit: i32) -> Option<u64> {
        (self.step)(place, state, digit)
    }

    /// Whether the digits may end in `state`.
    #[inline]
    pub fn accepts(&self, state: u64) -> bool {
        (self.accepts)(state)
    }
}

impl fmt::Debug for Automaton {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_tuple("Automaton").field(&self.key).finish()
    }
}

impl Constraint {
    /// The cells, each once, add up to `total`.
    pub fn sum(cells: &[Cell], total: i32) -> Constraint {
        Constraint::Sum(cells.iter().map(|&cell| (cell, 1)).collect(), total)
    }

    /// The two lists of cells have the same sum.
    pub fn equal_sums(one: &[Cell], other: &[Cell]) -> Constraint {
        let terms = one.iter().map(|&cell| (cell, 1)).chain(other.iter().map(|&cell| (cell, -1)));
        Constraint::Sum(terms.collect(), 0)
    }

    /// Whether it holds where `digit_at` gives each cell's digit.
    pub fn holds(&self, digit_at: &impl Fn(Cell) -> i32) -> bool {
        let has = |digits: u128, cell: Cell| digits >> (digit_at(cell) - 1) & 1 != 0;
        match self {
            &Constraint::Allowed(cell, digits) => has(digits.bits(), cell),
            Constraint::Distinct(cells) => {
                let seen = cells.iter().fold(0u128, |seen, &cell| seen | 1 << digit_at(cell));
                seen.count_ones() as usize == cells.len()
            }
            Constraint::Sum(terms, total) => {
                let term = |&(cell, coefficient): &(Cell, i32)| {
                    i64::from(digit_at(cell)) * i64::from(coefficient)
                };
                terms.iter().map(term).sum::<i64>() == i64::from(*total)
            }
            &Constraint::Pair([one, other], ref table) => {
                has(table[digit_at(one) as usize - 1].into(), other)
            }
            Constraint::Automaton(cells, automaton) => {
                let step = |state, (place, &cell)| automaton.step(place, state, digit_at(cell));
                cells
                    .iter()
                    .enumerate()
                    .try_fold(0, step)
                    .is_some_and(|state| automaton.accepts(state))
            }
            Constraint::AnyOf(lists) => {
                lists.iter().any(|list| list.iter().all(|it| it.holds(digit_at)))
            }
        }
    }
}
