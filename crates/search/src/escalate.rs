//! The search of one puzzle, from the cheapest engine up.
//!
//! Every puzzle starts with a depth-first engine on the calling thread, and most end there. One
//! that does not goes to the [`portfolio`] if few solutions are wanted, and to a [`ParallelCount`]
//! otherwise.

use ninefold_grid::{Plain, Shape};
use ninefold_run::Meter;

use crate::context::Context;
use crate::depth_first::DepthFirst;
use crate::monitor::{self, Monitor};
use crate::parallel_count::{self, ParallelCount};
use crate::plain::propagate::Propagation;
use crate::plain::single::Single;
use crate::plain::sixteen::Sixteen;
use crate::portfolio::{self, Limits};
use crate::tally::Tally;
use crate::{Goal, Outcome, Visitor, Work};

/// Work that a count does alone before it asks for other cores.
const SOLO_WORK: u64 = 2000;

pub(crate) fn search(
    context: &Context,
    puzzle: &Plain,
    goal: Goal,
    meter: &Meter,
    visitor: Option<&mut Visitor>,
) -> Outcome {
    let tally = Tally { goal, outcome: Outcome::default(), visitor };
    let backend = context.backend;
    match puzzle.shape() {
        Shape::CLASSIC => {
            escalate(context, puzzle, meter, tally, |part| Single::new(part, backend))
        }
        shape if Sixteen::fits(shape) => {
            escalate(context, puzzle, meter, tally, |part| Sixteen::new(part, backend))
        }
        shape if shape.size() <= u32::BITS as usize => {
            escalate(context, puzzle, meter, tally, Propagation::<u32>::new)
        }
        _ => escalate(context, puzzle, meter, tally, Propagation::<u128>::new),
    }
}

fn escalate<E: DepthFirst + Send>(
    context: &Context,
    puzzle: &Plain,
    meter: &Meter,
    mut tally: Tally,
    start: impl Fn(&Plain) -> E + Sync,
) -> Outcome {
    let mut monitor = Monitor::new(start(puzzle), monitor::first_cutoff(puzzle.shape()));
    let finished = search_alone(&mut monitor, &mut tally, meter);
    if monitor.branches > 0 {
        context.record(Work { branches: std::mem::take(&mut monitor.branches), ..Work::default() });
    }
    if finished {
        return tally.outcome;
    }
    let wants_few = tally.goal.limit <= portfolio::most_solutions(puzzle.shape());
    if wants_few && tally.visitor.is_none() && !parallel_count::favours_depth_first(puzzle) {
        return run_portfolio(context, puzzle, meter, tally);
    }
    ParallelCount::run(context, meter, tally, &start, puzzle, monitor)
}

/// Runs `monitor` until it thrashes or is worth sharing out. Returns true if the search ended
/// first.
#[inline]
fn search_alone(monitor: &mut Monitor<impl DepthFirst>, tally: &mut Tally, meter: &Meter) -> bool {
    let mut cost = 0;
    let mut spent = 0;
    while tally.room() > 0 && !monitor.engine.is_exhausted() {
        if let Err(stop) = meter.spend(cost) {
            tally.stop(stop);
            break;
        }
        if monitor.is_thrashing() || spent >= SOLO_WORK && monitor.solutions > 2 {
            return false;
        }
        let one_by_one = tally.wants_grids();
        let found;
        (found, cost) = monitor.advance(if one_by_one { 1 } else { tally.room() });
        if one_by_one && found > 0 {
            tally.add(monitor.engine.solution());
            cost += 1;
        } else {
            tally.add_unbuilt(found);
        }
        spent += cost;
    }
    true
}

/// Starts again on the whole puzzle: finding a few solutions twice costs less than learning part by
/// part.
fn run_portfolio(context: &Context, puzzle: &Plain, meter: &Meter, mut tally: Tally) -> Outcome {
    let limits = Limits {
        wanted: tally.goal.limit,
        workers: usize::MAX,
        work: u64::MAX,
        abandoned: &|| false,
    };
    let found = portfolio::solve(context, puzzle, meter, limits);
    if found.solutions.len() as u64 > tally.outcome.count {
        tally.outcome = Outcome::default();
        found.solutions.into_iter().for_each(|solution| tally.add(solution));
    }
    Outcome { stop: found.stop, ..tally.outcome }
}
