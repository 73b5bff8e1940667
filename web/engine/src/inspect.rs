//! What can be seen of a position at a glance, with no search.

use ninefold_format::{Alphabet, Notation, Options, parse_puzzle, write_puzzle};
use ninefold_grid::{Cell, Digit, DigitSet, Plain};
use serde::Serialize;

use crate::position::{Bits, Position, bits_of, indices, shape_of};

#[derive(Debug, Serialize)]
#[serde(rename_all = "camelCase")]
pub(crate) struct Inspection {
    /// Cells whose digit is also a peer's, or is not one that the puzzle allows there.
    clashes: Vec<usize>,
    /// For each cell, the digits that the puzzle allows and no peer holds.
    open: Vec<Bits>,
    is_solved: bool,
    /// The puzzle, as the command writes it.
    line: String,
}

/// For each cell, those that share a house with it.
pub(crate) fn peers(r#box: [usize; 2]) -> Result<Vec<Vec<usize>>, String> {
    let shape = shape_of(r#box)?;
    Ok(shape.cells().map(|cell| indices(shape, shape.peers(cell))).collect())
}

pub(crate) fn inspect(position: &Position) -> Result<Inspection, String> {
    let (puzzle, grid) = position.open()?;
    let shape = puzzle.shape();
    let seen = |cell| shape.peers(cell).filter_map(|peer| grid.get(peer)).collect::<DigitSet>();
    let open = |cell| puzzle.candidates(cell) - seen(cell);
    let clashing = |(cell, digit): (Cell, Digit)| (!open(cell).contains(digit)).then_some(cell);
    Ok(Inspection {
        clashes: indices(shape, grid.filled().filter_map(clashing)),
        open: shape.cells().map(|cell| bits_of(open(cell))).collect(),
        is_solved: puzzle.verify(&grid).is_ok(),
        line: line(&puzzle, position.puzzle.notation()),
    })
}

/// In the puzzle's own symbols, unless those would read back as another puzzle, as a small grid's
/// `0` would.
fn line(puzzle: &Plain, notation: Notation) -> String {
    let written = |notation| {
        let mut line = Vec::new();
        write_puzzle(&mut line, puzzle, notation);
        String::from_utf8_lossy(&line).into_owned()
    };
    let own = written(notation);
    match parse_puzzle(&own, &Options::default()) {
        Ok((read, _)) if read == *puzzle => own,
        _ => written(Notation { alphabet: Alphabet::Digits, ..notation }),
    }
}
