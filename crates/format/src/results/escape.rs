//! Keeping users' text as text: no command to a terminal, and no formula in a spreadsheet.

use std::borrow::Cow;

/// `text` with its control characters, and those that reorder text, spelled out.
pub fn printable(text: &str) -> Cow<'_, str> {
    spell_out(text, is_unprintable, |character| character.escape_default().to_string())
}

/// JSON may hold some control characters as they are, but terminals act on them. This escapes those in
/// the JSON that `out` has from `start` on.
pub(super) fn json_for_terminals(out: &mut Vec<u8>, start: usize) {
    if !out[start..].iter().fold(true, |all, byte| all & matches!(byte, b' '..=b'~')) {
        let json = out.split_off(start);
        let escape = |character| format!("\\u{:04x}", u32::from(character));
        out.extend(spell_out(&String::from_utf8_lossy(&json), is_unprintable, escape).as_bytes());
    }
}

/// Appends a CSV cell. Text that a spreadsheet would run gets a `'` before it; numbers and puzzles
/// do not.
///
/// The `csv` crate quotes only for the delimiter that it writes. A spreadsheet may split at a semicolon
/// or a tab whatever the file's name, and would then run a formula after one, so all three are quoted.
#[inline]
pub fn csv_text(out: &mut Vec<u8>, text: &str) {
    if text.bytes().fold(true, |all, byte| all & matches!(byte, b'.'..=b':' | b'A'..=b'z')) {
        out.extend(text.as_bytes());
    } else {
        csv_any_text(out, text);
    }
}

fn csv_any_text(out: &mut Vec<u8>, text: &str) {
    let is_cell = |byte| matches!(byte, b'-' | b'0'..=b'9');
    let is_puzzle =
        text.len() >= 16 && text.len().isqrt().pow(2) == text.len() && text.bytes().all(is_cell);
    let is_unwanted = |character| is_unprintable(character) && !matches!(character, '\t' | '\n');
    let text = spell_out(text, is_unwanted, |character| character.escape_default().to_string());
    let is_formula = text.trim_start().starts_with(['=', '+', '-', '@'])
        && !is_puzzle
        && !text.replacen(',', ".", 1).parse::<f64>().is_ok_and(f64::is_finite);
    if is_formula || text.contains([',', ';', '"', '\t', '\n']) {
        let guard = if is_formula { "'" } else { "" };
        out.extend(format!("\"{guard}{}\"", text.replace('"', "\"\"")).as_bytes());
    } else {
        out.extend(text.as_bytes());
    }
}

/// Appends a CSV cell in one of the line forms, which need quotes only for their commas.
pub(super) fn csv_line_form(out: &mut Vec<u8>, write: impl FnOnce(&mut Vec<u8>)) {
    let start = out.len();
    write(out);
    if memchr::memchr(b',', &out[start..]).is_some() {
        out.insert(start, b'"');
        out.push(b'"');
    }
}

fn is_unprintable(character: char) -> bool {
    character.is_control() || matches!(character, '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
}

fn spell_out(
    text: &str,
    is_unwanted: impl Fn(char) -> bool,
    spell: impl Fn(char) -> String,
) -> Cow<'_, str> {
    if !text.contains(&is_unwanted) {
        return text.into();
    }
    let mut spelled = String::new();
    for character in text.chars() {
        if is_unwanted(character) { spelled += &spell(character) } else { spelled.push(character) }
    }
    spelled.into()
}

pub(super) fn append_json(out: &mut Vec<u8>, value: &(impl serde::Serialize + ?Sized)) {
    serde_json::to_writer(out, value).expect("text and numbers are always JSON");
}
