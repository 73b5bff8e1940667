//! Reading back the rows of a flat table, with a type for each column.

use std::borrow::Cow;
use std::io::{self, BufRead, Seek};

use super::lines::for_each_line;
use crate::results::cells::key;

/// The longest that a float is ever written. A longer number would lose digits, so it is text.
const LONGEST_FLOAT: usize = 24;

/// What a column holds, apart from empty cells.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Kind {
    Boolean,
    Integer,
    Float,
    Text,
}

pub(super) struct Column<'a> {
    pub(super) name: &'a str,
    pub(super) kind: Kind,
}

/// A table that has been gone through once.
pub(super) struct Rows<'a, R> {
    pub(super) columns: Vec<Column<'a>>,
    pub(super) count: u64,
    text: R,
    /// How many bytes come before each column's value, from the end of the last.
    key_lengths: Vec<usize>,
}

/// A cell that is not empty, as JSON.
#[derive(Clone, Copy)]
pub(super) struct Value<'a>(&'a str);

impl<'a, R: BufRead + Seek> Rows<'a, R> {
    /// Counts the rows, and finds each column's kind. One with mixed cells, or none, is text.
    pub(super) fn survey(text: R, names: &'a [String]) -> io::Result<Rows<'a, R>> {
        let key_lengths = names.iter().enumerate().map(|(at, name)| key(at, name).len()).collect();
        let mut rows = Rows { columns: Vec::new(), count: 0, text, key_lengths };
        let mut kinds: Vec<Option<Kind>> = vec![None; names.len()];
        let mut count = 0;
        rows.for_each(|cells| {
            count += 1;
            for (kind, value) in kinds.iter_mut().zip(cells) {
                if let Some(found) = value.map(Value::kind) {
                    *kind = Some(kind.map_or(found, |kind| kind.with(found)));
                }
            }
            Ok(())
        })?;
        let column = |(name, kind): (&'a String, Option<Kind>)| Column {
            name,
            kind: kind.unwrap_or(Kind::Text),
        };
        Ok(Rows { columns: names.iter().zip(kinds).map(column).collect(), count, ..rows })
    }

    /// Calls `visit` with the cells of each row.
    pub(super) fn for_each(
        &mut self,
        mut visit: impl FnMut(&[Option<Value>]) -> io::Result<()>,
    ) -> io::Result<()> {
        let key_lengths = &self.key_lengths;
        for_each_line(&mut self.text, |line| {
            let ends = memchr::memchr_iter(b'\t', line.as_bytes()).chain([line.len()]);
            let mut start = 0;
            let mut cells = Vec::with_capacity(key_lengths.len());
            for (end, key_length) in ends.zip(key_lengths) {
                // A value is followed by a comma or the closing brace.
                let json = line.get(start + key_length..end.saturating_sub(1));
                cells.extend(json.map(|json| (json != "null").then_some(Value(json))));
                start = end;
            }
            if cells.len() != key_lengths.len() {
                return Err(io::Error::other("another program has changed the results"));
            }
            visit(&cells)
        })
    }
}

impl Kind {
    /// The kind of a column that has cells of both.
    fn with(self, other: Kind) -> Kind {
        match (self, other) {
            _ if self == other => self,
            (Kind::Integer, Kind::Float) | (Kind::Float, Kind::Integer) => Kind::Float,
            _ => Kind::Text,
        }
    }
}

impl<'a> Value<'a> {
    fn kind(self) -> Kind {
        let is_float = |json: &str| {
            json.len() <= LONGEST_FLOAT
                && json.contains(['.', 'e', 'E'])
                && json.parse().is_ok_and(f64::is_finite)
        };
        match self.0 {
            json if json.starts_with('"') => Kind::Text,
            "true" | "false" => Kind::Boolean,
            json if json.parse::<i64>().is_ok() => Kind::Integer,
            json if is_float(json) => Kind::Float,
            _ => Kind::Text,
        }
    }

    /// It as the number or boolean that its column holds.
    pub(super) fn parse<T: std::str::FromStr>(self) -> io::Result<T> {
        self.0.parse().map_err(|_| io::Error::other("another program has changed the results"))
    }

    /// A string's text, or any other value as it is written.
    pub(super) fn text(self) -> io::Result<Cow<'a, str>> {
        Ok(match self.0.strip_prefix('"').and_then(|rest| rest.strip_suffix('"')) {
            Some(text) if text.contains('\\') => serde_json::from_str::<String>(self.0)?.into(),
            text => text.unwrap_or(self.0).into(),
        })
    }
}
