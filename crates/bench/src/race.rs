//! Runs entrants turn about, so that a change in the machine's speed falls on all of them alike.

use std::path::Path;
use std::time::Duration;

use anyhow::Result;
use ninefold_grid::Plain;

use crate::answer::{Judge, Task};
use crate::entrant::{Entrant, Side};
use crate::input;
use crate::options::{Common, Workload};
use crate::timing::{Standing, Times};

/// A batch of fewer would time the luck of a few shuffles.
const FEWEST_PUZZLES: usize = 20;

/// Keeps an input and its answers to about a gigabyte of memory.
const MOST_PUZZLES: usize = 3_000_000;

/// Ninefold's run lasts at least the chosen duration over this.
const GREATEST_LEAD: u32 = 5;

/// Entrants, and their times so far.
pub struct Race<'a> {
    pub entrants: &'a [Entrant],
    /// By entrant.
    pub standings: Vec<Standing>,
    time_limit: Duration,
    rounds: usize,
}

impl<'a> Race<'a> {
    pub fn new(entrants: &'a [Entrant], time_limit: Duration) -> Race<'a> {
        let standings = vec![Ok(Times::default()); entrants.len()];
        Race { entrants, standings, time_limit, rounds: 0 }
    }

    /// Times each entrant that has not dropped out, on its `input`, and has `judge` check what it
    /// wrote. Each round starts one entrant further on.
    pub fn round<'p>(
        &mut self,
        input: impl Fn(&Entrant) -> &'p Path,
        mut judge: impl FnMut(&Entrant, &[u8]) -> Result<()>,
    ) -> Result<()> {
        for turn in 0..self.entrants.len() {
            let index = (self.rounds + turn) % self.entrants.len();
            let (entrant, standing) = (&self.entrants[index], &mut self.standings[index]);
            let Ok(times) = standing else { continue };
            match entrant.run(input(entrant), self.time_limit)? {
                Ok(run) => {
                    run.outputs.iter().try_for_each(|output| judge(entrant, output))?;
                    times.0.push(run.time);
                }
                Err(dropout) => *standing = Err(dropout),
            }
        }
        self.rounds += 1;
        Ok(())
    }

    /// Runs `rounds` rounds in which every entrant does `task` for the same file of `puzzles`.
    pub fn rounds_on(&mut self, puzzles: &[Plain], task: Task, rounds: usize) -> Result<()> {
        let file = input::write(puzzles)?;
        let mut judge = Judge::new(task, puzzles);
        (0..rounds).try_for_each(|_| {
            self.round(|_| &file, |entrant, output| judge.check(&entrant.name, output))
        })
    }

    /// The standings of one side, in the entrants' order.
    pub fn standings_of(&self, side: Side) -> impl Iterator<Item = &Standing> {
        let all = self.entrants.iter().zip(&self.standings);
        all.filter(move |(entrant, _)| entrant.side == side).map(|(_, standing)| standing)
    }

    /// For each of Ninefold's entrants, the fastest peer's `measure` over its own, if both have one.
    pub fn ratios(&self, measure: fn(&Times) -> Duration) -> impl Iterator<Item = Option<f64>> {
        let peer = self.fastest(Side::Peer, measure);
        let ours = self.standings_of(Side::Ours);
        ours.map(move |ours| Some(peer?.div_duration_f64(measure(ours.as_ref().ok()?))))
    }

    /// The least `measure` among the entrants of one side that have not dropped out.
    pub fn fastest(&self, side: Side, measure: fn(&Times) -> Duration) -> Option<Duration> {
        self.standings_of(side).flatten().map(measure).min()
    }
}

/// Races `entrants` on shuffles of `originals`, and says how many puzzles that took.
pub fn on_batch<'a>(
    entrants: &'a [Entrant],
    originals: &[Plain],
    workload: &Workload,
    common: &Common,
) -> Result<(Race<'a>, usize)> {
    let batch = |size| input::shuffles(originals, common.seed).take(size).collect::<Vec<_>>();
    let mut trials = Race::new(entrants, common.time_limit);
    let trial = |size| {
        trials.rounds_on(&batch(size), workload.task(), 1)?;
        let ours = trials.fastest(Side::Ours, Times::latest).map(|time| time * GREATEST_LEAD);
        Ok(trials.fastest(Side::Peer, Times::latest).into_iter().chain(ours).min())
    };
    let size = match workload.puzzles {
        Some(size) => size.get(),
        None => size_lasting(workload.duration, trial)?,
    };
    let mut race = Race::new(entrants, common.time_limit);
    race.rounds_on(&batch(size), workload.task(), workload.rounds.get())?;
    Ok((race, size))
}

/// The number of puzzles for which `trial` would take `duration`. Trials grow until one is long
/// enough to scale from, or gives no time.
pub fn size_lasting(
    duration: Duration,
    mut trial: impl FnMut(usize) -> Result<Option<Duration>>,
) -> Result<usize> {
    let mut size = FEWEST_PUZZLES;
    while let Some(time) = trial(size)? {
        let scale = duration.div_duration_f64(time);
        let estimate = ((size as f64 * scale) as usize).clamp(FEWEST_PUZZLES, MOST_PUZZLES);
        if scale < 8.0 || size == MOST_PUZZLES {
            return Ok(estimate);
        }
        size = estimate.min(size * 5);
    }
    Ok(size)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_batch_is_sized_to_last_the_duration_within_its_bounds() {
        let size = |each: Duration| {
            let trial = |size| Ok(Some(Duration::from_millis(1) + each * size as u32));
            size_lasting(Duration::from_secs(1), trial).unwrap()
        };
        assert!((99_000..=100_000).contains(&size(Duration::from_micros(10))));
        assert_eq!(size(Duration::from_millis(500)), FEWEST_PUZZLES);
        assert_eq!(size(Duration::ZERO), MOST_PUZZLES);
    }
}
