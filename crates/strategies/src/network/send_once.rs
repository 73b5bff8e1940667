//! The article's protocol: candidates and groups trade booleans, each sending once to each
//! neighbour. It finds naked and hidden singles, and needs no other layer.
//!
//! The article's tasks stop listening once they have sent, which is safe only for a well-formed
//! puzzle. These keep listening, without sending, to catch a contradiction.

use super::message::Message;
use crate::board::Contradiction;
use crate::tasks::{Address, Post};

/// The article's `NewCandidate`.
#[derive(Clone, Default, PartialEq)]
pub(super) struct Candidate {
    pub(super) value: Option<bool>,
}

impl Candidate {
    /// The first value to arrive is its own, and goes to all its groups.
    pub(super) fn hear(&mut self, value: bool, groups: &[Address], post: &mut Post<Message>) {
        if self.value.is_none() {
            self.value = Some(value);
            send_all(groups, value, post);
        }
    }

    /// A group's later message may be meant for its other candidates, but a clue is always true. So
    /// a clue that comes too late must agree.
    pub(super) fn hear_clue(
        &mut self,
        value: bool,
        groups: &[Address],
        post: &mut Post<Message>,
    ) -> Result<(), Contradiction> {
        self.hear(value, groups, post);
        if self.value == Some(value) { Ok(()) } else { Err(Contradiction) }
    }
}

/// The article's `NewGroup`. It counts what it hears, and does not know from whom.
#[derive(Clone, Default, PartialEq)]
pub(super) struct Group {
    falses: u8,
    trues: u8,
    pub(super) has_sent: bool,
}

impl Group {
    /// After one true, the rest are false. After all but one false, the last is true. Either
    /// message can go to all of them, because those that have reported ignore it.
    pub(super) fn hear(
        &mut self,
        value: bool,
        candidates: &[Address],
        post: &mut Post<Message>,
    ) -> Result<(), Contradiction> {
        *(if value { &mut self.trues } else { &mut self.falses }) += 1;
        let possible = candidates.len() - usize::from(self.falses);
        if self.trues > 1 || possible == 0 {
            return Err(Contradiction);
        }
        if !self.has_sent && (value || possible == 1) {
            self.has_sent = true;
            send_all(candidates, !value, post);
        }
        Ok(())
    }
}

fn send_all(addresses: &[Address], value: bool, post: &mut Post<Message>) {
    addresses.iter().for_each(|&address| post.send(address, Message::Value(value)));
}
