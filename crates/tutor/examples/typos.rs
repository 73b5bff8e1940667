//! Measures how often a diagnosis names the typo that was made. It reads unique 9×9 puzzles from
//! standard input, a line each, and makes one seeded typo of each kind in every one.

use std::collections::BTreeMap;
use std::error::Error;
use std::num::NonZeroUsize;

use ninefold_format::{Notation, Options, parse_puzzle};
use ninefold_grid::{Cell, Grid, Plain};
use ninefold_run::Budget;
use ninefold_search::{Backend, Searcher};
use ninefold_tutor::{Flaw, Tutor, TypoKind};
use rand::seq::IteratorRandom;
use rand::{Rng, SeedableRng};
use rand_xoshiro::Xoshiro256PlusPlus;

const KINDS: [TypoKind; 4] =
    [TypoKind::WrongDigit, TypoKind::Swap, TypoKind::MissingGiven, TypoKind::ExtraGiven];

fn main() -> Result<(), Box<dyn Error>> {
    let searcher = Searcher::new(Budget::default(), NonZeroUsize::MIN, Backend::best());
    let tutor = Tutor::new(&searcher, Notation::default());
    let mut rng = Xoshiro256PlusPlus::seed_from_u64(1);
    // For each kind and status, the place in the list of each true correction.
    let mut places: BTreeMap<(TypoKind, &str), Vec<Option<usize>>> = BTreeMap::new();
    for line in std::io::stdin().lines() {
        let meant = parse_puzzle(&line?, &Options::default())?.0.givens().clone();
        for kind in KINDS {
            let typed = mistype(&meant, kind, &mut rng).ok_or("the grid is empty or full")?;
            let Ok(Some(diagnosis)) = tutor.diagnose(&Plain::new(typed.clone())) else { continue };
            let status = if let Flaw::Multiple(_) = diagnosis.flaw { "multiple" } else { "none" };
            let place = diagnosis.corrections.iter().position(|it| it.applied_to(&typed) == meant);
            places.entry((kind, status)).or_default().push(place);
        }
    }
    println!("typo\tstatus\tcases\tfirst\tin four\tlisted");
    for ((kind, status), places) in places {
        let [first, in_four, listed] = [1, 4, usize::MAX].map(|length| {
            let hits = places.iter().flatten().filter(|&&place| place < length).count();
            100.0 * hits as f64 / places.len() as f64
        });
        let cases = places.len();
        println!("{}\t{status}\t{cases}\t{first:.1}%\t{in_four:.1}%\t{listed:.1}%", kind.name());
    }
    Ok(())
}

fn mistype(meant: &Grid, kind: TypoKind, rng: &mut impl Rng) -> Option<Grid> {
    let shape = meant.shape();
    let (cell, digit) = meant.filled().choose(rng)?;
    let mut typed = meant.clone();
    match kind {
        TypoKind::WrongDigit => {
            typed.set(cell, shape.digits().filter(|&it| it != digit).choose(rng))
        }
        TypoKind::MissingGiven => typed.set(cell, None),
        TypoKind::ExtraGiven => {
            let blank = shape.cells().filter(|&it| meant.get(it).is_none()).choose(rng)?;
            typed.set(blank, shape.digits().choose(rng));
        }
        TypoKind::Swap => {
            let is_next_to = |it: &Cell| {
                cell.row().abs_diff(it.row()) + cell.column().abs_diff(it.column()) == 1
            };
            let other = shape.peers(cell).filter(is_next_to).choose(rng)?;
            typed.set(cell, meant.get(other));
            typed.set(other, Some(digit));
        }
    }
    Some(typed)
}
