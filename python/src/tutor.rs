//! Explanations and hints.

use ninefold_draw::Mark;
use ninefold_grid::Grid;
use ninefold_tutor::{Failure, Flaw, Look, Page, Reveal, Sheet, StepView, Tutor};
use pyo3::exceptions::PyIndexError;
use pyo3::prelude::*;
use serde_json::{Value, json};

use crate::puzzle::{Puzzle, choose, value_error};
use crate::run::Run;
use crate::status::Status;

const REVEALS: [(&str, Reveal); 3] =
    [("where", Reveal::Where), ("technique", Reveal::Technique), ("step", Reveal::Step)];

/// What there is to tell of a puzzle. Its pictures are drawn only when they are wanted.
#[pyclass(frozen, module = "ninefold._native")]
pub struct Lesson {
    #[pyo3(get)]
    status: &'static str,
    /// All of it, as the command prints it.
    #[pyo3(get)]
    text: String,
    /// The same as data, in the command's JSON.
    #[pyo3(get)]
    json: String,
    puzzle: Puzzle,
    /// The player's digits.
    progress: Option<Grid>,
    /// What the picture of the whole points out.
    highlights: Vec<Mark>,
    /// The grid before the first step.
    sheet: Sheet,
    steps: Vec<StepView>,
}

#[pymethods]
impl Lesson {
    /// The grid as the reader has it.
    fn svg(&self) -> String {
        self.puzzle.picture(self.progress.as_ref()).with(self.highlights.clone()).to_svg()
    }

    /// The step at `index`, on the grid that the earlier ones have left.
    fn step_svg(&self, index: usize) -> PyResult<String> {
        let step = self.steps.get(index).ok_or_else(|| PyIndexError::new_err("no such step"))?;
        let mut sheet = self.sheet.clone();
        self.steps[..index].iter().for_each(|earlier| sheet.apply(earlier));
        Ok(self.puzzle.picture(None).with(sheet.marks()).with(step.marks()).to_svg())
    }
}

#[pyfunction]
pub fn explain(py: Python, puzzle: &Puzzle, run: Run) -> PyResult<Lesson> {
    run.watch(py, |searcher| {
        let explanation = match Tutor::new(searcher, puzzle.notation).explain(&puzzle.inner) {
            Ok(explanation) => explanation,
            Err(failure) => return Lesson::of_failure(puzzle, failure),
        };
        let rating = explanation.rating.map(|rating| rating.overall);
        let json = json!({
            "rating": rating,
            "level": rating.map(|rating| rating.level().name()),
            "summary": explanation.summary(),
            "steps": explanation.steps,
            "passages": explanation.passages,
        });
        let status = if rating.is_some() { Status::Unique } else { Status::Unrated };
        let text = Page::new(Look::default()).explanation(&explanation);
        let (sheet, steps) = (explanation.sheet, explanation.steps);
        Ok(Lesson { sheet, steps, ..Lesson::new(puzzle, status, text, &json) })
    })?
}

#[pyfunction]
pub fn hint(
    py: Python,
    puzzle: &Puzzle,
    progress: Option<&Puzzle>,
    reveal: &str,
    run: Run,
) -> PyResult<Lesson> {
    let (reveal, progress) = (choose("reveal", reveal, REVEALS)?, progress.map(|it| &it.inner));
    run.watch(py, |searcher| {
        let hint = match Tutor::new(searcher, puzzle.notation).hint(&puzzle.inner, progress) {
            Ok(hint) => hint,
            Err(failure) => return Lesson::of_failure(puzzle, failure),
        };
        let view = hint.view(reveal);
        let text = Page::new(Look::default()).hint(&view, &hint.sheet);
        let lesson = Lesson::new(puzzle, Status::Unique, text, &json!(view));
        Ok(Lesson {
            progress: progress.map(|progress| progress.givens().clone()),
            highlights: view.marks().collect(),
            sheet: hint.sheet,
            steps: view.steps,
            ..lesson
        })
    })?
}

impl Lesson {
    fn new(puzzle: &Puzzle, status: Status, text: String, json: &Value) -> Lesson {
        Lesson {
            status: status.name(),
            text,
            json: json.to_string(),
            puzzle: puzzle.clone(),
            progress: None,
            highlights: Vec::new(),
            sheet: Sheet::new(&puzzle.inner),
            steps: Vec::new(),
        }
    }

    fn of_failure(puzzle: &Puzzle, failure: Failure) -> PyResult<Lesson> {
        match failure {
            Failure::OtherShape { .. } => Err(value_error(failure)),
            Failure::Stopped(_) => {
                Ok(Lesson::new(puzzle, Status::Timeout, "Time ran out.".to_owned(), &json!({})))
            }
            Failure::NotUnique(diagnosis) => {
                let status = match diagnosis.flaw {
                    Flaw::NoSolution { .. } => Status::None,
                    Flaw::Multiple(_) => Status::Multiple,
                };
                let text = Page::new(Look::default()).paragraph(&diagnosis.text);
                let json = json!({ "cells": diagnosis.cells });
                let highlights = diagnosis.cells.into_iter().map(Mark::Cell).collect();
                Ok(Lesson { highlights, ..Lesson::new(puzzle, status, text, &json) })
            }
        }
    }
}
