//! A record, and which parts of its fields change with its puzzle.

use std::ops::Range;

use ninefold_format::{Field, FieldKind, Record};
use ninefold_grid::{Grid, Plain, Symmetry};

use super::rewrite::rewritten;
use crate::report::{Report, Value, holds_puzzle};

pub struct Original<'a> {
    record: &'a Record<'a>,
    puzzle: &'a Plain,
    solution: Option<Grid>,
    fields: Vec<(Field<'a>, Vec<Part>)>,
}

/// Where a field's text has the puzzle or a solution, and which.
struct Part {
    span: Range<usize>,
    content: Plain,
}

impl<'a> Original<'a> {
    /// Fails if the solution field is damaged, since no copy would match it.
    pub fn new(
        record: &'a Record<'a>,
        puzzle: &'a Plain,
        fields: Vec<Field<'a>>,
    ) -> Result<Original<'a>, String> {
        let claimed = fields.first().and_then(|_| record.solution());
        let mut original = Original { record, puzzle, solution: None, fields: Vec::new() };
        if let Some(Ok(grid)) = &claimed {
            if grid.shape() != puzzle.shape() {
                return Err(format!("the solution field has box {}", grid.shape()));
            }
            original.solution = Some(grid.clone());
        }
        for field in fields {
            let parts = original.parts(&field);
            if let (None, false, [part, ..]) =
                (&original.solution, holds_puzzle(&field), &parts[..])
            {
                original.solution = Some(part.content.givens().clone());
            }
            original.fields.push((field, parts));
        }
        match (claimed, &original.solution) {
            (Some(Err(error)), None) => Err(format!("the solution field is unreadable: {error}")),
            _ => Ok(original),
        }
    }

    /// A solution may be a whole field, or a word of a comment or of a cell that fields share.
    fn parts(&self, field: &Field) -> Vec<Part> {
        let text = &*field.text;
        if holds_puzzle(field) {
            return vec![Part { span: 0..text.len(), content: self.puzzle.clone() }];
        }
        let part = |word: &str| {
            let start = word.as_ptr().addr() - text.as_ptr().addr();
            Some(Part { span: start..start + word.len(), content: self.solution_in(word)? })
        };
        match part(text) {
            Some(whole) => vec![whole],
            None => text.split([' ', '\t', '=', ';']).filter_map(part).collect(),
        }
    }

    /// Any other grid may be a mask or a canonical form, which a symmetry would spoil.
    fn solution_in(&self, text: &str) -> Option<Plain> {
        if text.len() < self.puzzle.shape().cell_count() {
            return None;
        }
        let grid = self.record.grid_in(text)?.ok()?;
        let is_solution =
            self.solution.as_ref() == Some(&grid) || self.puzzle.verify(&grid).is_ok();
        is_solution.then(|| Plain::new(grid))
    }

    /// Writes its image under `symmetry`.
    pub fn write(&self, symmetry: &Symmetry, out: &mut Report) {
        let mut record = self.record.clone();
        record.puzzle = Ok(symmetry.map_puzzle(self.puzzle));
        let fields = self.fields.iter().map(|(field, parts)| self.image(field, parts, symmetry));
        let solution = self.solution.as_ref().map(|grid| symmetry.map_grid(grid));
        let columns = [solution.as_ref().map_or(Value::Absent, Value::Solution)];
        out.write_record(&record, fields.collect(), &columns);
    }

    fn image(&self, field: &Field<'a>, parts: &[Part], symmetry: &Symmetry) -> Field<'a> {
        if parts.is_empty() {
            return field.clone();
        }
        let (mut text, mut end) = (String::new(), 0);
        for Part { span, content } in parts {
            let (old, new) = (&field.text[span.clone()], symmetry.map_puzzle(content));
            text += &field.text[end..span.start];
            text += &rewritten(old, content, &new, holds_puzzle(field), self.record.notation);
            end = span.end;
        }
        text += &field.text[end..];
        let is_spoilt = field.kind == FieldKind::Json && !text.starts_with(['[', '{']);
        let kind = if is_spoilt { FieldKind::Text } else { field.kind };
        Field { name: field.name.clone(), text: text.into(), kind }
    }
}
