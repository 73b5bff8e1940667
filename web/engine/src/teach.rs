//! Hints, and the walk through a whole solution, with the marks that the board shows for them.

use ninefold_draw::Mark;
use ninefold_ops::explain::{Detail, Explain, Passage, Sheet, StepView};
use ninefold_ops::hint::{HintKind, Reveal};
use ninefold_ops::play::{FollowHint, Written};
use ninefold_ops::rate::Difficulty;
use serde::Serialize;

use crate::Result;
use crate::position::Clues;

/// A step, drawn on the grid before it.
#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
struct Figure {
    title: String,
    rating: Difficulty,
    sentence: String,
    details: Vec<Detail>,
    is_single: bool,
    marks: Vec<Mark>,
}

#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct Explanation {
    figures: Vec<Figure>,
    passages: Vec<Passage>,
    /// The grid after the last step.
    end: Vec<Mark>,
    summary: String,
}

#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct Hint {
    kind: HintKind,
    /// What to say and to draw, from a nudge to the whole answer.
    stages: [(String, Vec<Mark>); 3],
    figures: Vec<Figure>,
    /// The player's digits and marks, once the hint is followed.
    after: Written,
}

/// Takes `steps` on `sheet`, one after another.
fn figures(sheet: &mut Sheet, steps: Vec<StepView>) -> Vec<Figure> {
    let figure = |step: StepView| {
        let marks = sheet.marks().chain(step.marks()).collect();
        let is_single = step.is_single();
        sheet.apply(&step);
        let StepView { title, rating, sentence, details, .. } = step;
        Figure { title, rating, sentence, details, is_single, marks }
    };
    steps.into_iter().map(figure).collect()
}

pub(crate) fn explain(clues: &Clues) -> Result<Explanation> {
    let mut found = clues.run(Explain::default())?;
    let summary = found.summary();
    let figures = figures(&mut found.sheet, found.steps);
    Ok(Explanation {
        figures,
        passages: found.passages,
        end: found.sheet.marks().collect(),
        summary,
    })
}

pub(crate) fn hint(clues: &Clues, written: Written) -> Result<Hint> {
    let (mut hint, after) = clues.run(FollowHint::new(&clues.puzzle()?, written)?)?;
    let stages = [Reveal::Where, Reveal::Technique, Reveal::Step].map(|reveal| {
        let view = hint.view(reveal);
        (view.text.clone(), view.marks().collect())
    });
    let whole = hint.view(Reveal::Step);
    Ok(Hint { kind: whole.kind, stages, figures: figures(&mut hint.sheet, whole.steps), after })
}
