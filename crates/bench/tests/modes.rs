//! Each mode from end to end, with stand-ins for the commands. No time is asserted.

#![cfg(unix)]

use std::fs;
use std::os::unix::fs::PermissionsExt;
use std::process::Command;
use std::sync::LazyLock;

use ninefold_grid::Shape;
use ninefold_testkit::{Maker, line};

const BENCH: &str = env!("CARGO_BIN_EXE_ninefold-bench");
const FOLDER: &str = concat!(env!("CARGO_TARGET_TMPDIR"), "/bench-modes");

/// Fills the folder once, before any test starts a process: a script that one thread has open for
/// writing cannot be run by another.
static FILES: LazyLock<()> = LazyLock::new(|| {
    let mut maker = Maker::new(Shape::CLASSIC, 1);
    let unique = maker.minimal();
    let [none, multiple] = [maker.with_typo(&unique), maker.sampled(20)];
    let [unique, none, multiple] = [unique, none, multiple].map(|it| line(it.givens()) + "\n");
    let stand_in = format!("#!/bin/sh\nfor input; do :; done\nexec '{BENCH}' calls \"$input\"\n");

    fs::create_dir_all(format!("{FOLDER}/puzzles")).unwrap();
    let write = |name, text: &str| fs::write(format!("{FOLDER}/{name}"), text).unwrap();
    write("puzzles/mixed.txt", &format!("{unique}{none}{multiple}"));
    write("puzzles/unique.txt", &unique);
    write("multiple.txt", &multiple);
    write("short.txt", &format!("{unique}{}", &unique[1..]));
    for (name, script) in [("solver", &*stand_in), ("maker", "#!/bin/sh\ncat puzzles/unique.txt\n")]
    {
        write(name, script);
        fs::set_permissions(format!("{FOLDER}/{name}"), fs::Permissions::from_mode(0o755)).unwrap();
    }
});

/// The cells of each row below the table's head, or the message of a run that failed.
fn bench(arguments: &str) -> Result<Vec<Vec<String>>, String> {
    LazyLock::force(&FILES);
    let arguments = shlex::split(arguments).unwrap();
    let output = Command::new(BENCH).args(arguments).current_dir(FOLDER).output().unwrap();
    if !output.status.success() {
        return Err(String::from_utf8(output.stderr).unwrap());
    }
    let table = String::from_utf8(output.stdout).unwrap();
    let cells = |row: &str| row.trim_matches(['|', ' ']).split(" | ").map(String::from).collect();
    Ok(table.trim_end().lines().skip(2).map(cells).collect())
}

fn assert_fails(arguments: &str, reason: &str) {
    let message = bench(arguments).unwrap_err();
    assert!(message.contains(reason), "{message}");
}

#[test]
fn a_table_is_raced_against_its_lines() {
    let rows =
        bench("table puzzles/unique.txt --ninefold ./solver --puzzles 7 --rounds 1").unwrap();
    assert!(rows[0][..2] == ["unique", "7"] && rows[0][4].ends_with('×'), "{rows:?}");
}

#[test]
fn a_folder_gets_a_row_for_each_file() {
    let rows = bench("batch puzzles --library --puzzles 7 --peer 'twin=./solver {}'").unwrap();
    let starts: Vec<_> = rows.iter().map(|row| &row[..2]).collect();
    assert_eq!(starts, [["mixed", "7"], ["unique", "7"]]);
    assert!(rows.iter().all(|row| row.len() == 5 && row[4].ends_with('×')), "{rows:?}");
}

#[test]
fn a_peer_that_gives_no_answer_is_shown_as_such() {
    let peers = "--peer 'refuses=sh -c \"exit 2\"' --peer 'hangs=sleep 600' --time-limit 1s";
    let rows = bench(&format!("batch puzzles/unique.txt --library --puzzles 1 {peers}")).unwrap();
    assert_eq!(rows[0][3..], ["failed", "over 1s", "–"]);
}

