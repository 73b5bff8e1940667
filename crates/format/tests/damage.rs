//! In every container, damage to one record changes neither the number of records nor any other.

#![cfg(feature = "files")]

use std::io::{Cursor, Read};
use std::sync::LazyLock;

use ninefold_format::{Decoder, Options, Record, read_all};
use ninefold_grid::Shape;
use ninefold_testkit::{Maker, line, seeded};
use proptest::prelude::*;
use proptest::sample::{Index, select};

/// What people and their programs do to a puzzle or a solution.
#[derive(Clone, Copy, Debug)]
enum Damage {
    LostCell,
    DoubledCell,
    Typo(&'static str),
    CutShort,
    Replaced(&'static str),
}

fn damages() -> impl Strategy<Value = Damage> {
    let typos = ["%", "o", "12", "é"].map(Damage::Typo);
    let replaced = ["", "N/A", "#N/A", "4.3E+78", "null", "#VALUE!"].map(Damage::Replaced);
    let slips = [Damage::LostCell, Damage::DoubledCell, Damage::CutShort];
    select([&slips[..], &slips, &typos, &replaced].concat())
}

/// A grid's cells, as they are written.
#[derive(Clone)]
struct Cells(Vec<String>);

impl Cells {
    fn of(line: &str) -> Cells {
        Cells(line.replace('.', "0").chars().map(String::from).collect())
    }

    fn damage(&mut self, damage: Damage, at: usize) {
        match damage {
            // An empty cell is dropped when it is written, so that rows keep their other cells.
            Damage::LostCell => self.0[at].clear(),
            Damage::DoubledCell => self.0[at] += "\x015",
            Damage::Typo(text) => self.0[at] = text.into(),
            Damage::CutShort => self.0.truncate(40 + at % 20),
            Damage::Replaced(text) => self.0 = vec![text.into()],
        }
    }

    fn join(cells: &[String], between: &str) -> String {
        let cells = cells.iter().filter(|cell| !cell.is_empty());
        cells.map(|cell| cell.replace('\x01', between)).collect::<Vec<_>>().join(between)
    }

    fn line(&self) -> String {
        Cells::join(&self.0, "")
    }

    fn numbers(&self) -> String {
        Cells::join(&self.0, ",")
    }

    fn rows(&self, between: &str) -> Vec<String> {
        self.0.chunks(9).map(|row| Cells::join(row, between)).collect()
    }

    fn nested(&self) -> String {
        format!("[[{}]]", self.rows(", ").join("], ["))
    }

    fn ruled(&self) -> String {
        let rule = "+-------------------+\n";
        let rows: Vec<_> = self.rows(" ").iter().map(|row| format!("| {row} |\n")).collect();
        rows.chunks(3).fold(rule.to_owned(), |text, band| text + &band.concat() + rule)
    }
}

/// What comes first, between and last, and a record from its number, puzzle and solution.
type Container = (&'static str, &'static str, &'static str, fn(usize, &Cells, &Cells) -> String);

/// Records of these have a place even when nothing is left of their puzzle.
const WITH_FIELDS: &[Container] = &[
    ("", "\n", "\n", |_, p, s| format!("{},{}", p.line(), s.line())),
    ("", "\n", "", |n, p, s| format!("{n}\t{}\t{}\teasy", p.line(), s.line())),
    ("id,puzzle,solution\n", "\n", "\n", |n, p, s| format!("{n},{},{}", p.line(), s.line())),
    ("input;target\r\n", "\r\n", "", |_, p, s| format!("{};{}", p.line(), s.line())),
    ("puzzle\n", "\n", "\n", |_, p, _| format!("\"{}\"", p.line())),
    ("note,quiz,answer\n", "\n", "\n", |_, p, s| {
        format!("\"a,\n\"\"b\",\"{}\",\"{}\"", p.rows(" ").join("\n"), s.numbers())
    }),
    ("| a | b |\n|---|---|\n", "\n", "\n", |n, p, _| format!("| {n} | {} |", p.line())),
    ("\x1dquiz,answer\n", "\n", "\n", |_, p, s| format!("\"{}\",\"{}\"", p.nested(), s.line())),
    ("", "\n", "\n", |_, p, s| format!(r#"{{"a": "{}", "b": "{}"}}"#, p.line(), s.line())),
    ("", "\n", "\n", |n, p, s| {
        format!(r#"{{"id": {n}, "answer": "{}", "meta": {{"puzzle": {}}}}}"#, s.line(), p.nested())
    }),
    ("[\n", ",\n", "\n]", |_, p, _| format!("  {{\n    \"grid\": \"{}\"\n  }}", p.line())),
    (r#"{"by":"me","puzzles":["#, ",", "]}", |_, p, _| format!("\"{}\"", p.line())),
    ("[", ",", "]", |_, p, s| format!(r#"["{}","{}"]"#, p.line(), s.line())),
    ("[", ",", "]", |_, p, _| p.nested()),
    ("[", ",\n", "]", |_, p, _| format!("[{}]", p.numbers())),
    ("{", ",", "}", |n, p, _| format!(r#""{n}":"{}""#, p.line())),
    (r#"{"puzzle":{"#, ",", "}}", |n, p, _| format!(r#""{n}":"{}""#, p.line())),
    ("<opensudoku>", "\n", "</opensudoku>", |_, p, _| format!("<game data='{}'/>", p.line())),
];

const ONE_LINE: &[Container] = &[
    ("", "\n", "\n", |_, p, _| p.line()),
    ("", "\n", "\n", |_, p, _| p.numbers()),
    ("", "\n", "\n", |_, p, _| p.nested()),
    ("", "\n", "\n", |n, p, _| format!("a{n}f7 {} 4.2", p.line())),
];

const GRIDS: &[Container] = &[
    ("", "\n\n", "\n", |_, p, _| p.rows("").join("\n")),
    ("", "\n\n", "\n", |_, p, _| p.rows(",").join("\n")),
    ("", "\n", "\n", |n, p, _| format!("Grid {n}\n{}", p.rows("").join("\n"))),
    ("", "", "", |_, p, _| p.ruled()),
];

fn sample(seed: u64) -> (Cells, Cells) {
    let puzzle = Maker::new(Shape::CLASSIC, seed).sampled(40);
    let solution = Maker::new(Shape::CLASSIC, seed).full_grid();
    (Cells::of(&line(puzzle.givens())), Cells::of(&line(&solution)))
}

/// Each record's puzzle, and its solution if it has a field for one. A damaged one is `-`.
fn read(text: &str) -> Vec<(String, Option<String>)> {
    let mut decoded = Vec::new();
    Decoder::new(Cursor::new(text.to_owned())).read_to_end(&mut decoded).unwrap();
    let shown = |grid: Option<&_>| grid.map_or("-".to_owned(), |it| line(it).replace('.', "0"));
    let show = |record: Record| {
        let solution = record.solution().map(|grid| shown(grid.ok().as_ref()));
        (shown(record.puzzle.as_ref().ok().map(|puzzle| puzzle.givens())), solution)
    };
    read_all(&decoded, &Options::default()).map(show).collect()
}

fn texts(container: Container, records: &[(Cells, Cells)]) -> Vec<String> {
    records.iter().enumerate().map(|(number, (p, s))| container.3(number, p, s)).collect()
}

fn joined((first, between, last, _): Container, texts: &[String]) -> String {
    format!("{first}{}{last}", texts.join(between))
}

/// Checks that only the record at `place` differs, and returns it.
fn compare(
    container: Container,
    records: &[(Cells, Cells)],
    damaged: &[String],
    place: usize,
) -> Result<(String, Option<String>), TestCaseError> {
    let mut expected = read(&joined(container, &texts(container, records)));
    prop_assert!(expected.iter().map(|it| it.0.clone()).eq(records.iter().map(|it| it.0.line())));
    let text = joined(container, damaged);
    let mut found = read(&text);
    prop_assert_eq!(found.len(), expected.len(), "{}\n{:?}", text, found);
    let record = found.remove(place);
    expected.remove(place);
    prop_assert_eq!(found, expected, "{}", text);
    Ok(record)
}

fn records(seed: u64, count: usize) -> Vec<(Cells, Cells)> {
    static POOL: LazyLock<Vec<(Cells, Cells)>> = LazyLock::new(|| (0..60).map(sample).collect());
    POOL[(seed % 48) as usize..][..count].to_vec()
}

proptest! {
    #![proptest_config(seeded(800))]

    #[test]
    fn a_damaged_puzzle_is_one_bad_record(
        container in select([WITH_FIELDS, ONE_LINE, GRIDS].concat()),
        damage in damages(),
        (seed, count, place, cell) in (any::<u64>(), 3..12usize, any::<Index>(), 0..81usize),
    ) {
        let records = records(seed, count);
        let (mut damaged, place) = (records.clone(), place.index(count));
        damaged[place].0.damage(damage, cell);
        let damaged = texts(container, &damaged);
        // Nothing marks the place of a line that is gone, and words between grids are a title.
        let is_grid = container.1.len() != 1 && container.0.is_empty() || damaged[place].starts_with("Grid");
        prop_assume!(!matches!(damage, Damage::Replaced(_)) || !is_grid && !damaged[place].is_empty());
        // Words on the first line are a heading.
        prop_assume!(!matches!(damage, Damage::Replaced(_)) || !damaged[place].starts_with("a0f7"));
        let (puzzle, _) = compare(container, &records, &damaged, place)?;
        prop_assert_eq!(puzzle, "-", "{}", damaged[place]);
    }

    #[test]
    fn a_damaged_solution_is_never_passed_over(
        container in select(WITH_FIELDS),
        damage in damages(),
        (seed, count, place, cell) in (any::<u64>(), 3..12usize, any::<Index>(), 0..81usize),
    ) {
        let records = records(seed, count);
        let (mut damaged, place) = (records.clone(), place.index(count));
        damaged[place].1.damage(damage, cell);
        let damaged = texts(container, &damaged);
        let (puzzle, solution) = compare(container, &records, &damaged, place)?;
        prop_assert_eq!(puzzle, records[place].0.line(), "{}", damaged[place]);
        let is_absent = matches!(damage, Damage::Replaced("" | "null"));
        let has_field = damaged != texts(container, &records);
        prop_assert_eq!(solution.is_none(), is_absent || !has_field, "{}", damaged[place]);
        prop_assert!(solution != Some(records[place].1.line()), "{}", damaged[place]);
    }
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn a_row_that_is_lost_or_typed_twice_spoils_one_grid(
        container in select(GRIDS),
        (seed, place, row, is_lost) in (any::<u64>(), 0..3usize, 0..9usize, any::<bool>()),
    ) {
        let records = records(seed, 3);
        let mut damaged = texts(container, &records);
        let mut lines: Vec<&str> = damaged[place].split_inclusive('\n').collect();
        let rows = (0..lines.len()).filter(|&at| !lines[at].starts_with(['G', '+']));
        let at = rows.clone().nth(row).unwrap();
        let again = format!("{}\n", lines[at].trim_end());
        if is_lost { lines[at] = "" } else { lines.insert(at, &again) }
        damaged[place] = lines.concat();
        prop_assert_eq!(compare(container, &records, &damaged, place)?.0, "-");
    }

    #[test]
    fn a_line_that_is_cut_off_takes_no_other(
        container in select(WITH_FIELDS.iter().chain(ONE_LINE).filter(|it| it.1 == "\n").copied().collect::<Vec<_>>()),
        (seed, count, place, length) in (any::<u64>(), 3..12usize, any::<Index>(), any::<Index>()),
    ) {
        let records = records(seed, count);
        let (mut damaged, place) = (texts(container, &records), place.index(count));
        prop_assume!(!damaged[place].contains('\n'));
        let length = 28 + length.index(damaged[place].len() - 28);
        damaged[place].truncate(length);
        compare(container, &records, &damaged, place)?;
    }
}
