//! What there is to solve: givens or candidates, and the rules that they must keep.

use crate::{Cell, DigitSet, Fault, Grid, Plain, Rules, Shape};

/// A shape, its givens or candidates, and any rules beyond its rows, columns and boxes.
///
/// Only readers and generators build one. Other code derives a puzzle from another with
/// [`Puzzle::narrowed`], which keeps the rules.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Puzzle {
    /// Never lent out while there are rules: an engine would solve it as if there were none.
    without_rules: Plain,
    rules: Rules,
}

/// A puzzle has a rule beyond its rows, columns and boxes.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("this needs a plain puzzle, but the puzzle has the {rule} rule")]
pub struct NotPlain {
    /// The name of its first such rule.
    pub rule: &'static str,
}

impl Puzzle {
    /// The puzzle that must keep `rules` as well as everything in `plain`.
    pub fn new(plain: Plain, rules: Rules) -> Puzzle {
        Puzzle { without_rules: plain, rules }
    }

    /// The same puzzle for code that knows only rows, columns and boxes, if that is all it has.
    #[inline]
    pub fn plain(&self) -> Result<&Plain, NotPlain> {
        match self.rules.iter().next() {
            None if self.shape().has_boxes() => Ok(&self.without_rules),
            None => Err(NotPlain { rule: "no-boxes" }),
            Some(rule) => Err(NotPlain { rule: rule.name() }),
        }
    }

    /// Its rules beyond the rows, columns and boxes.
    pub fn rules(&self) -> &Rules {
        &self.rules
    }

    /// Its shape.
    #[inline]
    pub fn shape(&self) -> Shape {
        self.without_rules.shape()
    }

    /// The givens. Those of a pencilmark puzzle are its cells with one candidate.
    #[inline]
    pub fn givens(&self) -> &Grid {
        self.without_rules.givens()
    }

    /// Each cell's candidates in reading order, if this is a pencilmark puzzle.
    #[inline]
    pub fn pencilmarks(&self) -> Option<&[DigitSet]> {
        self.without_rules.pencilmarks()
    }

    /// The digits that the puzzle itself allows in `cell`, before any deduction.
    #[inline]
    pub fn candidates(&self, cell: Cell) -> DigitSet {
        self.without_rules.candidates(cell)
    }

    /// The pencilmark puzzle with the same rules, and only those of each cell's candidates that are
    /// also in `allowed(cell)`.
    pub fn narrowed(&self, mut allowed: impl FnMut(Cell) -> DigitSet) -> Puzzle {
        self.with_candidates(|cell| self.candidates(cell) & allowed(cell))
    }

    /// The same givens or candidates under other rules.
    pub fn with_rules(&self, rules: Rules) -> Puzzle {
        Puzzle::new(self.without_rules.clone(), rules)
    }

    /// The same rules with other givens, which must be of the same shape.
    pub fn with_givens(&self, givens: Grid) -> Puzzle {
        assert_eq!(givens.shape(), self.shape());
        Puzzle::new(Plain::new(givens), self.rules.clone())
    }

    /// The pencilmark puzzle with the same rules and these candidates, which may be more than it had.
    pub fn with_candidates(&self, candidates: impl FnMut(Cell) -> DigitSet) -> Puzzle {
        Puzzle::new(Plain::from_fn(self.shape(), candidates), self.rules.clone())
    }

    /// Checks that `solution` is full, keeps to the puzzle, has no clash and breaks no rule.
    pub fn verify(&self, solution: &Grid) -> Result<(), Fault> {
        self.without_rules.verify(solution)?;
        let broken = self.rules.broken_by(solution);
        broken.map_or(Ok(()), |rule| Err(Fault::Rule(rule.name())))
    }
}

impl From<Plain> for Puzzle {
    #[inline]
    fn from(plain: Plain) -> Puzzle {
        Puzzle::new(plain, Rules::default())
    }
}
