//! `convert`, tables in and out, and reading back whatever is written.

use ninefold_format::{Notation, write_puzzle};
use ninefold_testkit::shape;

use super::*;

fn written(puzzles: &[Plain]) -> String {
    let mut text = Vec::new();
    for puzzle in puzzles {
        write_puzzle(&mut text, &puzzle.clone().into(), Notation::default());
        text.push(b'\n');
    }
    String::from_utf8(text).unwrap()
}

#[test]
fn every_form_reads_back() {
    let lines = written(&[classic(1).0, classic(2).0]);
    let forms = "line numbers rows grid ascii candidates markdown block array order sdk sdm sdx ss \
                 opensudoku csv tsv json jsonl";
    for form in forms.split_whitespace() {
        let converted = run(&format!("convert --to {form}"), &lines);
        assert_eq!(run("convert", &converted.out), ran(0, &lines, ""), "{}", converted.out);
    }
}

#[test]
fn results_read_back_at_every_shape() {
    let shapes = [shape(2, 2), shape(3, 2), shape(3, 3), shape(2, 6), shape(4, 4), shape(6, 6)];
    let makers = shapes.map(|shape| Maker::new(shape, 1));
    let lines =
        written(&makers.map(|mut maker| [maker.sampled(70), maker.pencilmarks(30)]).concat());
    for arguments in [
        "convert -f grid",
        "solve --timeout 5ms -f json",
        "solve --timeout 5ms -f csv",
        "convert -f tsv",
    ] {
        let results = run(arguments, &lines).out;
        assert_eq!(run("convert", &results), ran(0, &lines, ""), "{arguments}");
    }
    let drawn = run("solve -f grid", &format!("{UNIQUE}\n{REFUTED}\n{EMPTY}\n{UNIQUE}")).out;
    assert_eq!(run("count", &drawn).out, "1\n-\tinvalid\n1\n1\n");
}

#[test]
fn a_form_refuses_what_it_cannot_hold() {
    let refused = ran(2, "-\tinvalid\n", "<stdin>:1: this format holds only 9×9 puzzles\n");
    assert_eq!(run("convert --to sdm", UNIQUE), refused);
}

#[test]
fn a_table_keeps_its_columns() {
    let dashes = "-2343412214343-1";
    let input = format!("id;Quiz;=note\n1;{UNIQUE};\"a;\"\"b\"\n2;{dashes};@x;more\n3;12;-1,5\n");
    let results = run("check -f csv", &input);
    let own = "ninefold_file,ninefold_line,ninefold_puzzle,ninefold_status,ninefold_reason";
    let expected = format!(
        "id,Quiz,\"'=note\",{own},ninefold_fields\n\
         1,{UNIQUE},\"a;\"\"b\",<stdin>,2,{UNIQUE},ok,,\n\
         2,{dashes},\"'@x\",<stdin>,3,.2343412214343.1,ok,,more\n\
         3,12,\"-1,5\",<stdin>,4,12,invalid,\"2 cells, expected 81\",\n"
    );
    assert_eq!(results, ran(2, &expected, "<stdin>:4: 2 cells, expected 81\n"));
    let again = run("check -f csv", &expected).out;
    assert_eq!(again.replace('"', ""), expected.replace('"', ""));

    let object = run("convert --to jsonl", &format!("id,quiz\n7,{UNIQUE}")).out;
    assert!(object.ends_with("\"status\":\"ok\",\"fields\":{\"id\":\"7\"}}\n"), "{object}");
    assert_eq!(run("convert --to jsonl", &object).out, object.replace("\"line\":2", "\"line\":1"));
}

#[test]
fn check_verifies_a_solution_column() {
    let rows = [SOLUTION, "2134341221434321", "123434122143432.", "12", ""];
    let input: String = rows.map(|solution| format!("{solution},{UNIQUE}\n")).concat();
    let expected = "ok\n\
        fail\tthe solution field has 2 in r1c1, but the solution has 1\n\
        fail\tthe solution field has a blank in r4c4, but the solution has 1\n\
        fail\tthe solution field is unreadable: 2 cells, but box 2x2 needs 16\n\
        ok\n";
    assert_eq!(run("check", &format!("Solution,Puzzle\n{input}")), ran(1, expected, ""));
}

#[test]
fn a_doubtful_column_is_asked_for() {
    let input = format!("a,b\n{UNIQUE},{EMPTY}\n");
    let cause = "<stdin>:1: two columns could be the puzzle: a, b; --column chooses\n";
    assert_eq!(run("count", &input), ran(2, "-\tinvalid\n", cause));
    assert_eq!(run("count --column b", &input), ran(0, "288\n", ""));
}

#[test]
fn utf16_is_read() {
    let units = format!("\u{feff}{UNIQUE}\r\n")
        .encode_utf16()
        .flat_map(u16::to_le_bytes)
        .collect::<Vec<_>>();
    assert_eq!(finish(ninefold("count").write_stdin(units)), ran(0, "1\n", ""));
}
