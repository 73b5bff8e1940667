//! A page as marks.

use std::ops::RangeInclusive;

use ninefold_grid::{DigitSet, Plain};
use ninefold_logic::Level;

use super::plan::{Section, Sheet, body};
use super::title::{Block, LEADING, Room};
use super::{Book, Entry, Paper, PerPage};
use crate::Picture;
use crate::mark::{Area, Face, Ink, Label, Mark, Point, Type};

const SOFT: Ink = Ink::grey(0x55);
const PALE: Ink = Ink::grey(0xcc);
const WASH: Ink = Ink::grey(0xe9);

/// The words of the head and the foot, but for the title.
const MARGINAL: Type = Type { size: 9.0, face: Face::Regular, ink: SOFT };
const HEAD_BASELINE: f32 = 62.0;
/// From the foot's baseline to the page's lower edge.
const FOOT_HEIGHT: f32 = 36.0;

pub fn head_room(paper: Paper) -> Room {
    Room { width: body(paper).width - 165.0, height: 31.0, largest: 18, smallest: 6 }
}

pub fn cover_room(paper: Paper) -> Room {
    Room { width: body(paper).width - 40.0, height: 190.0, largest: 46, smallest: 6 }
}

/// Which part of a label lies at the point that is given.
#[derive(Clone, Copy)]
enum Anchor {
    Left,
    Middle,
    Right,
}

impl Book<'_> {
    pub(super) fn draw_sheet(&self, index: usize) -> Vec<Mark> {
        let (sheet, mut marks) = (&self.sheets[index], Vec::new());
        self.draw_head(sheet, &mut marks);
        for (slot, place) in sheet.entries.clone().enumerate() {
            let (entry, square) =
                (&self.entries[place], sheet.layout.square(self.design.paper, slot));
            match sheet.section {
                Section::Puzzles => self.draw_puzzle(entry, square, &mut marks),
                Section::Answers => draw_answer(entry, square, &mut marks),
            }
            self.draw_caption(place, sheet.layout, square, &mut marks);
        }
        self.draw_foot(index, &mut marks);
        marks
    }

    /// The title, what the book holds, and the pattern of the first puzzle's givens.
    pub(super) fn draw_cover(&self, title: &Block) -> Vec<Mark> {
        let (width, height) = self.design.paper.size();
        let (x, y, mut marks) = (width / 2.0, height * 0.33, Vec::new());
        self.draw_title(title, Point { x, y }, Anchor::Middle, &mut marks);
        let (at, style) = (Point { x, y: y + 38.0 }, Type { size: 15.0, ..MARGINAL });
        marks.push(self.label(self.summary(), at, Anchor::Middle, style));
        if let Some(Entry { puzzle, .. }) = self.entries.first() {
            let (shape, square) = (puzzle.shape(), Area::square(x - 135.0, y + 105.0, 270.0));
            marks.extend(shape.cells().map(|cell| {
                let tile = square.part(shape.index_of(cell), shape.size(), shape.size());
                let ink = puzzle.givens().get(cell).map_or(WASH, |_| Ink::BLACK);
                Mark::Fill(tile.inset(tile.width / 16.0), ink)
            }));
        }
        marks
    }

    /// As "60 puzzles · Easy to Hard".
    fn summary(&self) -> String {
        let count = self.entries.len();
        let puzzles = format!("{count} {}", if count == 1 { "puzzle" } else { "puzzles" });
        let levels = self.entries.iter().filter_map(|entry| self.level(entry));
        match levels.clone().min().map(level_name).zip(levels.max().map(level_name)) {
            None => puzzles,
            Some((least, most)) if least == most => format!("{puzzles} · {least}"),
            Some((least, most)) => format!("{puzzles} · {least} to {most}"),
        }
    }

    fn draw_head(&self, sheet: &Sheet, marks: &mut Vec<Mark>) {
        let body = body(self.design.paper);
        let [left, right] = [body.x, body.right()].map(|x| Point { x, y: HEAD_BASELINE });
        self.draw_title(&self.head, left, Anchor::Left, marks);
        let numbers = self.number(sheet.entries.start)..=self.number(sheet.entries.end - 1);
        marks.push(self.label(span(sheet.section.name(), numbers), right, Anchor::Right, MARGINAL));
        let ends = vec![[left, right].map(|end| Point { y: end.y + 10.0, ..end })];
        marks.push(Mark::Rules { ends, width: 0.5, ink: Ink::BLACK });
    }

    /// The last line's baseline is at `at`.
    fn draw_title(&self, title: &Block, at: Point, anchor: Anchor, marks: &mut Vec<Mark>) {
        for (line, below) in title.lines.iter().zip((0..title.lines.len()).rev()) {
            let y = at.y - below as f32 * title.style.size * LEADING;
            marks.push(self.label(line.clone(), Point { y, ..at }, anchor, title.style));
        }
    }

    fn draw_foot(&self, index: usize, marks: &mut Vec<Mark>) {
        let (body, sheet) = (body(self.design.paper), &self.sheets[index]);
        let at = |x| Point { x, y: self.design.paper.size().1 - FOOT_HEIGHT };
        if self.page_count() > 1 {
            let style = Type { face: Face::Bold, ink: Ink::BLACK, ..MARGINAL };
            let number = self.page_number(index).to_string();
            marks.push(self.label(number, at(body.centre().x), Anchor::Middle, style));
        }
        if sheet.section == Section::Puzzles && self.design.has_answers {
            let pages =
                self.answer_page(sheet.entries.start)..=self.answer_page(sheet.entries.end - 1);
            let subject = if sheet.entries.len() == 1 { "Answer" } else { "Answers" };
            let text = format!("{subject} on {}", span("pages", pages));
            marks.push(self.label(text, at(body.right()), Anchor::Right, MARGINAL));
        }
    }

    fn answer_page(&self, place: usize) -> u64 {
        let is_before = |it: &Sheet| it.section == Section::Puzzles || it.entries.end <= place;
        self.page_number(self.sheets.partition_point(is_before)) as u64
    }

    fn draw_puzzle(&self, entry: &Entry, square: Area, marks: &mut Vec<Mark>) {
        let candidates = self.design.has_candidates.then(|| candidates(&entry.puzzle));
        Picture { candidates: candidates.as_deref(), ..picture(entry) }.draw(square, SOFT, marks);
    }

    /// The number on the left; the level on the right, in a word and as one to five dots.
    fn draw_caption(&self, place: usize, layout: PerPage, square: Area, marks: &mut Vec<Mark>) {
        let (size, y) = (layout.caption_size(), square.bottom() + layout.caption_drop());
        let bold = Type { size, face: Face::Bold, ink: Ink::BLACK };
        let number = match self.number(place) {
            // Under an answer, the word would push it into the level.
            long @ 10_000_000.. => long.to_string(),
            short => format!("Puzzle {short}"),
        };
        marks.push(self.label(number, Point { x: square.x, y }, Anchor::Left, bold));
        let Some(level) = self.level(&self.entries[place]) else { return };
        let (radius, pitch) = (size * 0.23, size * 0.64);
        let mut centre = Point { x: square.right() - radius, y: y - bold.cap_height() / 2.0 };
        for dot in Level::ALL.into_iter().rev() {
            marks.push(Mark::Disc {
                centre,
                radius,
                ink: if dot <= level { bold.ink } else { PALE },
            });
            centre.x -= pitch;
        }
        let (at, style) =
            (Point { x: centre.x - size * 0.15, y }, Type { face: Face::Regular, ..bold });
        marks.push(self.label(level_name(level), at, Anchor::Right, style));
    }

    fn level(&self, entry: &Entry) -> Option<Level> {
        entry.level.filter(|_| self.design.has_levels)
    }

    fn number(&self, place: usize) -> u64 {
        u64::from(self.design.first_number) + place as u64
    }

    fn label(&self, text: String, at: Point, anchor: Anchor, style: Type) -> Mark {
        let half = self.fonts.set(&text, style).width / 2.0;
        let x = match anchor {
            Anchor::Left => at.x + half,
            Anchor::Middle => at.x,
            Anchor::Right => at.x - half,
        };
        Mark::Label(Label { text, at: Point { x, ..at }, style })
    }
}

