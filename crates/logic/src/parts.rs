//! The parts that the players' patterns are made of.

use ninefold_grid::{Cell, Digit, DigitSet, House};

use crate::Candidate;

/// The statement that `digit` is in one of `cells`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Group {
    /// The digit.
    pub digit: Digit,
    /// Mostly one cell. Several share a house.
    pub cells: Vec<Cell>,
}

impl Group {
    /// Its candidates.
    pub fn candidates(&self) -> impl Iterator<Item = Candidate> {
        self.cells.iter().map(|&cell| Candidate { cell, digit: self.digit })
    }
}

/// Two statements of which at least one is true.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct StrongLink {
    /// If this is false,
    pub from: Group,
    /// then this is true.
    pub to: Group,
    /// Why.
    pub within: Within,
}

impl StrongLink {
    /// The link between the only two candidates of `cell`.
    pub(crate) fn in_cell(cell: Cell, from: Digit, to: Digit) -> StrongLink {
        let group = |digit| Group { digit, cells: vec![cell] };
        StrongLink { from: group(from), to: group(to), within: Within::Cell }
    }
}

/// What makes a link strong.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Within {
    /// Its cell has no other candidates.
    Cell,
    /// Its digit has no other places in the house.
    House(House),
    /// The set can lack only one of its digits.
    Als(Als),
}

/// An almost locked set: cells of one house, with one more digit between them than there are cells.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Als {
    /// The cells.
    pub cells: Vec<Cell>,
    /// Their candidates.
    pub digits: DigitSet,
}

/// The cells of a Sue de Coq that are counted in only one of its two houses.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Side {
    /// The house.
    pub house: House,
    /// The cells.
    pub cells: Vec<Cell>,
    /// Their candidates.
    pub digits: DigitSet,
}

/// What colours show.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ColourRule {
    /// A candidate that clashes with both colours is false.
    Trap,
    /// These two of the first colour clash, so it is false.
    Clash([Candidate; 2]),
    /// The first colour would leave this cell no candidate, so it is false.
    Empties(Cell),
    /// These, of the first and third colours, clash. So the second or the fourth is true.
    Bridge([Candidate; 2]),
    /// The first colour clashes with the third and with the fourth, at these pairs, so it is false.
    SeesBoth([[Candidate; 2]; 2]),
}
