//! The strategies: published designs for a solver, each written to be read beside its article.
//!
//! | Module | Design | Runs on |
//! |---|---|---|
//! | `backtrack` | Depth-first search on copies | `board` |
//! | `squares` | A task for each cell | `tasks`, `guess` |
//! | [`network`] | A task for each candidate and each group | `tasks`, `guess` |
//! | `fork` | A concurrent branch for each guess | `pool` |
//! | `fringe` | Threads with private fringes, or a shared one | `board`, `pool` |
//!
//! `search` holds the limits that they share: the goal, the budget, and the caps on steps and memory.
//!
//! This crate is internal to `ninefold` and may change in any release.

#![forbid(unsafe_code)]

mod backtrack;
mod board;
mod dispatch;
mod fork;
mod fringe;
mod guess;
#[cfg(test)]
mod model_checks;
pub mod network;
mod plan;
mod pool;
mod search;
mod squares;
mod sync;
mod tasks;

pub use plan::{Plan, Strategy};
pub use search::{Counts, Halt, Run};
