//! From regular expressions and nondeterministic automata to the numbers of an `automaton` rule.

use std::collections::{BTreeSet, HashMap};

use regex_syntax::ParserBuilder;
use regex_syntax::hir::{Class, Hir, HirKind};

/// The most states of an automaton, before it is made deterministic and after.
const MOST_STATES: usize = 8192;

/// The most moves that are followed in making it deterministic.
const MOST_STEPS: usize = 20_000_000;

const TOO_LARGE: &str = "its automaton would have more than 8192 states";

/// The characters that stand for the digits in a regular expression, from 1. Letters may be capitals.
const SYMBOLS: &[u8] = b"123456789abcdefghijklmnopqrstuvw";

/// A nondeterministic automaton. Symbol 0 is the break between two groups of cells, and the others are digits.
#[derive(Default)]
pub(super) struct Nfa {
    pub starts: Vec<usize>,
    pub accepting: Vec<usize>,
    /// By state: each move's symbol, or `None` if it reads nothing, and its target, which must be a state.
    pub moves: Vec<Vec<(Option<usize>, usize)>>,
}

impl Nfa {
    /// The automaton that accepts the lines of digits that `pattern` matches whole.
    pub fn of_regex(pattern: &str, size: usize) -> Result<Nfa, &'static str> {
        let parsed =
            ParserBuilder::new().unicode(false).utf8(false).nest_limit(64).build().parse(pattern);
        let mut nfa = Nfa { starts: vec![0], moves: vec![Vec::new()], ..Nfa::default() };
        let end = nfa.add(&parsed.or(Err("it is no regular expression"))?, 0, size)?;
        nfa.accepting.push(end);
        Ok(nfa)
    }

    /// The numbers of an `automaton` rule that accepts the same, by the subset construction.
    pub fn numbers(&self, size: usize) -> Result<Vec<i32>, &'static str> {
        let mut steps = 0;
        let mut subsets = vec![self.closure(self.starts.clone(), &mut steps)];
        let mut numbers = HashMap::from([(subsets[0].clone(), 0)]);
        let mut moves = Vec::new();
        let mut from = 0;
        while let Some(subset) = subsets.get(from).cloned() {
            for symbol in 0..=size {
                let all =
                    subset.iter().flat_map(|&state| &self.moves[state]).inspect(|_| steps += 1);
                let targets: Vec<usize> =
                    all.filter(|it| it.0 == Some(symbol)).map(|it| it.1).collect();
                if !targets.is_empty() {
                    let to = *numbers.entry(self.closure(targets, &mut steps)).or_insert_with_key(
                        |subset| {
                            subsets.push(subset.clone());
                            subsets.len() - 1
                        },
                    );
                    moves.extend([from, symbol, to]);
                }
            }
            if subsets.len() > MOST_STATES || steps > MOST_STEPS {
                return Err(TOO_LARGE);
            }
            from += 1;
        }
        let accepts =
            |&number: &usize| self.accepting.iter().any(|state| subsets[number].contains(state));
        let accepting: Vec<usize> = (0..subsets.len()).filter(accepts).collect();
        Ok([accepting.len()]
            .into_iter()
            .chain(accepting)
            .chain(moves)
            .map(|number| number as i32)
            .collect())
    }

    /// The states, and all that they lead to with no symbol.
    fn closure(&self, mut waiting: Vec<usize>, steps: &mut usize) -> BTreeSet<usize> {
        let mut states = BTreeSet::new();
        while let Some(state) = waiting.pop() {
            if states.insert(state) {
                *steps += 1 + self.moves[state].len();
                waiting.extend(self.moves[state].iter().filter(|it| it.0.is_none()).map(|it| it.1));
            }
        }
        states
    }

    /// A new state, which these lead to with no symbol.
    fn join(&mut self, states: &[usize]) -> Result<usize, &'static str> {
        let joined = self.moves.len();
        states.iter().for_each(|&state| self.moves[state].push((None, joined)));
        self.moves.push(Vec::new());
        if joined < MOST_STATES { Ok(joined) } else { Err(TOO_LARGE) }
    }

    /// A new state, which `from` leads to on each digit whose character is wanted.
    fn read(
        &mut self,
        from: usize,
        size: usize,
        is_wanted: impl Fn(u8) -> bool,
    ) -> Result<usize, &'static str> {
        let to = self.join(&[])?;
        let digits = SYMBOLS.iter().take(size).zip(1..).filter(|&(&symbol, _)| is_wanted(symbol));
        self.moves[from].extend(digits.map(|(_, digit)| (Some(digit), to)));
        Ok(to)
    }

    /// Thompson's construction: adds the states that match `part` after `from`, and returns the last.
    fn add(&mut self, part: &Hir, from: usize, size: usize) -> Result<usize, &'static str> {
        match part.kind() {
            HirKind::Empty => self.join(&[from]),
            HirKind::Literal(text) => text.0.iter().try_fold(from, |from, byte| {
                self.read(from, size, |it| it.eq_ignore_ascii_case(byte))
            }),
            HirKind::Class(class) => {
                let has = |symbol: u8| match class {
                    Class::Bytes(class) => {
                        class.iter().any(|it| (it.start()..=it.end()).contains(&symbol))
                    }
                    Class::Unicode(class) => {
                        class.iter().any(|it| (it.start()..=it.end()).contains(&symbol.into()))
                    }
                };
                // A class that has the NUL character is a negated one, and leaves out a letter in either case.
                self.read(from, size, |it| match [it, it.to_ascii_uppercase()].map(has) {
                    [small, capital] if has(0) => small && capital,
                    [small, capital] => small || capital,
                })
            }
            HirKind::Look(_) => Err("it must match the whole line, so it takes no anchors"),
            HirKind::Capture(group) => self.add(&group.sub, from, size),
            HirKind::Concat(parts) => {
                parts.iter().try_fold(from, |from, part| self.add(part, from, size))
            }
            HirKind::Alternation(parts) => {
                let ends: Vec<usize> = parts
                    .iter()
                    .map(|part| self.add(part, from, size))
                    .collect::<Result<_, _>>()?;
                self.join(&ends)
            }
            HirKind::Repetition(repeat) => {
                let mut end =
                    (0..repeat.min).try_fold(from, |from, _| self.add(&repeat.sub, from, size))?;
                let Some(most) = repeat.max else {
                    let again = self.join(&[end])?;
                    let after = self.add(&repeat.sub, again, size)?;
                    self.moves[after].push((None, again));
                    return self.join(&[again]);
                };
                for _ in repeat.min..most {
                    let after = self.add(&repeat.sub, end, size)?;
                    end = self.join(&[end, after])?;
                }
                Ok(end)
            }
        }
    }
}
