//! Taking out what a puzzle does not need.

use ninefold_grid::{Cell, DigitSet, Grid, Plain, Puzzle, Rule, Shape};
use ninefold_run::{Meter, Stop};
use ninefold_search::{Goal, Outcome, Searcher};
use rand::seq::SliceRandom;

use crate::dig::Dig;
use crate::prove::dig_together;
use crate::symmetry::Orbit;
use crate::{Symmetry, random};

/// How to minimize. The result depends on nothing but this and the puzzle.
#[derive(Clone, Copy, Debug, Default)]
pub struct Minimizer {
    /// Givens that it maps onto each other go or stay together.
    pub symmetry: Symmetry,
    /// Picks the order in which givens are tried.
    pub seed: u64,
}

/// Why a puzzle was not minimized.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Unminimized {
    /// It has no solution.
    None,
    /// It has several.
    Multiple,
    /// The budget ran out.
    Stopped(Stop),
}

impl From<Stop> for Unminimized {
    fn from(stop: Stop) -> Unminimized {
        Unminimized::Stopped(stop)
    }
}

impl Minimizer {
    /// `puzzle` without the givens or, for a pencilmark puzzle, the eliminations that it does not
    /// need. The whole call has one puzzle's budget.
    pub fn minimize(self, searcher: &Searcher, puzzle: &Plain) -> Result<Plain, Unminimized> {
        let meter = &searcher.budget().start();
        let solution = only_solution(searcher.search_on(meter, puzzle, Goal::VERDICT))?;
        let order = self.order(puzzle.shape());
        if let Some(marks) = puzzle.pencilmarks() {
            let marks = widen(searcher, &puzzle.clone().into(), marks.to_vec(), &order, meter)?;
            return Ok(Plain::from_fn(puzzle.shape(), |cell| marks[puzzle.shape().index_of(cell)]));
        }
        let mut digs = [start(&order, puzzle, solution)];
        dig_together(searcher, &mut digs, meter)?;
        Ok(digs[0].puzzle())
    }

    /// The same for a puzzle with rules, which then loses the clues that it does not need as well. Givens
    /// go first, since setters prize a puzzle with few. The symmetry is that of the givens alone.
    pub fn minimize_variant(
        self,
        searcher: &Searcher,
        puzzle: &Puzzle,
    ) -> Result<Puzzle, Unminimized> {
        let meter = &searcher.budget().start();
        only_solution(searcher.search_puzzle(meter, puzzle, Goal::VERDICT, None))?;
        let order = self.order(puzzle.shape());
        let mut minimal = match puzzle.pencilmarks() {
            Some(marks) => {
                let marks = widen(searcher, puzzle, marks.to_vec(), &order, meter)?;
                puzzle.with_candidates(|cell| marks[puzzle.shape().index_of(cell)])
            }
            None => without_needless_givens(searcher, puzzle.clone(), &order, meter)?,
        };
        let mut clues: Vec<&Rule> = puzzle.rules().iter().filter(|rule| rule.is_clue()).collect();
        clues.shuffle(&mut random(self.seed, 1));
        for clue in clues {
            minimal = searcher.without_needless(meter, &minimal, clue)?.unwrap_or(minimal);
        }
        Ok(minimal)
    }

    /// Minimizes those of `puzzles` that are quickest done together, on this thread and with little
    /// work for each. The others get `None`, and are left for [`Minimizer::minimize`].
    pub fn minimize_together(self, searcher: &Searcher, puzzles: &[&Plain]) -> Vec<Option<Plain>> {
        let order = self.order(Shape::CLASSIC);
        let verdicts = searcher.search_together(puzzles, Goal::VERDICT).into_iter().enumerate();
        let (places, mut digs): (Vec<_>, Vec<_>) = verdicts
            .filter_map(|(place, outcome)| Some((place, only_solution(outcome?).ok()?)))
            .map(|(place, solution)| (place, start(&order, puzzles[place], solution)))
            .unzip();
        let mut minimal = vec![None; puzzles.len()];
        if dig_together(searcher, &mut digs, &searcher.budget().start()).is_ok() {
            places.into_iter().zip(digs).for_each(|(at, dig)| minimal[at] = Some(dig.puzzle()));
        }
        minimal
    }

    fn order(self, shape: Shape) -> Vec<Orbit> {
        let mut order = self.symmetry.orbits(shape);
        order.shuffle(&mut random(self.seed, 0));
        order
    }
}

fn only_solution(outcome: Outcome) -> Result<Grid, Unminimized> {
    match outcome {
        Outcome { count: 2.., .. } => Err(Unminimized::Multiple),
        Outcome { stop: Some(stop), .. } => Err(stop.into()),
        Outcome { first, .. } => first.ok_or(Unminimized::None),
    }
}

fn start(order: &[Orbit], puzzle: &Plain, solution: Grid) -> Dig {
    let is_given = |&cell: &Cell| puzzle.givens().get(cell).is_some();
    let given = order.iter().map(|orbit| orbit.cells().filter(is_given).collect::<Orbit>());
    let order = given.filter(|orbit| orbit.len() > 0).collect();
    Dig::new(puzzle.givens().clone(), solution, order, 0..=0)
}

fn without_needless_givens(
    searcher: &Searcher,
    mut puzzle: Puzzle,
    order: &[Orbit],
    meter: &Meter,
) -> Result<Puzzle, Stop> {
    for orbit in order {
        let mut givens = puzzle.givens().clone();
        orbit.cells().for_each(|cell| givens.set(cell, None));
        if &givens != puzzle.givens() {
            let rest = puzzle.with_givens(givens);
            let outcome = searcher.search_puzzle(meter, &rest, Goal::count(2), None);
            if outcome.stop.map_or(Ok(outcome.count == 1), Err)? {
                puzzle = rest;
            }
        }
    }
    Ok(puzzle)
}

/// Allows each digit again in each orbit where no solution would use it.
fn widen(
    searcher: &Searcher,
    puzzle: &Puzzle,
    mut marks: Vec<DigitSet>,
    order: &[Orbit],
    meter: &Meter,
) -> Result<Vec<DigitSet>, Stop> {
    let shape = puzzle.shape();
    for orbit in order {
        'digits: for digit in shape.digits() {
            let mut wider = marks.clone();
            let cells = orbit.cells().map(|cell| shape.index_of(cell));
            for cell in cells.filter(|&cell| !marks[cell].contains(digit)) {
                wider[cell] = DigitSet::only(digit);
                let with_digit = puzzle.with_candidates(|at| wider[shape.index_of(at)]);
                if searcher.is_solvable(meter, &with_digit)? {
                    continue 'digits;
                }
                wider[cell] = wider[cell] | marks[cell];
            }
            marks = wider;
        }
    }
    Ok(marks)
}
