//! Finds what there is to tell: the verdict first, and then the steps.

use std::fmt;

use ninefold_format::Notation;
use ninefold_grid::{DigitSet, Grid, Plain, Shape};
use ninefold_logic::{Difficulty, PathEnd, Position, Step};
use ninefold_run::{Meter, Stop};
use ninefold_search::{Goal, Searcher};

use crate::explanation::passages;
use crate::hint::{self, Advice};
use crate::mistake;
use crate::premises::keep_needed;
use crate::progress::{Marks, Progress};
use crate::prose::Words;
use crate::{Diagnosis, Explanation, Hint, Sheet, StepView};

/// Nobody carries two steps this hard in their head, and the second may take long to find.
const NEEDS_MARKS: Difficulty = Difficulty(85);

/// Explains, hints and diagnoses. Each call has the budget that the searcher gives one puzzle.
#[derive(Clone, Copy)]
pub struct Tutor<'a> {
    searcher: &'a Searcher,
    words: Words,
    marks: Marks,
}

/// Why there is nothing to tell.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Failure {
    /// The puzzle has no solution, or several.
    NotUnique(Diagnosis),
    /// The player's grid is not of the puzzle's shape.
    #[allow(missing_docs, reason = "each is the shape of what it names")]
    OtherShape { puzzle: Shape, progress: Shape },
    /// The budget ran out.
    Stopped(Stop),
}

impl<'a> Tutor<'a> {
    /// A tutor that spells digits in `notation`.
    pub fn new(searcher: &'a Searcher, notation: Notation) -> Tutor<'a> {
        Tutor { searcher, words: Words(notation), marks: Marks::Whole }
    }

    /// The same tutor, taking a player's pencil marks to be `marks`.
    pub fn with_marks(mut self, marks: Marks) -> Tutor<'a> {
        self.marks = marks;
        self
    }

    /// Every step from `puzzle` to its solution.
    pub fn explain(&self, puzzle: &Plain) -> Result<Explanation, Failure> {
        let meter = &self.searcher.budget().start();
        self.solution(puzzle, meter)?;
        Ok(self.tell_path(puzzle, meter)?)
    }

    fn tell_path(&self, puzzle: &Plain, meter: &Meter) -> Result<Explanation, Stop> {
        let position = Position::new(puzzle);
        let sheet = Sheet::of(&position);
        let path = position.path(meter);
        let rating = match path.end {
            PathEnd::Rated(rating) => Some(rating),
            PathEnd::Unrated => None,
            PathEnd::Stopped(stop) => return Err(stop),
        };
        let steps = self.views(&path.steps, &sheet);
        let words = self.words;
        Ok(Explanation { passages: passages(&steps, words), sheet, steps, rating, words })
    }

    /// The mistakes in `progress` or, if it has none, what to do next. It holds the player's digits,
    /// with or without the givens, and any pencil marks. A cell with one mark counts as filled, and
    /// one with no marks or all of them as not yet marked.
    pub fn hint(&self, puzzle: &Plain, progress: Option<&Plain>) -> Result<Hint, Failure> {
        let written = match progress {
            Some(progress) => Progress::of(progress, self.marks),
            None => Progress::of(puzzle, Marks::Whole),
        };
        let mut hint = self.advise(puzzle, &written)?;
        // A pencilmark puzzle's own marks are not the player's to tidy.
        hint.stale.retain(|_| progress.is_some());
        Ok(hint)
    }

    /// As [`Tutor::hint`], with the player's `digits` and `marks` apart, so that a lone mark stays
    /// a mark. The marks are in reading order, and empty for a cell that is not yet marked.
    pub fn hint_marked(
        &self,
        puzzle: &Plain,
        digits: &Grid,
        marks: &[DigitSet],
    ) -> Result<Hint, Failure> {
        self.advise(
            puzzle,
            &Progress { digits, marks, meaning: self.marks, has_lone_marks_as_digits: false },
        )
    }

    fn advise(&self, puzzle: &Plain, progress: &Progress) -> Result<Hint, Failure> {
        let meter = &self.searcher.budget().start();
        if progress.shape() != puzzle.shape() {
            return Err(Failure::OtherShape { puzzle: puzzle.shape(), progress: progress.shape() });
        }
        Ok(self.lead_to(&self.solution(puzzle, meter)?, puzzle, progress, meter)?)
    }

    fn lead_to(
        &self,
        solution: &Grid,
        puzzle: &Plain,
        progress: &Progress,
        meter: &Meter,
    ) -> Result<Hint, Stop> {
        let words = self.words;
        let mistakes = mistake::find(puzzle, progress, solution, words);
        if !mistakes.is_empty() {
            let advice = Advice::Mistakes(mistakes);
            return Ok(Hint { sheet: Sheet::new(puzzle), advice, stale: Vec::new(), words });
        }
        let position = Position::resume(puzzle, progress.digits, |cell| progress.allowed(cell));
        let sheet = Sheet::of(&position);
        let steps = next_steps(position, progress, meter)?;
        let is_far = steps.last().is_some_and(|last| !shows_in(progress, last));
        let needs_marks = is_far.then_some(progress.meaning);
        let advice = match hint::easiest_guess(&sheet, solution) {
            None => Advice::Solved,
            Some(digit) if steps.is_empty() => Advice::Guess(digit),
            Some(_) => Advice::Steps { steps: self.views(&steps, &sheet), needs_marks },
        };
        Ok(Hint { stale: hint::stale_marks(progress, &sheet), sheet, advice, words })
    }

    /// What to fix in `puzzle`, or `None` if it is unique.
    pub fn diagnose(&self, puzzle: &Plain) -> Result<Option<Diagnosis>, Stop> {
        match self.solution(puzzle, &self.searcher.budget().start()) {
            Err(Failure::NotUnique(diagnosis)) => Ok(Some(diagnosis)),
            Err(Failure::Stopped(stop)) => Err(stop),
            _ => Ok(None),
        }
    }

