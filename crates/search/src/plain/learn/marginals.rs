//! How likely each variable is to be true, by a few rounds of belief propagation over the groups.

use ninefold_run::{Meter, Stop};

use super::encode::{self, Encoding};

/// A sudoku is full of short cycles, so more rounds make the estimates more extreme, not better.
const ROUNDS: usize = 4;

/// The least message or likelihood, which keeps the odds finite and the weights positive.
const LEAST: f32 = 1e-3;

/// By variable: an estimate of the share of solutions in which it is true.
pub(super) fn estimate(encoding: &Encoding, meter: &Meter) -> Result<Vec<f32>, Stop> {
    let mut odds = vec![1.0_f32; encoding.variables];
    // By word: the factor that a group puts on its member's odds.
    let mut messages = vec![1.0_f32; encoding.words.len()];
    let mut others = Vec::new();
    for _ in 0..ROUNDS {
        for (index, group) in encoding.groups.iter().enumerate() {
            encode::charge_set_up(index, meter)?;
            let (members, messages) = (group.within(&encoding.words), &mut messages[group.range()]);
            others.clear();
            others.extend(members.iter().zip(&*messages).map(|(member, message)| {
                let odds = odds[member.variable()];
                (if member.is_positive() { odds } else { odds.recip() }) / message
            }));
            let sum: f32 = others.iter().sum();
            for ((member, message), without) in members.iter().zip(messages).zip(&others) {
                *message = (sum - without).clamp(LEAST, LEAST.recip()).recip();
                let with = without * *message;
                odds[member.variable()] = if member.is_positive() { with } else { with.recip() };
            }
        }
    }
    Ok(odds.into_iter().map(|odds| (odds / (1.0 + odds)).max(LEAST)).collect())
}
