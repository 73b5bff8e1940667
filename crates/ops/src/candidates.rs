//! Each cell's candidates: those that the givens leave, or those that some solution has.

use ninefold_grid::{Cell, DigitSet, Puzzle};
use ninefold_search::Searcher;
use serde::Serialize;

use crate::{Answer, Emit, Failure, Found, Operation, Reason, Spelled, Status, Task};

/// Finds candidates. For a puzzle with no solution, the reason names what is to blame.
#[derive(Clone, Copy, Debug, Default)]
pub struct Candidates {
    /// Which candidates.
    pub depth: Depth,
}

/// How far [`Candidates`] looks.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Depth {
    /// The digits that no given in the cell's row, column or region has. Nothing is searched.
    Basic,
    /// The digits that the cell has in some solution.
    #[default]
    True,
    /// The same, each with how many solutions have it, up to this limit, which is at least 1.
    Counted(u64),
}

/// What [`Candidates`] finds.
#[derive(Clone, Debug, Default, Serialize)]
pub struct Marks {
    /// The pencilmark puzzle, which has the same rules and the same solutions.
    pub candidates: Spelled<Puzzle>,
    /// The same for a program: the digits of each cell, in reading order.
    pub digits: Vec<Vec<u8>>,
    /// Under [`Depth::Counted`], the count for each entry of `digits`.
    pub counts: Option<Vec<Vec<u64>>>,
}

impl Operation for Candidates {
    type Output = Marks;

    fn alone(&self, searcher: &Searcher, task: Task, _: &mut Emit<Marks>) -> Answer<Marks> {
        let limit = match self.depth {
            Depth::Basic => return Ok(found(task, basic(task.puzzle)?, None)),
            Depth::True => 1,
            Depth::Counted(limit) => limit,
        };
        let shape = task.puzzle.shape();
        let meter = &searcher.budget().start();
        let mut counts = searcher.count_candidates(meter, task.puzzle, limit)?;
        if counts[0].iter().all(|&count| count == 0) {
            return Err(Failure::new(Status::None, Reason::blaming(searcher, meter, task.puzzle)));
        }
        let marked = task.puzzle.narrowed(|cell| {
            shape.digits().filter(|digit| counts[shape.index_of(cell)][digit.index()] > 0).collect()
        });
        counts.iter_mut().for_each(|counts| counts.retain(|&count| count > 0));
        Ok(found(task, marked, (self.depth != Depth::True).then_some(counts)))
    }
}

fn found(task: Task, marked: Puzzle, counts: Option<Vec<Vec<u64>>>) -> Found<Marks> {
    let digits_of = |cell| marked.candidates(cell).iter().map(|digit| digit.get()).collect();
    let digits = marked.shape().cells().map(digits_of).collect();
    Found { status: Status::Ok, output: Marks { candidates: task.spelled(marked), digits, counts } }
}

fn basic(puzzle: &Puzzle) -> Result<Puzzle, Failure> {
    let shape = puzzle.shape();
    let lines = 0..shape.size();
    let rows = lines.clone().map(|row| shape.cells().filter(|it| it.row() == row).collect());
    let columns = lines.map(|column| shape.cells().filter(|it| it.column() == column).collect());
    let houses: Vec<Vec<Cell>> = rows.chain(columns).chain(puzzle.rules().regions(shape)).collect();
    let mut allowed = vec![DigitSet::all(shape); shape.cell_count()];
    for house in &houses {
        for (given, digit) in house.iter().filter_map(|&it| Some((it, puzzle.givens().get(it)?))) {
            let peers = house.iter().filter(|&&cell| cell != given);
            peers.for_each(|&cell| allowed[shape.index_of(cell)].remove(digit));
        }
    }
    let marked = puzzle.narrowed(|cell| allowed[shape.index_of(cell)]);
    let Some(empty) = shape.cells().find(|&cell| marked.candidates(cell).is_empty()) else {
        return Ok(marked);
    };
    let clash = Some(Reason::for_no_solution(puzzle)).filter(Reason::adds_to_status);
    Err(Failure::new(Status::None, clash.unwrap_or(Reason::NoCandidates(empty))))
}
