//! The engine as the page's WebAssembly module. A request and its reply are JSON, whose types the
//! page repeats in `web/src/engine/protocol.ts`.
//!
//! This crate is internal to `ninefold` and may change in any release.

mod exports;
mod figure;
mod generate;
mod inspect;
mod position;
mod read;
mod replay;
mod teach;
#[cfg(test)]
mod tests;
mod verdict;

use std::num::NonZeroUsize;

use ninefold_run::Budget;

use ninefold_search::{Backend, Searcher};
use serde::{Deserialize, Serialize};

use crate::generate::Order;
use crate::position::{Clues, Position};

/// The work after which a request gives up: a minute or two. The page can cancel it sooner.
const WORK_LIMIT: u64 = 60_000_000;

const GAVE_UP: &str = "this takes too long for the page; the ninefold command can go on for longer";

#[derive(Debug, Deserialize)]
#[serde(rename_all = "camelCase")]
enum Request {
    Read {},
    Peers([usize; 2]),
    Inspect(Position),
    Verdict(Clues),
    Rate(Clues),
    Hint(Position),
    Explain(Clues),
    Generate(Order),
    Replay { puzzle: Clues, confers: bool },
}

/// The reply to `message`: a request on one line, and then the bytes of any file that it is about.
fn answer(message: &[u8]) -> String {
    let mut parts = message.splitn(2, |&byte| byte == b'\n');
    let (line, file) = (parts.next().unwrap_or_default(), parts.next().unwrap_or_default());
    match serde_json::from_slice(line) {
        Ok(Request::Read {}) => reply(read::read(file)),
        Ok(Request::Peers(r#box)) => reply(inspect::peers(r#box)),
        Ok(Request::Inspect(position)) => reply(inspect::inspect(&position)),
        Ok(Request::Verdict(clues)) => reply(verdict::verdict(&clues)),
        Ok(Request::Rate(clues)) => reply(verdict::rate(&clues)),
        Ok(Request::Hint(position)) => reply(teach::hint(&position)),
        Ok(Request::Explain(clues)) => reply(teach::explain(&clues)),
        Ok(Request::Generate(order)) => reply(generate::generate(&order)),
        Ok(Request::Replay { puzzle, confers }) => reply(replay::replay(&puzzle, confers)),
        Err(error) => reply::<()>(Err(error.to_string())),
    }
}

fn reply<T: Serialize>(result: Result<T, String>) -> String {
    serde_json::to_string(&result).expect("replies have no map, so they are always JSON")
}

fn budget() -> Budget {
    Budget { work: Some(WORK_LIMIT), ..Budget::default() }
}

fn searcher(budget: Budget) -> Searcher {
    Searcher::new(budget, NonZeroUsize::MIN, Backend::best())
}
