//! The `network` strategy's recorded messages, gathered into waves.
//!
//! Tasks take their turns in the order in which they were woken, and a turn is one generation later
//! than the turn that woke it. Clues are read in generation 0. A wave is two generations: groups
//! hear from candidates, then candidates hear from groups. A guess begins a new wave.

use std::collections::HashMap;

use ninefold_format::Notation;
use ninefold_grid::{Cell, Digit, DigitSet, Shape};
use ninefold_search::{Goal, Searcher};
use ninefold_strategies::network::{self, Address, Event, Message, Role};
use ninefold_strategies::{Plan, Strategy};
use serde::Serialize;

use crate::{Answer, Emit, Found, Operation, Status, Task};

/// The most guesses in a replay. Nobody would watch more.
const MAX_GUESSES: u64 = 200;

/// Records a search by the network, on one thread.
#[derive(Clone, Copy, Debug)]
pub struct RecordNetwork {
    /// Whether groups confer, to find pairs, locked candidates and X-wings.
    pub confers: bool,
}

/// A recording. A cell in it is its place in reading order.
#[derive(Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct Replay {
    /// The first is the network before any message.
    waves: Vec<Wave>,
    /// `solved`, `none`, or `timeout` if the recording stops before the search does.
    #[cfg_attr(feature = "typescript", ts(type = r#""solved" | "none" | "timeout""#))]
    ending: Status,
}

#[derive(Debug, Default, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
struct Wave {
    /// How many messages were read.
    messages: usize,
    /// Those of them that gave a candidate its value.
    decisions: Vec<Decision>,
    guess: Option<Guess>,
    contradiction: Option<Contradiction>,
    /// The true candidates after the wave.
    digits: Vec<u8>,
    /// The candidates that are not false after the wave.
    marks: Vec<DigitSet>,
}

#[derive(Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
struct Decision {
    cell: usize,
    digit: u8,
    holds: bool,
    /// The group that sent the message, unless it was a clue.
    sender: Option<String>,
    /// The cell of the true candidate that caused the message. There is none if the group ruled the
    /// candidate out by conferring with other groups.
    source: Option<usize>,
}

#[derive(Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
struct Guess {
    cell: usize,
    digit: u8,
    depth: usize,
}

#[derive(Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
struct Contradiction {
    task: String,
    cells: Vec<usize>,
}

impl Operation for RecordNetwork {
    type Output = Replay;

    fn alone(&self, searcher: &Searcher, task: Task, _: &mut Emit<Replay>) -> Answer<Replay> {
        let puzzle = task.puzzle.plain()?;
        let plan =
            Plan { max_steps: MAX_GUESSES, confers: self.confers, ..Plan::new(Strategy::Network) };
        let (run, events) = network::record(&plan, searcher.budget(), puzzle, Goal::FIRST);
        let mut recorder = Recorder::new(puzzle.shape(), task.notation);
        events.into_iter().for_each(|event| recorder.record(event));
        recorder.end_wave();
        let ending = crate::answer::verdict(&run.outcome, 1);
        Ok(Found { status: ending, output: Replay { waves: recorder.waves, ending } })
    }
}

/// What the tasks know, as far as the picture needs it.
#[derive(Clone)]
struct Knowledge {
    digits: Vec<u8>,
    candidates: Vec<DigitSet>,
    /// For each group that has heard from a true candidate, that candidate's cell.
    true_cells: HashMap<Address, usize>,
}

struct Recorder {
    shape: Shape,
    notation: Notation,
    known: Knowledge,
    /// What was known before each guess in force.
    before_guesses: Vec<Knowledge>,
    /// The generation of each task's latest turn.
    generations: HashMap<Address, usize>,
    /// The task whose turn it is.
    reader: Option<Address>,
    /// The number of the wave, since the clues or the last guess.
    number: usize,
    wave: Wave,
    waves: Vec<Wave>,
}

