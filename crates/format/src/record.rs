//! One puzzle in an input, with its place and the fields around it.

use std::borrow::Cow;

use ninefold_grid::{Grid, Plain, Puzzle};

use crate::choose::{Choice, Look, choose_solution};
use crate::frame::Form;
use crate::read::{self, cells::classic};
use crate::text::{decode, is_binary};
use crate::{Ahead, Field, FieldKind, Frame, Framer, Header, Notation, Options, ReadError};

/// One puzzle in an input, or what stands in its place.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Record<'a> {
    /// The line that it starts on, from 1.
    pub line: u64,
    /// The puzzle, or why there is none.
    pub puzzle: Result<Puzzle, Box<ReadError>>,
    /// How the puzzle was written.
    pub notation: Notation,
    text: &'a [u8],
    form: Form,
    /// Where the puzzle comes among the fields of a line or an object.
    position: u16,
}

impl Frame {
    /// Reads this record out of the text that it was cut from.
    #[inline(always)]
    pub fn read<'a>(&self, text: &'a [u8], options: &Options) -> Record<'a> {
        let text = &text[self.bytes.clone()];
        if options.allow_classic()
            && let Some(cells) = match self.form {
                Form::Line if options.column.is_none() => read::line::classic_cells(text),
                Form::Row(columns) => read::row::classic_cells(text, columns),
                _ => None,
            }
            && let Some(givens) = classic(cells)
        {
            let (puzzle, notation) = (Ok(Plain::new(givens).into()), Notation::default());
            return Record {
                line: self.line,
                puzzle,
                notation,
                text,
                form: self.form,
                position: 0,
            };
        }
        self.read_any(text, options)
    }

    #[inline(never)]
    fn read_any<'a>(&self, text: &'a [u8], options: &Options) -> Record<'a> {
        let (parsed, position) = match self.form {
            Form::Line => match read::line::labelled_cells(text).and_then(classic) {
                Some(givens) if options.allow_classic() && options.column.is_none() => {
                    (Ok((Plain::new(givens), Notation::default())), 1)
                }
                _ => read::line::read(&decode(text), options),
            },
            Form::Grid(grid) => (read::grid::read(&text[grid.title as usize..], grid, options), 0),
            Form::Row(columns) => (read::row::read(text, columns, options), 0),
            Form::Json => read::json::read(&decode(text), options),
            Form::Game => (read::game::read(&decode(text), options), 0),
            Form::Words => (Err(ReadError::Words), 0),
            Form::Refused => {
                (Err(self.refusal.as_deref().cloned().unwrap_or(ReadError::NoPuzzle)), 0)
            }
        };
        let (puzzle, notation) = match parsed {
            Ok((puzzle, notation)) => (Ok(puzzle.into()), notation),
            Err(_) if is_binary(text) => (Err(Box::new(ReadError::NotText)), Notation::default()),
            Err(error) => (Err(Box::new(error)), Notation::default()),
        };
        let position = position.try_into().unwrap_or(u16::MAX);
        Record { line: self.line, puzzle, notation, text, form: self.form, position }
    }
}

impl<'a> Record<'a> {
    /// A puzzle that comes from no text, and so has no fields.
    pub fn bare(line: u64, puzzle: Puzzle) -> Record<'a> {
        let (puzzle, notation) = (Ok(puzzle), Notation::default());
        Record { line, puzzle, notation, text: &[], form: Form::Words, position: 0 }
    }

    /// What stands in the puzzle's place, if there is none. Empty if it was too long to keep.
    pub fn unread_text(&self) -> Option<Cow<'a, str>> {
        self.puzzle.is_err().then(|| match self.form {
            Form::Row(columns) => read::row::cell(self.text, columns, columns.puzzle),
            _ => decode(self.text.trim_ascii()),
        })
    }

    /// The fields around the puzzle, in order. Those of a table's row are all its cells, named by
    /// the `header` that the framer had when it cut the row.
    pub fn fields<'h>(&self, header: Option<&'h Header>) -> Vec<Field<'h>>
    where
        'a: 'h,
    {
        let position = usize::from(self.position);
        match self.form {
            Form::Row(columns) => read::row::fields(self.text, columns, header),
            Form::Json => read::json::fields(&decode(self.text), position),
            Form::Game => read::game::fields(&decode(self.text)),
            Form::Grid(grid) => read::grid::title(&self.text[..grid.title as usize]),
            Form::Line if self.puzzle.is_ok() => read::line::fields(self.text, position),
            Form::Line | Form::Words | Form::Refused => Vec::new(),
        }
    }

    /// The field that is called the solution, or else the first that looks like a full grid of the
    /// puzzle's size. `None` if there is neither, or the field is empty.
    pub fn solution(&self) -> Option<Result<Grid, ReadError>> {
        let shape = self.puzzle.as_ref().ok()?.shape();
        let text = if let Form::Row(columns) = self.form
            && let Some(column) = columns.solution
        {
            read::row::cell(self.text, columns, column)
        } else {
            let mut fields = self.fields(None);
            fields.retain(|field| field.kind != FieldKind::Puzzle && field.name != "comment");
            let choices: Vec<_> = fields
                .iter()
                .map(|it| Choice { name: &it.name, look: Look::of(&it.text) })
                .collect();
            let index = choose_solution(&choices, None, shape.cell_count())?;
            fields.swap_remove(index).text
        };
        self.grid_in(&text)
    }

    /// Reads a field's text as a grid of the puzzle's shape and alphabet. `None` if it is empty, or
    /// there is no puzzle.
    pub fn grid_in(&self, text: &str) -> Option<Result<Grid, ReadError>> {
        let shape = self.puzzle.as_ref().ok()?.shape();
        let is_absent = matches!(text.trim(), "" | "null" | "true" | "false");
        let alphabet = Some(self.notation.alphabet).filter(|_| shape.size() > 9);
        let options = Options { shape: Some(shape), alphabet, ..Options::default() };
        (!is_absent).then(|| Ok(read::field(text, &options)?.0.givens().clone()))
    }
}

/// The records of an input that is all at hand.
pub fn read_all<'a>(
    text: &'a [u8],
    options: &Options,
) -> impl Iterator<Item = Record<'a>> + use<'a> {
    let (options, mut framer) = (options.clone(), Framer::new(options.clone()));
    let (mut rest, mut frames) = (text, Vec::new());
    std::iter::from_fn(move || {
        let text = rest;
        rest = &text[framer.cut(text, Ahead::End, 1, &mut frames)..];
        frames.pop().map(|frame| frame.read(text, &options))
    })
}

/// Reads text that holds exactly one puzzle, in any form, and says how it was written.
pub fn parse_puzzle(text: &str, options: &Options) -> Result<(Puzzle, Notation), ReadError> {
    // A column of a data set comes here a row at a time, and a framer costs more than a solution.
    if options.allow_classic()
        && (options.format, &options.column) == (None, &None)
        && let Some(givens) = text.as_bytes().try_into().ok().and_then(classic)
    {
        return Ok((Plain::new(givens).into(), Notation::default()));
    }
    let mut records = read_all(text.as_bytes(), options);
    let record = records.next().ok_or(ReadError::NoPuzzle)?;
    let puzzle = record.puzzle.map_err(|error| *error)?;
    match records.next() {
        None => Ok((puzzle, record.notation)),
        Some(second) => Err(ReadError::SecondPuzzle(second.line)),
    }
}
