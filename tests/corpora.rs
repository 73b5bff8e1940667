//! The command against public collections with known answers. They are not part of the project:
//! `NINEFOLD_CORPORA` names their folder. Run these with `--release -- --ignored`.

#![cfg(feature = "cli")]

#[path = "corpora/equivalence.rs"]
mod equivalence;
#[path = "corpora/reading.rs"]
mod reading;

use std::path::PathBuf;

use assert_cmd::Command;
use ninefold_format::{Options, parse_puzzle, read_all};
use ninefold_ops::Backend;

/// The collections, to be searched with one back end.
struct Corpora {
    folder: PathBuf,
    backend: Backend,
}

/// One for each back end that runs here.
fn on_every_backend() -> Vec<Corpora> {
    let folder = ninefold_testkit::corpora();
    Backend::available().map(|backend| Corpora { folder: folder.clone(), backend }).collect()
}

impl Corpora {
    fn text(&self, file: &str) -> String {
        std::fs::read_to_string(self.folder.join(file)).unwrap()
    }

    fn run(&self, arguments: &str, file: &str) -> String {
        let mut command = Command::new(env!("CARGO_BIN_EXE_ninefold"));
        command.args(arguments.split(' ')).arg(self.folder.join(file));
        command.env("NINEFOLD_BACKEND", self.backend.to_string());
        String::from_utf8(command.output().unwrap().stdout).unwrap()
    }

    /// Verifies every solution, and checks how many puzzles are unique, multiple and none.
    fn solve(&self, arguments: &str, file: &str, expected: [usize; 3]) {
        let shape = arguments.split_once("--box ").map(|(_, shape)| shape.parse().unwrap());
        let options = Options { shape, ..Options::default() };
        let (input, output) = (self.text(file), self.run(arguments, file));
        let mut found = [0; 3];
        for (record, result) in read_all(input.as_bytes(), &options).zip(output.lines()) {
            let (solution, status) = result.split_once('\t').unwrap_or((result, ""));
            let kind = ["", "multiple", "none"].iter().position(|&known| known == status);
            found[kind.unwrap_or_else(|| panic!("{file}:{}: {status}", record.line))] += 1;
            if status != "none" {
                let (solution, _) = parse_puzzle(solution, &options).unwrap();
                let verdict = record.puzzle.unwrap().verify(solution.givens());
                assert_eq!(verdict, Ok(()), "{file}:{} on {}", record.line, self.backend);
            }
        }
        assert_eq!(found, expected, "{file} on {}", self.backend);
        assert_eq!(output.lines().count(), expected.iter().sum::<usize>(), "{file}");
    }
}

#[test]
#[ignore = "needs NINEFOLD_CORPORA"]
fn classic_verdicts() {
    for corpora in on_every_backend() {
        for (name, expected) in [
            ("17-clue", [49_158, 0, 0]),
            ("random-minimal", [21_375, 0, 0]),
            ("top1465", [1465, 0, 0]),
            ("hardest-11plus", [48_766, 0, 0]),
            ("hardest-1106", [375, 0, 0]),
            ("multi-solution", [0, 10_000, 0]),
            ("sparse", [2, 7770, 2228]),
        ] {
            corpora.solve("solve", &format!("9x9/{name}.txt"), expected);
        }
    }
}

#[test]
#[ignore = "needs NINEFOLD_CORPORA"]
fn pencilmark_verdicts() {
    for corpora in on_every_backend() {
        corpora.solve("solve", "9x9/pencilmark-86-clue.txt", [500, 0, 0]);
        corpora.solve("solve", "9x9/pencilmark-hard.txt", [20, 0, 0]);
    }
}

#[test]
#[ignore = "needs NINEFOLD_CORPORA"]
fn classic_counts() {
    for corpora in on_every_backend() {
        let file = "9x9/mutated-counts.txt";
        let (input, output) = (corpora.text(file), corpora.run("count --limit 200", file));
        let expected = input.lines().map(|line| line.split_once(' ').unwrap().1);
        let found = output.lines().map(|count| count.trim_end_matches('+'));
        assert!(found.eq(expected), "on {}", corpora.backend);
    }
}

