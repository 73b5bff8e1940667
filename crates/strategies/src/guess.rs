//! Guessing and backtracking, for the designs that only deduce.
//!
//! Their articles wait for every cell to be solved, and so hang when deduction stalls. This waits
//! for quiescence instead. No message is in flight then, so the tasks' states are all there is to
//! know: they can be read, and later put back to undo a guess.

use ninefold_grid::{Cell, Digit, DigitSet};

use crate::board::Board;
use crate::search::{Over, Search, Worker};
use crate::sync::{Mutex, lock};
use crate::tasks::{Design, Post, System};

/// Tasks that narrow a puzzle's candidates.
pub(crate) trait Deducer: Design {
    /// Tells the tasks that `cell` holds one of `digits`.
    fn restrict(&self, cell: Cell, digits: DigitSet, post: &mut Post<Self::Message>);

    /// What `tasks`, which are at rest, still allow in `cell`.
    fn candidates(&self, tasks: &[Self::Task], cell: Cell) -> DigitSet;

    /// Hears of a guess that is about to be sent, on top of `depth` earlier ones.
    fn note_guess(&self, _cell: Cell, _digit: Digit, _depth: usize) {}
}

pub(crate) fn solve<D: Deducer>(design: &D, search: &Search) -> Result<(), Over> {
    search.reserve(design.task_count() * size_of::<D::Task>())?;
    let system = System::new(design, search)?;
    let guesser = Mutex::new(Guesser {
        design,
        system: &system,
        has_begun: false,
        settled: (0..design.task_count()).map(|index| system.task(index).clone()).collect(),
        trail: Vec::new(),
        choices: Vec::new(),
    });
    search.ready();
    system.run(search, |post, worker| lock(&guesser).at_rest(post, worker));
    Ok(())
}

struct Guesser<'a, D: Design> {
    design: &'a D,
    system: &'a System<'a, D>,
    has_begun: bool,
    /// Each task's state when they were last at rest.
    settled: Vec<D::Task>,
    /// Earlier states of the tasks that have changed, oldest first.
    trail: Vec<(usize, D::Task)>,
    choices: Vec<Choice>,
}

/// A cell at which deduction stalled.
struct Choice {
    cell: Cell,
    untried: DigitSet,
    trail_length: usize,
}

impl<D: Deducer> Guesser<'_, D> {
    /// Doubled, to allow for the trail's spare room and for what a task keeps on the heap.
    const TRAIL_BYTES: usize = 2 * size_of::<(usize, D::Task)>();

    fn at_rest(&mut self, post: &mut Post<D::Message>, worker: &mut Worker) -> Result<(), Over> {
        let (search, shape) = (worker.search, worker.search.puzzle.shape());
        if !std::mem::replace(&mut self.has_begun, true) {
            for cell in shape.cells() {
                self.design.restrict(cell, search.puzzle.candidates(cell), post);
                worker.exert(shape.size())?;
            }
            return Ok(());
        }
        worker.node()?;
        self.note_changes(worker)?;
        if !self.system.take_contradiction() {
            let candidates = |cell| self.design.candidates(&self.settled, cell);
            let board = Board(shape.cells().map(candidates).collect());
            match board.tightest() {
                None => search.found(board.grid(shape))?,
                Some(index) => {
                    search.may_guess(|| board.pencilmarks(shape))?;
                    let (cell, untried) = (shape.cell_at(index), board.0[index]);
                    self.choices.push(Choice { cell, untried, trail_length: self.trail.len() });
                }
            }
        }
        self.guess(post, search)
    }

    fn note_changes(&mut self, worker: &mut Worker) -> Result<(), Over> {
        for (index, settled) in self.settled.iter_mut().enumerate() {
            worker.exert(1)?;
            let task = self.system.task(index);
            if *task != *settled {
                worker.search.reserve(Self::TRAIL_BYTES)?;
                self.trail.push((index, std::mem::replace(settled, task.clone())));
            }
        }
        Ok(())
    }

    /// Goes back to the latest choice that has a digit untried, and sends that digit.
    fn guess(&mut self, post: &mut Post<D::Message>, search: &Search) -> Result<(), Over> {
        while let Some(mut choice) = self.choices.pop() {
            let Some(digit) = choice.untried.first() else { continue };
            choice.untried.remove(digit);
            search.release((self.trail.len() - choice.trail_length) * Self::TRAIL_BYTES);
            for (index, earlier) in self.trail.drain(choice.trail_length..).rev() {
                self.system.task(index).clone_from(&earlier);
                self.settled[index] = earlier;
            }
            self.design.note_guess(choice.cell, digit, self.choices.len());
            self.design.restrict(choice.cell, DigitSet::only(digit), post);
            self.choices.push(choice);
            return Ok(());
        }
        Err(Over)
    }
}
