//! Whether a puzzle is sound, and how hard it is.

use ninefold_grid::Cell;
use ninefold_ops::Status;
use ninefold_ops::diagnose::{Diagnose, Flaw};
use ninefold_ops::rate::{Rate, Rating};
use ninefold_ops::solve::{Extent, Solve};
use serde::Serialize;

use crate::Result;
use crate::position::Clues;

#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(tag = "kind", rename_all = "lowercase")]
pub(crate) enum Verdict {
    Unique { solution: Vec<u8> },
    Multiple { text: String, cells: Vec<Cell>, solutions: [Vec<u8>; 2] },
    None { text: String, cells: Vec<Cell> },
}

pub(crate) fn verdict(clues: &Clues) -> Result<Verdict> {
    let Err(failure) = clues.answer(Diagnose)? else {
        let solution = clues.run(Solve::new(Extent::First))?.solution.value;
        return Ok(Verdict::Unique { solution: solution.values().to_vec() });
    };
    let text = clues.cause(&failure);
    let Some(diagnosis) = failure.diagnosis() else { return Err(text.into()) };
    let cells = diagnosis.cells.clone();
    Ok(match &diagnosis.flaw {
        Flaw::Multiple(grids) => Verdict::Multiple {
            text,
            cells,
            solutions: grids.each_ref().map(|it| it.values().to_vec()),
        },
        Flaw::NoSolution { .. } => Verdict::None { text, cells },
    })
}

/// The rating, or `None` if at some point no technique applies.
pub(crate) fn rate(clues: &Clues) -> Result<Option<Rating>> {
    match clues.answer(Rate)? {
        Ok(found) => Ok(Some(found.output)),
        Err(failure) if failure.status == Status::Unrated => Ok(None),
        Err(failure) => Err(clues.cause(&failure).into()),
    }
}
