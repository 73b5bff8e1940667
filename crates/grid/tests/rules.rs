//! Each rule's constraints say exactly what its plain check does.

use ninefold_grid::{Cell, Grid, Kind, Plain, Puzzle, Rule, Rules, Shape};
use ninefold_testkit::variant::{VariantMaker, solutions};
use ninefold_testkit::{Maker, plain, shape};

/// A rule's kind, numbers and groups of cells.
type Parts<'a> = (Kind, &'a [i32], &'a [&'a [(usize, usize)]]);

fn count(shape: Shape, rules: &[Parts]) -> usize {
    solutions(&puzzle(shape, rules)).len()
}

fn puzzle(shape: Shape, rules: &[Parts]) -> Puzzle {
    let rule = |&(kind, numbers, groups): &Parts| {
        let cells = |group: &&[(usize, usize)]| {
            group.iter().map(|&(row, column)| Cell::new(row, column)).collect()
        };
        Rule::new(kind, numbers.to_vec(), groups.iter().map(cells).collect(), shape).unwrap()
    };
    Puzzle::new(Plain::new(Grid::empty(shape)), rules.iter().map(rule).collect())
}

#[test]
fn constraints_accept_the_grids_that_the_check_does() {
    let latin = Shape::without_boxes(4).unwrap();
    let shapes = [
        latin,
        shape(2, 2),
        Shape::without_boxes(5).unwrap(),
        shape(2, 3),
        shape(3, 3),
        shape(3, 4),
    ];
    let grids = shapes.map(|shape| match shape.size() {
        4 => plain::solutions(&Plain::new(Grid::empty(shape)), 576),
        _ => (0..40).map(|seed| Maker::new(shape, seed).full_grid()).collect(),
    });
    for &kind in Kind::ALL {
        let mut verdicts = [0; 2];
        for ((&shape, grids), first) in shapes.iter().zip(&grids).zip((0..).step_by(8)) {
            for seed in first..first + 8 {
                let mut maker = VariantMaker::new(shape, seed);
                let Some(rule) = maker.rule(kind) else { continue };
                let rules = Rules::from_iter([rule.clone()]);
                let constraints: Vec<_> = rules.constraints(shape).flatten().collect();
                for grid in grids
                    .iter()
                    .take(if rule.is_clue() { 576 } else { 60 })
                    .chain([&maker.solution])
                {
                    let digit_at = |cell| i32::from(grid.get(cell).unwrap().get());
                    let is_kept = rules.broken_by(grid).is_none();
                    assert_eq!(
                        constraints.iter().all(|it| it.holds(&digit_at)),
                        is_kept,
                        "{rule} on {grid:?}"
                    );
                    verdicts[usize::from(is_kept)] += 1;
                }
                rules.decorations(shape);
            }
        }
        // A random grid hardly ever keeps a law. The engines' tests find grids that do.
        let is_law = VariantMaker::new(latin, 0).rule(kind).is_some_and(|rule| !rule.is_clue());
        assert!(verdicts[0] > 0 && (verdicts[1] > 0 || is_law), "{kind:?}: {verdicts:?}");
    }
}

#[test]
fn small_grids_have_their_known_counts() {
    let small = shape(2, 2);
    assert_eq!(count(Shape::without_boxes(4).unwrap(), &[]), 576);
    assert_eq!(count(small, &[(Kind::Diagonal, &[], &[])]), 48);
    assert_eq!(count(small, &[(Kind::AntiKnight, &[], &[])]), 24);
    assert_eq!(count(small, &[(Kind::DisjointGroups, &[], &[])]), 168);
    assert_eq!(count(small, &[(Kind::AntiKing, &[], &[])]), 0);
    // One of the twelve ordered pairs of different digits in six is 1, 2 or 2, 1.
    assert_eq!(count(small, &[(Kind::Cage, &[3], &[&[(0, 0), (0, 1)]])]), 48);
    assert_eq!(count(small, &[(Kind::Thermo, &[], &[&[(0, 0), (0, 1), (0, 2), (0, 3)]])]), 12);
    // The crusts touch in half of the 24 orders of a row.
    assert_eq!(count(small, &[(Kind::Sandwich, &[0], &[&[(0, 0), (0, 1), (0, 2), (0, 3)]])]), 144);
}

#[test]
fn taking_a_dot_away_loses_no_solution_under_a_negative_rule() {
    let top_left: &[&[(usize, usize)]] = &[&[(0, 0), (0, 1)]];
    let whole = puzzle(shape(2, 2), &[(Kind::Xv, &[7], top_left), (Kind::AllXv, &[7], &[])]);
    let without = whole.with_rules(whole.rules().without(0));
    assert_eq!(
        without.rules().iter().map(Rule::to_string).collect::<Vec<_>>(),
        ["all-xv=7,r1c1,r1c2"]
    );
    let wider = solutions(&without);
    assert!(solutions(&whole).iter().all(|grid| wider.contains(grid)));
}

#[test]
fn a_rule_with_the_wrong_parts_is_refused_by_name() {
    let cause = |kind, numbers: &[i32], cells: &[Cell]| {
        Rule::new(kind, numbers.to_vec(), vec![cells.to_vec()], shape(2, 2))
            .unwrap_err()
            .to_string()
    };
    assert_eq!(cause(Kind::Cage, &[5], &[Cell::new(4, 0)]), "cage: r5c1 is outside the 4×4 grid");
    assert_eq!(
        cause(Kind::Thermo, &[5], &[Cell::new(0, 0)]),
        "thermo: it takes cells, and no number"
    );
    assert_eq!(
        cause(Kind::Sandwich, &[5], &[Cell::new(0, 0)]),
        "sandwich: its cells must be a whole row or column, in order"
    );
}
