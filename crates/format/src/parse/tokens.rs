//! Taking a row, or a puzzle on one line, apart into cells. All text here is [`plain`].
//!
//! [`plain`]: crate::text::plain

use ninefold_grid::{Shape, ShapeError};

use crate::notation::number;

/// The fewest cells in a puzzle.
pub(crate) const FEWEST_CELLS: usize = 16;

/// No more pieces than this are taken from one line: enough to see that it is past the size limit.
pub(crate) const MOST_PIECES: usize = u16::MAX as usize;

/// What parts the cells of a line.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum Spacing {
    /// Nothing: each character is a cell, and gaps only group them.
    Packed,
    /// Gaps of any width, or bars.
    #[default]
    Spaced,
    /// One comma, semicolon or tab each, so that a cell may be empty.
    Delimited,
}

/// The cells of a line, each as its text.
#[derive(Clone, Debug)]
pub(crate) struct Cells<'a> {
    pub(crate) texts: Vec<&'a str>,
    pub(crate) spacing: Spacing,
    /// Whether packed cells come in several groups, not all of one length.
    pub(crate) is_uneven: bool,
}

impl<'a> Cells<'a> {
    pub(crate) fn of(line: &'a str) -> Cells<'a> {
        let line = unwrapped(line);
        let slashes_part = slashes_part(line);
        let exact = match [',', ';', '|', '\t'].into_iter().find(|&mark| line.contains(mark)) {
            Some('|') => between_bars(line.trim()),
            Some(delimiter) if !slashes_part => delimited(line, delimiter),
            _ => None,
        };
        exact.unwrap_or_else(|| from_words(line, slashes_part))
    }

    fn new(texts: Vec<&'a str>, spacing: Spacing) -> Cells<'a> {
        Cells { texts, spacing, is_uneven: false }
    }
}

/// Without an e-mail's `>`, and without a program's brackets and what is outside them.
fn unwrapped(line: &str) -> &str {
    let line = if line.starts_with('>') { line.trim_start_matches(['>', ' ']) } else { line };
    let Some(open) = memchr::memrchr3(b'[', b'{', b'(', line.as_bytes()) else {
        return until_closed(line);
    };
    // Brackets around a few cells are someone's marks, not an array.
    let outside = line[..open].rsplit('=').next();
    let has_cells_before = outside.is_some_and(|text| text.contains(|c: char| c.is_ascii_digit()));
    if has_cells_before { line } else { until_closed(&line[open + 1..]) }
}

fn until_closed(text: &str) -> &str {
    memchr::memchr3(b']', b'}', b')', text.as_bytes()).map_or(text, |close| &text[..close])
}

fn is_gap(character: char) -> bool {
    matches!(character, ' ' | '\t' | '\n' | '\r' | ',' | ';' | '|' | '!' | '+' | ':')
}

fn words(line: &str, slashes_part: bool) -> impl Iterator<Item = &str> {
    let pieces = line.split(move |c| is_gap(c) || (slashes_part && c == '/'));
    pieces.filter(|word| !word.is_empty()).take(MOST_PIECES)
}

/// Whether slashes come between cells or rows, and not between one cell's candidates.
fn slashes_part(line: &str) -> bool {
    let slashes = line.bytes().filter(|&byte| byte == b'/').count();
    slashes > 0
        && (words(line, false).count() < 4
            || words(line, true).count() == (slashes + 1).pow(2)
            || words(line, true).any(is_run))
}

/// Whether a word is several cells, and not a number, a blank or one cell's candidates.
fn is_run(word: &str) -> bool {
    let (word, is_mark) = (unquoted(word), |byte| b"._*-?xX".contains(&byte));
    let is_rising = || word.as_bytes().is_sorted_by(|a, b| a < b);
    match word.len() {
        ..=2 => word.contains('.') && word != ".." && word.len() == 2,
        _ if word.contains('/') || is_blank(word) && word.contains(['n', 'N']) => false,
        _ if word.bytes().any(is_mark) => true,
        3 => word.starts_with('0'),
        _ => word.contains('0') || !is_rising(),
    }
}

fn from_words(line: &str, slashes_part: bool) -> Cells<'_> {
    let words: Vec<&str> = words(line, slashes_part).map(unquoted).collect();
    let is_decimal =
        |word: &&str| whole(word).len() < word.len() || word.eq_ignore_ascii_case("nan");
    if words.len() >= 4 && words.iter().all(|word| is_decimal(word) && word.len() <= 4) {
        return Cells::new(words.into_iter().map(whole).collect(), Spacing::Spaced);
    }
    let is_even = words.iter().all(|word| word.len() == words[0].len());
    let is_triples = is_even && words.len() == 27 && words[0].len() == 3;
    if words.len() >= 4 && !is_triples && !words.iter().any(|word| is_run(word)) {
        return Cells::new(words, Spacing::Spaced);
    }
    let texts = words.iter().flat_map(|word| characters(word)).take(MOST_PIECES).collect();
    Cells { texts, spacing: Spacing::Packed, is_uneven: words.len() >= 4 && !is_even }
}

pub(crate) fn characters(word: &str) -> impl Iterator<Item = &str> {
    word.split_inclusive(|_| true)
}

fn delimited(line: &str, delimiter: char) -> Option<Cells<'_>> {
    let mut texts: Vec<&str> = line.split(delimiter).take(MOST_PIECES).map(tidy).collect();
    if texts.len() < 4 || texts.iter().any(|text| text.contains(is_gap) || is_run(text)) {
        return None;
    }
    // Where blanks are spelled out, empty cells at the ends are margins.
    let first = texts.iter().position(|text| !text.is_empty()).unwrap_or(0);
    let end = texts.iter().rposition(|text| !text.is_empty()).map_or(0, |last| last + 1);
    let inner = &texts[first..end];
    let is_row =
        inner.len() >= 9 || (inner.len() + 1 == texts.len() && inner.len().is_multiple_of(2));
    if is_row && !inner.contains(&"") && inner.iter().any(|text| is_blank(text) || *text == "0") {
        texts = inner.to_vec();
    }
    Some(Cells::new(texts, Spacing::Delimited))
}

