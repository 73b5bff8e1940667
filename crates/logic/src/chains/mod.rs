//! Chains of implications, from loops in one digit to chains nested in chains.
//!
//! A chain's rating depends on its length, and its length on the order in which implications were
//! followed. So all searches here spread in the order of Nicolas Juillerat's Sudoku Explainer:
//! breadth first, through the cell, box, row and column, keeping the first reason for each node.

mod branching;
mod lemma;
mod links;
mod literal;
mod rank;
mod shortlist;
mod simple;
mod trails;

use ninefold_run::Stop;

use crate::Step;
use crate::board::Board;
use crate::effort::Effort;
use crate::geometry::Geometry;
use shortlist::Keep;

/// A family of chains. All of one family compete, and the simplest is taken.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Family {
    /// One path of links that are there from the start.
    Simple,
    /// Dynamic, in one digit.
    Nishio,
    /// A simple path from each candidate of a group.
    Multiple,
    /// Links also arise from the chain's own eliminations.
    Dynamic,
    /// Dynamic, and when no implication is left it tries patterns and then these inner families.
    Aided(&'static [Family]),
}

impl Family {
    pub const PLUS: Family = Family::Aided(&[]);
    pub const NESTING_SIMPLE: Family = Family::Aided(&[Family::Simple]);
    pub const NESTING_MULTIPLE: Family = Family::Aided(&[Family::Simple, Family::Multiple]);
}

/// A step made of chains.
pub(crate) struct Argument {
    pub step: Step,
    /// How many nodes it has, with those of its inner chains.
    complexity: usize,
}

/// Storage that searches reuse. It is allocated by the first that needs it.
#[derive(Default)]
pub(crate) struct Chains {
    simple: simple::Search,
    branching: Option<Box<branching::Search>>,
}

impl Chains {
    /// The simplest step of `family`.
    pub fn simplest<G: Geometry>(
        &mut self,
        board: &Board<G>,
        family: Family,
        effort: &mut Effort,
    ) -> Result<Option<Step>, Stop> {
        Ok(self.search(board, family, Keep::Simplest, effort)?.pop().map(|found| found.step))
    }

    /// The simplest step of `family` for each conclusion.
    pub fn for_each_conclusion<G: Geometry>(
        &mut self,
        board: &Board<G>,
        family: Family,
        effort: &mut Effort,
    ) -> Result<Vec<Step>, Stop> {
        let found = self.search(board, family, Keep::EachConclusion, effort)?;
        Ok(found.into_iter().map(|found| found.step).collect())
    }

    fn search<G: Geometry>(
        &mut self,
        board: &Board<G>,
        family: Family,
        keep: Keep,
        effort: &mut Effort,
    ) -> Result<Vec<Argument>, Stop> {
        match family {
            Family::Simple => self.simple.run(board, keep, effort),
            _ => self.branching.get_or_insert_default().run(board, family, keep, effort),
        }
    }
}
