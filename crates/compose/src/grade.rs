//! Checking a puzzle's rated path against a request.

use ninefold_grid::Plain;
use ninefold_logic::{Difficulty, PathEnd, Position, Rating};
use ninefold_run::{Meter, Stop};

use crate::Request;
use crate::shortfall::Miss;

/// The rating of a unique puzzle, if it is one that the request allows. Rating ends at the first
/// step that is too hard.
pub(crate) fn grade(request: &Request, puzzle: &Plain, meter: &Meter) -> Result<Rating, Miss> {
    let (floor, ceiling) = request.rating_range().into_inner();
    let rating = match Position::new(puzzle).rate_up_to(ceiling, meter) {
        PathEnd::Rated(rating) => rating,
        PathEnd::Unrated => return Err(Miss::TooHard),
        PathEnd::Stopped(_) => return Err(Miss::Unfinished),
    };
    match request.technique {
        _ if rating.overall < floor => Err(Miss::TooEasy),
        Some(technique) if !rating.techniques.contains(technique) => Err(Miss::TechniqueUnused),
        _ => Ok(rating),
    }
}

/// The rating of a unique puzzle, unless it is beyond every technique.
pub(crate) fn rating(puzzle: &Plain, meter: &Meter) -> Result<Option<Rating>, Stop> {
    match Position::new(puzzle).rate_up_to(Difficulty::MAX, meter) {
        PathEnd::Rated(rating) => Ok(Some(rating)),
        PathEnd::Unrated => Ok(None),
        PathEnd::Stopped(stop) => Err(stop),
    }
}
