//! Counts the techniques' work and reports it to the meter in batches, since most searches take
//! less time than a call to the meter.

use ninefold_run::{Meter, Stop};

/// A tick is one look at a cell or a house, and this many make one of the meter's units.
const TICKS_PER_UNIT: usize = 128;
const TICKS_PER_BOOKING: usize = 64 * TICKS_PER_UNIT;

/// Work that is not yet reported to the meter.
pub(crate) struct Effort<'a> {
    pub meter: &'a Meter<'a>,
    ticks: usize,
}

impl<'a> Effort<'a> {
    /// Fails if the budget is gone already.
    pub fn start(meter: &'a Meter<'a>) -> Result<Effort<'a>, Stop> {
        meter.spend(1).map(|()| Effort { meter, ticks: 0 })
    }

    /// Adds work, and fails once the budget has run out.
    #[inline]
    pub fn spend(&mut self, ticks: usize) -> Result<(), Stop> {
        self.ticks += ticks;
        if self.ticks < TICKS_PER_BOOKING {
            return Ok(());
        }
        self.meter.spend((std::mem::take(&mut self.ticks) / TICKS_PER_UNIT) as u64)
    }
}
