//! What goes into a book, and the choices about how it looks.

use ninefold_format::Notation;
use ninefold_grid::{Grid, Puzzle};

use super::FontFile;

/// The largest grid that a page has room for.
pub const MAX_SIZE: usize = 25;

/// A puzzle that is fit to print.
#[derive(Clone, Debug)]
pub struct Entry {
    /// The puzzle.
    pub puzzle: Puzzle,
    /// Its only solution.
    pub solution: Grid,
    /// Its level, if it has been rated.
    pub level: Option<LevelLabel>,
    /// How to spell its digits.
    pub notation: Notation,
}

/// A level, as a caption shows it. The harder is the greater.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct LevelLabel {
    /// How many of five dots are filled.
    pub dots: u8,
    /// Its name, which is printed with a capital.
    pub name: &'static str,
}

/// How a book looks.
#[derive(Clone, Debug)]
pub struct Design {
    /// What heads each page. It may hold anything.
    pub title: String,
    /// Fonts for the title. Each character is set in the first that has it, or else in the book's own.
    pub fonts: Vec<FontFile>,
    /// The size of a page.
    pub paper: Paper,
    /// How many puzzles share a page. With none, it goes by their size.
    pub per_page: Option<PerPage>,
    /// The first puzzle's number.
    pub first_number: u32,
    /// Whether blank cells show their candidates.
    pub has_candidates: bool,
    /// Whether levels are shown.
    pub has_levels: bool,
    /// Whether the solutions follow the puzzles.
    pub has_answers: bool,
    /// Whether the title has a page to itself.
    pub has_title_page: bool,
}

impl Default for Design {
    fn default() -> Design {
        Design {
            title: "Sudoku".to_owned(),
            fonts: Vec::new(),
            paper: Paper::A4,
            per_page: None,
            first_number: 1,
            has_candidates: false,
            has_levels: true,
            has_answers: true,
            has_title_page: false,
        }
    }
}

/// The size of a page.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Paper {
    /// 210 × 297 mm.
    A4,
    /// 8.5 × 11 in.
    Letter,
}

impl Paper {
    /// Its width and height, in points.
    pub(crate) fn size(self) -> (f32, f32) {
        match self {
            Paper::A4 => (595.28, 841.89),
            Paper::Letter => (612.0, 792.0),
        }
    }
}

/// How many grids share a page.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
#[allow(missing_docs, reason = "the names are the numbers")]
pub enum PerPage {
    One = 1,
    Two = 2,
    Four = 4,
    Six = 6,
    Twelve = 12,
}
