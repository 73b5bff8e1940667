//! Asking the engines whether removed givens are needed.

use ninefold_run::{Meter, Stop};
use ninefold_search::{Goal, Searcher};

use crate::dig::Dig;

const ANY: Goal = Goal::count(1);

/// Takes every dig to its end, a step of each at a time, so that 9×9 searches fill the lanes.
pub(crate) fn dig_together(
    searcher: &Searcher,
    digs: &mut [Dig],
    meter: &Meter,
) -> Result<(), Stop> {
    let mut open: Vec<&mut Dig> = digs.iter_mut().collect();
    let mut puzzles = Vec::new();
    let mut tested = Vec::new();
    while !open.is_empty() {
        meter.spend(open.len() as u64)?;
        puzzles.clear();
        tested.clear();
        open.retain_mut(|dig| {
            let is_open = dig.advance_to_search();
            if is_open {
                puzzles.push(dig.puzzle());
                tested.push(dig.tested());
            }
            is_open
        });
        let outcomes = searcher.search_together_without(&Vec::from_iter(&puzzles), &tested, ANY);
        for (dig, outcome) in open.iter_mut().zip(outcomes) {
            let is_needed = match outcome {
                Some(outcome) => outcome.count > 0,
                None => searcher.is_solvable(meter, &dig.without_tested().into())?,
            };
            if is_needed { dig.put_back() } else { dig.mark_forced() }
        }
    }
    Ok(())
}

/// Whether the puzzle has another solution without the removed givens. If not, that settles them.
pub(crate) fn is_needed(searcher: &Searcher, dig: &mut Dig, meter: &Meter) -> Result<bool, Stop> {
    loop {
        match dig.is_evidently_needed() {
            Some(is_needed) => return Ok(is_needed),
            None if searcher.is_solvable(meter, &dig.without_tested().into())? => return Ok(true),
            None => dig.mark_forced(),
        }
    }
}
