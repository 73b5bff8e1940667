//! A proof's implications, a line each.
//!
//! A line places a digit, or applies a pattern. That a placed digit rules out a candidate is too
//! plain for a line of its own, so it is said in brackets where it is used.

use ninefold_logic::{Candidate, Cause, Chain, Node, Pattern, Proof, Step};

use super::words::{Words, list, run_in};
use super::{chains, names, patterns};
use crate::Detail;

pub fn tell(proof: &Proof, words: Words) -> Vec<Detail> {
    let mut teller = Teller { words, depth: 0, lines: Vec::new() };
    teller.proof(proof);
    teller.lines
}

/// One chain of a proof by itself: what it shows, and its lines.
pub fn tell_branch(chain: &Chain, words: Words) -> (String, Vec<Detail>) {
    let state = |node: &Node| words.statement(node.candidate, node.holds);
    let (first, last) = chains::ends(chain);
    let mut teller = Teller { words, depth: 0, lines: Vec::new() };
    teller.chain(chain, &mut Said::default());
    (format!("If {}, then {}.", state(first), state(last)), teller.lines)
}

struct Teller {
    words: Words,
    depth: usize,
    lines: Vec<Detail>,
}

/// What has been said under one assumption.
#[derive(Default)]
struct Said<'a> {
    statements: Vec<(Candidate, bool)>,
    steps: Vec<&'a Step>,
}

impl Teller {
    fn proof(&mut self, proof: &Proof) {
        match proof {
            Proof::Cycle(cycle) => {
                for half in halves(cycle) {
                    self.chain(&half, &mut Said::default());
                }
            }
            // Both chains have one assumption, and often share much more.
            Proof::Contradiction(chains) => {
                let mut said = Said::default();
                chains.iter().for_each(|chain| self.chain(chain, &mut said));
            }
            _ => proof.chains().iter().for_each(|chain| self.chain(chain, &mut Said::default())),
        }
    }

    fn chain<'a>(&mut self, chain: &'a Chain, said: &mut Said<'a>) {
        for (index, node) in chain.nodes.iter().enumerate() {
            let is_plain = !node.holds && matches!(node.cause, Cause::Cell | Cause::House(_));
            let statement = (node.candidate, node.holds);
            if is_plain && index + 1 < chain.nodes.len() || said.statements.contains(&statement) {
                continue;
            }
            said.statements.push(statement);
            match &node.cause {
                Cause::Step(step) if said.steps.contains(&&**step) => {}
                Cause::Step(step) => {
                    said.steps.push(step);
                    self.inner_step(chain, node, step);
                }
                _ => self.say(self.implication(chain, node)),
            }
        }
    }

    fn implication(&self, chain: &Chain, node: &Node) -> String {
        let (words, Candidate { cell, digit }) = (self.words, node.candidate);
        let (statement, digit) = (words.statement(node.candidate, node.holds), words.digit(digit));
        let mut parents = node.parents.iter().map(|&parent| &chain.nodes[parent]);
        match (&node.cause, node.holds) {
            (Cause::Cell, true) => {
                let gone =
                    parents.map(|it| words.digit(it.candidate.digit) + &self.aside(chain, it));
                format!("{cell} cannot be {}, so it is {digit}.", list(gone, "or"))
            }
            (Cause::House(house), true) => {
                let gone = parents.map(|it| it.candidate.cell.to_string() + &self.aside(chain, it));
                format!("In {house}, {digit} cannot go in {}, so {statement}.", list(gone, "or"))
            }
            (cause, _) => match (cause, parents.next()) {
                (Cause::House(house), Some(parent)) => {
                    format!("{statement}, as {house} has its {digit} in {}.", parent.candidate.cell)
                }
                (_, Some(parent)) => {
                    format!("{statement}, as it is {}.", words.digit(parent.candidate.digit))
                }
                (_, None) => format!("Suppose {statement}."),
            },
        }
    }

    /// Why a candidate is false, unless an earlier line has said so.
    fn aside(&self, chain: &Chain, denied: &Node) -> String {
        let Some(&parent) = denied.parents.first() else { return String::new() };
        let placed = chain.nodes[parent].candidate;
        match denied.cause {
            Cause::Cell => format!(" (it is {})", self.words.digit(placed.digit)),
            Cause::House(_) => format!(" ({})", self.words.statement(placed, true)),
            Cause::Assumption | Cause::Step(_) => String::new(),
        }
    }

    fn inner_step(&mut self, chain: &Chain, node: &Node, step: &Step) {
        let premises = node.parents.iter().map(|&parent| {
            let premise = &chain.nodes[parent];
            self.words.statement(premise.candidate, premise.holds) + &self.aside(chain, premise)
        });
        let (premises, title) = (list(premises, "and"), run_in(&names::title(step.technique)));
        let sentence = match &step.pattern {
            Pattern::Chains(proof) => chains::tell(step, proof, self.words),
            _ => patterns::tell(step, self.words),
        };
        self.say(format!("Now {premises}. Technique: {title}. {sentence}"));
        if let Pattern::Chains(proof) = &step.pattern {
            self.depth += 1;
            self.proof(proof);
            self.depth -= 1;
        }
    }

    fn say(&mut self, text: String) {
        self.lines.push(Detail { depth: self.depth, text });
    }
}

/// A cycle read forwards from its first candidate's being true, and backwards from its being false.
fn halves(cycle: &Chain) -> [Chain; 2] {
    let length = cycle.nodes.len() - 1;
    let forwards = cycle.nodes[..length - 1].to_vec();
    let backwards = (0..length).map(|taken| {
        let Node { candidate, holds, .. } = cycle.nodes[length - taken];
        let (cause, parents) = match taken {
            0 => (Cause::Assumption, Vec::new()),
            _ => (cycle.nodes[length - taken + 1].cause.clone(), vec![taken - 1]),
        };
        Node { candidate, holds: !holds, cause, parents }
    });
    [Chain { nodes: forwards }, Chain { nodes: backwards.collect() }]
}
