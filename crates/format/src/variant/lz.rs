//! Pieroxy's lz-string, which packs the links of f-puzzles, SudokuPad and Sudoku Maker.
//!
//! It is LZW over UTF-16 units, six bits to a character. Its output can grow with the square of its
//! input, and the `lz-str` crate has no way to stop it, so it is unpacked here.

use std::collections::HashMap;
use std::ops::Range;

const ALPHABET: &[u8; 64] = b"ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";

/// The most UTF-16 units that a link may unpack to.
pub(super) const MOST_UNITS: usize = 2 << 20;

/// Codes 0 and 1 come before a new unit of 8 or 16 bits, and this one ends the text.
const END: usize = 2;

fn bit_length(number: usize) -> u32 {
    usize::BITS - number.leading_zeros()
}

/// Unpacks text whose percent escapes have been undone. The error says what is wrong with it.
pub(super) fn unpack(packed: &str) -> Result<String, &'static str> {
    const DAMAGED: &str = "it is damaged, or has been cut short";
    let value = |symbol| match symbol {
        b' ' => Some(62),
        b'-' => Some(63),
        _ => ALPHABET.iter().position(|&known| known == symbol),
    };
    // Each character gives its highest bit first, but each number takes its lowest first.
    let mut bits =
        packed.bytes().map_while(value).flat_map(|it| (0..6).rev().map(move |bit| it >> bit & 1));
    let mut take = |width| {
        (0..width).try_fold(0, |number, bit| Some(number | bits.next()? << bit)).ok_or(DAMAGED)
    };
    let mut text: Vec<u16> = Vec::new();
    // Each entry is a stretch of the text so far.
    let mut entries: Vec<Range<usize>> = vec![0..0; END + 1];
    let mut previous: Option<Range<usize>> = None;
    while text.len() <= MOST_UNITS {
        let start = text.len();
        match (take(bit_length(entries.len()))?, &previous) {
            (code @ (0 | 1), _) => {
                text.push(take(8 << code)? as u16);
                entries.push(start..start + 1);
            }
            (END, _) => return Ok(String::from_utf16_lossy(&text)),
            (code, _) if code < entries.len() => text.extend_from_within(entries[code].clone()),
            (code, Some(previous)) if code == entries.len() => {
                text.extend_from_within(previous.clone());
                text.push(text[start]);
            }
            _ => return Err(DAMAGED),
        }
        entries.extend(previous.map(|previous| previous.start..start + 1));
        previous = Some(start..text.len());
    }
    Err("it unpacks past the limit of 2 million characters")
}

pub(super) fn pack(text: &str) -> String {
    let mut bits: Vec<usize> = Vec::new();
    let mut put = |number: usize, width| bits.extend((0..width).map(|bit| number >> bit & 1));
    // By the code of all but an entry's last unit, and that unit.
    let mut codes: HashMap<(Option<usize>, u16), usize> = HashMap::new();
    let mut next_codes = END + 1..;
    let mut previous = None;
    let mut units = text.encode_utf16().peekable();
    while let Some(first) = units.next() {
        let width = bit_length(next_codes.start);
        let is_new = !codes.contains_key(&(None, first));
        let new_entries = [is_new.then_some(None), previous.map(Some)].into_iter().flatten();
        codes.extend(new_entries.map(|before| (before, first)).zip(&mut next_codes));
        let mut code = codes[&(None, first)];
        if is_new {
            let is_wide = usize::from(first > 0xFF);
            put(is_wide, width);
            put(first.into(), 8 << is_wide);
        } else {
            while let Some(&longer) = units.peek().and_then(|&unit| codes.get(&(Some(code), unit)))
            {
                code = longer;
                units.next();
            }
            put(code, width);
        }
        previous = Some(code);
    }
    put(END, bit_length(next_codes.start));
    bits.resize(bits.len() / 6 * 6 + 6, 0);
    let symbol =
        |bits: &[usize]| char::from(ALPHABET[bits.iter().fold(0, |value, bit| value << 1 | bit)]);
    let packed: String = bits.chunks(6).map(symbol).collect();
    let padding = "=".repeat(packed.len().next_multiple_of(4) - packed.len());
    packed + &padding
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn known_texts_pack_and_unpack() {
        for (text, packed) in
            [("aaaa", "IY5A"), (r#"{"size":4}"#, "N4IgzglgXgpiBcAWAvkA"), ("é→", "JeJMIg==")]
        {
            assert_eq!(pack(text), packed);
            assert_eq!(unpack(packed).unwrap(), text);
        }
    }

    #[test]
    fn a_short_link_cannot_unpack_past_the_limit() {
        let packed = pack(&"a".repeat(MOST_UNITS + 1));
        assert!(packed.len() < 4000);
        assert!(unpack(&packed).unwrap_err().contains("limit"));
    }
}
