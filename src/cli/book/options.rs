//! The options that say how a book looks.

use std::fs::File;
use std::io::Read;
use std::path::{Path, PathBuf};

use clap::{Args, ValueHint};
use ninefold_draw::{Design, FontFile, Paper, PerPage};

use crate::args::{Choices, one_of};
use crate::os;

/// The largest collections of Chinese, Japanese and Korean fonts are about half of this.
const MOST_FONT_BYTES: u64 = 256 << 20;

const PAPERS: Choices<Paper> =
    &[("a4", Paper::A4, "210 × 297 mm"), ("letter", Paper::Letter, "8.5 × 11 in")];

#[derive(Args)]
#[command(next_help_heading = "Book")]
pub struct PageOptions {
    /// What heads each page [default: Sudoku]
    #[arg(long, value_name = "TEXT", allow_hyphen_values = true)]
    title: Option<String>,
    /// Open with a title page
    #[arg(long)]
    title_page: bool,
    /// A TrueType or OpenType font for the title; repeat it for more scripts
    #[arg(long, value_name = "FILE", value_hint = ValueHint::FilePath)]
    font: Vec<PathBuf>,
    /// The size of a page [default: a4]
    #[arg(long, value_name = "SIZE", value_parser = one_of(PAPERS), ignore_case = true)]
    paper: Option<Paper>,
    /// How many puzzles share a page: 1, 2, 4 or 6 [default: by their size]
    #[arg(long, value_name = "N", value_parser = per_page)]
    per_page: Option<PerPage>,
    /// The first puzzle's number [default: 1]
    #[arg(long, value_name = "N")]
    first_number: Option<u32>,
    /// Show the candidates of each blank cell
    #[arg(long)]
    candidates: bool,
    /// Leave out the answer pages
    #[arg(long)]
    no_answers: bool,
    /// Leave out the levels
    #[arg(long)]
    no_levels: bool,
}

impl PageOptions {
    pub fn wants_levels(&self) -> bool {
        !self.no_levels
    }

    /// For a run that writes no book: fails if any of these was given.
    pub fn refuse_unused(&self) -> Result<(), String> {
        let options = [
            ("--title", self.title.is_some()),
            ("--title-page", self.title_page),
            ("--font", !self.font.is_empty()),
            ("--paper", self.paper.is_some()),
            ("--per-page", self.per_page.is_some()),
            ("--first-number", self.first_number.is_some()),
            ("--candidates", self.candidates),
            ("--no-answers", self.no_answers),
            ("--no-levels", self.no_levels),
        ];
        match options.into_iter().find(|&(_, is_given)| is_given) {
            Some((name, _)) => Err(format!("{name} is for a book: add --output FILE.pdf or .svg")),
            None => Ok(()),
        }
    }

    /// Reads the fonts.
    pub(super) fn design(&self) -> Result<Design, String> {
        let usual = Design::default();
        let title = self.title.clone().unwrap_or(usual.title);
        let font = |path: &PathBuf| {
            read_font(path, &title).map_err(|cause| format!("{}: {cause}", path.display()))
        };
        Ok(Design {
            fonts: self.font.iter().map(font).collect::<Result<_, _>>()?,
            title,
            paper: self.paper.unwrap_or(usual.paper),
            per_page: self.per_page,
            first_number: self.first_number.unwrap_or(usual.first_number),
            has_candidates: self.candidates,
            has_levels: self.wants_levels(),
            has_answers: !self.no_answers,
            has_title_page: self.title_page,
        })
    }
}

fn read_font(path: &Path, title: &str) -> Result<FontFile, String> {
    let mut bytes = Vec::new();
    let read = File::open(path).and_then(|it| it.take(MOST_FONT_BYTES + 1).read_to_end(&mut bytes));
    if read.map_err(|error| os::describe(&error))? as u64 > MOST_FONT_BYTES {
        return Err(format!("a font may have at most {} MiB", MOST_FONT_BYTES >> 20));
    }
    FontFile::new(bytes, title).map_err(|error| error.to_string())
}

fn per_page(text: &str) -> Result<PerPage, &'static str> {
    let choices = [PerPage::One, PerPage::Two, PerPage::Four, PerPage::Six];
    choices.into_iter().find(|&it| text.parse() == Ok(it as u8)).ok_or("expected 1, 2, 4 or 6")
}
