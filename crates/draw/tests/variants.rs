//! The table of rules in docs/variants.md, and its pictures, are made from the rules themselves. This test fails
//! when they are out of date; with `NINEFOLD_UPDATE=1` it rewrites them.

use std::path::Path;

use ninefold_draw::Picture;
use ninefold_format::Notation;
use ninefold_format::variant::typed::read_rules;
use ninefold_grid::{Grid, Kind, Plain, Puzzle};
use ninefold_testkit::shape;
use ninefold_testkit::variant::solutions;

/// An example of each kind, for a 4×4 grid. Where no 4×4 grid keeps a rule, a 6×6 one that does follows it.
const EXAMPLES: &str = include_str!("examples.txt");

/// The empty puzzle, and its first solution.
fn example(rules: &str) -> (Puzzle, Option<Grid>) {
    let (shape, rules) = read_rules(rules, shape(2, 2)).unwrap();
    let puzzle = Puzzle::new(Plain::new(Grid::empty(shape)), rules);
    let solution = solutions(&puzzle).into_iter().next();
    (puzzle, solution)
}

fn assert_current(name: &str, text: &str) {
    let path = Path::new(env!("CARGO_MANIFEST_DIR")).join("../../docs").join(name);
    if std::env::var_os("NINEFOLD_UPDATE").is_some() {
        std::fs::write(&path, text).unwrap();
    }
    let is_current = std::fs::read_to_string(&path).unwrap().replace("\r\n", "\n") == text;
    assert!(is_current, "docs/{name} is out of date: run this test with NINEFOLD_UPDATE=1");
}

#[test]
fn every_rule_has_its_picture_and_example_in_the_manual() {
    let mut table = "| Picture | Example | Rule | Takes |\n|---|---|---|---|\n".to_owned();
    for kind in Kind::ALL {
        let name = kind.name();
        let is_its = |line: &&str| line.split(['=', '(', '+', ' ']).next() == Some(name);
        let line = EXAMPLES.lines().find(is_its).unwrap_or_else(|| panic!("{name} has no example"));
        let (rules, stated) = line.split_once(' ').unwrap_or((line, ""));
        let picture = if stated.is_empty() {
            let (puzzle, solution) = example(rules);
            Picture::new(&puzzle, Notation::default()).with_digits(&solution.expect(name))
        } else {
            let (shape, rules) = read_rules(rules, shape(2, 3)).unwrap();
            let values: Vec<u8> = stated.bytes().map(|digit| digit - b'0').collect();
            let solution = Grid::new(shape, &values).unwrap();
            let puzzle = Puzzle::new(Plain::new(Grid::empty(shape)), rules);
            assert_eq!(puzzle.verify(&solution), Ok(()), "{name}");
            Picture::new(&puzzle, Notation::default()).with_digits(&solution)
        };
        assert_current(&format!("variants/{name}.svg"), &picture.to_svg());
        table += &format!(
            "| ![](variants/{name}.svg) | `{rules}` | {} | {} |\n",
            kind.words(),
            kind.takes()
        );
    }
    let page = include_str!("../../../docs/variants.md").replace("\r\n", "\n");
    let (before, _) = page.split_once("| Picture | Example |").unwrap();
    assert_current("variants.md", &format!("{before}{table}"));
}
