//! The layer that the article leaves open: groups that confer.
//!
//! A group now tells its candidates apart, and knows which groups each is in. It still knows no
//! position. It has two things to say to the groups that it overlaps:
//!
//! - [`Message::Locked`]: "all that I have left is yours too". The hearer's true candidate is then
//!   one of the sender's, so it dismisses its others. That is locked candidates, both ways.
//! - [`Message::Either`]: "I have two left: your `a`, or `b`". Suppose the hearer is also told "your
//!   `c`, or `d`", and that `b` and `d` share a group. They are not both true, so `a` or `c` is, and
//!   it dismisses its others. From two cells that is a naked pair; from two digits of a house, a
//!   hidden pair; from two lines, an X-wing.
//!
//! A group sends each neighbour one of these at the most, and dismisses each of its candidates at
//! most once. So every mailbox is still bounded.

use super::message::Message;
use super::wiring::Wiring;
use crate::tasks::{Address, Post};

/// What a group keeps in order to confer.
#[derive(Clone, PartialEq)]
pub(super) struct Delegate {
    /// Bit `i` is set while the group's `i`th candidate may be true.
    open: u128,
    /// Each `Either` heard: its own candidate, and the other one.
    offers: Vec<(Address, Address)>,
    has_said_locked: bool,
    has_said_either: bool,
}

impl Delegate {
    pub(super) fn new(candidates: usize) -> Delegate {
        let open = u128::MAX >> (128 - candidates);
        Delegate { open, offers: Vec::new(), has_said_locked: false, has_said_either: false }
    }

    /// Acts on a message to a group that has yet to find its true candidate.
    pub(super) fn hear(
        &mut self,
        from: Address,
        message: Message,
        wiring: &Wiring,
        post: &mut Post<Message>,
    ) {
        let members = wiring.members_of(post.sender);
        match message {
            Message::Value(false) => {
                if let Ok(place) = members.binary_search(&from) {
                    self.open &= !(1 << place);
                }
            }
            Message::Locked => {
                self.keep_only(|member| wiring.groups_of(member).contains(&from), members, post);
            }
            Message::Either { yours, other } => {
                let groups = wiring.groups_of(other);
                let excludes_other =
                    |rival| wiring.groups_of(rival).iter().any(|group| groups.contains(group));
                for index in 0..self.offers.len() {
                    let (mine, rival) = self.offers[index];
                    if mine != yours && rival != other && excludes_other(rival) {
                        self.keep_only(|member| member == mine || member == yours, members, post);
                    }
                }
                self.offers.push((yours, other));
            }
            Message::Value(true) | Message::Clue(_) => {}
        }
        self.speak(wiring, post);
    }

    fn keep_only(
        &mut self,
        is_kept: impl Fn(Address) -> bool,
        members: &[Address],
        post: &mut Post<Message>,
    ) {
        for place in places(self.open).filter(|&place| !is_kept(members[place])) {
            self.open &= !(1 << place);
            post.send(members[place], Message::Value(false));
        }
    }

    /// Tells the neighbours what has changed.
    fn speak(&mut self, wiring: &Wiring, post: &mut Post<Message>) {
        let group = post.sender;
        let open = places(self.open).map(|place| wiring.members_of(group)[place]);
        let mut from_first = open.clone();
        let (Some(first), Some(second)) = (from_first.next(), from_first.next()) else { return };
        let holds = |group: &Address, candidate| wiring.groups_of(candidate).contains(group);
        if !self.has_said_locked {
            for neighbour in wiring.groups_of(first).iter().filter(|&&other| other != group) {
                if open.clone().all(|candidate| holds(neighbour, candidate)) {
                    self.has_said_locked = true;
                    post.send(*neighbour, Message::Locked);
                }
            }
        }
        if !self.has_said_either && from_first.next().is_none() {
            self.has_said_either = true;
            for (yours, other) in [(first, second), (second, first)] {
                for &neighbour in wiring.groups_of(yours).iter().filter(|g| !holds(g, other)) {
                    post.send(neighbour, Message::Either { yours, other });
                }
            }
        }
    }
}

/// The set bits, lowest first.
fn places(mut bits: u128) -> impl Iterator<Item = usize> + Clone {
    std::iter::from_fn(move || {
        let place = (bits != 0).then(|| bits.trailing_zeros() as usize);
        bits &= bits.wrapping_sub(1);
        place
    })
}
