//! The page plays plain sudoku only. Every puzzle comes to it through `Clues::of`, which has no place for rules.

use ninefold_format::{Options, parse_puzzle};

use crate::position::Clues;

#[test]
fn a_variant_in_any_form_is_refused_by_name() {
    for (text, rule) in [
        ("2x2:1..4.41.2..3.32.+anti-knight", "anti-knight"),
        ("2x2:1..4\n.41.\n2..3\n.32.\ncage=3,r1c1,r1c2\n", "cage"),
        (".Shape~4x4.Thermo~R1C1~R1C2", "thermo"),
        ("1x5:+jigsaw=1112211222333334455544455", "jigsaw"),
        ("1x4:+no-boxes", "no-boxes"),
    ] {
        let (puzzle, notation) = parse_puzzle(text, &Options::default()).unwrap();
        let cause = Clues::of(&puzzle, notation).unwrap_err().to_string();
        assert!(cause.contains(&format!("the {rule} rule")), "{cause}");
    }
}
