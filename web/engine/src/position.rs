//! Puzzles and positions as the page holds them. A cell is its place in reading order, a blank is
//! 0, and a set of digits has bit `d - 1` for digit `d`.

use ninefold_format::{Alphabet, Notation};
use ninefold_grid::{Cell, DigitSet, Grid, Plain, Shape};
use serde::{Deserialize, Serialize};

/// The largest size that the page draws.
const MAX_SIZE: usize = 16;

/// A set of digits.
pub(crate) type Bits = u16;

pub(crate) fn bits_of(digits: DigitSet) -> Bits {
    digits.bits() as Bits
}

pub(crate) fn digits_of(bits: Bits) -> DigitSet {
    DigitSet::from_bits(bits.into())
}

pub(crate) fn indices(shape: Shape, cells: impl IntoIterator<Item = Cell>) -> Vec<usize> {
    cells.into_iter().map(|cell| shape.index_of(cell)).collect()
}

/// The shape with this box, if the page can draw it.
pub(crate) fn shape_of([height, width]: [usize; 2]) -> Result<Shape, String> {
    let shape = Shape::new(height, width).map_err(|error| error.to_string())?;
    match shape.size() {
        ..=MAX_SIZE => Ok(shape),
        size => Err(format!(
            "this grid is {size}×{size}, and the page goes up to {MAX_SIZE}×{MAX_SIZE}; \
             the ninefold command reads it"
        )),
    }
}

#[derive(Debug, Deserialize, Serialize)]
#[serde(remote = "Alphabet", rename_all = "lowercase")]
enum AlphabetName {
    Digits,
    Hex,
    Letters,
    Numbers,
}

/// A puzzle: the digits that it allows in each cell, and their symbols.
#[derive(Debug, Deserialize, Serialize)]
pub(crate) struct Clues {
    r#box: [usize; 2],
    clues: Vec<Bits>,
    #[serde(with = "AlphabetName")]
    alphabet: Alphabet,
}

impl Clues {
    pub(crate) fn of(puzzle: &Plain, notation: Notation) -> Result<Clues, String> {
        let r#box = [puzzle.shape().box_height(), puzzle.shape().box_width()];
        let clues = shape_of(r#box)?.cells().map(|cell| bits_of(puzzle.candidates(cell)));
        let alphabet = match notation.alphabet {
            Alphabet::Numbers if puzzle.shape().size() <= 9 => Alphabet::Digits,
            alphabet => alphabet,
        };
        Ok(Clues { r#box, clues: clues.collect(), alphabet })
    }

    pub(crate) fn notation(&self) -> Notation {
        Notation { alphabet: self.alphabet, lowercase: false }
    }

    /// It is a pencilmark puzzle only if some cell is neither blank nor given.
    pub(crate) fn puzzle(&self) -> Result<Plain, String> {
        let shape = shape_of(self.r#box)?;
        let puzzle = pencilmarks(shape, &self.clues)?;
        let plain = Plain::new(puzzle.givens().clone());
        let is_plain = shape.cells().all(|cell| plain.candidates(cell) == puzzle.candidates(cell));
        Ok(if is_plain { plain } else { puzzle })
    }
}

fn pencilmarks(shape: Shape, sets: &[Bits]) -> Result<Plain, String> {
    let sets = sets.iter().copied().map(digits_of).collect();
    Plain::with_pencilmarks(shape, sets).map_err(|error| error.to_string())
}

/// A puzzle, and what the player has written.
#[derive(Debug, Deserialize)]
pub(crate) struct Position {
    pub(crate) puzzle: Clues,
    pub(crate) digits: Vec<u8>,
    pub(crate) marks: Vec<Bits>,
}

impl Position {
    /// The puzzle, and its givens together with the player's digits.
    pub(crate) fn open(&self) -> Result<(Plain, Grid), String> {
        let puzzle = self.puzzle.puzzle()?;
        let mut grid =
            Grid::new(puzzle.shape(), &self.digits).map_err(|error| error.to_string())?;
        if self.marks.len() != self.digits.len() {
            return Err("the marks are for another grid".to_owned());
        }
        puzzle.givens().filled().for_each(|(cell, digit)| grid.set(cell, Some(digit)));
        Ok((puzzle, grid))
    }
}
