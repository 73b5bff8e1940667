//! The parts that every rule has, whatever its kind.

use super::kind::Kind;
use crate::Cell;
use crate::shape::MAX_SIZE_WITH_RULES;

/// One rule that a solution must keep: a clue such as a cage, or a law of the whole grid.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Rule {
    pub(crate) kind: Kind,
    pub(crate) numbers: Vec<i32>,
    pub(crate) groups: Vec<Vec<Cell>>,
    pub(crate) members: Vec<Rule>,
}

impl Rule {
    /// The largest grid that can have rules, so that a cell's candidates fit 32 bits.
    pub const MAX_SIZE: usize = MAX_SIZE_WITH_RULES;

    /// The largest magnitude of a rule's number, so that no sum overflows.
    pub const MAX_NUMBER: i32 = 1_000_000;

    /// The most cells that one rule may name.
    pub const MAX_CELLS: usize = 2048;

    /// How deep `or` and `and` may be nested.
    pub const MAX_DEPTH: usize = 16;

    /// What kind of rule it is.
    pub fn kind(&self) -> Kind {
        self.kind
    }

    /// Its numbers, such as a cage's sum.
    pub fn numbers(&self) -> &[i32] {
        &self.numbers
    }

    /// Its cells. Most kinds have one group; an arrow has its bulb, and then each shaft.
    pub fn groups(&self) -> &[Vec<Cell>] {
        &self.groups
    }

    /// The rules inside an `or` or an `and`.
    pub fn members(&self) -> &[Rule] {
        &self.members
    }
}
