//! What a sweep goes through, worked out once for a puzzle.

use ninefold_run::Stop;

use crate::variant::model::{Model, Placed};
use crate::variant::propagator::{Node, Propagator};

pub(in crate::variant) struct Plan<'a> {
    pub model: &'a Model<'a>,
    /// For each two houses that share several cells: the rest of each.
    pub(super) overlaps: Vec<[Vec<usize>; 2]>,
    /// The sets of cells that differ, but for those that a diagram keeps apart.
    pub(super) distinct: Vec<&'a [usize]>,
    pub(super) diagrams: Vec<(Placed, Vec<Overlap>)>,
    /// How many of those the puzzle states. A sweep may pass over the rest.
    pub(super) stated: usize,
    /// The propagators that have no diagram. The lanes can only check those, on full grids.
    unswept: Vec<&'a Propagator>,
}

/// How a cage lies across a house with which it shares several cells.
pub(super) struct Overlap {
    pub rest_of_house: Vec<usize>,
    pub rest_of_cage: Vec<usize>,
}

impl<'a> Plan<'a> {
    pub fn new(model: &'a Model<'a>) -> Result<Plan<'a>, Stop> {
        let without = |cells: &[usize], others: &[usize]| -> Vec<usize> {
            cells.iter().copied().filter(|cell| !others.contains(cell)).collect()
        };
        let shares_several = |one: &[usize], other: &[usize]| {
            one.iter().filter(|cell| other.contains(cell)).nth(1).is_some()
        };
        let mut overlaps = Vec::new();
        for (index, house) in model.houses.iter().enumerate().skip(2 * model.size) {
            let crossed = model.houses[..index].iter().filter(|other| shares_several(house, other));
            overlaps.extend(crossed.map(|other| [without(house, other), without(other, house)]));
        }
        let mut diagrams = Vec::new();
        let mut unswept = Vec::new();
        let mut stated = 0;
        for (index, propagator) in model.propagators.iter().enumerate().skip(model.houses.len()) {
            model.meter.spend(1)?;
            let Some(placed) = model.diagram_of(propagator)? else {
                unswept.extend((index < model.stated).then_some(propagator));
                continue;
            };
            let is_cage = placed.diagram.has_sets() && placed.cells.len() < model.size;
            let crossed =
                model.houses.iter().filter(|house| is_cage && shares_several(&placed.cells, house));
            let overlap = |house: &Vec<usize>| Overlap {
                rest_of_house: without(house, &placed.cells),
                rest_of_cage: without(&placed.cells, house),
            };
            let overlaps = crossed.map(overlap).collect();
            diagrams.push((placed, overlaps));
            stated += usize::from(index < model.stated);
        }
        let is_kept_apart = |cells: &[usize]| {
            let covers = |placed: &Placed| {
                placed.diagram.has_sets() && cells.iter().all(|it| placed.cells.contains(it))
            };
            diagrams[..stated].iter().any(|(placed, _)| covers(placed))
        };
        let distinct = model
            .distinct
            .iter()
            .map(Vec::as_slice)
            .filter(|cells| !is_kept_apart(cells))
            .collect();
        Ok(Plan { model, overlaps, distinct, diagrams, stated, unswept })
    }

    /// Whether a sweep applies every constraint.
    pub fn is_whole(&self) -> bool {
        self.unswept.is_empty()
    }

    /// Whether a full grid keeps the constraints that a sweep leaves out.
    pub(super) fn accepts(&self, digits: &mut [u32]) -> bool {
        let mut node = Node {
            digits,
            changed: &mut Vec::new(),
            peers: None,
            size: self.model.size,
            marks: &mut Vec::new(),
        };
        self.unswept.iter().all(|propagator| propagator.narrow(&mut node).is_ok())
    }
}
