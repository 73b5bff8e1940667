//! `--strategy` and `compare`.

use std::fs;

use serde_json::Value;

use crate::{CLASHING, EMPTY, REFUTED, SOLUTION, UNIQUE, classic, finish, ninefold, ran, run};

const STRATEGIES: [&str; 6] =
    ["backtrack", "squares", "network", "fork", "private-fringe", "shared-fringe"];

fn objects(arguments: &str) -> Vec<Value> {
    let out = run(&format!("{arguments} -f json"), "").out;
    out.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
}

#[test]
fn every_strategy_writes_what_the_default_does() {
    let input = [UNIQUE, CLASHING, "12345", REFUTED, &classic(1).1].join("\n");
    for command in ["solve", "solve --first", "solve --all", "count -f json"] {
        let expected = run(command, &input);
        for strategy in STRATEGIES {
            assert_eq!(run(&format!("{command} --strategy {strategy} -j 3"), &input), expected);
        }
    }
    let listed = run("solve --all --limit 200 --strategy network --stats", EMPTY);
    assert_eq!(listed.out.lines().count(), 200);
    assert!(listed.err.contains("messages"));
}

#[test]
fn a_stall_shows_the_candidates_left() {
    let left = "2x2:1,2,3,4,3,4,1,2,2/4,1/3,2/4,1/3,2/4,1/3,2/4,1/3";
    let (half, note) =
        ("12343412........", format!("<stdin>:1: stalled with these candidates: {left}\n"));
    for command in ["solve --strategy network --no-guess", "count --strategy squares --no-guess"] {
        assert_eq!(run(command, half), ran(1, "-\tstalled\n", &note));
        let result = &objects(&format!("{command} {half}"))[0];
        assert_eq!((&result["status"], &result["candidates"]), (&"stalled".into(), &left.into()));
        assert!(run(&format!("{command} -f grid"), half).out.contains("24 13"));
    }
    let solved = run("solve --strategy network --no-guess --no-confer", UNIQUE);
    assert_eq!(solved, ran(0, &format!("{SOLUTION}\n"), ""));
}

#[test]
fn a_cap_is_a_timeout_with_its_reason() {
    let capped = run("count --strategy fork --max-steps 5", EMPTY);
    assert_eq!(capped, ran(1, "-\ttimeout\n", "<stdin>:1: reached the cap of 5 steps\n"));
    let huge = run("solve --strategy network -f csv", &["0"; 128 * 128].join(","));
    assert!(huge.out.ends_with(",timeout,,,,reached the memory cap of 256 MiB,\n"));
}

#[test]
fn an_option_that_would_do_nothing_is_refused() {
    for options in ["--no-guess", "--max-steps 5", "--no-confer --strategy fork"] {
        let refused = run(&format!("solve {options} {UNIQUE}"), "");
        assert_eq!((refused.code, refused.out.as_str()), (2, ""));
        assert!(refused.err.contains("needs"), "{}", refused.err);
    }
}

#[test]
fn compare_has_a_row_for_each_strategy_and_thread_count() {
    let rows = objects(&format!("compare {} --threads 4,1 --runs 3", classic(2).1));
    // `backtrack` has one thread, and so one row.
    assert_eq!(rows.len(), 13);
    for (row, index) in rows[2..].iter().zip([0].into_iter().chain(2..)) {
        let number = |name: &str| row[name].as_f64().unwrap();
        assert_eq!(
            (&row["strategy"], &row["status"]),
            (&STRATEGIES[index / 2].into(), &"unique".into())
        );
        assert_eq!((number("threads"), number("runs")), ([1.0, 4.0][index % 2], 3.0));
        let by_thread = row["nodes_by_thread"].as_array().unwrap().iter().filter_map(Value::as_f64);
        assert!((by_thread.sum::<f64>() - number("nodes")).abs() < 1e-3);
        assert!((number("set_up_ms") + number("solving_ms") - number("mean_ms")).abs() < 1e-3);
        let baseline = rows[(1 + index / 2 * 2).max(2)]["mean_ms"].as_f64().unwrap();
        assert!((number("speed_up") * number("mean_ms") / baseline - 1.0).abs() < 0.01);
        assert_eq!(number("messages") > 0.0, matches!(index / 2, 1 | 2));
        assert_eq!(row["rounds"].as_f64() >= Some(number("nodes")), index / 2 == 3);
    }
    let table = run("compare --strategy fork,auto -j 1 --runs 2", UNIQUE);
    let starts: Vec<_> = table.out.lines().filter_map(|line| line.split(' ').next()).collect();
    assert_eq!((table.code, starts), (0, vec!["<stdin>:1:", "strategy", "fork", "auto"]));
}

#[test]
fn compare_can_keep_the_groups_from_conferring() {
    let command = "compare examples/puzzle.txt --strategy network -j 1 --runs 1 --no-shuffle";
    let messages =
        |option| objects(&format!("{command} {option}"))[0]["messages"].as_f64().unwrap();
    assert_ne!(messages(""), messages("--no-confer"));
    assert_eq!(run("compare --strategy fork --no-confer", UNIQUE).code, 2);
}

#[test]
fn compare_shuffles_each_run_unless_told_not_to() {
    let sparse = classic(3).1.replacen(|symbol| symbol != '.', ".", 3);
    let nodes = |options: &str| {
        let command = format!("compare {sparse} --strategy backtrack -j 1 --first {options}");
        objects(&command)[0]["nodes"].as_f64().unwrap()
    };
    assert_eq!(nodes("--no-shuffle --runs 1"), nodes("--no-shuffle --runs 9 --seed 5"));
    assert_eq!(nodes("--seed 5"), nodes("--seed 5"));
    assert_ne!(nodes("--seed 5"), nodes("--seed 6"));
    assert_ne!(nodes("--runs 1"), nodes("--runs 9"));
}

#[test]
fn compare_gives_up_on_a_row_that_times_out_and_plots_the_others() {
    let folder = tempfile::tempdir().unwrap();
    let command = "compare --first --strategy private-fringe,auto -j 1 --runs 2 --timeout 300ms";
    let mut command =
        ninefold(&format!("{command} -o rows.csv --plot plot.svg {}", ".".repeat(81)));
    assert_eq!(finish(command.current_dir(&folder)), ran(1, "", ""));
    let [rows, plot] =
        ["rows.csv", "plot.svg"].map(|name| fs::read_to_string(folder.path().join(name)).unwrap());
    assert!(rows.contains(",timeout,private-fringe,1,0,") && rows.contains(",solved,auto,1,2,"));
    assert!(plot.starts_with("<svg") && plot.contains("Threads"));
    // One point in each chart, and two in the key.
    assert_eq!(plot.matches("<circle").count(), 4);

    let refused = run(&format!("compare {UNIQUE} --plot plot.png"), "");
    assert_eq!((refused.code, refused.out.as_str()), (2, ""));
}
