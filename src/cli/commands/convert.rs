//! `convert`: the same puzzles in another form.

use ninefold_format::FileForm;
use ninefold_ops::convert::Convert;
use ninefold_ops::{Failure, Found, Task};

use crate::args::{Choices, Common, one_of};
use crate::output::extension;
use crate::report::{Report, Reporter, Shown};
use crate::run::{Exit, run};
use crate::style::{Format, Target};

/// The values of `--to`.
const TARGETS: Choices<Target> = &[
    ("line", Target::Results(Format::Line), "One line"),
    ("numbers", Target::Puzzles(FileForm::Numbers), "One line of numbers with commas"),
    ("pencilmarks", Target::Puzzles(FileForm::Pencilmarks), "One line of 729 characters"),
    ("rows", Target::Puzzles(FileForm::Rows), "A row a line"),
    ("grid", Target::Results(Format::Grid), "A grid with Unicode rules"),
    ("ascii", Target::Puzzles(FileForm::Ascii), "A grid with ASCII rules, for a forum"),
    ("candidates", Target::Puzzles(FileForm::Candidates), "A grid with each cell's candidates"),
    ("markdown", Target::Puzzles(FileForm::Markdown), "A Markdown table"),
    ("block", Target::Puzzles(FileForm::Block), "A spreadsheet's block, as CSV with empty cells"),
    ("array", Target::Puzzles(FileForm::Array), "A nested array, for a program"),
    ("order", Target::Puzzles(FileForm::Order), "The box's side, 1, then rows with -1 for a blank"),
    ("sdk", Target::Puzzles(FileForm::Sdk), "SudoCue's and SadMan's puzzle"),
    ("sdm", Target::Puzzles(FileForm::Sdm), "SudoCue's collection"),
    ("sdx", Target::Puzzles(FileForm::Sdx), "SudoCue's candidates"),
    ("ss", Target::Puzzles(FileForm::Ss), "Simple Sudoku's puzzle"),
    ("opensudoku", Target::Puzzles(FileForm::OpenSudoku), "OpenSudoku's XML"),
    ("iss", Target::Puzzles(FileForm::Iss), "The Interactive Sudoku Solver's string, with rules"),
    ("f-puzzles", Target::Puzzles(FileForm::FPuzzles), "A link to f-puzzles, with rules"),
    ("sudokupad", Target::Puzzles(FileForm::SudokuPad), "A link to SudokuPad, with rules"),
    ("csv", Target::Results(Format::Csv), "CSV, with each record's fields"),
    ("tsv", Target::Results(Format::Tsv), "TSV, with each record's fields"),
    ("json", Target::JsonArray, "One JSON array, with each record's fields"),
    ("jsonl", Target::Results(Format::Json), "A JSON object a line, with each record's fields"),
];

/// The values of `--to` that are a file's extension too.
const EXTENSIONS: [&str; 5] = ["sdk", "sdm", "sdx", "ss", "opensudoku"];

#[derive(clap::Args)]
pub struct Options {
    /// The form to write [default: by the extension of --output, else as --format]
    #[arg(long, value_name = "FORM", value_parser = one_of(TARGETS), conflicts_with = "format")]
    to: Option<Target>,
    #[command(flatten)]
    common: Common,
}

pub fn execute(options: &Options) -> Result<Exit, String> {
    let form = if let Some(Target::Puzzles(form)) = options.target() { Some(form) } else { None };
    run(&Convert { form }, options, &options.common)
}

impl Reporter<()> for Options {
    const USES_FIELDS: bool = false;
    const WRITES_GRIDS: bool = true;

    fn write(&self, task: Task, found: Found<()>, out: &mut Report) -> Result<(), Failure> {
        out.write(task, found.status, &[Shown::Puzzle(task.puzzle)], &(), None);
        Ok(())
    }

    fn is_drawn(&self) -> bool {
        true
    }

    /// With neither `--to` nor `--format`, the output file's extension may pick the form.
    fn target(&self) -> Option<Target> {
        if self.to.is_some() || self.common.format.is_some() {
            return self.to;
        }
        let name = match &*extension::inner(self.common.output.as_ref()?)? {
            "md" => "markdown",
            extension => *EXTENSIONS.iter().find(|&&it| it == extension)?,
        };
        TARGETS.iter().find(|target| target.0 == name).map(|target| target.1)
    }
}
