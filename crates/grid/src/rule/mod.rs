//! Rules beyond the rows, columns and boxes.
//!
//! Every rule has the same parts: a [`Kind`], some numbers, and some groups of cells. What those mean is
//! up to the kind's file in `rules/`, which says how to check the rule, how to state it to
//! an engine as [`Constraint`]s, and how to draw it. So readers, writers and engines need no code for
//! each kind.

mod constraint;
mod decoration;
mod definition;
mod list;

use std::fmt;

use crate::rules::Kind;
use crate::{Cell, Shape};
pub use constraint::{Automaton, Constraint};
pub use decoration::{Colour, Decoration, Symbol};
pub(crate) use definition::{ANY, Clue, Definition, Filled, Takes, occurrences};
pub use list::Rules;

/// One rule that a solution must keep: a clue such as a cage, or a law of the whole grid.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Rule {
    kind: Kind,
    numbers: Vec<i32>,
    groups: Vec<Vec<Cell>>,
    members: Vec<Rule>,
}

/// Why some parts make no rule.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{rule}: {cause}")]
pub struct RuleError {
    /// The name of the rule's kind.
    pub rule: &'static str,
    /// What is wrong with it.
    pub cause: String,
}

impl Rule {
    /// The largest grid that can have rules, so that a cell's candidates fit 32 bits.
    pub const MAX_SIZE: usize = 32;

    /// The largest magnitude of a rule's number, so that no sum overflows.
    pub const MAX_NUMBER: i32 = 1_000_000;

    /// The most cells that one rule may name.
    pub const MAX_CELLS: usize = 2048;

    /// How deep `or` and `and` may be nested.
    pub const MAX_DEPTH: usize = 16;

    /// A rule for a grid of `shape`. An impossible clue is a rule like any other, and leaves no solution.
    pub fn new(
        kind: Kind,
        numbers: Vec<i32>,
        groups: Vec<Vec<Cell>>,
        shape: Shape,
    ) -> Result<Rule, RuleError> {
        Rule { kind, numbers, groups, members: Vec::new() }.checked(shape)
    }

    /// An `or` or an `and` of `members`.
    pub fn of_members(kind: Kind, members: Vec<Rule>, shape: Shape) -> Result<Rule, RuleError> {
        Rule { kind, numbers: Vec::new(), groups: Vec::new(), members }.checked(shape)
    }

    /// What kind of rule it is.
    pub fn kind(&self) -> Kind {
        self.kind
    }

    /// The name of its kind.
    pub fn name(&self) -> &'static str {
        self.kind.name()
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

    /// Whether it marks a place in the grid, and so is a clue that a setter might do without. The
    /// others are laws of the whole grid, such as its regions or anti-knight.
    pub fn is_clue(&self) -> bool {
        !self.kind.definition().is_law
    }

    fn depth(&self) -> usize {
        self.members.iter().map(|member| member.depth() + 1).max().unwrap_or(0)
    }

    fn checked(self, shape: Shape) -> Result<Rule, RuleError> {
        match self.fault(shape) {
            Some(cause) => Err(RuleError { rule: self.name(), cause }),
            None => Ok(self),
        }
    }

    fn fault(&self, shape: Shape) -> Option<String> {
        let size = shape.size();
        let mut cells = self.groups.iter().flatten();
        let definition = self.kind.definition();
        if size > Rule::MAX_SIZE {
            Some(format!("size {size} is past the limit of {} for rules", Rule::MAX_SIZE))
        } else if cells.clone().count() > Rule::MAX_CELLS {
            Some(format!("it names more than {} cells", Rule::MAX_CELLS))
        } else if let Some(cell) = cells.find(|cell| cell.row().max(cell.column()) >= size) {
            Some(format!("{cell} is outside the {size}×{size} grid"))
        } else if let Some(number) =
            self.numbers.iter().find(|it| it.unsigned_abs() > Rule::MAX_NUMBER as u32)
        {
            Some(format!("{number} is past the limit of {}", Rule::MAX_NUMBER))
        } else if self.depth() > Rule::MAX_DEPTH {
            Some(format!("it is nested more than {} deep", Rule::MAX_DEPTH))
        } else if let Some(member) = self.members.iter().find(|it| it.kind.depends_on_others()) {
            Some(format!("{} cannot be one of its members", member.name()))
        } else if !definition.takes.admits(self) {
            Some(format!("it takes {}", definition.takes.words))
        } else {
            (definition.fault)(&Clue::new(self, shape, &Rules::default())).map(str::to_owned)
        }
    }
}

/// Ninefold's own form, such as `cage=15,r1c1,r1c2`. A `/` stands between groups of cells, and the
/// members of an `or` or an `and` are in brackets, with a `+` between them.
impl fmt::Display for Rule {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.name())?;
        let mut separator = '=';
        for number in &self.numbers {
            write!(f, "{}{number}", std::mem::replace(&mut separator, ','))?;
        }
        for group in &self.groups {
            for cell in group {
                write!(f, "{}{cell}", std::mem::replace(&mut separator, ','))?;
            }
            separator = '/';
        }
        if self.kind.definition().takes.has_members {
            let members: Vec<String> = self.members.iter().map(Rule::to_string).collect();
            write!(f, "({})", members.join("+"))?;
        }
        Ok(())
    }
}
