//! A game in progress: what can be seen of it with no search, and making the move that a hint gives.

use ninefold_grid::{Cell, DigitSet, Grid, GridError, Puzzle};
use ninefold_search::Searcher;
use serde::{Deserialize, Serialize};

use crate::explain::{Sheet, StepView};
use crate::hint::{GiveHint, Hint, HintKind, Mistake, MistakeKind, Progress, Reveal};
use crate::solve::{Extent, Solve};
use crate::{Answer, Emit, Found, Operation, Status, Task};

/// What a player has written in each cell, in reading order.
#[derive(Clone, Debug, Deserialize, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct Written {
    /// The digits, with 0 for none.
    digits: Vec<u8>,
    marks: Vec<DigitSet>,
}

/// What can be seen of a game with no search. A cell is its place in reading order.
#[derive(Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct Inspection {
    /// Cells whose digit is also a peer's, or is not one that the puzzle allows there.
    clashes: Vec<usize>,
    /// For each cell, the digits that the puzzle allows and no peer holds.
    open: Vec<DigitSet>,
    is_solved: bool,
}

/// Gives a hint, and what the player will have written once they follow it.
#[derive(Clone, Debug)]
pub struct FollowHint(Grid, Written);

impl Written {
    /// The givens together with the player's digits.
    fn grid(&self, puzzle: &Puzzle) -> Result<Grid, GridError> {
        let mut grid = Grid::new(puzzle.shape(), &self.digits)?;
        puzzle.givens().filled().for_each(|(cell, digit)| grid.set(cell, Some(digit)));
        Ok(grid)
    }

    /// Fails if the digits do not fit the puzzle's grid.
    pub fn inspect(&self, puzzle: &Puzzle) -> Result<Inspection, GridError> {
        let grid = self.grid(puzzle)?;
        let shape = puzzle.shape();
        let seen = |cell| shape.peers(cell).filter_map(|peer| grid.get(peer)).collect();
        let open = |cell: Cell| puzzle.candidates(cell) - seen(cell);
        let clashes = grid.filled().filter(|&(cell, digit)| !open(cell).contains(digit));
        Ok(Inspection {
            clashes: clashes.map(|(cell, _)| shape.index_of(cell)).collect(),
            open: shape.cells().map(open).collect(),
            is_solved: puzzle.verify(&grid).is_ok(),
        })
    }

    /// Erases each wrong digit, and puts the right one back among any marks.
    fn take_back(&mut self, puzzle: &Puzzle, mistakes: &[Mistake]) {
        for mistake in mistakes {
            let index = puzzle.shape().index_of(mistake.cell);
            self.digits[index] = 0;
            if !self.marks[index].is_empty() {
                self.marks[index].insert(mistake.correct);
            }
        }
    }

    /// Takes `steps` on `sheet`, and copies the result. A cell that has no marks gets them only if
    /// the steps would otherwise change nothing that the player sees.
    fn take_steps(&mut self, mut sheet: Sheet, steps: &[StepView]) {
        steps.iter().for_each(|step| sheet.apply(step));
        let places_nothing = steps.iter().all(|step| step.placement.is_none());
        for (cell, marks) in sheet.shape().cells().zip(&mut self.marks) {
            let loses = steps.iter().flat_map(|step| &step.eliminations).any(|it| it.cell == cell);
            if sheet.digits().get(cell).is_none() && (!marks.is_empty() || places_nothing && loses)
            {
                *marks = sheet.candidates(cell);
            }
        }
        self.digits = sheet.digits().values().to_vec();
    }
}

impl FollowHint {
    /// Fails if the digits do not fit the puzzle's grid.
    pub fn new(puzzle: &Puzzle, mut written: Written) -> Result<FollowHint, GridError> {
        written.marks.resize(written.digits.len(), DigitSet::EMPTY);
        Ok(FollowHint(written.grid(puzzle)?, written))
    }
}

impl Operation for FollowHint {
    type Output = (Hint, Written);

    fn alone(
        &self,
        searcher: &Searcher,
        task: Task,
        _: &mut Emit<Self::Output>,
    ) -> Answer<Self::Output> {
        let FollowHint(grid, written) = self;
        let shape = grid.shape();
        let ask = |written: &Written| {
            let progress = Some(Progress::Marked(grid, &written.marks));
            GiveHint { progress, ..GiveHint::default() }
                .answer(searcher, task)
                .map(|found| found.output)
        };
        let mut after = written.clone();
        let mut hint = ask(&after)?;
        // A written digit is rubbed out of its peers' marks. Where that loses a true candidate, the
        // player's mistake is the digit, and not the marks.
        let mut lost = hint.view(Reveal::Step).mistakes;
        lost.retain(|it| {
            it.kind == MistakeKind::MissingCandidate
                && shape.peers(it.cell).any(|peer| grid.get(peer) == Some(it.correct))
        });
        if !lost.is_empty() {
            after.take_back(task.puzzle, &lost);
            hint = ask(&after)?;
        }
        let view = hint.view(Reveal::Step);
        match view.kind {
            HintKind::Mistake => after.take_back(task.puzzle, &view.mistakes),
            HintKind::Step => after.take_steps(hint.sheet.clone(), &view.steps),
            HintKind::Guess => {
                let solution =
                    Solve::new(Extent::First).answer(searcher, task)?.output.solution.value;
                let index = shape.index_of(view.cells[0]);
                after.digits[index] = solution.values()[index];
            }
            HintKind::Choices | HintKind::Solved => {}
        }
        Ok(Found { status: Status::Unique, output: (hint, after) })
    }
}
