//! The two ways to write the cells of a table's row: as CSV, and as a flat JSON object.

use super::escape::{append_json, csv_line_form, csv_text, json_for_terminals};

/// Takes the cells of one row, from left to right.
pub(super) trait Cells {
    /// Any text. Empty text is an empty cell.
    fn text(&mut self, text: &str);
    /// A JSON value on one line.
    fn json(&mut self, json: &[u8]);
    /// A puzzle, which `write` appends in one of the line forms.
    fn line_form(&mut self, write: impl FnOnce(&mut Vec<u8>));
    fn end(self);
}

pub(super) struct Delimited<'a> {
    pub(super) out: &'a mut Vec<u8>,
    pub(super) delimiter: u8,
}

impl Cells for Delimited<'_> {
    #[inline]
    fn text(&mut self, text: &str) {
        csv_text(self.out, text);
        self.out.push(self.delimiter);
    }

    /// A string is written as its text, `null` as nothing, and any other value as it is.
    fn json(&mut self, json: &[u8]) {
        match json {
            b"null" => self.text(""),
            [b'"', text @ .., b'"'] if memchr::memchr(b'\\', text).is_none() => {
                self.text(str::from_utf8(text).expect("JSON is UTF-8"));
            }
            [b'"', ..] => {
                self.text(&serde_json::from_slice::<String>(json).expect("it is a JSON string"));
            }
            _ => self.text(&String::from_utf8_lossy(json)),
        }
    }

    fn line_form(&mut self, write: impl FnOnce(&mut Vec<u8>)) {
        csv_line_form(self.out, write);
        self.out.push(self.delimiter);
    }

    /// Puts a line end in the place of the last cell's delimiter.
    fn end(self) {
        self.out.pop();
        self.out.push(b'\n');
    }
}

/// A line of JSON with a member for every column, none of them nested. Unlike CSV it keeps types, and
/// needs no guard against formulas. Members have a tab between them, and a value never has one inside,
/// so a row is quick to split again.
pub(super) struct Flat<'a> {
    pub(super) out: &'a mut Vec<u8>,
    /// The [`key`] of each column that is still to come.
    pub(super) keys: std::slice::Iter<'a, Vec<u8>>,
}

/// What comes before a column's value in a [`Flat`] row: the `{` or tab, the name and the colon.
pub(super) fn key(position: usize, name: &str) -> Vec<u8> {
    let mut key = vec![if position == 0 { b'{' } else { b'\t' }];
    append_json(&mut key, name);
    json_for_terminals(&mut key, 1);
    key.push(b':');
    key
}

impl Flat<'_> {
    #[inline]
    fn member(&mut self, write: impl FnOnce(&mut Vec<u8>)) {
        self.out.extend(self.keys.next().expect("a row has a cell for each column"));
        let start = self.out.len();
        write(self.out);
        json_for_terminals(self.out, start);
        self.out.push(b',');
    }
}

impl Cells for Flat<'_> {
    fn text(&mut self, text: &str) {
        self.member(|out| append_json(out, &Some(text).filter(|text| !text.is_empty())));
    }

    fn json(&mut self, json: &[u8]) {
        match json {
            [] | [b'[' | b'{', ..] => self.text(&String::from_utf8_lossy(json)),
            _ => self.member(|out| out.extend(json)),
        }
    }

    fn line_form(&mut self, write: impl FnOnce(&mut Vec<u8>)) {
        self.member(|out| {
            out.push(b'"');
            write(out);
            out.push(b'"');
        });
    }

    fn end(self) {
        self.out.pop();
        self.out.extend(b"}\n");
    }
}
