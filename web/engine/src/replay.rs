//! The `network` strategy's recorded messages, gathered into waves.
//!
//! Tasks take their turns in the order in which they were woken, and a turn is one generation later
//! than the turn that woke it. Clues are read in generation 0. A wave is two generations: groups
//! hear from candidates, then candidates hear from groups. A guess begins a new wave.

use std::collections::HashMap;

use ninefold_format::Notation;
use ninefold_grid::{Cell, Digit, DigitSet, Shape};
use ninefold_search::Goal;
use ninefold_strategies::network::{self, Address, Event, Message, Role};
use ninefold_strategies::{Plan, Strategy};
use serde::Serialize;

use crate::budget;
use crate::position::{Bits, Clues, bits_of, indices};

/// The most guesses in a replay. Nobody would watch more.
const MAX_GUESSES: u64 = 200;

#[derive(Debug, Serialize)]
pub(crate) struct Replay {
    /// The first is the network before any message.
    waves: Vec<Wave>,
    ending: Ending,
}

#[derive(Debug, PartialEq, Serialize)]
#[serde(rename_all = "kebab-case")]
enum Ending {
    Solved,
    None,
    CutShort,
}

#[derive(Debug, Default, Serialize)]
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
    marks: Vec<Bits>,
}

#[derive(Debug, Serialize)]
struct Decision {
    cell: usize,
    digit: u8,
    holds: bool,
    /// The group that sent the message, unless it was a clue.
    sender: Option<String>,
    /// The cell of the true candidate that made the group speak. A group that rules a candidate
    /// out without one has conferred.
    source: Option<usize>,
}

#[derive(Debug, Serialize)]
struct Guess {
    cell: usize,
    digit: u8,
    depth: usize,
}

#[derive(Debug, Serialize)]
struct Contradiction {
    task: String,
    cells: Vec<usize>,
}

pub(crate) fn replay(clues: &Clues, confers: bool) -> Result<Replay, String> {
    let puzzle = clues.puzzle()?;
    let plan = Plan { max_steps: MAX_GUESSES, confers, ..Plan::new(Strategy::Network) };
    let (run, events) = network::record(&plan, &budget(), &puzzle, Goal::FIRST);
    let mut projector = Projector::new(puzzle.shape(), clues.notation());
    events.into_iter().for_each(|event| projector.show(event));
    projector.end_wave();
    let ending = match (run.outcome.first, run.outcome.stop) {
        (Some(_), _) => Ending::Solved,
        (None, None) => Ending::None,
        (None, Some(_)) => Ending::CutShort,
    };
    Ok(Replay { waves: projector.waves, ending })
}

/// What the tasks know, as far as the picture needs it.
#[derive(Clone)]
struct Knowledge {
    digits: Vec<u8>,
    candidates: Vec<DigitSet>,
    /// For each group that has heard from a true candidate, that candidate's cell.
    true_cells: HashMap<Address, usize>,
}

struct Projector {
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

impl Projector {
    fn new(shape: Shape, notation: Notation) -> Projector {
        let known = Knowledge {
            digits: vec![0; shape.cell_count()],
            candidates: vec![DigitSet::all(shape); shape.cell_count()],
            true_cells: HashMap::new(),
        };
        let mut projector = Projector {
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
        projector.end_wave();
        projector
    }

    fn show(&mut self, event: Event) {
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
                (self.reader, self.number) = (None, 0);
                self.wave.guess =
                    Some(Guess { cell: self.shape.index_of(cell), digit: digit.get(), depth });
            }
        }
    }

    /// The first letter in a mailbox is the one that woke its task.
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
        let (placed, open) = (&mut self.known.digits[index], &mut self.known.candidates[index]);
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
            Role::Candidate(cell, _) | Role::Cell(cell) => indices(self.shape, [cell]),
            Role::House(house, _) => indices(self.shape, self.shape.cells_of(house)),
        }
    }

    fn end_wave(&mut self) {
        let digits = self.known.digits.clone();
        let marks = self.known.candidates.iter().copied().map(bits_of).collect();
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
