//! `canon`, `dedupe` and `shuffle`.

use std::collections::HashSet;
use std::fs;

use ninefold_grid::Symmetry;
use ninefold_testkit::{puzzle, shape};
use serde_json::Value;

use super::*;

const UNIQUE_FORM: &str = ".1.22.1..3.44.3.";

fn shuffled(text: &str, seed: u64) -> String {
    let puzzle = puzzle(text);
    line(&Symmetry::from_seed(puzzle.shape(), seed).map_grid(puzzle.givens()))
}

/// `count` puzzles, no two of them equivalent.
fn distinct(count: usize) -> Vec<String> {
    let mut maker = Maker::new(Shape::CLASSIC, 1);
    (0..count).map(|_| line(maker.sampled(35).givens())).collect()
}

/// A folder that holds `train.txt`, and a command to run in it.
fn beside_training_set(train: &str, arguments: &str) -> (tempfile::TempDir, Command) {
    let (folder, mut command) = (tempfile::tempdir().unwrap(), ninefold(arguments));
    fs::write(folder.path().join("train.txt"), train).unwrap();
    command.current_dir(folder.path());
    (folder, command)
}

fn against(train: &str, arguments: &str, input: &str) -> Ran {
    finish(beside_training_set(train, arguments).1.write_stdin(input))
}

#[test]
fn canon_gives_a_form_for_every_record() {
    let input = format!("{UNIQUE}\n{}\n{EMPTY}\n{CLASHING}\n{SOLUTION}\n", shuffled(UNIQUE, 1));
    let forms = format!("{UNIQUE_FORM}\n{UNIQUE_FORM}\n{EMPTY}\n.............1.1\n{SOLUTION}\n");
    assert_eq!(run("canon", &input), ran(0, &forms, ""));
    let result: Value = serde_json::from_str(&run("canon -f json", UNIQUE).out).unwrap();
    assert_eq!([&result["puzzle"], &result["canonical"]], [UNIQUE, UNIQUE_FORM]);
}

#[test]
fn what_has_no_form_is_refused_in_its_place() {
    let large = Maker::new(shape(2, 5), 1).full_grid();
    let large: Vec<String> = large.values().iter().map(u8::to_string).collect();
    let input = format!("{}\n2x2:1/2{}\n{UNIQUE_FORM}\n", large.join(","), ",0".repeat(15));
    let causes = "<stdin>:1: a 10×10 grid has no canonical form: the limit is 9×9\n\
                  <stdin>:2: a pencilmark puzzle has no canonical form: only givens can be compared\n";
    for command in ["canon", "dedupe"] {
        let results = format!("-\tinvalid\n-\tinvalid\n{UNIQUE_FORM}\n");
        assert_eq!(run(command, &input), ran(2, &results, causes));
    }
}

#[test]
fn dedupe_keeps_the_first_of_each_class_on_any_number_of_threads() {
    let puzzles = distinct(1500);
    let (mut input, mut firsts, mut seen) = (String::new(), String::new(), HashSet::new());
    for place in 0..12_000_usize {
        let class = place * place / 7 % puzzles.len();
        let record = format!("{}\tn{place}\n", shuffled(&puzzles[class], place as u64));
        input += &record;
        firsts += if seen.insert(class) { &record } else { "" };
    }
    for threads in [1, 2, 7] {
        assert_eq!(run(&format!("dedupe -j {threads}"), &input), ran(0, &firsts, ""));
    }
}

#[test]
fn dedupe_goes_on_past_a_missing_file() {
    let puzzles = distinct(3000).join("\n") + "\n";
    let result = against(&puzzles, "dedupe -j 3 train.txt absent.txt train.txt", "");
    assert_eq!((result.code, result.out), (2, puzzles));
}

#[test]
fn dedupe_keeps_fields_and_columns() {
    let input = format!("{UNIQUE} easy # first\n{} hard\n", shuffled(UNIQUE, 1));
    assert_eq!(run("dedupe", &input).out, format!("{UNIQUE}\teasy\t# first\n"));
    let table = format!("id,quiz\n7,{UNIQUE}\n8,{}\n", shuffled(UNIQUE, 1));
    let rows = run("dedupe -f csv", &table).out;
    assert!(rows.starts_with("id,quiz,ninefold_file,"), "{rows}");
    assert_eq!(
        Vec::from_iter(rows.lines().skip(1)),
        [format!("7,{UNIQUE},<stdin>,2,{UNIQUE},ok,,")]
    );
}

#[test]
fn against_parts_the_new_from_the_shared() {
    let copy = shuffled(UNIQUE, 1);
    let input = format!("{copy}\n{REFUTED}\n{UNIQUE}\n{}\n", shuffled(REFUTED, 1));
    let (train, summary) =
        (shuffled(UNIQUE, 2), "ninefold: shared with train.txt: 2 of 4 puzzles\n");
    let new = against(&train, "dedupe --against train.txt", &input);
    assert_eq!(new, ran(0, &format!("{REFUTED}\n"), summary));
    let shared = against(&train, "dedupe --against train.txt --shared", &input);
    assert_eq!(shared, ran(0, &format!("{copy}\n{UNIQUE}\n"), summary));
}

