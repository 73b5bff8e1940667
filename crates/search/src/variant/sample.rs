//! Looking at a search tree without going through it: cutting it into parts, and estimating its solutions.

use std::collections::VecDeque;
use std::ops::ControlFlow;

use ninefold_grid::{DigitSet, Puzzle};
use ninefold_run::{Meter, Stop};
use rand::SeedableRng;
use rand::seq::IteratorRandom;
use rand_xoshiro::Xoshiro256PlusPlus;

use super::depth_first::{Propagation, choose};
use super::escalate::prepare;
use super::masks::bits;
use crate::context::Context;

/// The most digit sets that are held while a puzzle is split. Past that, each part is split in its turn.
const MOST_HELD: usize = 1 << 22;

/// Gives `take` up to `parts` puzzles with the same rules, such that each solution solves exactly one.
pub(crate) fn split(
    context: &Context,
    puzzle: &Puzzle,
    parts: usize,
    meter: &Meter,
    take: &mut dyn FnMut(Puzzle) -> ControlFlow<()>,
) -> Result<usize, Stop> {
    let Some(model) = &prepare(context, puzzle, meter)? else { return Ok(0) };
    let mut propagation = Propagation::new(model);
    let equal_weights = vec![1.0; model.root.len()];
    let mut made = 0;
    // Each node that is yet to be split, with the most parts that it may come to.
    let mut waiting = vec![(model.root.clone(), parts)];
    while let Some((node, share)) = waiting.pop() {
        if share <= 1 || choose(&node, &equal_weights).is_none() {
            meter.spend(model.root.len() as u64 / 16)?;
            let part = puzzle
                .narrowed(|cell| DigitSet::from_bits(node[model.shape.index_of(cell)].into()));
            take(part).continue_value().ok_or(Stop::Cancelled)?;
            made += 1;
            continue;
        }
        // Halving breadth first keeps the parts about equally large.
        let mut open = VecDeque::from([node]);
        let mut solved = Vec::new();
        while open.len() + solved.len() < share.min(MOST_HELD / model.root.len())
            && let Some(node) = open.pop_front()
        {
            let Some(cell) = choose(&node, &equal_weights) else {
                solved.push(node);
                continue;
            };
            let low: u32 = bits(node[cell])
                .take(node[cell].count_ones() as usize / 2)
                .map(|digit| 1 << digit)
                .sum();
            for half in [low, node[cell] & !low] {
                let mut child = node.clone();
                child[cell] = half;
                open.extend(propagation.settle_after(&mut child, cell).map(|()| child));
            }
            meter.spend(propagation.take_work())?;
        }
        let left = share - solved.len();
        let count = open.len();
        waiting.extend(
            open.into_iter().enumerate().map(|(index, node)| (node, (left + index) / count)),
        );
        waiting.extend(solved.into_iter().map(|node| (node, 1)));
    }
    Ok(made)
}

/// Walks down the search tree at random, again and again until `take` breaks. Each walk gives it the product
/// of its numbers of choices if it ends in a solution, and 0 if not. The mean of those is an unbiased estimate of
/// the number of solutions: Knuth, "Estimating the Efficiency of Backtrack Programs".
///
/// A product can pass the range of a float, so its natural logarithm is given, which for 0 is −∞.
pub(crate) fn sample(
    context: &Context,
    puzzle: &Puzzle,
    seed: u64,
    meter: &Meter,
    take: &mut dyn FnMut(f64) -> ControlFlow<()>,
) -> Result<(), Stop> {
    let Some(model) = &prepare(context, puzzle, meter)? else {
        while take(f64::NEG_INFINITY).is_continue() {}
        return Ok(());
    };
    let mut rng = Xoshiro256PlusPlus::seed_from_u64(seed);
    let mut propagation = Propagation::new(model);
    let equal_weights = vec![1.0; model.root.len()];
    loop {
        let mut node = model.root.clone();
        let mut logarithm = 0.0;
        while let Some(cell) = choose(&node, &equal_weights) {
            logarithm += f64::from(node[cell].count_ones()).ln();
            node[cell] = bits(node[cell]).choose(&mut rng).map_or(0, |digit| 1 << digit);
            if propagation.settle_after(&mut node, cell).is_err() {
                logarithm = f64::NEG_INFINITY;
                break;
            }
        }
        meter.spend(propagation.take_work())?;
        if take(logarithm).is_break() {
            return Ok(());
        }
    }
}
