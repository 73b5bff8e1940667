//! Rating a puzzle that nobody has vouched for.

use ninefold_grid::Plain;
use ninefold_run::Stop;
use ninefold_search::{Goal, Searcher};

use crate::{Difficulty, PathEnd, Position, Rating};

/// A puzzle's rating, or why it has none.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Assessment {
    /// It is unique, and the techniques solve it.
    Rated(Rating),
    /// It is unique, but at some point no technique applies.
    Unrated,
    /// It has no solution.
    None,
    /// It has several.
    Multiple,
    /// The budget ran out.
    Stopped(Stop),
}

/// Proves `puzzle` unique, then rates it. One budget covers both.
pub fn assess(searcher: &Searcher, puzzle: &Plain) -> Assessment {
    let meter = searcher.budget().start();
    let found = searcher.search_on(&meter, puzzle, Goal::count(2));
    match (found.count, found.stop) {
        (2.., _) => Assessment::Multiple,
        (_, Some(stop)) => Assessment::Stopped(stop),
        (0, None) => Assessment::None,
        (1, None) => match Position::new(puzzle).rate_up_to(Difficulty::MAX, &meter) {
            PathEnd::Rated(rating) => Assessment::Rated(rating),
            PathEnd::Unrated => Assessment::Unrated,
            PathEnd::Stopped(stop) => Assessment::Stopped(stop),
        },
    }
}
