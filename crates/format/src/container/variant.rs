//! Variants that take several lines: a grid with rules below it, a constraint string with an item
//! a line, and Janko's blocks.
//!
//! A grid that has rules is marked by its box before its first row, as in `3x3:53..7....`. Versions
//! that know no rules pass over any words above or below a grid, so only a mark on a row keeps them
//! from solving the puzzle without its rules.

use ninefold_grid::Shape;

use super::cursor::{Cursor, Wait};
use super::kind::{Kind, Row};
use crate::parse;
use crate::parse::puzzle::{self, Parsed, Style};
use crate::parse::tokens::{Cells, Spacing};
use crate::text::{decode, plain, split_comment};
use crate::variant::error::VariantError;
use crate::variant::{iss, janko, jigsaw, own, typed};
use crate::{InputFormat, Options, ReadError};

/// How many lines show whether constraint strings have a line each.
const VOTERS: usize = 16;

/// How many lines are looked at between a grid and its rules, or between two rules.
const MOST_BETWEEN: usize = 32;

/// A record, and the offset of its end.
type Found = Option<(Parsed, usize)>;

/// The record that starts at the cursor, if it is one of these. `follows_line` says that a one-line
/// puzzle is right above.
pub(super) fn find(at: Cursor, follows_line: bool, options: &Options) -> Wait<Found> {
    let mut after = at;
    let Some(line) = after.line()?.map(decode) else { return Ok(None) };
    let line = line.trim();
    match (options.format, split_comment(line).0) {
        (Some(InputFormat::Line), _) | (_, "") => return Ok(None),
        (Some(InputFormat::Layout), layout) => {
            return Ok(Some((jigsaw::read_layout(layout), after.offset)));
        }
        _ => {}
    }
    if let Some(size) = janko::size(line) {
        return janko_block(size, after, options);
    }
    let is_told = options.format == Some(InputFormat::Iss);
    if iss::starts(line) && (is_told || !follows_line) {
        return constraint_string(at, is_told);
    }
    match own::split_shape(line) {
        Some((Ok(_), rest)) if own::first_rule(rest).is_some() => {
            continued_line(at, after, options)
        }
        Some((Ok(shape), rest)) => marked_grid(shape, rest, after, options),
        None if typed::is_rule_line(line) => {
            Ok(Some((Err(VariantError::StrayRule.into()), after.offset)))
        }
        _ => Ok(None),
    }
}

/// Makes a grid that ends at the cursor invalid if rules follow it, since it has no mark.
pub(super) fn without_rules_below(parsed: Parsed, at: Cursor) -> Wait<(Parsed, usize)> {
    let mut ahead = at.impatient();
    let mut is_right_below = true;
    for _ in 0..MOST_BETWEEN {
        let start = ahead;
        let Some(line) = ahead.line()? else { break };
        let text = decode(line);
        if typed::is_rule_line(text.trim()) || is_right_below && typed::is_law(text.trim()) {
            return Ok((Err(VariantError::UnmarkedGrid.into()), rules_below(start)?.1));
        }
        match Kind::of(line) {
            Kind::Gap => is_right_below = false,
            Kind::Rule(_) | Kind::Comment => {}
            _ => break,
        }
    }
    Ok((parsed, at.offset))
}

/// The rows below a line `N N`, if they are one of Janko's variants.
fn janko_block(size: usize, mut at: Cursor, options: &Options) -> Wait<Found> {
    let mut rows = Vec::new();
    let mut ahead = at;
    while rows.len() <= 2 * size
        && let Some(row) = ahead.line()?.map(decode)
        && row.split_whitespace().take(size + 1).count() == size
    {
        rows.push(row);
        at = ahead;
    }
    let words: Vec<&str> = rows.iter().flat_map(|row| row.split_whitespace()).collect();
    let puzzle = janko::read(size, &words, options.format == Some(InputFormat::JankoSkyscraper));
    Ok(puzzle
        .map(|it| (it.map(|puzzle| (puzzle, <_>::default())).map_err(ReadError::from), at.offset)))
}

/// A line of Ninefold's own, if more of its rules are on the lines below.
fn continued_line(at: Cursor, after: Cursor, options: &Options) -> Wait<Found> {
    let next = after.impatient().line()?.map(decode);
    if !next.is_some_and(|next| typed::is_rule_line(next.trim())) {
        return Ok(None);
    }
    let (rules, end) = rules_below(after)?;
    let first = decode(&at.rest()[..after.offset - at.offset]);
    let text = format!("{}\n{rules}", split_comment(&first).0.trim());
    Ok(Some((parse::field(&text, options), end)))
}

