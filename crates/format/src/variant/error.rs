//! Why a variant's text is refused.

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
    /// A grid has rules below it, but lacks the mark that keeps older versions from ignoring them.
    #[error("a grid with rules below it needs its box before its first row, as in 3x3:53..7....")]
    UnmarkedGrid,
    /// Older versions would take the rules for a field, and solve the puzzle without them.
    #[error("the first rule's + must follow the cells with no space before it")]
    SpaceBeforeRules,
    /// A line is a rule, but of no puzzle.
    #[error("a rule with no grid above it; a puzzle on one line has its rules on that line")]
    StrayRule,
    /// A link names a puzzle that a server holds.
    #[error("a short link holds no puzzle; open it, and export the long link or the JSON")]
    ShortLink,
}
