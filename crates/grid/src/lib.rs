//! The model that everything else rests on: shapes, cells, digits, houses, puzzles, their
//! symmetries and the solution checker. It does no I/O and no search.
//!
//! This crate is internal to `ninefold` and may change in any release.

#![forbid(unsafe_code)]

mod cell;
mod check;
mod digit;
mod grid;
mod house;
mod plain;
mod puzzle;
mod rule;
mod rules;
mod shape;
mod symmetry;

pub use cell::Cell;
pub use check::{Clash, Fault};
pub use digit::{Digit, DigitSet};
pub use grid::{Grid, GridError};
pub use house::House;
pub use plain::Plain;
pub use puzzle::{NotPlain, Puzzle};
pub use rule::{Automaton, Colour, Constraint, Decoration, Kind, Rule, Rules, Symbol};
pub use rules::RuleError;
pub use shape::{Shape, ShapeError};
pub use symmetry::Symmetry;
