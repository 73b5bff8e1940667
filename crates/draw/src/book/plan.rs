//! Which grids go on which page, and where.

use std::ops::Range;

use super::{Design, Entry, Paper, PerPage};
use crate::canvas::Area;

/// Wide enough for a binding on either side.
const SIDE_MARGIN: f32 = 50.0;
/// Above and below the grids, with the head and the foot in them.
const TOP_MARGIN: f32 = 96.0;
const BOTTOM_MARGIN: f32 = 66.0;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Section {
    Puzzles,
    Answers,
}

impl Section {
    pub fn name(self) -> &'static str {
        match self {
            Section::Puzzles => "Puzzles",
            Section::Answers => "Answers",
        }
    }
}

/// A page of grids.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct GridPage {
    pub section: Section,
    /// The places of its entries in the book.
    pub entries: Range<usize>,
    pub per_page: PerPage,
}

/// Every page of grids, in order.
pub fn grid_pages(design: &Design, entries: &[Entry]) -> Vec<GridPage> {
    let puzzles = |size| {
        design.per_page.unwrap_or(match (size, entries.len()) {
            (13.., _) | (_, 1) => PerPage::One,
            (10.., _) | (_, 2) => PerPage::Two,
            (7.., _) | (_, 3 | 4) => PerPage::Four,
            _ => PerPage::Six,
        })
    };
    let answers = |size| match size {
        17.. => PerPage::Two,
        10.. => PerPage::Six,
        _ => PerPage::Twelve,
    };
    let mut grid_pages = fill(Section::Puzzles, entries, puzzles);
    if design.has_answers {
        grid_pages.extend(fill(Section::Answers, entries, answers));
    }
    grid_pages
}

/// Each page takes entries for as long as none of them gets less room than its size asks for.
fn fill(section: Section, entries: &[Entry], asked: impl Fn(usize) -> PerPage) -> Vec<GridPage> {
    let mut grid_pages: Vec<GridPage> = Vec::new();
    for (place, entry) in entries.iter().enumerate() {
        let per_page = asked(entry.puzzle.shape().size());
        match grid_pages.last_mut() {
            Some(page) if page.entries.len() < page.per_page.min(per_page) as usize => {
                page.entries.end += 1;
                page.per_page = page.per_page.min(per_page);
            }
            _ => grid_pages.push(GridPage { section, entries: place..place + 1, per_page }),
        }
    }
    grid_pages
}

/// The part of a page that grids and their captions may take.
pub fn body(paper: Paper) -> Area {
    let (width, height) = paper.size();
    let (width, height) = (width - 2.0 * SIDE_MARGIN, height - TOP_MARGIN - BOTTOM_MARGIN);
    Area { x: SIDE_MARGIN, y: TOP_MARGIN, width, height }
}

impl PerPage {
    pub(super) fn caption_size(self) -> f32 {
        match self {
            PerPage::One => 14.0,
            PerPage::Two => 11.5,
            PerPage::Four => 10.5,
            PerPage::Six => 9.5,
            PerPage::Twelve => 8.0,
        }
    }

    /// From a grid's lower edge to its caption's baseline.
    pub(super) fn caption_drop(self) -> f32 {
        self.caption_size() * 1.55
    }

    /// The square for grid `index` of a page: as large as fits, with the spare room shared evenly.
    pub(super) fn square(self, paper: Paper, index: usize) -> Area {
        let (columns, rows) = match self {
            PerPage::One => (1, 1),
            PerPage::Two => (1, 2),
            PerPage::Four => (2, 2),
            PerPage::Six => (2, 3),
            PerPage::Twelve => (3, 4),
        };
        let body = body(paper);
        let drop = self.caption_drop();
        let across = Axis { length: body.width, count: columns, gap: self.caption_size() * 2.6 };
        let down = Axis { length: body.height, count: rows, gap: self.caption_size() * 2.0 };
        let side = across.largest().min(down.largest() - drop);
        let x = body.x + across.start(side, index % columns);
        Area::square(x, body.y + down.start(side + drop, index / columns), side)
    }
}

/// Equal things in a line, at least `gap` apart.
struct Axis {
    length: f32,
    count: usize,
    gap: f32,
}

impl Axis {
    fn largest(&self) -> f32 {
        (self.length + self.gap) / self.count as f32 - self.gap
    }

    fn start(&self, extent: f32, index: usize) -> f32 {
        let count = self.count as f32;
        let spare = self.length - count * extent;
        let gap = (spare / (count + 1.0)).max(self.gap);
        (spare - (count - 1.0) * gap) / 2.0 + index as f32 * (extent + gap)
    }
}
