//! A JSON value: a string, an array, or an object with the puzzle in one member.

use std::borrow::Cow;
use std::fmt;

use serde::de::{Deserializer as _, Error, MapAccess, Visitor};
use serde_json::value::RawValue;

use super::{Parsed, field};
use crate::cells::MOST_PIECES;
use crate::choose::{Choice, Look, choose};
use crate::text::decode;
use crate::{Field, FieldKind, Options, ReadError};

/// What Ninefold's own results have beside the puzzle. They tell of an earlier run, not of the puzzle.
const OWN_KEYS: [&str; 3] = ["file", "line", "status"];

type Members<'a> = Vec<(String, &'a RawValue)>;

/// Also returns the puzzle's position among the members.
pub(crate) fn read(text: &str, options: &Options) -> (Parsed, usize) {
    let puzzle = |json: &str| field(&string_or_json(json)?, options);
    if !text.starts_with('{') && pair(text).is_none() {
        return (puzzle(text), 0);
    }
    let found = members(text).and_then(|members| {
        let choices = members.iter().map(|(name, value)| Choice { name, look: look(value.get()) });
        let position = choose(&choices.collect::<Vec<_>>(), options.column.as_deref())?;
        position.map(|at| (members[at].1, at)).ok_or(ReadError::NoMember)
    });
    match found {
        Ok((value, position)) => (puzzle(value.get()), position),
        Err(error) => (Err(error), usize::MAX),
    }
}

/// Whether two JSON strings are a puzzle and what is meant as its solution, right or wrong: it is
/// full, and has most of the givens.
pub(crate) fn is_solved_by(puzzle: &[u8], solution: &[u8]) -> bool {
    let is_given = |cell: &u8| cell.is_ascii_alphanumeric() && *cell != b'0';
    let givens = puzzle.iter().zip(solution).filter(|(cell, _)| is_given(cell));
    let kept = givens.clone().filter(|(cell, solved)| cell == solved).count();
    let has_blank = |json| look(&decode(json)).map(|look| look.has_blank);
    matches!((puzzle, solution), ([b'"', ..], [b'"', ..]))
        && 4 * kept > 3 * givens.count()
        && (has_blank(puzzle), has_blank(solution)) == (Some(true), Some(false))
}

/// The items of an array like `[puzzle, solution]`, named by position.
fn pair(text: &str) -> Option<Members<'_>> {
    let starts_with_string = text.strip_prefix('[')?.trim_start().starts_with('"');
    let items: Vec<&RawValue> = starts_with_string.then(|| serde_json::from_str(text).ok())??;
    let is_pair = matches!(items[..], [puzzle, solution, ..]
        if is_solved_by(puzzle.get().as_bytes(), solution.get().as_bytes()));
    let named = (1_usize..MOST_PIECES).map(|position| position.to_string()).zip(items);
    is_pair.then(|| named.collect())
}

/// What a JSON value looks like as a puzzle.
pub(crate) fn look(json: &str) -> Option<Look> {
    let text = string_or_json(json).ok().filter(|_| !json.starts_with('{'))?;
    if json.starts_with('[') {
        return Look::of(&text.replace("null", ".").replace("\"\"", "."));
    }
    Look::of(&text)
}

/// The members other than the puzzle at `position`.
pub(crate) fn fields<'a>(text: &str, position: usize) -> Vec<Field<'a>> {
    let mut found = members(text).unwrap_or_default();
    if position < found.len() {
        found.remove(position);
    }
    if OWN_KEYS.iter().all(|key| found.iter().any(|(name, _)| name == key)) {
        found.retain(|(name, _)| !OWN_KEYS.contains(&name.as_str()));
        if let Some(index) = found.iter().position(|(name, _)| name == "fields")
            && let Ok(own) = members(found[index].1.get())
        {
            found.remove(index);
            found.retain(|(name, _)| !own.iter().take(256).any(|(other, _)| other == name));
            found.extend(own);
        }
    }
    let field =
        |(name, value): (String, &RawValue)| match serde_json::from_str::<String>(value.get()) {
            Ok(text) => Field::new(name, text),
            Err(_) => {
                // JSON has line ends and tabs only between its tokens.
                let parts = value.get().split(['\n', '\r', '\t']).map(str::trim);
                Field { kind: FieldKind::Json, ..Field::new(name, parts.collect::<String>()) }
            }
        };
    found.into_iter().map(field).collect()
}

fn string_or_json(json: &str) -> Result<Cow<'_, str>, ReadError> {
    if json.starts_with('"') {
        Ok(serde_json::from_str::<String>(json)?.into())
    } else {
        Ok(json.into())
    }
}

/// An object's members in their order, each value as it was written.
fn members(text: &str) -> Result<Members<'_>, ReadError> {
    if let Some(pair) = pair(text) {
        return Ok(pair);
    }
    let mut deserializer = serde_json::Deserializer::from_str(text);
    let members = deserializer.deserialize_map(InOrder)?;
    deserializer.end()?;
    Ok(members)
}

struct InOrder;

impl<'a> Visitor<'a> for InOrder {
    type Value = Members<'a>;

    fn expecting(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str("an object")
    }

    fn visit_map<M: MapAccess<'a>>(self, mut map: M) -> Result<Members<'a>, M::Error> {
        let mut members = Vec::new();
        while let Some(member) = map.next_entry()? {
            if members.len() + 1 == MOST_PIECES {
                return Err(Error::custom("too many members"));
            }
            members.push(member);
        }
        Ok(members)
    }
}

impl From<serde_json::Error> for ReadError {
    fn from(error: serde_json::Error) -> ReadError {
        // Its line is counted from the record's start, and would mislead.
        let message = error.to_string();
        ReadError::Json(message.split(" at line ").next().unwrap_or_default().to_owned())
    }
}
