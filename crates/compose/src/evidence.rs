//! What can be deduced about a blank cell with no search, when one solution is known.
//!
//! The cell is *forced* if it is a single. It is *free* if its digit can be swapped with another
//! throughout some set of blank cells (an unavoidable set), which gives a second solution.

use std::sync::LazyLock;

use ninefold_grid::{Cell, DigitSet, Grid, Shape};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Evidence {
    /// Every solution has the known one's digit there.
    Forced,
    /// Some solution has another.
    Free,
    Unclear,
}

/// For any shape. It looks only for singles.
pub(crate) fn in_any_grid(givens: &Grid, solution: &Grid, cell: Cell) -> Evidence {
    let (shape, digit) = (givens.shape(), solution.values()[givens.shape().index_of(cell)]);
    let seen: DigitSet = shape.peers(cell).filter_map(|peer| givens.get(peer)).collect();
    if seen.len() == shape.size() - 1 {
        return Evidence::Forced;
    }
    let mut has_digit = [false; 3 * Shape::MAX_SIZE];
    let houses = |cell| shape.houses_of(cell).map(|house| shape.house_index(house));
    for (index, _) in givens.values().iter().enumerate().filter(|&(_, &value)| value == digit) {
        houses(shape.cell_at(index)).into_iter().for_each(|house| has_digit[house] = true);
    }
    let is_rival = |other: Cell| {
        other != cell
            && givens.get(other).is_none()
            && !houses(other).iter().any(|&it| has_digit[it])
    };
    let is_hidden = shape.houses_of(cell).into_iter().any(|it| !shape.cells_of(it).any(is_rival));
    if is_hidden { Evidence::Forced } else { Evidence::Unclear }
}

/// A bit for each cell of a 9×9 grid, in reading order.
type Cells = u128;

/// The cells that share a house with one cell, without it.
struct Peers {
    houses: [Cells; 3],
    peers: Cells,
}

static PEERS: LazyLock<[Peers; 81]> = LazyLock::new(|| {
    const SHAPE: Shape = Shape::CLASSIC;
    std::array::from_fn(|index| {
        let others = |house| SHAPE.cells_of(house).map(|it| 1 << SHAPE.index_of(it)).sum::<Cells>();
        let houses = SHAPE.houses_of(SHAPE.cell_at(index)).map(|it| others(it) & !(1 << index));
        Peers { houses, peers: houses[0] | houses[1] | houses[2] }
    })
});

/// A 9×9 puzzle and its solution, as sets of cells. Most of a dig's questions end here.
pub(crate) struct Bitboards {
    givens: Cells,
    /// By digit, from 0: where the solution has it.
    places: [Cells; 9],
}

impl Bitboards {
    /// `None` for any other shape.
    pub(crate) fn new(givens: &Grid, solution: &Grid) -> Option<Bitboards> {
        let mut boards = Bitboards { givens: 0, places: [0; 9] };
        let values = givens.as_classic()?.iter().zip(solution.as_classic()?);
        for (index, (&given, &solved)) in values.enumerate() {
            boards.givens |= Cells::from(given != 0) << index;
            boards.places[usize::from(solved) - 1] |= 1 << index;
        }
        Some(boards)
    }

    pub(crate) fn set(&mut self, index: usize, is_given: bool) {
        self.givens = self.givens & !(1 << index) | Cells::from(is_given) << index;
    }

    /// For the blank cell at `index`, where the solution has `digit`, counted from 0.
    pub(crate) fn evidence(&self, index: usize, digit: usize) -> Evidence {
        let (table, mut others) = (&*PEERS, 0);
        let seen = table[index].peers & self.givens;
        for (other, places) in self.places.iter().enumerate() {
            others |= Cells::from(seen & places == 0 && other != digit) << other;
        }
        if others == 0 {
            return Evidence::Forced;
        }
        let own = self.places[digit];
        let closed = members(own & self.givens).fold(self.givens, |all, it| all | table[it].peers);
        if table[index].houses.iter().any(|house| house & !closed == 0) {
            Evidence::Forced
        } else if members(others).any(|other| self.can_swap(index, own | self.places[other])) {
            Evidence::Free
        } else {
            Evidence::Unclear
        }
    }

    /// Whether no given is linked to the cell at `index` through the places of two digits.
    fn can_swap(&self, index: usize, places: Cells) -> bool {
        let (table, mut linked, mut visited): (_, Cells, Cells) = (&*PEERS, 1 << index, 0);
        while let Some(next) = members(linked & !visited).next() {
            visited |= 1 << next;
            linked |= table[next].peers & places;
            if linked & self.givens != 0 {
                return false;
            }
        }
        true
    }
}

fn members(mut set: Cells) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let member = (set != 0).then(|| set.trailing_zeros() as usize)?;
        set &= set - 1;
        Some(member)
    })
}

#[cfg(test)]
mod tests {
    use ninefold_grid::Plain;
    use ninefold_testkit::plain;
    use rand::Rng;

    use super::*;
    use crate::{fill, random};

    #[test]
    fn the_evidence_agrees_with_the_solutions() {
        let (shape, mut met) = (Shape::CLASSIC, [0; 3]);
        for stream in 0..30 {
            let rng = &mut random(1, stream);
            let solution = fill::full_grid(shape, rng);
            let givens =
                Grid::from_fn(shape, |it| solution.get(it).filter(|_| rng.random_ratio(1, 2)));
            let solutions = plain::solutions(&Plain::new(givens.clone()), 100_000);
            let boards = Bitboards::new(&givens, &solution).unwrap();
            for cell in shape.cells().filter(|&cell| givens.get(cell).is_none()) {
                let digit = solution.get(cell);
                let evidence = boards.evidence(shape.index_of(cell), digit.unwrap().index());
                let is_forced = solutions.iter().all(|other| other.get(cell) == digit);
                assert_ne!(evidence, if is_forced { Evidence::Free } else { Evidence::Forced });
                let is_single = in_any_grid(&givens, &solution, cell) == Evidence::Forced;
                assert_eq!(is_single, evidence == Evidence::Forced);
                met[evidence as usize] += 1;
            }
        }
        assert!(met.iter().all(|&count| count > 10), "{met:?}");
    }
}
