//! Who is connected to whom: the article's `NewGrid`. Nothing else in the network knows positions.
//!
//! At size n, addresses run:
//!
//! ```text
//! | n³ candidates, by cell and digit | n² groups, by cell | 3n² groups, by house and digit |
//! ```

use ninefold_grid::{Cell, Digit, House, Shape};

use crate::search::{Over, Search};
use crate::tasks::Address;

/// A candidate's groups: its cell's, and its digit's in its row, column and box.
pub(super) const GROUPS_PER_CANDIDATE: usize = 4;

/// What a task stands for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Role {
    /// One digit in one cell.
    Candidate(Cell, Digit),
    /// The group of a cell's candidates.
    Cell(Cell),
    /// The group of one digit's candidates in a house.
    House(House, Digit),
}

impl Role {
    /// The role of the task at `address` in a network for `shape`, if there is one.
    pub fn at(shape: Shape, address: Address) -> Option<Role> {
        let (size, cells) = (shape.size(), shape.cell_count());
        let digit = Digit::from_index(address.index() % size);
        match address.index().checked_sub(cells * size) {
            None => Some(Role::Candidate(shape.cell_at(address.index() / size), digit)),
            Some(group) if group < cells => Some(Role::Cell(shape.cell_at(group))),
            Some(group) => Some(Role::House(shape.houses().nth((group - cells) / size)?, digit)),
        }
    }
}

pub(super) struct Wiring {
    shape: Shape,
    /// By candidate.
    groups: Vec<[Address; GROUPS_PER_CANDIDATE]>,
    /// By group, in rising order.
    members: Vec<Vec<Address>>,
}

impl Wiring {
    pub(super) fn new(search: &Search) -> Result<Wiring, Over> {
        let shape = search.puzzle.shape();
        let (size, cells) = (shape.size(), shape.cell_count());
        let candidates = cells * size;
        search.reserve(2 * candidates * GROUPS_PER_CANDIDATE * size_of::<Address>())?;
        let members = (0..GROUPS_PER_CANDIDATE * cells).map(|_| Vec::with_capacity(size));
        let mut wiring =
            Wiring { shape, groups: Vec::with_capacity(candidates), members: members.collect() };
        for cell in shape.cells() {
            search.spend(size / 32)?;
            let houses = shape.houses_of(cell).map(|house| cells + shape.house_index(house) * size);
            for digit in shape.digits() {
                let [row, column, its_box] = houses.map(|first| first + digit.index());
                let groups = [shape.index_of(cell), row, column, its_box];
                let candidate = wiring.candidate(cell, digit);
                groups.iter().for_each(|&group| wiring.members[group].push(candidate));
                wiring.groups.push(groups.map(|group| Address::new(candidates + group)));
            }
        }
        Ok(wiring)
    }

    pub(super) fn candidate(&self, cell: Cell, digit: Digit) -> Address {
        Address::new(self.shape.index_of(cell) * self.shape.size() + digit.index())
    }

    pub(super) fn task_count(&self) -> usize {
        self.groups.len() + self.members.len()
    }

    pub(super) fn is_candidate(&self, address: Address) -> bool {
        address.index() < self.groups.len()
    }

    pub(super) fn groups_of(&self, candidate: Address) -> &[Address; GROUPS_PER_CANDIDATE] {
        &self.groups[candidate.index()]
    }

    pub(super) fn members_of(&self, group: Address) -> &[Address] {
        &self.members[group.index() - self.groups.len()]
    }
}
