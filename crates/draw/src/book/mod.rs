//! A whole book. [`plan`] shares the grids out among pages, [`page`] paints a page on a canvas, and
//! [`pdf`] or [`svg`] writes them, one page at a time. The same book always gives the same bytes.

mod design;
mod font;
mod page;
mod pdf;
mod plan;
mod svg;
mod title;

use std::collections::HashSet;
use std::io;

use crate::canvas::{Face, Primitive};
use crate::paint::Geometry;
pub use design::{Design, Entry, LevelLabel, MAX_SIZE, Paper, PerPage};
pub use font::{FontError, FontFile};
use font::{Fonts, MISSING};
use plan::{GridPage, Section};
use title::Block;

/// The smallest type that can be read in print, in points.
const LEGIBLE: f32 = 3.5;

/// Something that will not look as it should.
#[derive(Clone, Debug, PartialEq)]
pub enum Flaw {
    /// No font has these characters of the title. A box stands for each.
    MissingCharacters(Vec<char>),
    /// The title has a script that cannot be set a character at a time, from left to right.
    UnshapedScript,
    /// No page has room for the whole title.
    TitleCut,
    /// Some digits or candidates are this small, in points.
    TinyType(f32),
}

/// Puzzles, laid out.
pub struct Book<'a> {
    design: &'a Design,
    entries: &'a [Entry],
    pub(crate) fonts: Fonts<'a>,
    pub(crate) title: String,
    /// The title as it heads each page.
    head: Block,
    /// The title as it stands on its own page, if it has one.
    cover: Option<Block>,
    grid_pages: Vec<GridPage>,
}

impl<'a> Book<'a> {
    /// Lays `entries` out, in order.
    pub fn new(design: &'a Design, entries: &'a [Entry]) -> Book<'a> {
        let fonts = Fonts::new(&design.fonts);
        let title = title::clean(&design.title);
        let head = page::head_room(design.paper).fit(&title, &fonts);
        let cover = design.has_title_page.then(|| page::cover_room(design.paper));
        let cover = cover.map(|room| room.fit(&title, &fonts));
        let grid_pages = plan::grid_pages(design, entries);
        Book { design, entries, fonts, title, head, cover, grid_pages }
    }

    /// How many pages it has.
    pub fn page_count(&self) -> usize {
        self.page_number(self.grid_pages.len()) - 1
    }

    /// What will not look as it should. A book with no entries already has the title's flaws.
    pub fn flaws(&self) -> Vec<Flaw> {
        let is_missing = |&it: &char| self.fonts.find(it, Face::Title).1 == MISSING;
        let mut seen = HashSet::new();
        let missing = self.title.chars().filter(|&it| seen.insert(it)).filter(is_missing);
        let missing: Vec<char> = missing.collect();
        let smallest = self.smallest_type();
        let flaws = [
            (!missing.is_empty()).then_some(Flaw::MissingCharacters(missing)),
            self.title.chars().any(title::needs_shaping).then_some(Flaw::UnshapedScript),
            self.cover.as_ref().unwrap_or(&self.head).is_cut.then_some(Flaw::TitleCut),
            (smallest < LEGIBLE).then_some(Flaw::TinyType(smallest)),
        ];
        flaws.into_iter().flatten().collect()
    }

    /// Writes it as PDF, with the glyphs that it uses embedded.
    pub fn write_pdf(&self, out: &mut dyn io::Write) -> io::Result<()> {
        out.write_all(&pdf::document(self)?)
    }

    /// Writes it as one SVG, with each page below the last and the glyphs as outlines.
    pub fn write_svg(&self, out: &mut dyn io::Write) -> io::Result<()> {
        svg::write(self, out)
    }

    pub(crate) fn pages(&self) -> impl Iterator<Item = Vec<Primitive>> {
        let cover = self.cover.iter().map(|title| self.draw_cover(title));
        cover.chain((0..self.grid_pages.len()).map(|page| self.draw_grid_page(page)))
    }

    /// The number, from 1, that is printed on the page of grids at `index`.
    fn page_number(&self, index: usize) -> usize {
        index + 1 + usize::from(self.cover.is_some())
    }

    fn smallest_type(&self) -> f32 {
        let puzzles = self.grid_pages.iter().filter(|page| page.section == Section::Puzzles);
        let sizes = puzzles.flat_map(|page| {
            let square = page.per_page.square(self.design.paper, 0);
            self.entries[page.entries.clone()].iter().map(move |entry| {
                let geometry = Geometry::new(entry.puzzle.shape(), entry.notation, square);
                match self.design.has_candidates || entry.puzzle.pencilmarks().is_some() {
                    true => geometry.candidate_size(),
                    false => geometry.digit_size(),
                }
            })
        });
        sizes.fold(f32::INFINITY, f32::min)
    }
}
