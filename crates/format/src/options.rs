//! What the user may say about an input.

use ninefold_grid::Shape;

use crate::notation::Alphabet;

/// What the user has settled. The rest is found from the text.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Options {
    /// The box of every puzzle that does not name its own.
    pub shape: Option<Shape>,
    /// What the symbols mean.
    pub alphabet: Option<Alphabet>,
    /// How puzzles are laid out.
    pub format: Option<InputFormat>,
    /// The column, key or field that holds the puzzle: its name, a path such as
    /// `metadata.puzzle`, or its position from 1.
    pub column: Option<String>,
    /// The one that holds the solution, named in the same way.
    pub solution_column: Option<String>,
}

impl Options {
    /// Whether 81 figures and dots mean what they usually do.
    #[inline]
    pub(crate) fn allow_classic(&self) -> bool {
        self.alphabet.is_none() && self.shape.is_none_or(|shape| shape == Shape::CLASSIC)
    }
}

/// How the puzzles of an input are laid out.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum InputFormat {
    /// A puzzle a line.
    Line,
    /// A row a line.
    Grid,
    /// A header, then a puzzle in one column of each line.
    Csv,
    /// JSON or JSON Lines.
    Json,
    /// OpenSudoku's XML.
    Xml,
    /// The Interactive Sudoku Solver's strings, each over any number of lines.
    Iss,
    /// A jigsaw's layout a line, with no givens.
    Layout,
    /// Janko's blocks, where clues around a grid are skyscrapers.
    JankoSkyscraper,
}
