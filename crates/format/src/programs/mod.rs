//! Other programs' one-line forms. Each has a signature that no other text has, so none is a guess.

mod build;
mod hodoku;
mod link;
pub(crate) mod opensudoku;
pub(crate) mod solo;

use crate::parse::puzzle::Parsed;
pub(crate) use link::compact_values;

/// Each reader gives `None` for text without its signature.
const READERS: [fn(&str) -> Option<Parsed>; 3] = [link::read, hodoku::read, solo::read];

/// Reads trimmed text, if it is one of these forms.
pub(crate) fn read(text: &str) -> Option<Parsed> {
    READERS.iter().find_map(|read| read(text))
}
