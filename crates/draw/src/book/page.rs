//! A page of a book, painted on a canvas.

use std::ops::RangeInclusive;

use ninefold_grid::Puzzle;

use super::plan::{GridPage, Section, body};
use super::title::{Block, LEADING, Room};
use super::{Book, Entry, LevelLabel, Paper, PerPage};
use crate::canvas::{Area, Face, Ink, Label, Point, Primitive, TextStyle};
use crate::{Mark, Picture};

const SOFT: Ink = Ink::grey(0x55);
const PALE: Ink = Ink::grey(0xcc);
const WASH: Ink = Ink::grey(0xe9);

/// The style of the head and the foot, except for the title.
const MARGINAL: TextStyle = TextStyle { size: 9.0, face: Face::Regular, ink: SOFT };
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
    pub(super) fn draw_grid_page(&self, index: usize) -> Vec<Primitive> {
        let page = &self.grid_pages[index];
        let mut canvas = Vec::new();
        self.draw_head(page, &mut canvas);
        for (slot, place) in page.entries.clone().enumerate() {
            let entry = &self.entries[place];
            let square = page.per_page.square(self.design.paper, slot);
            match page.section {
                Section::Puzzles => self.draw_puzzle(entry, square, &mut canvas),
                Section::Answers => draw_answer(entry, square, &mut canvas),
            }
            self.draw_caption(place, page.per_page, square, &mut canvas);
        }
        self.draw_foot(index, &mut canvas);
        canvas
    }

    /// The title, what the book holds, and the pattern of the first puzzle's givens.
    pub(super) fn draw_cover(&self, title: &Block) -> Vec<Primitive> {
        let (width, height) = self.design.paper.size();
        let (x, y) = (width / 2.0, height * 0.33);
        let mut canvas = Vec::new();
        self.draw_title(title, Point { x, y }, Anchor::Middle, &mut canvas);
        let style = TextStyle { size: 15.0, ..MARGINAL };
        canvas.push(self.label(self.summary(), Point { x, y: y + 38.0 }, Anchor::Middle, style));
        if let Some(Entry { puzzle, .. }) = self.entries.first() {
            let shape = puzzle.shape();
            let square = Area::square(x - 135.0, y + 105.0, 270.0);
            canvas.extend(shape.cells().map(|cell| {
                let tile = square.part(shape.index_of(cell), shape.size(), shape.size());
                let ink = puzzle.givens().get(cell).map_or(WASH, |_| Ink::BLACK);
                Primitive::Fill(tile.inset(tile.width / 16.0), ink)
            }));
        }
        canvas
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

    fn draw_head(&self, page: &GridPage, canvas: &mut Vec<Primitive>) {
        let body = body(self.design.paper);
        let [left, right] = [body.x, body.right()].map(|x| Point { x, y: HEAD_BASELINE });
        self.draw_title(&self.head, left, Anchor::Left, canvas);
        let numbers = self.number(page.entries.start)..=self.number(page.entries.end - 1);
        canvas.push(self.label(span(page.section.name(), numbers), right, Anchor::Right, MARGINAL));
        let ends = vec![[left, right].map(|end| Point { y: end.y + 10.0, ..end })];
        canvas.push(Primitive::Lines { ends, width: 0.5, ink: Ink::BLACK });
    }

    /// The last line's baseline is at `at`.
    fn draw_title(&self, title: &Block, at: Point, anchor: Anchor, canvas: &mut Vec<Primitive>) {
        for (line, below) in title.lines.iter().zip((0..title.lines.len()).rev()) {
            let y = at.y - below as f32 * title.style.size * LEADING;
            canvas.push(self.label(line.clone(), Point { y, ..at }, anchor, title.style));
        }
    }

    fn draw_foot(&self, index: usize, canvas: &mut Vec<Primitive>) {
        let body = body(self.design.paper);
        let page = &self.grid_pages[index];
        let at = |x| Point { x, y: self.design.paper.size().1 - FOOT_HEIGHT };
        if self.page_count() > 1 {
            let style = TextStyle { face: Face::Bold, ink: Ink::BLACK, ..MARGINAL };
            let number = self.page_number(index).to_string();
            canvas.push(self.label(number, at(body.centre().x), Anchor::Middle, style));
        }
        if page.section == Section::Puzzles && self.design.has_answers {
            let pages =
                self.answer_page(page.entries.start)..=self.answer_page(page.entries.end - 1);
            let subject = if page.entries.len() == 1 { "Answer" } else { "Answers" };
            let text = format!("{subject} on {}", span("pages", pages));
            canvas.push(self.label(text, at(body.right()), Anchor::Right, MARGINAL));
        }
    }

    fn answer_page(&self, place: usize) -> u64 {
        let is_before = |it: &GridPage| it.section == Section::Puzzles || it.entries.end <= place;
        self.page_number(self.grid_pages.partition_point(is_before)) as u64
    }

    fn draw_puzzle(&self, entry: &Entry, square: Area, canvas: &mut Vec<Primitive>) {
        let candidates = self.design.has_candidates.then(|| candidates(&entry.puzzle));
        let picture = Picture::new(&entry.puzzle, entry.notation);
        picture.with(candidates.into_iter().flatten()).paint(square, SOFT, canvas);
    }

    /// The number on the left; the level on the right, in a word and as one to five dots.
    fn draw_caption(
        &self,
        place: usize,
        per_page: PerPage,
        square: Area,
        canvas: &mut Vec<Primitive>,
    ) {
        let size = per_page.caption_size();
        let y = square.bottom() + per_page.caption_drop();
        let bold = TextStyle { size, face: Face::Bold, ink: Ink::BLACK };
        let number = match self.number(place) {
            // Under a small answer grid, "Puzzle" and so long a number would run into the level.
            long @ 10_000_000.. => long.to_string(),
            short => format!("Puzzle {short}"),
        };
        canvas.push(self.label(number, Point { x: square.x, y }, Anchor::Left, bold));
        let Some(level) = self.level(&self.entries[place]) else { return };
        let radius = size * 0.23;
        let mut centre = Point { x: square.right() - radius, y: y - bold.cap_height() / 2.0 };
        for dot in (1..=5).rev() {
            let ink = if dot <= level.dots { bold.ink } else { PALE };
            canvas.push(Primitive::Disc { centre, radius, ink });
            centre.x -= size * 0.64;
        }
        let at = Point { x: centre.x - size * 0.15, y };
        let style = TextStyle { face: Face::Regular, ..bold };
        canvas.push(self.label(level_name(level), at, Anchor::Right, style));
    }

    fn level(&self, entry: &Entry) -> Option<LevelLabel> {
        entry.level.filter(|_| self.design.has_levels)
    }

    fn number(&self, place: usize) -> u64 {
        u64::from(self.design.first_number) + place as u64
    }

    fn label(&self, text: String, at: Point, anchor: Anchor, style: TextStyle) -> Primitive {
        let half = self.fonts.set(&text, style).width / 2.0;
        let x = match anchor {
            Anchor::Left => at.x + half,
            Anchor::Middle => at.x,
            Anchor::Right => at.x - half,
        };
        Primitive::Label(Label { text, at: Point { x, ..at }, style })
    }
}