fn picture(entry: &Entry) -> Picture<'_> {
    Picture { notation: entry.notation, ..Picture::new(&entry.puzzle) }
}

/// At an answer's size, weight alone does not tell the givens apart, so they are shaded too.
fn draw_answer(entry: &Entry, square: Area, marks: &mut Vec<Mark>) {
    let shape = entry.puzzle.shape();
    marks.extend(entry.puzzle.givens().filled().map(|(cell, _)| {
        Mark::Fill(square.part(shape.index_of(cell), shape.size(), shape.size()), WASH)
    }));
    Picture { solved: Some(&entry.solution), ..picture(entry) }.draw(square, Ink::BLACK, marks);
}

/// For each cell, the digits that the puzzle allows and no given in its houses rules out.
fn candidates(puzzle: &Plain) -> Vec<DigitSet> {
    let (shape, givens) = (puzzle.shape(), puzzle.givens());
    let seen = |cell| shape.peers(cell).filter_map(|peer| givens.get(peer)).collect();
    shape.cells().map(|cell| puzzle.candidates(cell) - seen(cell)).collect()
}

fn level_name(level: Level) -> String {
    let (initial, rest) = level.name().split_at(1);
    initial.to_uppercase() + rest
}

/// As "pages 4–5", or "page 4".
fn span(plural: &str, numbers: RangeInclusive<u64>) -> String {
    match numbers.into_inner() {
        (first, last) if first == last => format!("{} {first}", plural.trim_end_matches('s')),
        (first, last) => format!("{plural} {first}–{last}"),
    }
}
