//! OpenSudoku's XML, in which each `<game>` tag is a record. No entity is ever expanded.

use quick_xml::Reader;
use quick_xml::events::Event;

use super::cursor::{Cursor, Wait};
use super::step::{Form, Step};
use crate::parse;
use crate::parse::puzzle::Parsed;
use crate::{Field, Options, ReadError, programs};

/// The attribute that holds the puzzle.
const DATA: &str = "data";

/// What keeps the place of a record that has no puzzle. The app refuses a file with an empty game.
const NO_GAME: &str = "<!-- invalid -->";

pub(super) fn step(at: Cursor) -> Wait<Step> {
    let text = at.rest();
    match memchr::memchr(b'<', text) {
        None => return at.all().map(Step::Pass),
        Some(0) if text.starts_with(b"<!DOCTYPE") => return Ok(Step::Abandon(ReadError::Doctype)),
        Some(0) => {}
        Some(start) => return Ok(Step::Pass(start)),
    }
    // A tag has no `<` inside it, so one that lacks a quote or its `>` ends at the next.
    let is_tag = !matches!(text.get(1), Some(b'!' | b'?'));
    let next = memchr::memchr(b'<', &text[1..]).filter(|_| is_tag).map(|next| next + 1);
    let mut reader = Reader::from_reader(&text[..next.unwrap_or(text.len())]);
    reader.config_mut().allow_unmatched_ends = true;
    let event = reader.read_event();
    let length = reader.buffer_position() as usize;
    Ok(match (event, next) {
        (Ok(Event::Empty(tag) | Event::Start(tag)), _) if tag.name().0 == b"game" => {
            Step::Record(length, Form::Game)
        }
        (Ok(_), _) if text.starts_with(NO_GAME.as_bytes()) => {
            Step::Refuse(length, ReadError::EmptyCell)
        }
        (Ok(_), _) => Step::Pass(length),
        (Err(_), Some(next)) => Step::Refuse(next, ReadError::Xml("a damaged tag")),
        (Err(_), None) => {
            at.wait()?;
            Step::Abandon(ReadError::Xml("a tag or comment that never ends"))
        }
    })
}

pub(crate) fn read(tag: &str, options: &Options) -> Parsed {
    let attributes = attributes(tag)?;
    let data = attributes.iter().find(|attribute| attribute.name == DATA);
    let data = &data.ok_or(ReadError::Xml("a game with no data"))?.text;
    programs::opensudoku::read(data).unwrap_or_else(|| parse::field(data, options))
}

pub(crate) fn fields<'a>(tag: &str) -> Vec<Field<'a>> {
    let mut fields = attributes(tag).unwrap_or_default();
    fields.retain(|field| field.name != DATA);
    fields
}

fn attributes<'a>(tag: &str) -> Result<Vec<Field<'a>>, ReadError> {
    let Ok(Event::Empty(tag) | Event::Start(tag)) = Reader::from_str(tag).read_event() else {
        return Err(ReadError::Xml("a damaged tag"));
    };
    let mut attributes = tag.attributes();
    let fields = attributes.with_checks(false).map(|attribute| {
        let attribute = attribute.ok()?;
        let text = quick_xml::escape::unescape(str::from_utf8(&attribute.value).ok()?).ok()?;
        Some(Field::new(str::from_utf8(attribute.key.0).ok()?.to_owned(), text.into_owned()))
    });
    fields.collect::<Option<_>>().ok_or(ReadError::Xml("a damaged attribute"))
}
