//! Finding a puzzle's true candidates: the digits that each cell has in at least one solution.

use ninefold_grid::{DigitSet, Grid};
use ninefold_search::{Goal, Searcher};

use crate::answer::verdict;
use crate::{Answer, Emit, Found, Operation, Status, Task};

/// Gives each cell's true candidates, in reading order. One budget covers all the searches.
#[derive(Clone, Copy, Debug, Default)]
pub struct TrueCandidates;

impl Operation for TrueCandidates {
    type Output = Vec<DigitSet>;

    fn alone(
        &self,
        searcher: &Searcher,
        task: Task,
        _: &mut Emit<Self::Output>,
    ) -> Answer<Self::Output> {
        let shape = task.puzzle.shape();
        let all = DigitSet::all(shape);
        let meter = searcher.budget().start();
        let mut found = vec![DigitSet::EMPTY; shape.cell_count()];
        for (index, cell) in shape.cells().enumerate() {
            // Ask for a solution with a digit here that none has had yet, until there is no more.
            while found[index] != task.puzzle.candidates(cell) {
                let trial =
                    task.puzzle.narrowed(|it| if it == cell { all - found[index] } else { all });
                let outcome = searcher.search_on(&meter, trial.plain()?, Goal::FIRST);
                match (verdict(&outcome, 1), &outcome.first) {
                    (_, Some(solution)) => add(&mut found, solution),
                    (Status::None, None) if !found[index].is_empty() => break,
                    (status, None) => return Err(status.into()),
                }
            }
            if found[index].is_empty() {
                return Err(Status::None.into());
            }
        }
        let is_unique = found.iter().all(|digits| digits.len() == 1);
        Ok(Found {
            status: if is_unique { Status::Unique } else { Status::Multiple },
            output: found,
        })
    }
}

fn add(found: &mut [DigitSet], solution: &Grid) {
    found.iter_mut().zip(solution.filled()).for_each(|(digits, (_, digit))| digits.insert(digit));
}

#[cfg(test)]
mod tests {
    use std::num::NonZeroUsize;

    use ninefold_grid::Puzzle;
    use ninefold_testkit::{Maker, plain, puzzle, shape};

    use super::*;
    use crate::{Backend, status_of};

    fn answer(puzzle: Puzzle) -> Answer<Vec<DigitSet>> {
        let searcher = Searcher::new(Default::default(), NonZeroUsize::MIN, Backend::best());
        TrueCandidates.answer(&searcher, Task::new(&puzzle, Default::default()))
    }

    #[test]
    fn they_are_the_digits_of_all_the_plain_solvers_solutions() {
        for seed in 0..40 {
            let puzzle = Maker::new(shape(2, 3), seed).sampled(30);
            let mut expected = vec![DigitSet::EMPTY; 36];
            plain::solutions(&puzzle, usize::MAX).iter().for_each(|it| add(&mut expected, it));
            assert_eq!(answer(puzzle.into()).unwrap().output, expected, "seed {seed}");
        }
        assert_eq!(status_of(&answer(puzzle("11..............").into())), Status::None);
    }
}
