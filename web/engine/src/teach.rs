//! Hints, and the walk through a whole solution.

use ninefold_grid::{DigitSet, Grid, Shape};
use ninefold_search::Goal;
use ninefold_tutor::{Failure, HintKind, Mistake, MistakeKind, Reveal, Sheet, StepView, Tutor};
use serde::Serialize;

use crate::figure::{Area, Figure, Layer, figures};
use crate::position::{Clues, Position, bits_of, digits_of, indices};
use crate::{GAVE_UP, budget, searcher};

#[derive(Debug, Serialize)]
pub(crate) struct Explanation {
    figures: Vec<Figure>,
    end: Layer,
    summary: String,
}

#[derive(Debug, Serialize)]
pub(crate) struct Hint {
    kind: &'static str,
    stages: [Stage; 3],
    figures: Vec<Figure>,
    /// The player's digits and marks, once the hint is followed.
    after: Layer,
}

#[derive(Debug, Serialize)]
struct Stage {
    text: String,
    areas: Vec<Area>,
    cells: Vec<usize>,
}

fn cause(failure: Failure) -> String {
    match failure {
        Failure::Stopped(_) => GAVE_UP.to_owned(),
        failure => failure.to_string(),
    }
}

pub(crate) fn explain(clues: &Clues) -> Result<Explanation, String> {
    let (puzzle, searcher) = (clues.puzzle()?, searcher(budget()));
    let explanation = Tutor::new(&searcher, clues.notation()).explain(&puzzle).map_err(cause)?;
    let mut sheet = explanation.sheet.clone();
    let figures = figures(&mut sheet, &explanation.steps);
    Ok(Explanation { figures, end: Layer::of(&sheet), summary: explanation.summary() })
}

pub(crate) fn hint(position: &Position) -> Result<Hint, String> {
    let ((puzzle, digits), searcher) = (position.open()?, searcher(budget()));
    let shape = puzzle.shape();
    let tutor = Tutor::new(&searcher, position.puzzle.notation());
    let ask = |written: &Layer| {
        let marks: Vec<_> = written.marks.iter().copied().map(digits_of).collect();
        tutor.hint_marked(&puzzle, &digits, &marks).map_err(cause)
    };
    let mut after = Layer { digits: position.digits.clone(), marks: position.marks.clone() };
    let mut hint = ask(&after)?;
    let mut knock_ons = hint.view(Reveal::Step).mistakes;
    knock_ons.retain(|mistake| is_knock_on(&digits, mistake));
    if !knock_ons.is_empty() {
        knock_ons.iter().for_each(|mistake| take_back(&mut after, shape, mistake));
        hint = ask(&after)?;
    }

    let (whole, mut sheet) = (hint.view(Reveal::Step), hint.sheet.clone());
    let figures = figures(&mut sheet, &whole.steps);
    match whole.kind {
        HintKind::Mistake => whole.mistakes.iter().for_each(|it| take_back(&mut after, shape, it)),
        HintKind::Step => catch_up(&mut after, &sheet, &whole.steps),
        HintKind::Guess => {
            let solution = searcher.search(&puzzle, Goal::FIRST).first.ok_or(GAVE_UP)?;
            for cell in indices(shape, whole.cells) {
                after.digits[cell] = solution.values()[cell];
            }
        }
        HintKind::Solved => {}
    }
    let stages = [Reveal::Where, Reveal::Technique, Reveal::Step].map(|reveal| {
        let view = hint.view(reveal);
        let areas = view
            .houses
            .iter()
            .map(|&house| Area::of(shape, house, ninefold_tutor::HouseRole::Base));
        Stage { text: view.text, areas: areas.collect(), cells: indices(shape, view.cells) }
    });
    Ok(Hint { kind: whole.kind.name(), stages, figures, after })
}

/// The page rubs a written digit out of its peers' marks. Where that loses a true candidate, the
/// player's mistake is the digit.
fn is_knock_on(digits: &Grid, mistake: &Mistake) -> bool {
    mistake.kind == MistakeKind::MissingCandidate
        && digits.shape().peers(mistake.cell).any(|peer| digits.get(peer) == Some(mistake.correct))
}

/// Erases a wrong digit, and puts the right one back among any marks.
fn take_back(written: &mut Layer, shape: Shape, mistake: &Mistake) {
    let index = shape.index_of(mistake.cell);
    written.digits[index] = 0;
    if written.marks[index] != 0 {
        written.marks[index] |= bits_of(DigitSet::only(mistake.correct));
    }
}

/// Copies from the `sheet` that `steps` have led to. A cell that has no marks gets them only if the
/// steps would otherwise leave no trace.
fn catch_up(written: &mut Layer, sheet: &Sheet, steps: &[StepView]) {
    let shape = sheet.shape();
    let places = steps.iter().any(|step| step.placement.is_some());
    let thinned = steps.iter().flat_map(|step| &step.eliminations).map(|it| it.cell);
    let thinned = if places { Vec::new() } else { indices(shape, thinned) };
    let Layer { digits, marks } = Layer::of(sheet);
    for (index, own) in written.marks.iter_mut().enumerate() {
        if digits[index] == 0 && (*own != 0 || thinned.contains(&index)) {
            *own = marks[index];
        }
    }
    written.digits = digits;
}
