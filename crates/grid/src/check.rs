//! The rules, stated plainly. No engine uses this code, so it can judge their answers.

use crate::{Cell, Digit, Grid, House, Plain};

/// One digit twice in a house.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{digit} appears twice in {house}: {} and {}", cells[0], cells[1])]
pub struct Clash {
    /// The digit.
    pub digit: Digit,
    /// The house.
    pub house: House,
    /// The first two cells of the house that hold the digit.
    pub cells: [Cell; 2],
}

/// Why a grid does not solve a puzzle.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Fault {
    /// The shapes differ.
    #[error("the solution's shape is not the puzzle's")]
    Shape,
    /// A cell has no digit.
    #[error("{0} is blank")]
    Blank(Cell),
    /// A cell has a digit that is not its given, or not among its pencilmarks.
    #[error("the puzzle does not allow {1} in {0}")]
    NotAllowed(Cell, Digit),
    /// A house has a digit twice.
    #[error(transparent)]
    Clash(Clash),
    /// A rule beyond the houses is broken.
    #[error("the {0} rule is broken")]
    Rule(&'static str),
}

impl Grid {
    /// The first clash, looking in rows, then columns, then boxes.
    pub fn clash(&self) -> Option<Clash> {
        let shape = self.shape();
        let mut holder: Vec<Option<Cell>> = vec![None; shape.size()];
        for house in shape.houses() {
            holder.fill(None);
            for cell in shape.cells_of(house) {
                let Some(digit) = self.get(cell) else { continue };
                if let Some(first) = holder[digit.index()].replace(cell) {
                    return Some(Clash { digit, house, cells: [first, cell] });
                }
            }
        }
        None
    }
}

impl Plain {
    /// Checks that `solution` is full, keeps to the puzzle and has no clash.
    pub fn verify(&self, solution: &Grid) -> Result<(), Fault> {
        if solution.shape() != self.shape() {
            return Err(Fault::Shape);
        }
        for cell in self.shape().cells() {
            let digit = solution.get(cell).ok_or(Fault::Blank(cell))?;
            if !self.candidates(cell).contains(digit) {
                return Err(Fault::NotAllowed(cell, digit));
            }
        }
        solution.clash().map_or(Ok(()), |clash| Err(Fault::Clash(clash)))
    }
}
