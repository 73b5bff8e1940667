//! A game ID of Simon Tatham's Solo, such as `3x3:1d8d7_8a…`.
//!
//! Numbers are givens, with `_` between two that meet, and `a` to `z` are runs of 1 to 26 blanks.
//! The IDs that have rules are read in `variant`.

use std::str::FromStr;

use ninefold_grid::Shape;

use super::build::of_values;
use crate::ReadError;
use crate::parse::puzzle::Parsed;
use crate::parse::tokens::split_box;

const SOURCE: &str = "Solo game ID";

pub(super) fn read(text: &str) -> Option<Parsed> {
    let colon = text.bytes().take(16).position(|byte| byte == b':')?;
    let (parameters, cells) = (&text[..colon], &text[colon + 1..]);
    let is_symbol = |byte| matches!(byte, b'a'..=b'z' | b'0'..=b'9' | b'_' | b',');
    let has_run = cells.contains(|c: char| c.is_ascii_lowercase());
    if !(has_run && cells.bytes().all(is_symbol) && parameters.bytes().all(is_symbol)) {
        return None;
    }
    let is_figure = |c: char| c.is_ascii_digit();
    let after_height = parameters.strip_prefix(is_figure)?.trim_start_matches(is_figure);
    let flags =
        after_height.strip_prefix('x')?.strip_prefix(is_figure)?.trim_start_matches(is_figure);
    if flags.contains(['x', 'k', 'j']) {
        return Some(Err(ReadError::Damaged(SOURCE))).filter(|_| !cells.contains(','));
    }
    let named = format!("{}:", &parameters[..parameters.len() - flags.len()]);
    let shape = split_box(&named)?.0.ok()?;
    let values = values::<u8>(cells, shape).filter(|values| values.len() == shape.cell_count());
    // Ninefold's own line starts alike, and has a symbol or a number for each cell.
    let is_own =
        flags.is_empty() && (cells.contains(',') || cells.len().abs_diff(shape.cell_count()) <= 2);
    (values.is_some() || !is_own).then(|| of_values(shape, values, SOURCE))
}

/// The number in each cell, or 0.
pub(crate) fn values<T: FromStr + From<u8> + PartialOrd + Clone>(
    mut cells: &str,
    shape: Shape,
) -> Option<Vec<T>> {
    let mut values = Vec::new();
    while let Some(first) = cells.bytes().next().filter(|_| values.len() <= shape.cell_count()) {
        let figures = cells.bytes().take_while(u8::is_ascii_digit).count();
        match first {
            b'a'..=b'z' => values.resize(values.len() + usize::from(first - b'a') + 1, T::from(0)),
            b'_' => {}
            _ => values.push(cells[..figures].parse().ok().filter(|value| *value > T::from(0))?),
        }
        cells = &cells[figures.max(1)..];
    }
    Some(values)
}
