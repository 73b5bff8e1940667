//! A puzzle part of the way to its solution.

use std::ops::RangeInclusive;

use ninefold_grid::{Cell, DigitSet, Grid, Plain, Shape};
use ninefold_run::{Meter, Stop};

use crate::board::Board;
use crate::geometry::{Classic, General};
use crate::ladder::{Finder, Ladder};
use crate::mask::Mask;
use crate::path::{self, Path, PathEnd};
use crate::{Difficulty, NeededPath, Step, Technique};

/// The digits placed so far, and the candidates left.
///
/// Its steps are sound if the puzzle has exactly one solution and the position still allows it.
/// On any other position they mean nothing, but nothing panics.
#[derive(Clone)]
pub struct Position {
    board: AnyBoard,
    puzzle: Plain,
    ladder: Ladder,
}

#[derive(Clone)]
#[allow(
    clippy::large_enum_variant,
    reason = "the large one is the common one, and never allocates"
)]
enum AnyBoard {
    Classic(Board<Classic>),
    General(Board<General>),
}

macro_rules! with_board {
    ($any:expr, $board:ident => $body:expr) => {
        match $any {
            AnyBoard::Classic($board) => $body,
            AnyBoard::General($board) => $body,
        }
    };
}

impl Position {
    /// The start: the givens, and every candidate that they and any pencilmarks allow.
    pub fn new(puzzle: &Plain) -> Position {
        Position::resume(puzzle, puzzle.givens(), |_| DigitSet::all(puzzle.shape()))
    }

    /// A player's position: the givens, the player's `digits` (of the puzzle's shape) in the other
    /// cells, and in each cell still empty those of `marks(cell)` that the digits and the puzzle
    /// allow. Uniqueness techniques rely on no candidate being there that the puzzle forbids.
    pub fn resume(puzzle: &Plain, digits: &Grid, marks: impl Fn(Cell) -> DigitSet) -> Position {
        let mut filled = puzzle.givens().clone();
        if *digits != filled && digits.shape() == filled.shape() {
            filled = Grid::from_fn(filled.shape(), |cell| filled.get(cell).or(digits.get(cell)));
        }
        let allowed = |cell| puzzle.candidates(cell) & marks(cell);
        let board = match puzzle.shape() {
            Shape::CLASSIC => AnyBoard::Classic(Board::new(Classic, filled, allowed)),
            shape => AnyBoard::General(Board::new(General(shape), filled, allowed)),
        };
        Position { board, puzzle: puzzle.clone(), ladder: Ladder::RATING }
    }

    /// The same position, whose steps are found on `ladder` instead of the rating's.
    pub fn on(self, ladder: Ladder) -> Position {
        Position { ladder, ..self }
    }

    /// Its shape.
    pub fn shape(&self) -> Shape {
        self.digits().shape()
    }

    /// The digits given or placed.
    pub fn digits(&self) -> &Grid {
        with_board!(&self.board, board => board.digits())
    }

    /// The candidates of `cell`. A filled cell has none.
    pub fn candidates(&self, cell: Cell) -> DigitSet {
        with_board!(&self.board, board => board.candidates(self.shape().index_of(cell)).to_digits())
    }

    /// Whether every cell is filled.
    pub fn is_full(&self) -> bool {
        with_board!(&self.board, board => board.is_full())
    }

    /// The step that comes next, or `None` if the grid is full or no technique applies.
    pub fn next_step(&self, meter: &Meter) -> Result<Option<Step>, Stop> {
        self.next_step_among(Difficulty(0)..=Difficulty::MAX, meter)
    }

    /// The same, with only those searches whose easiest steps rate within `floors`.
    pub fn next_step_among(
        &self,
        floors: RangeInclusive<Difficulty>,
        meter: &Meter,
    ) -> Result<Option<Step>, Stop> {
        if self.is_full() {
            return Ok(None);
        }
        let mut finder = Finder::new(self.ladder, &self.puzzle, *floors.end(), meter)?;
        with_board!(&self.board, board => {
            Ok(finder.next(*floors.start(), board)?.map(|found| found.into_step(board)))
        })
    }

    /// On a players' ladder: every step of `technique`, one for each effect, the smallest first.
    pub fn steps_of(&self, technique: Technique, meter: &Meter) -> Result<Vec<Step>, Stop> {
        let mut finder = Finder::new(self.ladder, &self.puzzle, Difficulty::MAX, meter)?;
        with_board!(&self.board, board => finder.player().steps(board, technique))
    }

    /// On a players' ladder: every step, in the ladder's order, but for those that do no more than
    /// one before them. Forcing chains are listed only if nothing else applies.
    pub fn all_steps(&self, meter: &Meter) -> Result<Vec<Step>, Stop> {
        let mut finder = Finder::new(self.ladder, &self.puzzle, Difficulty::MAX, meter)?;
        with_board!(&self.board, board => finder.player().all_steps(board))
    }

    /// On a players' ladder: a short solution from here, with only the steps that it needs.
    pub fn needed_path(&self, meter: &Meter) -> Result<NeededPath, Stop> {
        let mut finder = Finder::new(self.ladder, &self.puzzle, Difficulty::MAX, meter)?;
        with_board!(&self.board, board => finder.player().needed_path(board))
    }

    /// Makes the eliminations and the placement of `step`, which must be of the same shape.
    pub fn apply(&mut self, step: &Step) {
        with_board!(&mut self.board, board => board.apply(step));
    }

    /// Every step from here on.
    pub fn path(self, meter: &Meter) -> Path {
        let mut steps = Vec::new();
        let end = self.walk(Difficulty::MAX, meter, Some(&mut steps));
        Path { steps, end }
    }

    /// Rates the path from here on, without building its steps. It ends as soon as the rating
    /// is known to be above `ceiling`, and tries no technique that rates wholly above it.
    pub fn rate_up_to(self, ceiling: Difficulty, meter: &Meter) -> PathEnd {
        self.walk(ceiling, meter, None)
    }

    fn walk(
        mut self,
        ceiling: Difficulty,
        meter: &Meter,
        steps: Option<&mut Vec<Step>>,
    ) -> PathEnd {
        Finder::new(self.ladder, &self.puzzle, ceiling, meter)
.and_then(|finder| with_board!(&mut self.board, board => path::walk(board, finder, ceiling, steps)))
            .unwrap_or_else(PathEnd::Stopped)
    }
}