#[test]
#[ignore = "needs NINEFOLD_CORPORA"]
fn cases_that_other_solvers_got_wrong() {
    for corpora in on_every_backend() {
        for (name, counts, verdicts) in [
            ("duplicate-givens", "0", [0, 0, 1]),
            ("impossible-sparse", "0", [0, 0, 1]),
            ("sparse-refuted-by-singles", "0", [0, 0, 1]),
            ("6x6-typo", "0", [0, 0, 1]),
            ("wrong-entry", "0", [0, 0, 1]),
            ("many-solutions", "100001+", [0, 1, 0]),
            ("sparse-many", "100001+", [0, 1, 0]),
            ("typo-26-solutions", "26", [0, 1, 0]),
            ("4x4-non-unique", "2", [0, 1, 0]),
            ("typo-fixed", "1", [1, 0, 0]),
            ("already-solved", "1", [1, 0, 0]),
        ] {
            let file = format!("cases/{name}.txt");
            assert_eq!(corpora.run("count --limit 100001", &file).trim(), counts, "{name}");
            corpora.solve("solve", &file, verdicts);
        }
        for (name, records) in [
            ("forum-grid", 1),
            ("isomorphs-automorphic-grid", 2),
            ("rating-depends-on-settings", 1),
        ] {
            corpora.solve("solve", &format!("cases/{name}.txt"), [records, 0, 0]);
        }
        corpora.solve("solve --box 3x2", "cases/6x6-typo.txt", [1, 0, 0]);
        assert_eq!(corpora.run("check", "cases/short-line.txt"), "-\tinvalid\nok\nok\n");
        assert!(
            corpora.run("check", "cases/duplicate-givens.txt").contains("6 appears twice in row 2")
        );
    }
}

#[test]
#[ignore = "needs NINEFOLD_CORPORA"]
fn files_of_other_programs() {
    let corpora = on_every_backend().remove(0);
    let unique = [
        ("example.sdk", 1),
        ("section.sdk", 1),
        ("example_new.ss", 1),
        ("example_old.ss", 1),
        ("example.sdx", 1),
        ("candidate-grid.txt", 1),
        ("example.sdm", 8),
        ("euler-96.txt", 50),
        ("easy.opensudoku", 100),
        ("puzzle-bank.txt", 20),
        ("trailing-comments.txt", 20),
        ("kaggle-1m.csv", 4),
        ("kaggle-3m.csv", 20),
        ("sudoku-extreme.csv", 1),
        ("qqwing.csv", 3),
    ];
    for (name, records) in unique {
        let file = format!("formats/{name}");
        corpora.solve("solve", &file, [records, 0, 0]);
        assert_eq!(corpora.run("check", &file), "ok\n".repeat(records), "{name}");
        for record in read_all(corpora.text(&file).as_bytes(), &Options::default()) {
            assert_eq!(record.solution().is_some(), name.ends_with(".csv"), "{name}");
            let has_candidates = record.puzzle.unwrap().pencilmarks().is_some();
            assert_eq!(has_candidates, ["example.sdx", "candidate-grid.txt"].contains(&name));
        }
    }
    corpora.solve("solve --first", "formats/16x16-order-header.txt", [1, 0, 0]);
    assert_eq!(corpora.folder.join("formats").read_dir().unwrap().count(), unique.len() + 1);
    for (file, records) in [("rated/one-per-rating.txt", 147), ("rated/extreme.txt", 200)] {
        corpora.solve("solve", file, [records, 0, 0]);
    }
}

#[test]
#[ignore = "needs NINEFOLD_CORPORA"]
fn other_sizes() {
    let corpora = on_every_backend().remove(0);
    for (arguments, name, expected) in [
        ("solve", "6x6", [0, 1, 0]),
        ("solve", "8x8", [1, 0, 0]),
        ("solve", "10x10", [1, 0, 0]),
        ("solve --box 2x6", "12x12", [0, 1, 0]),
        ("solve", "16x16-top44", [44, 0, 0]),
        ("solve", "16x16-published", [124, 0, 0]),
        ("solve --first", "16x16-45pct", [50, 0, 0]),
        ("solve --first --timeout 2m", "25x25-45pct", [50, 0, 0]),
        ("solve --timeout 2m", "36x36", [1, 0, 0]),
        ("solve --timeout 2m", "49x49", [1, 0, 0]),
    ] {
        corpora.solve(arguments, &format!("large/{name}.txt"), expected);
    }
    let published = corpora.text("large/16x16-published.solutions.txt");
    assert_eq!(corpora.run("solve", "large/16x16-published.txt"), published);
    let largest = corpora.run("solve --timeout 1s", "large/100x100.txt");
    assert!(largest.lines().count() == 1 && !largest.contains("invalid"), "{largest}");
}
