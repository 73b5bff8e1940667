//! A new puzzle, to order.

use ninefold_compose::{Generator, Refusal, Request, Symmetry, ratings_of};
use ninefold_format::{Alphabet, Notation};
use ninefold_logic::Level;
use ninefold_run::Budget;
use serde::Deserialize;

use crate::position::{Clues, shape_of};
use crate::searcher;

#[derive(Debug, Deserialize)]
pub(crate) struct Order {
    r#box: [usize; 2],
    level: String,
    seed: u64,
}

pub(crate) fn generate(order: &Order) -> Result<Clues, String> {
    let level = Level::ALL.into_iter().find(|level| level.name() == order.level);
    let request = Request {
        seed: order.seed,
        shape: shape_of(order.r#box)?,
        ratings: Some(ratings_of(level.ok_or("there is no such level")?)),
        symmetry: Symmetry::Rotate180,
        ..Request::default()
    };
    let kind = format!("{} {size}×{size} puzzle", order.level, size = request.shape.size());
    // With no budget, the generator picks its own patience.
    let found = match Generator::new(&request, searcher(Budget::default())) {
        Ok(mut generator) => generator.next().and_then(Result::ok),
        Err(Refusal::TooFewExist(_)) => return Err(format!("there is no {kind}")),
        Err(refusal) => return Err(refusal.to_string()),
    };
    let composed = found.ok_or(format!("no {kind} turned up; they are rare, if there are any"))?;
    Clues::of(&composed.puzzle, Notation { alphabet: Alphabet::Digits, lowercase: false })
}
