//! Estimating a number of solutions that is too large to count.

use std::f64::consts::LN_10;
use std::ops::ControlFlow;

use ninefold_grid::Rule;
use ninefold_search::{Goal, Searcher};
use serde::Serialize;

use crate::answer::status_of_count;
use crate::{Answer, Emit, Failure, Found, Operation, Reason, Status, Task};

/// Fewer solutions than this are counted. Random walks would mostly miss them.
const COUNTED_BELOW: u64 = 10_000;

/// With fewer samples than this in effect, a few large ones make the mean, and their spread says little.
const FEWEST_EFFECTIVE: f64 = 30.0;

/// 95% of a normal distribution lies within so many standard deviations of its mean.
const NORMAL_95: f64 = 1.96;

/// Estimates by random walks down the search tree.
#[derive(Clone, Copy, Debug)]
pub struct Estimate {
    /// How many walks to take.
    pub samples: u64,
    /// Picks the walks.
    pub seed: u64,
}

impl Default for Estimate {
    fn default() -> Estimate {
        Estimate { samples: 20_000, seed: 0 }
    }
}

/// What [`Estimate`] finds.
#[derive(Clone, Debug, Default, PartialEq, Serialize)]
pub struct Estimated {
    /// Such as `6.67e21`, which can be past the range of a float. An exact count is a whole number, and if no
    /// walk reached a solution, it is what was counted and a `+`.
    pub estimate: String,
    /// Its common logarithm, unless it is 0 or only a lower bound.
    pub log10: Option<f64>,
    /// Half the width of its 95% confidence interval, as a share of it: 0 for an exact count, and none if too few
    /// walks had weight to tell.
    pub relative_error: Option<f64>,
    /// The walks taken.
    pub samples: u64,
    /// Those that ended in a solution.
    pub hits: u64,
}

impl Operation for Estimate {
    type Output = Estimated;

    fn alone(&self, searcher: &Searcher, task: Task, _: &mut Emit<Estimated>) -> Answer<Estimated> {
        let size = task.puzzle.shape().size();
        if size > Rule::MAX_SIZE {
            return Err(Failure::invalid(Reason::TooLargeToSample(size)));
        }
        let meter = &searcher.budget().start();
        let outcome = searcher.search_puzzle(meter, task.puzzle, Goal::count(COUNTED_BELOW), None);
        let count = outcome.stop.map_or(Ok(outcome.count), Err)?;
        if count < COUNTED_BELOW {
            let output = Estimated {
                estimate: count.to_string(),
                log10: (count > 0).then(|| (count as f64).log10()),
                relative_error: Some(0.0),
                ..Estimated::default()
            };
            return Ok(Found { status: status_of_count(count, COUNTED_BELOW), output });
        }
        let mut sums = Sums::default();
        searcher.sample_count(meter, task.puzzle, self.seed, &mut |logarithm| {
            sums.add(logarithm);
            if sums.samples < self.samples {
                ControlFlow::Continue(())
            } else {
                ControlFlow::Break(())
            }
        })?;
        Ok(Found { status: Status::Multiple, output: sums.conclude() })
    }

    fn accepts(&self, status: Status) -> bool {
        !matches!(status, Status::Timeout | Status::Invalid)
    }
}

/// The sums of the samples and of their squares, in units of the largest sample, so that none overflows.
#[derive(Default)]
struct Sums {
    samples: u64,
    hits: u64,
    /// The natural logarithm of the unit.
    unit: f64,
    sum: f64,
    squares: f64,
}

impl Sums {
    fn add(&mut self, logarithm: f64) {
        self.samples += 1;
        self.hits += u64::from(logarithm.is_finite());
        if logarithm > self.unit {
            let scale = (self.unit - logarithm).exp();
            self.unit = logarithm;
            self.sum *= scale;
            self.squares *= scale * scale;
        }
        let sample = (logarithm - self.unit).exp();
        self.sum += sample;
        self.squares += sample * sample;
    }

    fn conclude(&self) -> Estimated {
        let Sums { samples, hits, unit, sum, squares } = *self;
        let log10 = (hits > 0).then(|| unit / LN_10 + (sum / samples as f64).log10());
        let effective = sum * sum / squares;
        let variance = (1.0 / effective - 1.0 / samples as f64).max(0.0);
        Estimated {
            estimate: log10.map_or(format!("{COUNTED_BELOW}+"), scientific),
            log10,
            relative_error: (effective >= FEWEST_EFFECTIVE).then(|| NORMAL_95 * variance.sqrt()),
            samples,
            hits,
        }
    }
}

/// The number with this logarithm, to three figures.
fn scientific(log10: f64) -> String {
    // What would be rounded up to 10.00 goes to the next power.
    let exponent = (log10 - 9.995f64.log10()).floor() + 1.0;
    format!("{:.2}e{exponent}", 10f64.powf(log10 - exponent))
}

#[cfg(test)]
mod tests {
    use super::scientific;

    #[test]
    fn three_figures_are_rounded_into_the_next_power() {
        let texts = [1234.0, 9994.0, 9996.0, 10_000.0].map(|it: f64| scientific(it.log10()));
        assert_eq!(texts, ["1.23e3", "9.99e3", "1.00e4", "1.00e4"]);
        assert_eq!(scientific(400.5), "3.16e400");
    }
}
