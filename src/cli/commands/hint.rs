//! `hint`.

use std::ffi::OsString;
use std::io::{self, Read};

use clap::ValueHint;
use ninefold_format::RECORD_LIMIT;
use ninefold_format::results::names_of;
use ninefold_ops::hint::{Fields, GiveHint, Hint, Marks, Progress, Reveal};
use ninefold_ops::{Failure, Found, Task};

use super::explain::{page, write_diagnosis};
use crate::args::{Choices, Common, one_of};
use crate::input::Input;
use crate::report::{Report, Reporter};
use crate::run::{Exit, run};

const REVEALS: Choices<Reveal> = &[
    ("where", Reveal::Where, "Only where to look"),
    ("technique", Reveal::Technique, "Also what to look for"),
    ("step", Reveal::Step, "The whole answer"),
];

const MARKS: Choices<Marks> = &[
    ("whole", Marks::Whole, "Every digit that you still allow in the cell"),
    ("partial", Marks::Partial, "Only notes, such as a digit's two places in a box"),
];

#[derive(clap::Args)]
pub struct Options {
    /// Your digits or pencil marks so far: a grid, a file, or `-` for standard input
    #[arg(long, value_name = "GRID", value_hint = ValueHint::FilePath)]
    progress: Option<OsString>,
    /// What your pencil marks mean
    #[arg(long, value_name = "KIND", value_parser = one_of(MARKS), default_value = "whole")]
    marks: Marks,
    /// How much to give away
    #[arg(long, value_name = "HOW_MUCH", value_parser = one_of(REVEALS), default_value = "step")]
    reveal: Reveal,
    #[command(flatten)]
    common: Common,
}

pub fn execute(options: &Options) -> Result<Exit, String> {
    let common = &options.common;
    if common.takes_stdin() && options.progress.as_ref().is_some_and(|progress| progress == "-") {
        return Err("the puzzle and --progress cannot both come from standard input".to_owned());
    }
    let read = |argument| {
        let input = &Input::all(std::slice::from_ref(argument), &common.reading())[0];
        read_text(input).map_err(|error| format!("--progress: cannot read {}: {error}", input.name))
    };
    let progress = options.progress.as_ref().map(read).transpose()?;
    let progress = progress.as_deref().map(Progress::Text);
    run(&GiveHint { progress, marks: options.marks }, options, common)
}

fn read_text(input: &Input) -> io::Result<String> {
    let mut bytes = Vec::new();
    match input.text()?.take(RECORD_LIMIT as u64 + 1).read_to_end(&mut bytes)? {
        ..=RECORD_LIMIT => Ok(String::from_utf8_lossy(&bytes).into_owned()),
        _ => Err(io::Error::other(format!("it is larger than {} MiB", RECORD_LIMIT >> 20))),
    }
}

impl Reporter<Hint> for Options {
    fn write(
        &self,
        task: Task,
        Found { status, output }: Found<Hint>,
        out: &mut Report,
    ) -> Result<(), Failure> {
        let view = output.view(self.reveal);
        match out.has_columns() {
            true => out.write(task, status, &[], &Fields::from(&view), None),
            false => out.write_text(task, &page(task, out).hint(&view, &output.sheet)),
        }
        Ok(())
    }

    fn write_failure(&self, task: Task, failure: &Failure, out: &mut Report) {
        write_diagnosis(task, failure, &Fields::from(failure), out);
    }

    fn columns(&self) -> Vec<&'static str> {
        names_of::<Fields>()
    }

    fn is_drawn(&self) -> bool {
        true
    }
}
