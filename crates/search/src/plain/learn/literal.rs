//! Statements that are true or false in a solution.

use std::ops::Not;

/// A variable or its negation: twice the variable's number, plus one if it is negated.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Literal(pub(super) u32);

impl Literal {
    /// That `variable` is true.
    #[inline]
    pub(super) fn positive(variable: usize) -> Literal {
        Literal(2 * variable as u32)
    }

    #[inline]
    pub(super) fn is_positive(self) -> bool {
        self.0 & 1 == 0
    }

    #[inline]
    pub(super) fn variable(self) -> usize {
        self.index() / 2
    }

    /// Its place in a table by literal.
    #[inline]
    pub(super) fn index(self) -> usize {
        self.0 as usize
    }
}

impl Not for Literal {
    type Output = Literal;

    #[inline]
    fn not(self) -> Literal {
        Literal(self.0 ^ 1)
    }
}
