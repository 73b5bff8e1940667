//! The grid as a careful player has it on paper.

use ninefold_grid::{Cell, Digit, DigitSet, Grid, House, Plain, Shape};
use ninefold_logic::{Candidate, Position};

use crate::StepView;

/// The digits so far, and the candidates of the other cells. A front end replays steps on it, so
/// that no step has to carry a grid of its own.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Sheet {
    digits: Grid,
    /// In reading order. A filled cell has none.
    candidates: Vec<DigitSet>,
}

impl Sheet {
    /// The givens of `puzzle`, and all the candidates that they and its pencilmarks allow.
    pub fn new(puzzle: &Plain) -> Sheet {
        Sheet::of(&Position::new(puzzle))
    }

    /// The digits and candidates of `position`.
    pub fn of(position: &Position) -> Sheet {
        let candidates = position.shape().cells().map(|cell| position.candidates(cell)).collect();
        Sheet { digits: position.digits().clone(), candidates }
    }

    /// Its shape.
    pub fn shape(&self) -> Shape {
        self.digits.shape()
    }

    /// The givens and the placed digits.
    pub fn digits(&self) -> &Grid {
        &self.digits
    }

    /// What `cell` may still hold. A filled cell has no candidates.
    pub fn candidates(&self, cell: Cell) -> DigitSet {
        self.candidates[self.shape().index_of(cell)]
    }

    /// Makes a step's placement and eliminations.
    pub fn apply(&mut self, step: &StepView) {
        step.eliminations.iter().for_each(|&candidate| self.eliminate(candidate));
        step.placement.into_iter().for_each(|candidate| self.place(candidate));
    }

    /// Whether it lacks a candidate that its digits allow.
    pub(crate) fn is_narrowed(&self) -> bool {
        *self != Sheet::new(&Plain::new(self.digits.clone()))
    }

    /// The cells of `house` that have `digit` as a candidate.
    pub(crate) fn places(&self, house: House, digit: Digit) -> impl Iterator<Item = Cell> {
        self.shape().cells_of(house).filter(move |&cell| self.candidates(cell).contains(digit))
    }

    fn place(&mut self, Candidate { cell, digit }: Candidate) {
        let shape = self.shape();
        self.digits.set(cell, Some(digit));
        self.candidates[shape.index_of(cell)] = DigitSet::EMPTY;
        shape.peers(cell).for_each(|cell| self.eliminate(Candidate { cell, digit }));
    }

    fn eliminate(&mut self, Candidate { cell, digit }: Candidate) {
        let index = self.shape().index_of(cell);
        self.candidates[index].remove(digit);
    }
}

/// The first house that holds both cells, trying the row, the column and then the box.
pub(crate) fn shared_house(shape: Shape, one: Cell, other: Cell) -> Option<House> {
    shape.houses_of(one).into_iter().find(|house| shape.houses_of(other).contains(house))
}
