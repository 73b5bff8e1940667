//! The engines, their budgets and the parallel search, behind one door: [`Searcher`].
//!
//! This crate is internal to `ninefold` and may change in any release.

mod census;
mod depth_first;
mod dive;
#[cfg(test)]
mod engine_tests;
mod escalate;
mod hunt;
mod ladder;
mod lanes;
mod layout;
mod learn;
mod local;
mod many;
mod matching;
mod minimal;
mod outcome;
mod permits;
mod pool;
mod propagate;
mod reduce;
mod searcher;
mod single;
mod sixteen;
mod split;
mod tally;
mod vector;
mod work;

pub use minimal::Needless;
use ninefold_run::{Budget, Cores, Meter, Stop, sync};
pub use outcome::{Goal, Outcome};
pub use searcher::Searcher;
pub use tally::{Tally, Visitor};
pub use vector::Backend;
pub use work::Work;