#[test]
fn a_wrong_answer_fails_the_run() {
    let batch = "batch puzzles/unique.txt --library --puzzles 1";
    assert_fails(&format!("{batch} --peer 'idle=cp {{}} {{out}}'"), "WRONG ANSWER from idle");
    assert_fails(&format!("{batch} --count 9 --peer 'liar=echo 2'"), "they find 2 and 1");
    assert_fails("sat puzzles/unique.txt --ninefold ./solver --peer 'liar=echo UNSAT'", "0 and 1");
    assert_fails("start-up multiple.txt --ninefold true", "WRONG ANSWER from ninefold");
}

#[test]
fn a_fault_of_the_setup_fails_the_run() {
    assert_fails("batch short.txt --library", "short.txt:2");
    assert_fails("batch puzzles --library --peer absent=./absent", "cannot start ./absent");
    assert_fails("batch puzzles --ninefold sh", "ninefold failed");
    assert_fails("sat multiple.txt --ninefold ./solver --prove", "is not unique");
}

#[test]
fn the_other_races_fill_their_tables() {
    let row =
        |mode: &str| bench(&format!("{mode} puzzles/unique.txt --ninefold ./solver")).unwrap();
    assert!(row("scaling -j 2 --puzzles 3")[0][4].ends_with('%'));
    assert!(row("start-up --rounds 3 --peer empty=true")[0][4].ends_with('×'));
    let sat = row("sat --prove --whole-file --shuffles 2");
    assert_eq!((sat[0][1].as_str(), sat[0].len()), ("2", 6));
    assert_eq!(row("sat --refute --shuffles 2")[0][1], "2");
}

#[test]
fn the_tail_counts_each_verdict() {
    assert_eq!(bench("tail puzzles/mixed.txt --puzzles 90").unwrap()[0][2], "30 / 30 / 30");
    assert_eq!(bench("tail --puzzles 3").unwrap().len(), 3);
}

#[test]
fn rate_scores_each_command_against_the_file() {
    LazyLock::force(&FILES);
    let rated = fs::read_to_string(format!("{FOLDER}/puzzles/unique.txt")).unwrap();
    fs::write(format!("{FOLDER}/rated.txt"), rated.replace('\n', " 7.2\n")).unwrap();
    // `echo` stands in for a command that writes one line with no rating.
    let rows = bench("rate rated.txt --ninefold echo --peer 'near=echo 7.3'").unwrap();
    assert_eq!(rows[0][6..], ["0.00%"; 3]);
    assert_eq!(rows[1][6..], ["0.00%", "100.00%", "100.00%"]);
}

#[test]
fn generators_are_raced_and_their_puzzles_checked() {
    let generate = "generate --ninefold ./maker --rounds 1 --puzzles";
    let rows =
        bench(&format!("{generate} 1 --peer twin=./maker --peer 'idle=sh -c \"exit 2\"'")).unwrap();
    assert!(
        rows[1][0] == "twin" && rows[1][5] == "1 of 1" && rows[1][6].ends_with('×'),
        "{rows:?}"
    );
    assert_eq!(rows[2][2..4], ["failed", "–"]);
    assert_fails(&format!("{generate} 2"), "1 puzzles of 2");
    assert_fails(&format!("{generate} 1 --peer 'lax=cat multiple.txt'"), "is not unique");
    assert_fails("levels --ninefold ./maker --puzzles 1", "does not fit --level=easy");
    assert_fails("large --ninefold ./maker", "does not fit --size=16");
}

#[test]
fn canon_counts_classes() {
    let rows = bench("canon puzzles/mixed.txt --puzzles 30 --rounds 1").unwrap();
    assert_eq!(rows[0][..3], ["mixed", "30", "3"]);
    assert_eq!(bench("canon --puzzles 2 --rounds 1").unwrap().len(), 8);
}
