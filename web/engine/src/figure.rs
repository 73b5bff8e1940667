//! A step, with the grid that it is drawn on.

use ninefold_grid::{House, Shape};
use ninefold_logic::Candidate;
use ninefold_tutor::{HouseRole, Role, Sheet, StepView};
use serde::Serialize;

use crate::position::{Bits, bits_of, indices};

/// The digits of a grid, and the candidates or pencil marks of its other cells.
#[derive(Debug, Serialize)]
pub(crate) struct Layer {
    pub(crate) digits: Vec<u8>,
    pub(crate) marks: Vec<Bits>,
}

impl Layer {
    pub(crate) fn of(sheet: &Sheet) -> Layer {
        let marks = sheet.shape().cells().map(|cell| bits_of(sheet.candidates(cell)));
        Layer { digits: sheet.digits().values().to_vec(), marks: marks.collect() }
    }
}

/// A house, as the rectangle between two cells.
#[derive(Debug, Serialize)]
pub(crate) struct Area {
    first: usize,
    last: usize,
    role: HouseRole,
}

impl Area {
    pub(crate) fn of(shape: Shape, house: House, role: HouseRole) -> Area {
        let cells = indices(shape, shape.cells_of(house));
        Area { first: cells[0], last: cells[cells.len() - 1], role }
    }
}

#[derive(Debug, Serialize)]
struct Point {
    cell: usize,
    digit: u8,
}

#[derive(Debug, Serialize)]
struct Spot {
    #[serde(flatten)]
    point: Point,
    role: Role,
}

#[derive(Debug, Serialize)]
#[serde(rename_all = "camelCase")]
struct Arrow {
    from: Point,
    to: Point,
    is_strong: bool,
}

#[derive(Debug, Serialize)]
struct Detail {
    depth: usize,
    text: String,
}

#[derive(Debug, Serialize)]
#[serde(rename_all = "camelCase")]
pub(crate) struct Figure {
    title: String,
    rating: String,
    sentence: String,
    details: Vec<Detail>,
    is_single: bool,
    /// The grid before the step.
    #[serde(flatten)]
    layer: Layer,
    areas: Vec<Area>,
    cells: Vec<usize>,
    spots: Vec<Spot>,
    arrows: Vec<Arrow>,
}

/// The figures of `steps`, which are made on `sheet` one after another.
pub(crate) fn figures(sheet: &mut Sheet, steps: &[StepView]) -> Vec<Figure> {
    let draw = |step| {
        let figure = figure(sheet, step);
        sheet.apply(step);
        figure
    };
    steps.iter().map(draw).collect()
}

fn figure(sheet: &Sheet, step: &StepView) -> Figure {
    let shape = sheet.shape();
    let point = |it: Candidate| Point { cell: shape.index_of(it.cell), digit: it.digit.get() };
    let spots = (step.candidates.iter().copied())
        .chain(step.eliminations.iter().map(|&it| (it, Role::Removed)))
        .chain(step.placement.map(|it| (it, Role::Placed)));
    let arrows = (step.links.iter()).map(|it| Arrow {
        from: point(it.from),
        to: point(it.to),
        is_strong: it.is_strong,
    });
    let details = step.details.iter().map(|it| Detail { depth: it.depth, text: it.text.clone() });
    Figure {
        title: step.title.clone(),
        rating: step.rating.to_string(),
        sentence: step.sentence.clone(),
        details: details.collect(),
        is_single: step.is_single(),
        layer: Layer::of(sheet),
        areas: step.houses.iter().map(|&(it, role)| Area::of(shape, it, role)).collect(),
        cells: indices(shape, step.cells.iter().copied()),
        spots: spots.map(|(it, role)| Spot { point: point(it), role }).collect(),
        arrows: arrows.collect(),
    }
}
