//! Results as the rows of a CSV or TSV table.

use serde::Serialize;

use super::escape::{csv_line_form, csv_text};
use super::{Row, for_each_field};
use crate::{Field, FieldKind, Header, OWN_PREFIX, write_puzzle};

/// The columns of a table of results.
pub struct Table {
    delimiter: u8,
    /// The input's columns that are kept, each with its position there. If the input is no table, `None`.
    kept: Option<Vec<(usize, String)>>,
    /// The names of the output's fields.
    columns: Vec<&'static str>,
}

impl Table {
    /// A table for outputs with these `columns`. If the input is a table with this `header`, its columns
    /// are kept, but for those that an earlier run wrote and this one writes afresh.
    pub fn new(delimiter: u8, columns: Vec<&'static str>, header: Option<&Header>) -> Table {
        let table = Table { delimiter, kept: None, columns };
        let own = table.own_names();
        let is_own = |name: &str| name.strip_prefix(OWN_PREFIX).is_some_and(|it| own.contains(&it));
        let names = header.map(|header| header.names().iter().cloned().enumerate());
        Table { kept: names.map(|all| all.filter(|(_, name)| !is_own(name)).collect()), ..table }
    }

    fn own_names(&self) -> Vec<&'static str> {
        [&["file", "line", "puzzle", "status"], &self.columns[..], &["reason", "fields"]].concat()
    }

    /// The header's line.
    pub fn header(&self) -> Vec<u8> {
        let prefix = if self.kept.is_some() { OWN_PREFIX } else { "" };
        let kept = self.kept.iter().flatten().map(|(_, name)| name.clone());
        let mut out = Vec::new();
        for name in kept.chain(self.own_names().iter().map(|name| format!("{prefix}{name}"))) {
            self.cell(&mut out, &name);
        }
        end_row(&mut out);
        out
    }

    /// Appends a row's line. The output may lack some of the columns, but has the rest in their order.
    pub fn write(&self, out: &mut Vec<u8>, row: Row<impl Serialize>) {
        let mut fields: Vec<Option<Field>> = row.fields.into_iter().map(Some).collect();
        for (position, name) in self.kept.iter().flatten() {
            // A later input may have its columns in another order, or lack some.
            let is_it =
                |&index: &usize| matches!(fields.get(index), Some(Some(it)) if it.name == *name);
            let found = std::iter::once(*position).chain(0..fields.len()).find(is_it);
            let field = found.and_then(|index| fields[index].take());
            self.cell(out, field.as_ref().map_or("", |field| &field.text));
        }
        self.cell(out, row.file);
        self.cell(out, itoa::Buffer::new().format(row.line));
        match row.puzzle {
            Ok(puzzle) => csv_line_form(out, |out| write_puzzle(out, puzzle, row.notation)),
            Err(text) => csv_text(out, text),
        }
        out.push(self.delimiter);
        self.cell(out, row.status);
        let mut columns = self.columns.iter();
        for_each_field(row.output, |name, json| {
            columns.by_ref().take_while(|&&column| column != name).for_each(|_| self.cell(out, ""));
            self.json_cell(out, json);
        });
        columns.for_each(|_| self.cell(out, ""));
        self.cell(out, row.reason.unwrap_or_default());
        // Records may differ in their fields, and the header is long gone: the rest share a cell.
        let rest: Vec<String> = fields.iter().flatten().filter_map(in_shared_cell).collect();
        self.cell(out, &rest.join("\t"));
        end_row(out);
    }

    #[inline]
    fn cell(&self, out: &mut Vec<u8>, text: &str) {
        csv_text(out, text);
        out.push(self.delimiter);
    }

    /// A string is written as its text, `null` as nothing, and any other value as it is.
    fn json_cell(&self, out: &mut Vec<u8>, json: &[u8]) {
        match json {
            b"null" => self.cell(out, ""),
            [b'"', text @ .., b'"'] if memchr::memchr(b'\\', text).is_none() => {
                self.cell(out, str::from_utf8(text).expect("JSON is UTF-8"));
            }
            [b'"', ..] => {
                self.cell(
                    out,
                    &serde_json::from_slice::<String>(json).expect("it is a JSON string"),
                );
            }
            _ => self.cell(out, &String::from_utf8_lossy(json)),
        }
    }
}

/// Puts a line end in the place of the last cell's delimiter.
fn end_row(out: &mut Vec<u8>) {
    out.pop();
    out.push(b'\n');
}

/// A field with its name, unless that is only its position. An earlier run's results are dropped.
fn in_shared_cell(field: &Field) -> Option<String> {
    match field.name.strip_prefix(OWN_PREFIX) {
        _ if field.kind == FieldKind::Puzzle => None,
        Some("fields") => Some(field.text.to_string()).filter(|text| !text.is_empty()),
        Some(_) => None,
        None if field.name.parse::<usize>().is_ok() => Some(field.text.to_string()),
        None => Some(format!("{}={}", field.name, field.text)),
    }
}