/// At an answer's size, weight alone does not tell the givens apart, so they are shaded too.
fn draw_answer(entry: &Entry, square: Area, canvas: &mut Vec<Primitive>) {
    let shape = entry.puzzle.shape();
    canvas.extend(entry.puzzle.givens().filled().map(|(cell, _)| {
        Primitive::Fill(square.part(shape.index_of(cell), shape.size(), shape.size()), WASH)
    }));
    let picture = Picture::new(&entry.puzzle, entry.notation);
    picture.with_digits(&entry.solution).paint(square, Ink::BLACK, canvas);
}

/// For each cell, the digits that the puzzle allows and no given in its houses rules out.
fn candidates(puzzle: &Puzzle) -> impl Iterator<Item = Mark> {
    let shape = puzzle.shape();
    shape.cells().map(move |cell| {
        let seen = shape.peers(cell).filter_map(|peer| puzzle.givens().get(peer)).collect();
        Mark::Candidates(cell, puzzle.candidates(cell) - seen)
    })
}

fn level_name(level: LevelLabel) -> String {
    let mut letters = level.name.chars();
    letters.next().into_iter().flat_map(char::to_uppercase).chain(letters).collect()
}

/// As "pages 4–5", or "page 4".
fn span(plural: &str, numbers: RangeInclusive<u64>) -> String {
    match numbers.into_inner() {
        (first, last) if first == last => format!("{} {first}", plural.trim_end_matches('s')),
        (first, last) => format!("{plural} {first}–{last}"),
    }
}
