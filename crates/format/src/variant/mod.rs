//! Puzzles with rules, in the forms that setters' programs give them.

mod automaton;
pub mod iss;
pub mod typed;

use ninefold_grid::{RuleError, ShapeError};

/// Why some text is no variant puzzle. Text that it quotes is short.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum VariantError {
    /// A rule's name is not known.
    #[error("the rule {0:?} is not understood")]
    UnknownRule(String),
    /// A rule, or a kind of grid, is known but cannot be solved; the second part says why.
    #[error("{0} is not supported: {1}")]
    Unsupported(String, &'static str),
    /// A rule's text is damaged; the second part says how.
    #[error("{0}: {1}")]
    Damaged(String, &'static str),
    /// A rule's parts do not fit.
    #[error(transparent)]
    Rule(#[from] RuleError),
    /// There is no such grid.
    #[error(transparent)]
    Shape(#[from] ShapeError),
}
