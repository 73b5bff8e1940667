//! Turning results into bytes, in each output format.

mod style;
mod table;
mod text;

use ninefold_draw::Picture;
use ninefold_format::{
    Field, FieldKind, Header, Layout, OWN_PREFIX, Record, write_grid, write_puzzle,
};
use ninefold_grid::{Grid, Plain};
use ninefold_logic::Difficulty;

use crate::console::{Console, MOST_NOTES, Note, NoteKind};
use crate::input::{ARGUMENT, STDIN};
use crate::status::{Status, Tally};
pub use style::{Format, Style, Target};
pub use text::printable;

/// One field of a result.
#[derive(Clone, Copy)]
pub enum Value<'a> {
    Absent,
    Solution(&'a Grid),
    Puzzle(&'a Plain),
    Number(u64),
    /// A count that stopped at its limit.
    AtLeast(u64),
    /// A measurement, which is finite.
    Real(f64),
    Reals(&'a [f64]),
    Difficulty(Difficulty),
    Flag(bool),
    /// Words of our own, never the user's.
    Text(&'a str),
    /// JSON of our own, on one line.
    Json(&'a str),
}

/// One result.
pub struct Answer<'a> {
    pub status: Status,
    /// What `line` and `grid` show.
    pub brief: &'a [Value<'a>],
    /// What `json` and `csv` show: a value for each of the command's columns, or for the first few.
    pub columns: &'a [Value<'a>],
    pub reason: Option<&'a str>,
}

/// What some records in a row have to say.
#[derive(Default)]
pub struct Results {
    pub bytes: Vec<u8>,
    pub notes: Vec<Note>,
    pub tally: Tally,
}

impl Results {
    pub fn is_empty(&self) -> bool {
        self.bytes.is_empty() && self.notes.is_empty() && self.tally.total() == 0
    }

    /// Moves all of `later` to the end of these.
    pub fn append(&mut self, later: &mut Results) {
        self.bytes.append(&mut later.bytes);
        self.notes.append(&mut later.notes);
        self.tally += std::mem::take(&mut later.tally);
    }
}

/// Where some records come from.
#[derive(Clone, Copy)]
pub struct Origin<'a> {
    pub file: &'a str,
    /// The header of the table that they are rows of.
    pub header: Option<&'a Header>,
}

/// Writes the results of one input's records.
pub struct Report<'a> {
    pub results: Results,
    style: &'a Style,
    console: &'a Console,
    origin: Origin<'a>,
}

impl<'a> Report<'a> {
    /// A report that writes into `bytes`, which is empty.
    pub fn new(style: &'a Style, console: &'a Console, origin: Origin<'a>, bytes: Vec<u8>) -> Self {
        Report { results: Results { bytes, ..Results::default() }, style, console, origin }
    }

    /// Writes a record's only result.
    #[inline]
    pub fn answer(&mut self, record: &Record, answer: Answer) {
        self.count(answer.status);
        self.write(record, answer);
    }

    /// Counts a record. Each is counted once, however many results it has.
    #[inline]
    pub fn count(&mut self, status: Status) {
        self.results.tally.add(status);
    }

    /// Writes one of a record's results.
    #[inline]
    pub fn write(&mut self, record: &Record, answer: Answer) {
        let out = &mut self.results.bytes;
        let (style, origin) = (self.style, self.origin);
        match style.target {
            Target::Results(Format::Line) => write_line(out, record, answer.brief),
            Target::Results(Format::Grid) => draw(out, style, record, answer.brief),
            Target::Results(Format::Json) | Target::JsonArray => {
                table::write_json(out, style, origin, record, record.fields(origin.header), &answer)
            }
            Target::Results(Format::Csv | Format::Tsv) => {
                table::write_csv(out, style, origin, record, record.fields(origin.header), &answer)
            }
            Target::Layout(layout) => lay_out(out, style, layout, record, answer.brief),
        }
    }