/// Rows in which a space may be a blank: a bar after every cell, or boxes of a fixed width.
fn between_bars(line: &str) -> Option<Cells<'_>> {
    let inner = line.strip_prefix('|').and_then(|line| line.strip_suffix('|'));
    let parts: Vec<&str> = inner.unwrap_or(line).split('|').take(MOST_PIECES).collect();
    let width = parts[0].len();
    let is_fixed = parts.iter().all(|part| part.len() == width && part.is_ascii());
    if is_fixed && width == 3 && parts.len() == 3 {
        let texts = parts.iter().flat_map(|part| characters(part).map(str::trim));
        return Some(Cells::new(texts.collect(), Spacing::Packed));
    }
    if is_fixed && let Some(texts) = in_slots(&parts) {
        return Some(Cells::new(texts, Spacing::Spaced));
    }
    // A double bar is a thick rule, unless no cell is padded.
    let is_padded = line.contains(' ');
    let parts = parts.iter().filter(|part| !(is_padded && part.is_empty()));
    let texts: Vec<&str> = parts.map(|part| tidy(part)).collect();
    let is_cell_each = texts.len() >= 4 && !texts.iter().any(|t| t.contains(is_gap) || is_run(t));
    is_cell_each.then(|| Cells::new(texts, Spacing::Spaced))
}

