//! A step in words: a title, a few sentences, and a line for each implication of a chain.

mod aligned;
mod chains;
mod implications;
mod known_chains;
mod names;
mod patterns;
mod unique;
mod words;

use ninefold_logic::{Pattern, Step};

use crate::{Detail, Sheet};
pub use names::gloss;
pub use words::{Words, houses, list, run_in};

/// The words of one step.
pub struct Telling {
    pub title: String,
    pub sentence: String,
    pub details: Vec<Detail>,
}

/// Tells `step`, which was found on `sheet`.
pub fn tell(step: &Step, sheet: &Sheet, words: Words) -> Telling {
    let (mut title, mut details) = (names::title(step.technique), Vec::new());
    let sentence = match &step.pattern {
        Pattern::Chains(proof) => match known_chains::tell(proof, sheet, words) {
            Some((name, sentence)) => {
                title = name.to_owned();
                sentence
            }
            None => {
                details = implications::tell(proof, words);
                chains::tell(step, proof, words)
            }
        },
        Pattern::UniqueLoop { kind, cells, digits, guardians, set } => {
            title += &format!(" type {kind}");
            let danger = unique::tell_loop(cells, *digits, words);
            let escape = unique::tell_escape(*kind, guardians, set.as_deref(), words);
            format!("{danger} {escape} {}", conclusion(step, words))
        }
        Pattern::Bug { kind, guardians, set } => {
            title += &format!(" type {kind}");
            let danger = unique::tell_grave(guardians, words);
            let escape = unique::tell_escape(*kind, guardians, set.as_deref(), words);
            format!("{danger} {escape} {}", conclusion(step, words))
        }
        Pattern::AlignedExclusion { cells, excluders } => {
            let exclusion = aligned::Exclusion { cells, excluders, sheet, words };
            details = exclusion.details(&step.eliminations);
            format!("{} {}", exclusion.reason(&step.eliminations), conclusion(step, words))
        }
        Pattern::Wing { pivot, pincers, digit } => {
            let reason = patterns::tell_wing(*pivot, *pincers, *digit, sheet, words);
            format!("{reason} {}", conclusion(step, words))
        }
        _ => patterns::tell(step, words),
    };
    Telling { title, sentence, details }
}

/// What to write or rub out.
fn conclusion(step: &Step, words: Words) -> String {
    match step.placement {
        Some(placed) => format!("So {}.", words.statement(placed, true)),
        None => format!("Remove {}.", words.removals(&step.eliminations)),
    }
}
