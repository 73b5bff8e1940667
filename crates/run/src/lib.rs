//! What any long piece of work needs, whatever it computes: a [`Budget`] that says when to stop, and
//! the [`Cores`] that it may run on. Nothing here knows about sudoku.
//!
//! This crate is internal to `ninefold` and may change in any release.

#![forbid(unsafe_code)]

mod budget;
mod cores;
mod map;
pub mod sync;

pub use budget::{Budget, Clock, Meter, Stop};
pub use cores::Cores;
