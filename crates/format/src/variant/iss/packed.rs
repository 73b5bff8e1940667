//! The arguments that the Interactive Sudoku Solver packs into characters of six bits.

use std::collections::HashMap;

use crate::variant::automaton::Nfa;

const ALPHABET: &[u8] = b"ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-_";

fn values(text: &str) -> Option<Vec<usize>> {
    text.trim_end_matches('=')
        .bytes()
        .map(|byte| ALPHABET.iter().position(|&it| it == byte))
        .collect()
}

/// The places of the bits that are set, where each character has its lowest first.
pub(super) fn set_bits(text: &str) -> Option<Vec<usize>> {
    let values = values(text)?;
    Some((0..6 * values.len()).filter(|bit| values[bit / 6] >> (bit % 6) & 1 == 1).collect())
}

/// Reads numbers of any width from base64, highest bit first.
struct Bits {
    values: Vec<usize>,
    position: usize,
}

impl Bits {
    fn left(&self) -> usize {
        6 * self.values.len() - self.position
    }

    fn take(&mut self, width: usize) -> Option<usize> {
        let bits = self.position..self.position + width;
        self.position = Some(bits.end).filter(|_| width <= self.left())?;
        Some(bits.fold(0, |number, bit| number << 1 | self.values[bit / 6] >> (5 - bit % 6) & 1))
    }
}

/// The text of a regular expression.
pub(super) fn text(packed: &str) -> Option<String> {
    let mut bits = Bits { values: values(packed)?, position: 0 };
    String::from_utf8(std::iter::from_fn(|| bits.take(8)).map(|byte| byte as u8).collect()).ok()
}

/// An automaton. Its states' moves run to the end of the text, whose last byte is padded with zeros.
pub(super) fn automaton(packed: &str, size: usize) -> Option<Nfa> {
    let mut bits = Bits { values: values(packed)?, position: 0 };
    let has_masks = bits.take(2).filter(|&layout| layout < 2)? == 1;
    let state_width = bits.take(4)? + 1;
    let symbols = bits.take(4)? + 1;
    let starts = bits.take(state_width)?;
    let mut accepting: Vec<usize> = (starts..starts + bits.take(state_width)?).collect();
    for state in (0..starts).rev() {
        accepting.extend((bits.take(1)? == 1).then_some(state));
    }
    let count_width = if has_masks { symbols } else { bits.take(4)? };
    let symbol_width = (usize::BITS - (symbols - 1).leading_zeros()) as usize;
    // The symbol after the digits is the break between groups of cells.
    let symbol = |index: usize| Some(if index == size { 0 } else { index + 1 });
    let mut moves = Vec::new();
    while count_width > 0
        && let Some(header) = bits.take(count_width)
    {
        let own: Option<Vec<_>> = match has_masks {
            true => (0..symbols)
                .filter(|it| header >> it & 1 == 1)
                .map(|it| Some((symbol(it), bits.take(state_width)?)))
                .collect(),
            false => (0..header)
                .map(|_| Some((symbol(bits.take(symbol_width)?), bits.take(state_width)?)))
                .collect(),
        };
        moves.push(own?);
    }
    moves.resize(moves.len().max(1 << state_width), Vec::new());
    Some(Nfa { starts: (0..starts).collect(), accepting, moves })
}

/// The inverse of [`set_bits`].
pub(super) fn write_bits(bits: &[bool]) -> String {
    let value = |bits: &[bool]| bits.iter().rfold(0, |value, &bit| value << 1 | usize::from(bit));
    bits.chunks(6).map(|bits| char::from(ALPHABET[value(bits)])).collect()
}

/// The inverse of [`automaton`], for the numbers of an `automaton` rule. `None` if it is too large.
pub(super) fn write_automaton(numbers: &[i32], size: usize, has_breaks: bool) -> Option<String> {
    let (accepting, moves) = numbers[1..].split_at(numbers[0] as usize);
    let symbols = Some(size + usize::from(has_breaks)).filter(|&symbols| symbols <= 16)?;
    // The start comes first, and then the other accepting states.
    let mut states = Vec::new();
    let mut indices = HashMap::new();
    for &state in [0].iter().chain(accepting).chain(moves.chunks(3).flat_map(|it| [&it[0], &it[2]]))
    {
        indices.entry(state).or_insert_with(|| {
            states.push(state);
            states.len() - 1
        });
    }
    let width = Some(states.len().ilog2() as usize + 1).filter(|&width| width <= 16)?;
    let targets: HashMap<_, _> =
        moves.chunks(3).map(|it| ((it[0], it[1]), indices[&it[2]])).collect();
    let mut bits = Vec::new();
    let mut put =
        |number: usize, width: usize| bits.extend((0..width).rev().map(|bit| number >> bit & 1));
    put(1, 2);
    put(width - 1, 4);
    put(symbols - 1, 4);
    put(1, width);
    put(accepting.iter().map(|state| indices[state]).max().unwrap_or(0), width);
    put(accepting.contains(&0).into(), 1);
    for &state in &states {
        let target = |symbol: usize| {
            targets.get(&(state, if symbol == size { 0 } else { symbol as i32 + 1 }))
        };
        put(
            (0..symbols).map(|symbol| usize::from(target(symbol).is_some()) << symbol).sum(),
            symbols,
        );
        (0..symbols).filter_map(target).for_each(|&target| put(target, width));
    }
    bits.resize(bits.len().next_multiple_of(8).next_multiple_of(6), 0);
    Some(
        bits.chunks(6)
            .map(|it| char::from(ALPHABET[it.iter().fold(0, |value, bit| value << 1 | bit)]))
            .collect(),
    )
}