#[test]
fn a_training_set_that_cannot_be_read_is_no_clean_bill() {
    for (train, files) in [(UNIQUE, "train.txt --against absent.txt"), ("", "train.txt"), ("", "-")]
    {
        let result = against(train, &format!("dedupe --against {files}"), REFUTED);
        assert_eq!((result.code, result.out.as_str()), (2, ""), "{files}");
    }
    let damaged = format!("{UNIQUE}\n{}\n", &REFUTED[1..]);
    let result = against(&damaged, "dedupe --against train.txt", REFUTED);
    assert_eq!((result.code, result.out), (2, format!("{REFUTED}\n")));
    assert!(result.err.starts_with("train.txt:2: ") && result.err.contains("not compared: 1 of 2"));
}

#[test]
fn an_output_file_is_replaced_even_when_nothing_is_kept() {
    let header = "file,line,puzzle,status,reason,fields\n";
    for (name, content) in [("new.txt", ""), ("new.json", "[\n\n]\n"), ("new.csv", header)] {
        let arguments = format!("dedupe --against train.txt train.txt -o {name}");
        let (folder, mut command) = beside_training_set(UNIQUE, &arguments);
        fs::write(folder.path().join(name), "stale").unwrap();
        assert_eq!(finish(&mut command).code, 0);
        assert_eq!(fs::read_to_string(folder.path().join(name)).unwrap(), content);
    }
}

#[test]
fn shuffles_are_equivalent_and_depend_only_on_the_seed() {
    let input = distinct(1200).join("\n");
    let forms = run("canon", &input).out;
    // Few copies are made in a batch, and many one record at a time.
    for copies in [2, 9] {
        let shuffle = |options| run(&format!("shuffle --copies {copies} {options}"), &input).out;
        let shuffles = shuffle("--seed 1 -j 1");
        assert_eq!(shuffles.lines().collect::<HashSet<_>>().len(), 1200 * copies);
        let expected: String =
            forms.split_inclusive('\n').map(|form| form.repeat(copies)).collect();
        assert_eq!(run("canon", &shuffles).out, expected);
        assert_eq!(shuffle("--seed 1 -j 5"), shuffles);
        assert_ne!(shuffle("--seed 2"), shuffles);
    }
}

#[test]
fn shuffle_reports_the_seed_that_it_picks() {
    let (_, givens, _) = classic(1);
    let first = run("shuffle", &givens);
    let seed = first.err.split(' ').find(|word| word.parse::<u64>().is_ok()).unwrap();
    assert_eq!(run(&format!("shuffle --seed {seed}"), &givens), ran(0, &first.out, ""));
}

#[test]
fn a_solution_field_follows_its_puzzle_in_every_format() {
    let (_, givens, solution) = classic(1);
    let inputs = [
        format!("{givens} {solution} easy"),
        format!("quizzes,solutions,level\n{},{solution},easy", givens.replace('.', "0")),
        format!(r#"{{"puzzle":"{givens}","answer":"{solution}","level":"easy"}}"#),
        format!("{givens} # easy, solved by {solution}"),
        run("dedupe -f csv", &format!("{givens} {solution} easy")).out,
        run("solve -f csv", &format!("quiz,level\n{givens},easy")).out,
    ];
    for (input, format) in inputs.iter().flat_map(|it| ["line", "csv", "json"].map(|to| (it, to))) {
        let copies = run(&format!("shuffle --copies 3 --seed 1 -f {format}"), input).out;
        assert!(!copies.contains(&solution) && !copies.contains(&givens), "{copies}");
        let solved = run("solve", &copies).out;
        assert_eq!(solved.lines().count(), 3, "{copies}");
        for (copy, solution) in copies.lines().rev().zip(solved.lines().rev()) {
            assert!(copy.contains(solution) && copy.contains("easy"), "{copy}");
        }
    }
}

#[test]
fn a_shuffled_field_is_written_as_it_was() {
    let table =
        run("shuffle --seed 1 -f csv", &format!("quiz,id\n{},7", UNIQUE.replace('.', "0"))).out;
    let cells: Vec<&str> = table.lines().nth(1).unwrap().split(',').collect();
    assert_eq!(cells[0], cells[4].replace('.', "0"));

    let rows = "[[1,2,3,4],[3,4,1,2],[2,1,4,3],[4,3,2,1]]";
    let object = format!(r#"{{"puzzle":"{UNIQUE}","solution":{rows}}}"#);
    let copy: Value = serde_json::from_str(&run("shuffle --seed 1 -f json", &object).out).unwrap();
    let rows: [[u8; 4]; 4] = serde_json::from_value(copy["fields"]["solution"].clone()).unwrap();
    assert_eq!(copy["solution"], String::from_iter(rows.concat().iter().map(u8::to_string)));
}

#[test]
fn a_damaged_solution_field_is_refused() {
    let result = run("shuffle --seed 1", &format!("puzzle,solution\n{UNIQUE},{}", &SOLUTION[1..]));
    assert_eq!((result.code, result.out.as_str()), (2, "-\tinvalid\n"));
    assert!(result.err.starts_with("<stdin>:2: the solution field is unreadable"), "{result:?}");
}

#[test]
fn shuffle_takes_large_grids_and_pencilmarks() {
    let mut text = Vec::new();
    for puzzle in
        [Maker::new(shape(2, 6), 1).sampled(60), Maker::new(shape(3, 3), 1).pencilmarks(40)]
    {
        ninefold_format::write_puzzle(&mut text, &puzzle.clone().into(), Default::default());
        text.push(b'\n');
    }
    let input = String::from_utf8(text).unwrap();
    let copies = run("shuffle --seed 1", &input).out;
    assert!(copies.lines().zip(input.lines()).all(|(copy, original)| copy != original));
    assert_eq!(run("count", &copies), run("count", &input));
}
