//! The links of setters' programs, which carry a whole puzzle. Nothing is ever fetched.

use percent_encoding::percent_decode_str;

use super::draft::damaged;
use super::error::VariantError;
use super::reading::{Extent, Reading};
use super::{fpuzzles, iss, lz, sudokumaker, sudokupad, values};
use crate::{Options, ReadError};

/// What a link's payload is.
#[derive(Clone, Copy)]
enum Payload {
    FPuzzles,
    Scl,
    Scf,
    SudokuMaker,
    Iss,
}

/// How SudokuPad's IDs start, the longer of two alike first.
const PREFIXES: [(&str, Payload); 5] = [
    ("fpuzzles", Payload::FPuzzles),
    ("fpuz", Payload::FPuzzles),
    ("scl", Payload::Scl),
    ("ctc", Payload::Scl),
    ("scf", Payload::Scf),
];

/// An ID with less than this after its prefix is a short name that only starts like one.
const SHORTEST_PAYLOAD: usize = 14;

/// What a link carries, and its text from there on.
fn payload(text: &str) -> Option<(Payload, &str)> {
    let address = ["https://", "http://"].iter().find_map(|scheme| text.strip_prefix(scheme));
    let page = address.unwrap_or(text);
    let page = page.strip_prefix("www.").unwrap_or(page);
    let parameter = |name: &str| {
        let (_, query) = page[..word_length(page)].split_once('?')?;
        let mut starts = [0].into_iter().chain(query.match_indices('&').map(|(at, _)| at + 1));
        let start = starts.find(|&at| query[at..].starts_with(name))?;
        Some(&page[word_length(page) - query.len() + start + name.len()..])
    };
    if page.starts_with("f-puzzles.com/") {
        return Some((Payload::FPuzzles, parameter("load=")?));
    } else if page.starts_with("sudokumaker.app/") {
        return Some((Payload::SudokuMaker, parameter("puzzle=")?));
    } else if address.is_some()
        && let Some(string) = parameter("q=")
        && iss::starts(&percent_decode_str(&string[..word_length(string)]).decode_utf8_lossy())
    {
        return Some((Payload::Iss, string));
    }
    let site =
        ["beta.", "alpha.", "test."].iter().find_map(|it| page.strip_prefix(it)).unwrap_or(page);
    let sites = ["sudokupad.app/", "app.crackingthecryptic.com/", "sudokupad://puzzle/"];
    let id = sites.iter().find_map(|it| site.strip_prefix(it));
    let id = id.map(|id| parameter("puzzleid=").or(id.strip_prefix("sudoku/")).unwrap_or(id));
    let (kind, rest) = PREFIXES
        .iter()
        .find_map(|&(it, kind)| Some((kind, id.unwrap_or(text).strip_prefix(it)?)))?;
    let length = rest[..word_length(rest)].split('?').next()?.len();
    // With no address, an ID must also start as a packed object does, or hold a whole grid.
    let is_sure = id.is_some()
        || match kind {
            Payload::Scf => sudokupad::compact(&rest[..length]).is_ok(),
            _ => rest.starts_with("N4"),
        };
    (is_sure
        && (length >= SHORTEST_PAYLOAD
            || rest.starts_with(['N', '{']) && rest.contains([' ', ','])))
    .then_some((kind, rest))
}

fn word_length(text: &str) -> usize {
    text.find([' ', '\t', '\r', '\n', ',', ';', '"', '|']).unwrap_or(text.len())
}

pub(super) fn extent(text: &str) -> Option<Extent> {
    payload(text)?;
    let length = word_length(text);
    // Some programs turn each `+` of an address into a space, and an ID need not be packed.
    let goes_on = text[length..].starts_with([' ', ',']) && {
        let (kind, word) = payload(&text[..length]).unwrap_or((Payload::Scl, ""));
        !matches!(kind, Payload::Iss | Payload::Scf) && lz::unpack(&unescaped(word)).is_err()
    };
    Some(if goes_on { Extent::Rest } else { Extent::Bytes(length) })
}

fn unescaped(payload: &str) -> String {
    let payload = payload.split(['?', '&']).next().unwrap_or_default();
    percent_decode_str(payload).decode_utf8_lossy().into_owned()
}

pub(super) fn read(text: &str, _: &Options) -> Result<Reading, ReadError> {
    let (kind, payload) = payload(text).ok_or(VariantError::ShortLink)?;
    let payload = unescaped(payload);
    let unpacked = || lz::unpack(&payload).map_err(|cause| damaged("the link", cause));
    Ok(match kind {
        Payload::FPuzzles => fpuzzles::read(&values::parse(&unpacked()?)?)?,
        Payload::SudokuMaker => sudokumaker::read(&values::parse(&unpacked()?)?)?,
        Payload::Scl if payload.starts_with('{') => sudokupad::read_text(&payload)?,
        Payload::Scl => sudokupad::read_text(&unpacked()?)?,
        Payload::Scf => sudokupad::compact(&payload)?.into(),
        Payload::Iss => iss::read(&payload.replace('+', " "))?.into(),
    })
}