/// The cells of boxes that are all of one width, where each cell has its own columns of text.
fn in_slots<'a>(boxes: &[&'a str]) -> Option<Vec<&'a str>> {
    let width = boxes[0].len();
    let stacks = Some(boxes.len()).filter(|stacks| (2..=8).contains(stacks))?;
    // A box is about as many cells wide as there are boxes. Each cell follows a space, and has one
    // or two characters, or one with a space on each side.
    let counts = [stacks, stacks + 1, stacks - 1, stacks + 2];
    let mut layouts =
        [(2, 1), (3, 2), (4, 1)].into_iter().flat_map(|it| counts.map(|count| (count, it)));
    layouts.find_map(|(count, (pitch, length))| {
        let size = count * stacks;
        let is_usual = count > 1 && (size > 9 || count <= 3 && length == 1);
        if !is_usual || width != (count - 1) * pitch + length + 2 {
            return None;
        }
        let is_padding = |at: usize| at == 0 || (at - 1) % pitch >= length;
        let is_clear =
            |text: &&str| text.bytes().enumerate().all(|(at, it)| it == b' ' || !is_padding(at));
        let slots = |text: &&'a str| {
            (0..count).map(|at| text[1 + at * pitch..][..length].trim()).collect::<Vec<_>>()
        };
        boxes.iter().all(is_clear).then(|| boxes.iter().flat_map(slots).collect())
    })
}

/// One cell without padding, quotes, Markdown's bold, or a `.0`.
pub(crate) fn tidy(cell: &str) -> &str {
    let cell = unquoted(cell.trim()).trim();
    let bold = cell.strip_prefix("**").and_then(|cell| cell.strip_suffix("**"));
    let cell = bold.unwrap_or(cell);
    if cell.ends_with(".0") { whole(cell) } else { cell }
}

pub(crate) fn unquoted(word: &str) -> &str {
    word.strip_prefix("=\"").unwrap_or(word).trim_matches(['"', '\'', '`'])
}

/// `5` for `5.` and `5.0`.
pub(crate) fn whole(word: &str) -> &str {
    let figures = word.strip_suffix(".0").or_else(|| word.strip_suffix('.'));
    figures.filter(|figures| number(figures.as_bytes()).is_some()).unwrap_or(word)
}

/// Whether a cell is a blank in every alphabet. `0` and `x` are not.
pub(crate) fn is_blank(cell: &str) -> bool {
    match cell.as_bytes() {
        [] | b"-1" => true,
        [first @ (b'.' | b'_' | b'*' | b'-' | b'?'), rest @ ..] => {
            rest.iter().all(|byte| byte == first)
        }
        [b'n' | b'N', _, ..] => {
            ["null", "none", "nan", "nil"].iter().any(|w| cell.eq_ignore_ascii_case(w))
        }
        _ => false,
    }
}

/// Whether a puzzle can have this many cells.
pub(crate) fn is_cell_count(cells: usize) -> bool {
    cells.isqrt().pow(2) == cells && Shape::of_size(cells.isqrt()).is_ok()
}

/// The box that a line names, as in `2x3:`, and the rest of the line.
pub(crate) fn split_box(line: &str) -> Option<(Result<Shape, ShapeError>, &str)> {
    let colon = line.bytes().take("128x128:".len()).position(|byte| byte == b':')?;
    let (height, width) = line[..colon].split_once(['x', 'X'])?;
    // `640x480:` is a picture's size.
    let side = |text: &str| number(text.as_bytes()).filter(|&side| side <= Shape::MAX_SIZE);
    let shape = Shape::new(side(height)?, side(width)?);
    Some((shape, line[colon + 1..].trim_start()))
}

/// Whether this is a long number as a spreadsheet shortens it, such as `4.3E+78`.
pub(crate) fn is_rounded(text: &str) -> bool {
    let short = Some(text.trim()).filter(|text| (5..30).contains(&text.len()));
    let Some((figures, power)) = short.and_then(|it| it.split_once(['E', 'e'])) else {
        return false;
    };
    figures.bytes().all(|byte| matches!(byte, b'0'..=b'9' | b'.' | b','))
        && !figures.is_empty()
        && power.len() <= 4
        && power.parse::<u16>().is_ok_and(|power| power >= 11)
        && (power.starts_with('+') || figures.contains('.'))
}
