//! Checking a puzzle's rating and techniques against a request.

use ninefold_grid::Plain;
use ninefold_logic::{Difficulty, PathEnd, Position, Rating};
use ninefold_run::{Meter, Stop};

use crate::Request;
use crate::shortfall::Miss;

/// A puzzle that a request allows.
pub(crate) struct Graded {
    /// The rating of the puzzle or, for practice, of the position.
    pub(crate) rating: Rating,
    /// For practice, the position to give in the puzzle's place.
    pub(crate) position: Option<Plain>,
}

/// Checks that a unique puzzle has the rating and the technique that `request` asks for.
pub(crate) fn grade(request: &Request, puzzle: &Plain, meter: &Meter) -> Result<Graded, Miss> {
    if let Some(wanted) = request.technique.filter(|_| request.practice) {
        if request.ratings.is_some() {
            rating_in_range(request, puzzle, meter)?;
        }
        let position = wanted.position_in(puzzle, meter).or(Err(Miss::Unfinished))?;
        let position = position.ok_or(Miss::TechniqueUnused)?;
        let rating = rating_in_range(request, &position, meter)?;
        return Ok(Graded { rating, position: Some(position) });
    }
    let rating = rating_in_range(request, puzzle, meter)?;
    let is_used = match request.technique {
        None => true,
        Some(wanted) if wanted.is_rated() => rating.techniques.contains(wanted.technique),
        Some(wanted) if rating.overall < wanted.least_rating() => false,
        Some(wanted) => wanted.is_on_players_path(puzzle, meter).or(Err(Miss::Unfinished))?,
    };
    if is_used { Ok(Graded { rating, position: None }) } else { Err(Miss::TechniqueUnused) }
}

/// Rating ends at the first step that is too hard.
fn rating_in_range(request: &Request, puzzle: &Plain, meter: &Meter) -> Result<Rating, Miss> {
    let (floor, ceiling) = request.rating_range().into_inner();
    match Position::new(puzzle).rate_up_to(ceiling, meter) {
        PathEnd::Rated(rating) if rating.overall < floor => Err(Miss::TooEasy),
        PathEnd::Rated(rating) => Ok(rating),
        PathEnd::Unrated => Err(Miss::TooHard),
        PathEnd::Stopped(_) => Err(Miss::Unfinished),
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
