//! Puzzles with rules, in the forms that setters' programs give them.
//!
//! Each form has a signature that no other text has, and a small reader. A rule that is not
//! understood is an error, since leaving it out would give a wrong count.

mod automaton;
mod draft;
mod fpuzzles;
pub mod iss;
pub(crate) mod janko;
pub(crate) mod jigsaw;
pub(crate) mod json;
mod killer;
mod link;
mod lz;
pub(crate) mod own;
mod solo;
mod sudokumaker;
mod sudokupad;
pub mod typed;

use std::ops::Range;

use ninefold_grid::{Grid, Puzzle, RuleError, ShapeError};

use crate::columns::Look;
use crate::parse::tokens::FEWEST_CELLS;
use crate::{Notation, Options, ReadError, UnreadRule};
pub(crate) use fpuzzles::write as write_fpuzzles;

/// A variant is looked for at the start of this many of a line's words.
const MOST_LABELS: usize = 48;

const SEPARATORS: [char; 6] = [' ', '\t', ',', ';', '|', '"'];

/// Why some text is no variant puzzle. Text that it quotes is short.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum VariantError {
    /// A rule's name is not known.
    #[error("the rule {0:?} is not understood")]
    UnknownRule(String),
    /// A rule, or a kind of grid, is known but cannot be solved; the second part says why.
    #[error("{0} is not supported: {1}")]
    Unsupported(String, &'static str),
    /// A rule's text is damaged; the second part says how.
    #[error("{0}: {1}")]
    Damaged(String, &'static str),
    /// A rule's parts do not fit.
    #[error(transparent)]
    Rule(#[from] RuleError),
    /// There is no such grid.
    #[error(transparent)]
    Shape(#[from] ShapeError),
    /// A grid has rules below it, but lacks the mark that keeps older versions from ignoring them.
    #[error("a grid with rules below it needs its box before its first row, as in 3x3:53..7....")]
    UnmarkedGrid,
    /// Older versions would take the rules for a field, and solve the puzzle without them.
    #[error("the first rule's + must follow the cells with no space before it")]
    SpaceBeforeRules,
    /// A line is a rule, but of no puzzle.
    #[error("a rule with no grid above it; a puzzle on one line has its rules on that line")]
    StrayRule,
    /// A link names a puzzle that a server holds.
    #[error("a short link holds no puzzle; open it, and export the long link or the JSON")]
    ShortLink,
}

/// A puzzle, and what its form says beside it.
pub(crate) struct Reading {
    pub(crate) puzzle: Puzzle,
    pub(crate) notation: Notation,
    /// The setter's solution.
    pub(crate) solution: Option<Result<Grid, ReadError>>,
    pub(crate) unread: Option<UnreadRule>,
}

impl From<Puzzle> for Reading {
    fn from(puzzle: Puzzle) -> Reading {
        Reading { puzzle, notation: Notation::default(), solution: None, unread: None }
    }
}

/// How much of the text that starts with a form's signature belongs to it.
#[derive(Clone, Copy)]
enum Extent {
    Bytes(usize),
    /// All, since the form may have spaces and commas in it.
    Rest,
}

impl Extent {
    fn word(text: &str) -> Extent {
        Extent::Bytes(text.find(SEPARATORS).unwrap_or(text.len()))
    }
}

type Signature = fn(&str) -> Option<Extent>;
type Reader = fn(&str, &Options) -> Result<Reading, ReadError>;

/// Each form's signature, and its reader.
const FORMS: &[(Signature, Reader)] = &[
    (link::extent, link::read),
    (json::extent, json::read),
    (killer::long_extent, killer::read_long),
    (killer::sumocue_extent, killer::read_sumocue),
    (killer::short_extent, killer::read_short),
    (solo::extent, solo::read),
    (jigsaw::extent, jigsaw::read),
    (iss::extent, |text, _| Ok(iss::read(text)?.into())),
    (own::extent, own::read),
];

fn form_at(text: &str) -> Option<(Extent, Reader)> {
    FORMS.iter().find_map(|&(extent, reader)| Some((extent(text)?, reader)))
}

/// The reader of trimmed text that is all one variant.
fn reader_of(text: &str) -> Option<Reader> {
    match form_at(text)? {
        (Extent::Bytes(length), _) if length < text.len() => None,
        (_, reader) => Some(reader),
    }
}

/// Whether trimmed text is meant as a variant, however damaged it is.
pub fn is_variant(text: &str) -> bool {
    reader_of(text).is_some()
}

/// Reads trimmed text, if it is in one of these forms.
pub(crate) fn read(text: &str, options: &Options) -> Option<Result<Reading, ReadError>> {
    reader_of(text).map(|reader| reader(text, options))
}

/// Whether a record could be in one of the forms that have a solution or a warning of their own. It spares
/// the others a second reading.
pub(crate) fn may_have_notes(record: &[u8]) -> bool {
    let signs = ["load=", "fpuz", "scl", "ctc", "?puzzle", "\"size", "\"formatVersion", "\"cells"];
    signs.iter().any(|sign| memchr::memmem::find(record, sign.as_bytes()).is_some())
}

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
