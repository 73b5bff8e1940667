//! Results as JSON and CSV, and the binary files that are packed from them.
//!
//! A result has `file`, `line`, `puzzle`, `status`, the fields of the operation's output, `reason`, and
//! the record's own `fields`. In CSV, the columns of an input that is a table come first.

mod cells;
mod escape;
mod output;
#[cfg(feature = "packing")]
mod packing;
mod table;

use ninefold_grid::Puzzle;
use serde::Serialize;

use crate::{Field, FieldKind, Notation, write_puzzle};
use escape::append_json;
pub use escape::{csv_text, printable};
pub use output::{for_each_field, names_of};
#[cfg(feature = "packing")]
pub use packing::Packing;
pub use table::Table;

/// One result.
pub struct Row<'a, T> {
    /// The input's name.
    pub file: &'a str,
    /// The line where the record starts.
    pub line: u64,
    /// The puzzle, or else the text that stood in its place.
    pub puzzle: Result<&'a Puzzle, &'a str>,
    /// How the puzzle is written.
    pub notation: Notation,
    /// The name of its status.
    pub status: &'static str,
    /// A struct with the operation's fields, or `()` for none.
    pub output: &'a T,
    /// What there is to say beyond the status.
    pub reason: Option<&'a str>,
    /// The fields around the record's puzzle.
    pub fields: Vec<Field<'a>>,
}

impl<T: Serialize> Row<'_, T> {
    /// Appends it as a JSON object on one line, without the fields that are `None`.
    pub fn write_json(&self, out: &mut Vec<u8>) {
        let start = out.len();
        out.extend(b"{\"file\":");
        append_json(out, self.file);
        append_member(out, "line", &self.line);
        match self.puzzle {
            // A puzzle's line has nothing to escape, and looking would cost a tenth of a bulk run.
            Ok(puzzle) => {
                out.extend(b",\"puzzle\":\"");
                write_puzzle(out, puzzle, self.notation);
                out.push(b'"');
            }
            Err(text) => append_member(out, "puzzle", text),
        }
        append_member(out, "status", self.status);
        for_each_field(self.output, |name, json| {
            if json != b"null" {
                [b",\"", name.as_bytes(), b"\":", json].iter().for_each(|part| out.extend(*part));
            }
        });
        self.reason.inspect(|reason| append_member(out, "reason", reason));
        let mut opening = &b",\"fields\":{"[..];
        for field in self.fields.iter().filter(|field| field.kind != FieldKind::Puzzle) {
            out.extend(std::mem::replace(&mut opening, b","));
            append_json(out, &field.name);
            out.push(b':');
            match field.kind {
                FieldKind::Json => out.extend(field.text.as_bytes()),
                _ => append_json(out, &field.text),
            }
        }
        out.extend(if opening == b"," { &b"}}"[..] } else { b"}" });
        escape::json_for_terminals(out, start);
    }
}

fn append_member(out: &mut Vec<u8>, name: &str, value: &(impl Serialize + ?Sized)) {
    [",\"", name, "\":"].iter().for_each(|part| out.extend(part.as_bytes()));
    append_json(out, value);
}
