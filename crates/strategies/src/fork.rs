//! `fork`: rounds of map and reduce and, when they stall, a concurrent branch for each guess.
//!
//! After Jeyabalaji Subramanian's "Golang Sudoku Solver for Hard Sudoku Puzzles". A branch is a
//! task that owns its copy of the grid, and any thread may run it. The article passes a solution up
//! through a channel at each level, and lets the other branches run on. Here it goes straight to
//! the search, and the one that meets the goal cancels every other branch, running or not.

use ninefold_grid::{Cell, Digit, DigitSet, Grid, Plain};
use ninefold_search::Houses;

use crate::pool::{Order, Pool, Turn};
use crate::search::{Over, Search, Worker};

pub(crate) fn solve(search: &Search) -> Result<(), Over> {
    let givens = search.puzzle.givens();
    let fork = Fork {
        puzzle: search.puzzle,
        houses: Houses::new(givens.shape()),
        branch_bytes: size_of::<Grid>() + givens.values().len(),
    };
    search.reserve(fork.branch_bytes)?;
    // Newest first, so that branches end before many more begin.
    let branches = Pool::new(Order::NewestFirst, [givens.clone()]);
    search.ready();
    search.on_threads(|worker| {
        branches.work(|turn, forked| match turn {
            Turn::Item(grid) => fork.branch(grid, forked, worker),
            Turn::Idle => Err(Over),
        })
    });
    Ok(())
}

struct Fork<'a> {
    puzzle: &'a Plain,
    houses: Houses,
    branch_bytes: usize,
}

/// How a round of map and reduce went.
enum Round {
    Progress,
    Solved,
    Contradiction,
    /// It filled nothing. This cell has fewest eligible digits.
    Stalled(Cell, DigitSet),
}

impl Fork<'_> {
    /// The article's `Solve`. Each round is a step on the shared counter.
    fn branch(&self, grid: Grid, forked: &mut Vec<Grid>, worker: &mut Worker) -> Result<(), Over> {
        let search = worker.search;
        worker.node()?;
        search.release(self.branch_bytes);
        let Some(mut sheet) = Sheet::new(self, grid) else { return Ok(()) };
        loop {
            worker.counts.rounds += 1;
            match sheet.round() {
                Round::Progress => worker.step()?,
                Round::Solved => return search.found(sheet.grid),
                Round::Contradiction => return Ok(()),
                Round::Stalled(cell, eligible) => {
                    search.may_guess(|| sheet.pencilmarks())?;
                    search.reserve(eligible.len() * self.branch_bytes)?;
                    forked.extend(eligible.iter().map(|digit| {
                        let mut copy = sheet.grid.clone();
                        copy.set(cell, Some(digit));
                        copy
                    }));
                    return Ok(());
                }
            }
        }
    }
}

/// A running branch's grid, with the digits that each house holds.
struct Sheet<'a> {
    fork: &'a Fork<'a>,
    grid: Grid,
    held: Vec<DigitSet>,
}

impl<'a> Sheet<'a> {
    /// `None` if the grid's digits clash.
    fn new(fork: &'a Fork<'a>, grid: Grid) -> Option<Sheet<'a>> {
        let held = vec![DigitSet::EMPTY; fork.houses.count()];
        let mut sheet = Sheet { fork, grid: Grid::empty(grid.shape()), held };
        for (cell, digit) in grid.filled() {
            if !sheet.eligible(cell).contains(digit) {
                return None;
            }
            sheet.fill(cell, digit);
        }
        Some(sheet)
    }

    /// Maps each blank to its eligible digits, and reduces it to a digit if it has just one.
    fn round(&mut self) -> Round {
        let (mut has_filled, mut tightest) = (false, None::<(Cell, DigitSet)>);
        for cell in self.grid.shape().cells() {
            if self.grid.get(cell).is_some() {
                continue;
            }
            let eligible = self.eligible(cell);
            if eligible.is_empty() {
                return Round::Contradiction;
            } else if let Some(digit) = eligible.single() {
                self.fill(cell, digit);
                has_filled = true;
            } else if tightest.is_none_or(|(_, fewest)| eligible.len() < fewest.len()) {
                tightest = Some((cell, eligible));
            }
        }
        match tightest {
            None => Round::Solved,
            Some(_) if has_filled => Round::Progress,
            Some((cell, eligible)) => Round::Stalled(cell, eligible),
        }
    }

    fn eligible(&self, cell: Cell) -> DigitSet {
        let allowed = self.fork.puzzle.candidates(cell);
        self.houses_of(cell).iter().fold(allowed, |left, &house| left - self.held[house])
    }

    fn fill(&mut self, cell: Cell, digit: Digit) {
        self.grid.set(cell, Some(digit));
        self.houses_of(cell).iter().for_each(|&house| self.held[house].insert(digit));
    }

    fn houses_of(&self, cell: Cell) -> [usize; 3] {
        self.fork.houses.of(self.fork.houses.shape.index_of(cell))
    }

    fn pencilmarks(&self) -> Plain {
        let left = |cell| self.grid.get(cell).map_or_else(|| self.eligible(cell), DigitSet::only);
        Plain::from_fn(self.grid.shape(), left)
    }
}
