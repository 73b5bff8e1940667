//! Finding a variant among the words or fields of a line.

use std::ops::Range;

use super::reading::{Extent, Reading, SEPARATORS};
use super::{Reader, form_at, is_variant, read};
use crate::Options;
use crate::look::Look;
use crate::parse::tokens::FEWEST_CELLS;

/// A variant is looked for at the start of this many of a line's words.
const MOST_LABELS: usize = 48;

/// Reads the variant that is all of some text, or is among its words.
pub(crate) fn read_among_words(text: &str) -> Option<Reading> {
    let whole = Some(text.trim()).filter(|text| is_variant(text));
    let found = whole.or_else(|| text.lines().find_map(|line| Some(&line[find(line)?])))?;
    read(found, &Options::default())?.ok()
}

/// Where a variant lies among the fields of a line.
pub(crate) fn find(line: &str) -> Option<Range<usize>> {
    // Every form has a letter or a long word, and the rows of most grids have neither.
    let mut words = line.as_bytes().split(|byte| b" \t,;|".contains(byte));
    if !line.bytes().any(|byte| byte.is_ascii_alphabetic())
        && words.all(|word| word.len() < FEWEST_CELLS)
    {
        return None;
    }
    let after_separators = line.match_indices(SEPARATORS).map(|(at, _)| at + 1);
    let starts = [0].into_iter().chain(after_separators).filter(|&at| !line[at..].starts_with(' '));
    starts.take(MOST_LABELS).find_map(|start| {
        let is_quoted = line[..start].ends_with('"');
        let text = &line[start..];
        let text = if is_quoted { text.split('"').next()? } else { text };
        let length = match form_at(text)? {
            (Extent::Bytes(length), _) => length,
            (Extent::Rest, _) if is_quoted => text.len(),
            (Extent::Rest, reader) => length_before_fields(text, reader),
        };
        Some(start..start + length)
    })
}

/// Any word may be a mistyped rule, so only a tab or a solution starts the fields.
fn length_before_fields(text: &str, reader: Reader) -> usize {
    let mut tabs = text.match_indices('\t').map(|(at, _)| at);
    let text = &text[..tabs.find(|&at| !text[at + 1..].starts_with('+')).unwrap_or(text.len())];
    let word_after = |(at, separator): (usize, &str)| {
        let is_symbol = |it: &u8| it.is_ascii_alphanumeric() || *it == b',' && separator == " ";
        let length = text[at + 1..].bytes().take_while(is_symbol).count();
        (length >= FEWEST_CELLS).then(|| (at, &text[at + 1..][..length]))
    };
    let words = text.match_indices([' ', ',', ';', '|']).filter_map(word_after);
    let mut grids = words.take(8).filter_map(|(at, word)| Some((at, Look::of(word)?.cells)));
    let solution = grids.find(|&(at, cells)| {
        let before = reader(&text[..at], &Options::default());
        before.is_ok_and(|reading| reading.puzzle.shape().cell_count() == cells)
    });
    solution.map_or(text.len(), |(at, _)| at)
}