impl Recorder {
    fn new(shape: Shape, notation: Notation) -> Recorder {
        let known = Knowledge {
            digits: vec![0; shape.cell_count()],
            candidates: vec![DigitSet::all(shape); shape.cell_count()],
            true_cells: HashMap::new(),
        };
        let mut recorder = Recorder {
            shape,
            notation,
            known,
            before_guesses: Vec::new(),
            generations: HashMap::new(),
            reader: None,
            number: 0,
            wave: Wave::default(),
            waves: Vec::new(),
        };
        recorder.end_wave();
        recorder
    }

    fn record(&mut self, event: Event) {
        match event {
            Event::Read { from, to, message } => {
                if self.reader.replace(to) != Some(to) {
                    self.begin_turn(from, to);
                }
                self.wave.messages += 1;
                self.read(from, to, message);
            }
            Event::Contradiction => {
                let role = self.reader.and_then(|reader| Role::at(self.shape, reader));
                self.wave.contradiction = role.map(|role| Contradiction {
                    task: self.name(role),
                    cells: self.cells_of(role),
                });
            }
            Event::Guess { cell, digit, depth } => {
                self.end_wave();
                self.before_guesses.truncate(depth + 1);
                match self.before_guesses.get(depth) {
                    Some(earlier) => self.known.clone_from(earlier),
                    None => self.before_guesses.push(self.known.clone()),
                }
                self.reader = None;
                self.number = 0;
                self.wave.guess =
                    Some(Guess { cell: self.shape.index_of(cell), digit: digit.get(), depth });
            }
        }
    }

    /// The first message in a mailbox is the one that woke its task.
    fn begin_turn(&mut self, waker: Address, task: Address) {
        let generation = self.generations.get(&waker).map_or(0, |generation| generation + 1);
        self.generations.insert(task, generation);
        if generation.div_ceil(2) > self.number {
            self.end_wave();
            self.number += 1;
        }
    }

    fn read(&mut self, from: Address, to: Address, message: Message) {
        let (Message::Clue(holds) | Message::Value(holds)) = message else { return };
        match (Role::at(self.shape, from), Role::at(self.shape, to)) {
            (sender, Some(Role::Candidate(cell, digit))) if self.settle(cell, digit, holds) => {
                self.wave.decisions.push(Decision {
                    cell: self.shape.index_of(cell),
                    digit: digit.get(),
                    holds,
                    sender: sender.map(|role| self.name(role)),
                    source: self.known.true_cells.get(&from).copied(),
                });
            }
            (Some(Role::Candidate(cell, _)), _) if holds => {
                self.known.true_cells.entry(to).or_insert(self.shape.index_of(cell));
            }
            _ => {}
        }
    }

    /// Gives a candidate its value, unless it has one, and says whether it did.
    fn settle(&mut self, cell: Cell, digit: Digit, holds: bool) -> bool {
        let index = self.shape.index_of(cell);
        let placed = &mut self.known.digits[index];
        let open = &mut self.known.candidates[index];
        let is_unsettled = open.contains(digit) && *placed != digit.get();
        match (is_unsettled, holds) {
            (true, true) => *placed = digit.get(),
            (true, false) => open.remove(digit),
            (false, _) => {}
        }
        is_unsettled
    }

    fn cells_of(&self, role: Role) -> Vec<usize> {
        match role {
            Role::Candidate(cell, _) | Role::Cell(cell) => vec![self.shape.index_of(cell)],
            Role::House(house, _) => {
                self.shape.cells_of(house).map(|cell| self.shape.index_of(cell)).collect()
            }
        }
    }

    fn end_wave(&mut self) {
        let digits = self.known.digits.clone();
        let marks = self.known.candidates.clone();
        self.waves.push(Wave { digits, marks, ..std::mem::take(&mut self.wave) });
    }

    fn name(&self, role: Role) -> String {
        match role {
            Role::Candidate(cell, digit) => format!("{} in {cell}", self.notation.spell(digit)),
            Role::Cell(cell) => format!("cell {cell}"),
            Role::House(house, digit) => format!("{}s of {house}", self.notation.spell(digit)),
        }
    }
}
