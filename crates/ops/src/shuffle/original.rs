//! A record, and which parts of its fields change with its puzzle.

use std::ops::Range;

use ninefold_format::{Field, FieldKind};
use ninefold_grid::{Grid, Plain, Puzzle, Symmetry};
use serde::Serialize;

use super::rewrite::rewritten;
use crate::{Failure, Reason, Spelled, Task};

/// A record that is ready to be copied.
pub struct Original<'a> {
    task: Task<'a>,
    puzzle: &'a Plain,
    solution: Option<Grid>,
    fields: Vec<(Field<'a>, Vec<Part>)>,
}

/// Where a field's text has the puzzle or a solution, and which.
struct Part {
    span: Range<usize>,
    content: Plain,
}

/// A record under a symmetry.
pub struct Image<'a> {
    /// The puzzle.
    pub puzzle: Puzzle,
    /// The record's own fields, with every copy of the puzzle or of a solution in them mapped too.
    pub fields: Vec<Field<'a>>,
    /// What else there is to know of it.
    pub output: Shuffled,
}

/// What there is to know of a copy, as fields for a program.
#[derive(Clone, Debug, Default, Serialize)]
pub struct Shuffled {
    /// The image of the record's solution, if it has one.
    pub solution: Option<Spelled<Grid>>,
}

impl<'a> Original<'a> {
    /// Fails if the solution field is damaged, since no copy would match it.
    pub fn new(task: Task<'a>) -> Result<Original<'a>, Failure> {
        let puzzle = task.puzzle.plain()?;
        let fields = task.fields();
        let claimed = fields.first().and_then(|_| task.record?.solution());
        let mut original = Original { task, puzzle, solution: None, fields: Vec::new() };
        if let Some(Ok(grid)) = &claimed {
            if grid.shape() != puzzle.shape() {
                return Err(Failure::invalid(Reason::SolutionShape(grid.shape())));
            }
            original.solution = Some(grid.clone());
        }
        for field in fields {
            let parts = original.parts(&field);
            if let (None, false, [part, ..]) =
                (&original.solution, field.holds_puzzle(), &parts[..])
            {
                original.solution = Some(part.content.givens().clone());
            }
            original.fields.push((field, parts));
        }
        match (claimed, &original.solution) {
            (Some(Err(error)), None) => Err(Failure::invalid(Reason::UnreadableSolution(error))),
            _ => Ok(original),
        }
    }

    /// A solution may be a whole field, or a word of a comment or of a cell that fields share.
    fn parts(&self, field: &Field) -> Vec<Part> {
        let text = &*field.text;
        if field.holds_puzzle() {
            return vec![Part { span: 0..text.len(), content: self.puzzle.clone() }];
        }
        let part = |word: &str| {
            let start = word.as_ptr().addr() - text.as_ptr().addr();
            Some(Part { span: start..start + word.len(), content: self.solution_in(word)? })
        };
        // A grid is read even with words around it. They must be kept, so the least text is tried first.
        let words: Vec<_> = text.split(|c: char| !c.is_alphanumeric()).filter_map(part).collect();
        if !words.is_empty() {
            return words;
        }
        let is_prose = |c: char| c.is_alphabetic() || c.is_whitespace() || ".,:;!".contains(c);
        part(text.trim_matches(is_prose)).or_else(|| part(text)).into_iter().collect()
    }

    /// Any other grid may be a mask or a canonical form, which a symmetry would spoil.
    fn solution_in(&self, text: &str) -> Option<Plain> {
        if text.len() < self.puzzle.shape().cell_count() {
            return None;
        }
        let grid = self.task.record?.grid_in(text)?.ok()?;
        let is_solution =
            self.solution.as_ref() == Some(&grid) || self.puzzle.verify(&grid).is_ok();
        is_solution.then(|| Plain::new(grid))
    }

    /// Its image under `symmetry`.
    pub fn map(&self, symmetry: &Symmetry) -> Image<'a> {
        let fields =
            self.fields.iter().map(|(field, parts)| self.map_field(field, parts, symmetry));
        let solution =
            self.solution.as_ref().map(|grid| self.task.spelled(symmetry.map_grid(grid)));
        let puzzle = symmetry.map_puzzle(self.puzzle).into();
        Image { puzzle, fields: fields.collect(), output: Shuffled { solution } }
    }

    fn map_field(&self, field: &Field<'a>, parts: &[Part], symmetry: &Symmetry) -> Field<'a> {
        if parts.is_empty() {
            return field.clone();
        }
        let mut text = String::new();
        let mut end = 0;
        for Part { span, content } in parts {
            let old = &field.text[span.clone()];
            let new = symmetry.map_puzzle(content);
            text += &field.text[end..span.start];
            text += &rewritten(old, content, &new, field.holds_puzzle(), self.task.notation);
            end = span.end;
        }
        text += &field.text[end..];
        // A grid that was one long JSON number may now start with a dot or a zero.
        let is_spoilt = field.kind == FieldKind::Json && !text.starts_with(['[', '{']);
        let kind = if is_spoilt { FieldKind::Text } else { field.kind };
        Field { name: field.name.clone(), text: text.into(), kind }
    }
}