    fn solution(&self, puzzle: &Plain, meter: &Meter) -> Result<Grid, Failure> {
        let outcome = self.searcher.search_on(meter, puzzle, Goal::VERDICT);
        let diagnosis = match (outcome.stop, outcome.first, outcome.second) {
            (_, Some(one), Some(other)) => {
                Diagnosis::of_multiple(self.searcher, meter, puzzle, [one, *other], self.words)?
            }
            (Some(stop), ..) => return Err(stop.into()),
            (None, Some(solution), None) => return Ok(solution),
            (None, None, _) => Diagnosis::of_none(self.searcher, meter, puzzle, self.words)?,
        };
        Err(Failure::NotUnique(diagnosis))
    }

    fn views(&self, steps: &[Step], start: &Sheet) -> Vec<StepView> {
        let mut sheet = start.clone();
        let view = |step| {
            let view = StepView::new(step, &sheet, self.words.0);
            sheet.apply(&view);
            view
        };
        steps.iter().map(view).collect()
    }
}

/// Whether `step` changes what the player has written. If not, they would be told it again.
fn shows_in(progress: &Progress, step: &Step) -> bool {
    step.placement.is_some()
        || step.eliminations.iter().any(|it| progress.has_mark(it.cell, it.digit))
}

/// The first step that shows in `progress`, after the earlier ones that it needs.
fn next_steps(
    mut position: Position,
    progress: &Progress,
    meter: &Meter,
) -> Result<Vec<Step>, Stop> {
    let mut steps = Vec::new();
    while let Some(step) = position.next_step(meter)? {
        let (shows, is_hard) = (shows_in(progress, &step), step.difficulty >= NEEDS_MARKS);
        position.apply(&step);
        steps.push(step);
        if shows || is_hard {
            if !shows {
                steps.extend(easy_way_on(position.clone(), progress, meter)?);
            }
            keep_needed(position.shape(), &mut steps);
            return Ok(steps);
        }
    }
    // These lead to no digit, and would be told again and again.
    Ok(Vec::new())
}

/// The steps up to one that shows in `progress`, or none if a hard one would come first.
fn easy_way_on(
    mut position: Position,
    progress: &Progress,
    meter: &Meter,
) -> Result<Vec<Step>, Stop> {
    let (easy, mut steps) = (Difficulty(0)..=Difficulty(NEEDS_MARKS.0 - 1), Vec::new());
    while let Some(step) = position.next_step_among(easy.clone(), meter)? {
        if step.difficulty >= NEEDS_MARKS {
            break;
        }
        let shows = shows_in(progress, &step);
        position.apply(&step);
        steps.push(step);
        if shows {
            return Ok(steps);
        }
    }
    Ok(Vec::new())
}

impl From<Stop> for Failure {
    fn from(stop: Stop) -> Failure {
        Failure::Stopped(stop)
    }
}

impl fmt::Display for Failure {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Failure::NotUnique(diagnosis) => f.write_str(&diagnosis.text),
            Failure::OtherShape { puzzle, progress } => {
                let [puzzle, progress] =
                    [puzzle, progress].map(|it| format!("{0}×{0} with {it} boxes", it.size()));
                write!(f, "the progress is {progress}, but the puzzle is {puzzle}")
            }
            Failure::Stopped(_) => f.write_str("the search ran out of its budget"),
        }
    }
}

impl std::error::Error for Failure {}

/// No unique puzzle is known that is quickly shown to be beyond every technique. One with two
/// solutions stalls as such a puzzle would, so these tests enter past the proof.
#[cfg(test)]
mod tests {
    use std::num::NonZeroUsize;

    use ninefold_run::Budget;

    use ninefold_search::Backend;
    use ninefold_testkit::puzzle;

    use super::*;
    use crate::{HintKind, Look, Page, Reveal};

    fn ask<T>(question: impl FnOnce(Tutor, &Meter) -> Result<T, Stop>) -> T {
        let searcher = Searcher::new(Budget::default(), NonZeroUsize::MIN, Backend::best());
        question(Tutor::new(&searcher, Notation::default()), &searcher.budget().start()).unwrap()
    }

    #[test]
    fn a_path_that_stalls_is_told_as_far_as_it_goes() {
        let stalled = ask(|tutor, meter| tutor.tell_path(&puzzle("..343412..43432."), meter));
        assert_eq!((stalled.rating, stalled.steps.len()), (None, 1));
        let text = Page::new(Look::default()).explanation(&stalled);
        assert!(text.ends_with("so it is 1.\n\nUnrated: after 1 step, no technique applies.\n"));
        let stalled = ask(|tutor, meter| tutor.tell_path(&puzzle("..343412..434321"), meter));
        assert_eq!(stalled.summary(), "Unrated: no technique applies.");
    }

    #[test]
    fn a_stall_is_met_with_a_guess_that_is_revealed_by_degrees() {
        let (stalled, full) = (puzzle("..343412..434321"), puzzle("1234341221434321"));
        let progress = Progress::of(&stalled, Marks::Whole);
        let hint = ask(|tutor, meter| tutor.lead_to(full.givens(), &stalled, &progress, meter));
        let ends = ["Try a guess in box 1.", "Try each candidate of r1c1.", "has 1 in r1c1."];
        for (reveal, end) in [Reveal::Where, Reveal::Technique, Reveal::Step].into_iter().zip(ends)
        {
            let view = hint.view(reveal);
            assert!(view.kind == HintKind::Guess && view.text.ends_with(end), "{view:?}");
        }
    }
}
