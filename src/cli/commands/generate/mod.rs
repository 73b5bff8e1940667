//! `generate`. It has no input, so a [`Supply`] of new puzzles takes the pipeline's place.

mod list;
mod options;
mod supply;

use std::ops::ControlFlow;
use std::time::Instant;

use ninefold_compose::{Composed, Generator, Request};
use ninefold_draw::Entry;
use ninefold_format::Notation;

use crate::book::{self, Press};
use crate::console::{self, Console};
use crate::interrupt::{self, Interrupt};
use crate::output::Output;
use crate::run;
use crate::status::Exit;
use list::List;
pub use options::{Options, SYMMETRIES};
use supply::Supply;

pub fn execute(options: &Options) -> Result<Exit, String> {
    let (started, interrupt, request) = (Instant::now(), Interrupt::default(), options.request()?);
    let destination = Destination::open(options, &request, &interrupt)?;
    let request = Request { rated: destination.shows_ratings(options), ..request };
    let searcher = run::searcher_with(options.threads, options.timeout, &interrupt)?;
    let generator = Generator::new(&request, searcher).map_err(|refusal| refusal.to_string())?;
    run::prepare(&[], destination.output(), &interrupt)?;
    if options.seed.is_none() {
        console::say(&format!("--seed {} repeats this run", request.seed));
    }

    let console = &Console::default();
    let mut supply = Supply::new(generator, request.count, console);
    let written = match destination {
        Destination::List(list) => list.write(&mut supply, request.seed, console, &interrupt),
        Destination::Book(press) => write_book(*press, &mut supply),
    };
    let shortfall = supply.shortfall().inspect(|reason| console::say(reason));
    if options.stats {
        console::print(&supply.stats(started.elapsed()));
    }
    if interrupt::happened() {
        written.err().inspect(|message| console::say(message));
        interrupt.die();
    }
    written.map(|()| if shortfall.is_some() { Exit::DemandFailed } else { Exit::AsAsked })
}

/// Where the puzzles go. It is opened first, so that no work is lost to a bad path or option.
enum Destination {
    List(List),
    Book(Box<Press>),
}

impl Destination {
    fn open(
        options: &Options,
        request: &Request,
        interrupt: &Interrupt,
    ) -> Result<Destination, String> {
        let path = options.output.as_deref();
        if options.format.is_some() || !book::is_book(path) {
            options.pages.refuse_unused()?;
            return List::open(options.format, path, request.count).map(Destination::List);
        }
        book::admit(request.shape, request.count)?;
        Ok(Destination::Book(Box::new(Press::open(&options.pages, path, interrupt)?)))
    }

    fn output(&self) -> &Output {
        match self {
            Destination::List(list) => &list.output,
            Destination::Book(press) => press.output(),
        }
    }

    fn shows_ratings(&self, options: &Options) -> bool {
        match self {
            Destination::List(list) => list.shows_ratings(),
            Destination::Book(_) => options.pages.wants_levels(),
        }
    }
}

fn write_book(press: Press, supply: &mut Supply) -> Result<(), String> {
    let entry = |Composed { puzzle, solution, rating }| {
        let level = rating.map(|rating| book::label(rating.overall.level()));
        Entry {
            puzzle: ninefold_grid::Puzzle::from(puzzle),
            solution,
            level,
            notation: Notation::default(),
        }
    };
    let mut entries = Vec::new();
    supply.for_each_batch(|batch| {
        entries.extend(batch.into_iter().map(entry));
        ControlFlow::Continue(())
    });
    if !interrupt::happened() {
        return press.finish(&entries);
    }
    press.finish_partial(&entries)?.inspect(|partial| run::say_where_kept(partial, true));
    Ok(())
}
