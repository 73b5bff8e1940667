//! Rules beyond the rows, columns and boxes.
//!
//! Every rule has the same parts: a [`Kind`], some numbers, and some groups of cells. What those mean is
//! up to the kind's file in `rules/`, which says how to check the rule, how to state it to
//! an engine as [`Constraint`]s, and how to draw it. So readers, writers and engines need no code for
//! each kind.

mod constraint;
mod decoration;
mod definition;
mod kind;
mod list;
mod parts;

pub use constraint::{Automaton, Constraint};
pub use decoration::{Colour, Decoration, Symbol};
pub(crate) use definition::{ANY, Clue, Definition, Filled, Takes, occurrences};
pub use kind::Kind;
pub use list::Rules;
pub use parts::Rule;
