//! Writing a grid as another was written, since the programs that made a field will read it again.

use ninefold_format::{Notation, write_grid, write_puzzle};
use ninefold_grid::{Grid, Plain};

/// What stands for `new` where `text` stood for `old`. It keeps the sign for a blank, or the brackets
/// and separators of a list. Only a puzzle may name its box.
pub fn rewritten(
    text: &str,
    old: &Plain,
    new: &Plain,
    is_puzzle: bool,
    notation: Notation,
) -> String {
    if old.pencilmarks().is_none()
        && let Some(list) = renumbered(text, old.givens(), new.givens())
    {
        return list;
    }
    let mut line = Vec::new();
    if is_puzzle {
        write_puzzle(&mut line, &new.clone().into(), notation);
    } else {
        write_grid(&mut line, new.givens(), notation);
    }
    let text = text.as_bytes();
    let values = old.givens().values();
    if text.len() == values.len()
        && let Some(blank) = values.iter().position(|&value| value == 0)
    {
        line.iter_mut().filter(|byte| **byte == b'.').for_each(|byte| *byte = text[blank]);
    }
    String::from_utf8_lossy(&line).into_owned()
}

/// `text` with the values of `new`, if its numbers are exactly those of `old`.
fn renumbered(text: &str, old: &Grid, new: &Grid) -> Option<String> {
    let is_figure = |character: char| character.is_ascii_digit();
    let mut rest = text;
    let mut written = String::new();
    for (&old, &new) in old.values().iter().zip(new.values()) {
        let (gap, number) = rest.split_at(rest.find(is_figure)?);
        rest = number.trim_start_matches(is_figure);
        number[..number.len() - rest.len()].parse::<u8>().ok().filter(|&value| value == old)?;
        written.extend([gap, itoa::Buffer::new().format(new)]);
    }
    (!rest.contains(is_figure)).then(|| written + rest)
}
