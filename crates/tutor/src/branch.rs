//! A proof with several chains, cut into one view for each, so that a board can show them in turn.

use ninefold_logic::{Chain, Pattern, Proof, Step};

use crate::highlight::Highlights;
use crate::prose::{Words, tell_branch};
use crate::{Sheet, StepView};

impl StepView {
    /// Adds a view of each chain of `step`, if it has several that are told line by line.
    pub(crate) fn with_branches(self, step: &Step, sheet: &Sheet, words: Words) -> StepView {
        let chains = match &step.pattern {
            Pattern::Chains(proof) if proof.chains().len() > 1 && !self.details.is_empty() => {
                proof.chains()
            }
            _ => return self,
        };
        let branch = |chain: &Chain| {
            let alone =
                Step { pattern: Pattern::Chains(Proof::Forcing(chain.clone())), ..step.clone() };
            let Highlights { cells, candidates, links, .. } = Highlights::of(&alone, sheet);
            let (sentence, details) = tell_branch(chain, words);
            StepView { cells, candidates, links, sentence, details, ..self.clone() }
        };
        StepView { branches: chains.iter().map(branch).collect(), ..self }
    }
}
