//! The title: making any text fit to print, and fit its room.

use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::is_combining_mark;

use super::font::Fonts;
use crate::canvas::{Face, Ink, TextStyle};

/// From one baseline to the next, as a share of the type size.
pub const LEADING: f32 = 1.25;

/// `title` on one line, with accents joined to their letters and control characters spelled out.
pub fn clean(title: &str) -> String {
    let is_break = |it| matches!(it, '\t'..='\r' | '\u{85}' | '\u{2028}' | '\u{2029}');
    let mut cleaned = String::new();
    for character in title.trim().nfc() {
        match character {
            _ if is_break(character) && cleaned.ends_with(' ') => {}
            _ if is_break(character) => cleaned.push(' '),
            _ if is_unprintable(character) => cleaned.extend(character.escape_default()),
            _ => cleaned.push(character),
        }
    }
    cleaned
}

/// Controls, characters that reorder text, and the two others that XML forbids.
fn is_unprintable(character: char) -> bool {
    character.is_control()
        || matches!(character, '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
        || matches!(character, '\u{fffe}' | '\u{ffff}')
}

/// Whether its script runs from right to left, or joins or reorders its letters.
pub fn needs_shaping(character: char) -> bool {
    matches!(
        character,
        '\u{0590}'..='\u{0dff}' // Hebrew and Arabic to Sinhala
        | '\u{0f00}'..='\u{109f}' // Tibetan and Myanmar
        | '\u{1780}'..='\u{18af}' // Khmer and Mongolian
        | '\u{fb1d}'..='\u{fdff}' | '\u{fe70}'..='\u{fefc}' // Presentation forms
        | '\u{10800}'..='\u{11dff}' | '\u{1e800}'..='\u{1efff}' // Rarer scripts of both kinds
    )
}

/// A title broken into lines.
#[derive(Clone, Debug)]
pub struct Block {
    pub lines: Vec<String>,
    pub style: TextStyle,
    /// Whether its end gave way to an ellipsis.
    pub is_cut: bool,
}

/// Where a title may go.
pub struct Room {
    pub width: f32,
    pub height: f32,
    pub largest: u8,
    pub smallest: u8,
}

impl Room {
    /// `title` in the largest type that fits, or as much of it as does in the smallest.
    pub fn fit(&self, title: &str, fonts: &Fonts) -> Block {
        let mut size = self.largest;
        loop {
            let block = self.wrap(title, fonts, size.into());
            if !block.is_cut || size <= self.smallest {
                return block;
            }
            size -= 1;
        }
    }

    fn wrap(&self, mut rest: &str, fonts: &Fonts, size: f32) -> Block {
        let style = TextStyle { size, face: Face::Title, ink: Ink::BLACK };
        let most = (self.height / (size * LEADING)) as usize;
        let mut lines = Vec::new();
        while !rest.is_empty() && lines.len() < most {
            let (line, after) = rest.split_at(line_end(rest, fonts, style, self.width));
            lines.push(line.trim_end_matches(' ').to_owned());
            rest = after.trim_start_matches(' ');
        }
        if let Some(last) = lines.last_mut().filter(|_| !rest.is_empty()) {
            last.truncate(line_end(last, fonts, style, self.width - size));
            last.push('…');
        }
        Block { lines, style, is_cut: !rest.is_empty() }
    }
}

/// Where the first line of `text` ends: at a space if it can, and never before its first character.
fn line_end(text: &str, fonts: &Fonts, style: TextStyle, width: f32) -> usize {
    // No line holds more, and a long title must not be set again for each line.
    const MOST_CHARACTERS: usize = 400;
    let window = &text[..text.char_indices().nth(MOST_CHARACTERS).map_or(text.len(), |it| it.0)];
    let line = fonts.set(window, style);
    if line.width <= width {
        return window.len();
    }
    let starts = window.char_indices().zip(&line.glyphs).skip(1);
    let fitting = starts.take_while(|(_, glyph)| glyph.x <= width).map(|(start, _)| start);
    let ends = fitting.filter(|&(_, next)| !is_combining_mark(next));
    let end = ends.max_by_key(|&(index, next)| (next == ' ', index));
    end.map_or(text.ceil_char_boundary(1), |(index, _)| index)
}