/// The grid whose first row, after its box, is `first`. With no row, the puzzle has no givens.
fn marked_grid(shape: Shape, first: &str, mut at: Cursor, options: &Options) -> Wait<Found> {
    let size = shape.size();
    let row_text = |line: &str| plain(split_comment(line).0).trim().to_owned();
    let mut lines = vec![row_text(first)];
    if lines[0].is_empty() {
        let next = { at }.line()?.map(decode).unwrap_or_default();
        if !typed::is_rule_line(next.trim()) && !typed::is_law(next.trim()) {
            return Ok(None);
        }
        let (rules, end) = rules_below(at)?;
        return Ok(Some((own::with_rules(own::empty(shape), &rules), end)));
    }
    if !Row::of(&lines[0]).is_some_and(|row| row.is_near(size)) {
        return Ok(None);
    }
    let mut ahead = at;
    for _ in 0..4 * size {
        let Some(line) = ahead.line()? else { break };
        let text = decode(line);
        match Kind::of(line) {
            _ if typed::is_rule_line(text.trim()) || own::split_shape(text.trim()).is_some() => {
                break;
            }
            Kind::Rule(Some(row)) if row.width == size && row.spacing != Spacing::Packed => {}
            Kind::Row(row) if row.is_near(size) => {}
            Kind::Gap if lines.len() >= size => break,
            Kind::Gap | Kind::Comment | Kind::Rule(_) => continue,
            _ => break,
        }
        lines.push(row_text(&text));
        at = ahead;
    }
    if lines.len() == 1 {
        return Ok(None);
    }
    let rows: Vec<Cells> = lines.iter().map(|line| Cells::of(line)).collect();
    let style = match rows.iter().all(|row| row.spacing == Spacing::Packed) {
        true => Style::Packed,
        false if lines.iter().all(|it| it.contains('|') && it.len() == lines[0].len()) => {
            Style::Aligned
        }
        false => Style::Apart,
    };
    let rows: Vec<_> = rows.into_iter().map(|row| row.texts).collect();
    let grid = puzzle::of_rows(&rows, size, Some(shape), style, options);
    let grid = grid.map(|(puzzle, notation)| (puzzle::without_idle_pencilmarks(puzzle), notation));
    let (rules, end) = rules_below(at)?;
    Ok(Some((own::with_rules(grid, &rules), end)))
}

/// The rules from the cursor on, and the offset of their end. All words count, so that a mistyped rule
/// is never lost, but for those after a blank line that can be the title of another puzzle.
fn rules_below(mut at: Cursor) -> Wait<(String, usize)> {
    let mut rules = String::new();
    let mut sure = (0, at.offset);
    let mut is_after_gap = false;
    let mut unsure_lines = 0;
    while unsure_lines < MOST_BETWEEN {
        let mut ahead = if is_after_gap && !rules.is_empty() { at.impatient() } else { at };
        let Some(line) = ahead.line()? else { return Ok((rules, at.offset)) };
        at.offset = ahead.offset;
        let decoded = decode(line);
        let text = plain(split_comment(&decoded).0);
        let text = text.trim_start_matches(['>', ' ']).trim();
        let is_rule = typed::is_rule_line(text)
            || typed::is_law(text) && !text.starts_with(char::is_uppercase);
        unsure_lines += 1;
        match Kind::of(line) {
            _ if is_rule => is_after_gap = false,
            Kind::Words => {}
            // A short word such as `box` could be a row of letters.
            Kind::Row(_)
                if text.len() < 14
                    && !text.contains(['.', '0', ' '])
                    && text.contains(char::is_lowercase) => {}
            Kind::Gap if !text.ends_with(')') => {
                is_after_gap = true;
                continue;
            }
            Kind::Gap => is_after_gap = false,
            Kind::Comment | Kind::Rule(_) => continue,
            _ => break,
        }
        rules += text;
        rules.push('\n');
        if !is_after_gap {
            sure = (rules.len(), at.offset);
            unsure_lines = 0;
        }
    }
    rules.truncate(sure.0);
    Ok((rules, sure.1))
}

/// The string that starts at the cursor, unless it is only that line. Lines are one string if the user
/// says so, or if most of the first ones hold a single item, as the solver writes them.
fn constraint_string(at: Cursor, is_told: bool) -> Wait<Found> {
    let mut after = at;
    let mut end = at.offset;
    let mut lines = 0;
    let mut single_items = 0;
    let mut has_shape = false;
    loop {
        let may_be_lines = !is_told && 2 * single_items <= lines && (1..=VOTERS).contains(&lines);
        if may_be_lines && lines == VOTERS {
            return Ok(None);
        }
        let mut ahead = if may_be_lines { after.impatient() } else { after };
        let Some(line) = ahead.line()? else {
            if !ahead.rest().is_empty() && !may_be_lines {
                return Ok(Some((Err(ReadError::TooLong), after.offset)));
            }
            break;
        };
        after.offset = ahead.offset;
        let line = decode(line);
        let line = split_comment(&line).0.trim();
        if line.is_empty() {
            continue;
        }
        let is_second_shape = line.contains(".Shape~") && std::mem::replace(&mut has_shape, true);
        if !iss::is_part(line) || is_second_shape {
            break;
        }
        if lines <= VOTERS {
            lines += 1;
            single_items += usize::from(line.split('.').filter(|it| !it.is_empty()).count() == 1);
        }
        end = after.offset;
    }
    let is_one_string = lines > 1 && (is_told || 2 * single_items >= lines);
    let read = || Ok((iss::read(&decode(&at.rest()[..end - at.offset]))?, <_>::default()));
    Ok(is_one_string.then(|| (read(), end)))
}