    /// The fields around a record's puzzle.
    pub fn fields<'f>(&self, record: &Record<'f>) -> Vec<Field<'f>>
    where
        'a: 'f,
    {
        record.fields(self.origin.header)
    }

    /// Writes a whole record as one of its results, with `fields` for its own. It must have a puzzle.
    pub fn write_record(&mut self, record: &Record, fields: Vec<Field>, columns: &[Value]) {
        let Ok(puzzle) = &record.puzzle else { return };
        let (out, style, origin) = (&mut self.results.bytes, self.style, self.origin);
        let brief = &[Value::Puzzle(puzzle)];
        let answer = Answer { status: Status::Ok, brief, columns, reason: None };
        match style.target {
            Target::Results(Format::Line) => {
                write_puzzle(out, puzzle, record.notation);
                write_line_fields(out, &fields);
            }
            Target::Results(Format::Json) | Target::JsonArray => {
                table::write_json(out, style, origin, record, fields, &answer)
            }
            Target::Results(Format::Csv | Format::Tsv) => {
                table::write_csv(out, style, origin, record, fields, &answer)
            }
            Target::Results(Format::Grid) | Target::Layout(_) => self.write(record, answer),
        }
    }

    /// Writes that the command cannot take a record, although it is a puzzle.
    pub fn refuse(&mut self, record: &Record, cause: &str) {
        self.no_result(record, Status::Invalid, Some(cause));
        self.note(NoteKind::UnreadableRecord, record, cause);
    }

    /// Writes a record's only result as lines for people, under its place in a file. It is record
    /// number `place` of the run.
    pub fn page(&mut self, record: &Record, place: u64, status: Status, text: &str) {
        self.count(status);
        let (out, file) = (&mut self.results.bytes, self.origin.file);
        // The first result's separator is dropped where the format has one.
        if place > 0 || !self.style.separator().is_empty() {
            out.push(b'\n');
        }
        if place > 0 || file != ARGUMENT && file != STDIN {
            out.extend(format!("== {}:{} ==\n", printable(file), record.line).as_bytes());
        }
        out.extend(text.as_bytes());
    }

    /// Writes that a record has no result.
    pub fn no_result(&mut self, record: &Record, status: Status, reason: Option<&str>) {
        let brief = &[Value::Text("-"), Value::Text(status.name())];
        self.answer(record, Answer { status, brief, columns: &[], reason });
    }

    /// Writes that a record is unreadable, if it is.
    pub fn unreadable(&mut self, record: &Record) {
        let Err(error) = &record.puzzle else { return };
        let is_shown = self.has_columns() || self.wants(NoteKind::UnreadableRecord);
        let cause = is_shown.then(|| error.to_string());
        self.no_result(record, Status::Invalid, cause.as_deref());
        if let Some(cause) = cause {
            self.note(NoteKind::UnreadableRecord, record, &cause);
        }
    }

    /// Whether the format has a place for every column and reason.
    pub fn has_columns(&self) -> bool {
        self.style.target.has_columns()
    }

    /// Whether grids are drawn.
    pub fn is_drawn(&self) -> bool {
        self.style.target == Target::Results(Format::Grid)
    }

    /// Whether drawings may use colour.
    pub fn is_coloured(&self) -> bool {
        self.style.colour
    }

    /// The input's name.
    pub fn file(&self) -> &str {
        self.origin.file
    }

    /// Whether another note of this kind could make a difference.
    pub fn wants(&self, kind: NoteKind) -> bool {
        self.console.wants(kind)
            && self.results.notes.iter().filter(|note| note.kind == kind).count() <= MOST_NOTES
    }

    /// Says `file:line: text` on standard error, in its turn.
    pub fn note(&mut self, kind: NoteKind, record: &Record, text: &str) {
        if self.wants(kind) {
            let text = format!("{}:{}: {text}", self.origin.file, record.line);
            self.results.notes.push(Note { kind, text });
        }
    }
}

impl Value<'_> {
    /// Appends it with no quoting.
    #[inline]
    fn write(self, out: &mut Vec<u8>, record: &Record) {
        match self {
            Value::Absent => {}
            Value::Solution(grid) => write_grid(out, grid, record.notation),
            Value::Puzzle(puzzle) => write_puzzle(out, puzzle, record.notation),
            Value::Number(number) => out.extend(itoa::Buffer::new().format(number).as_bytes()),
            Value::AtLeast(number) => {
                out.extend(itoa::Buffer::new().format(number).as_bytes());
                out.push(b'+');
            }
            Value::Real(real) => out.extend(rounded(real).as_bytes()),
            Value::Reals(reals) => write_list(out, reals),
            Value::Difficulty(difficulty) => out.extend(difficulty.to_string().as_bytes()),
            Value::Flag(flag) => out.extend(if flag { &b"true"[..] } else { b"false" }),
            Value::Text(text) | Value::Json(text) => out.extend(text.as_bytes()),
        }
    }
}

/// To six places, which for a time in milliseconds is as far as clocks go.
fn rounded(real: f64) -> String {
    ((real * 1e6).round() / 1e6).to_string()
}

fn write_list(out: &mut Vec<u8>, reals: &[f64]) {
    let texts: Vec<_> = reals.iter().map(|&real| rounded(real)).collect();
    out.extend(format!("[{}]", texts.join(",")).as_bytes());
}

#[inline]
fn write_line(out: &mut Vec<u8>, record: &Record, values: &[Value]) {
    for (index, value) in values.iter().enumerate() {
        value.write(out, record);
        out.push(if index + 1 == values.len() { b'\n' } else { b'\t' });
    }
}

/// Whether a field is the record's puzzle, as it was read or as an earlier run wrote it.
pub fn holds_puzzle(field: &Field) -> bool {
    field.kind == FieldKind::Puzzle || field.name.strip_prefix(OWN_PREFIX) == Some("puzzle")
}

/// Ends a line with the fields' texts, each after a tab. A comment that comes last stays one.
fn write_line_fields(out: &mut Vec<u8>, fields: &[Field]) {
    for (index, field) in fields.iter().enumerate().filter(|(_, field)| !holds_puzzle(field)) {
        let is_comment = field.name == "comment" && index + 1 == fields.len();
        for (index, part) in field.text.split('\t').enumerate() {
            out.extend(if is_comment && index == 0 { &b"\t# "[..] } else { b"\t" });
            out.extend(printable(part).as_bytes());
        }
    }
    out.push(b'\n');
}

fn lay_out(out: &mut Vec<u8>, style: &Style, layout: Layout, record: &Record, values: &[Value]) {
    out.extend(style.separator());
    match values {
        [Value::Puzzle(puzzle)] => layout.write(out, puzzle, record.notation),
        _ => out.extend(layout.placeholder().as_bytes()),
    }
}

/// Draws the first value if it is a grid, and puts the others on a line below.
fn draw(out: &mut Vec<u8>, style: &Style, record: &Record, values: &[Value]) {
    out.extend(style.separator());
    let (drawn, rest) = match (values, &record.puzzle) {
        ([Value::Solution(grid), rest @ ..], Ok(puzzle)) => (Some((puzzle, Some(*grid))), rest),
        ([Value::Puzzle(puzzle), rest @ ..], _) => (Some((*puzzle, None)), rest),
        _ => (None, values),
    };
    if let Some((puzzle, solution)) = drawn {
        let picture = Picture::new(&puzzle.clone().into(), record.notation);
        let picture = solution.into_iter().fold(picture, Picture::with_digits);
        out.extend(picture.to_text(style.colour).bytes());
    }
    write_line(out, record, rest);
}
