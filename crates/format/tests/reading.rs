//! Ambiguous and damaged input, case by case.

use ninefold_format::{
    Ahead, Alphabet, Framer, InputFormat, Options, RECORD_LIMIT, parse_puzzle, read_all,
};
use ninefold_testkit::{Maker, line, shape};

const SMALL: &str = "1..4.41.2..3.32.";

/// Each record as `LINE BOX` or `LINE cause`.
fn read_with(text: &str, options: Options) -> Vec<String> {
    let records = read_all(text.as_bytes(), &options).map(|record| match record.puzzle {
        Ok(puzzle) => format!("{} {}", record.line, puzzle.shape()),
        Err(error) => format!("{} {error}", record.line),
    });
    records.collect()
}

fn read(text: &str) -> Vec<String> {
    read_with(text, Options::default())
}

fn format(format: InputFormat) -> Options {
    Options { format: Some(format), ..Options::default() }
}

fn classic() -> String {
    line(Maker::new(shape(3, 3), 1).sampled(40).givens())
}

#[test]
fn bad_lines_say_why() {
    let dots = |count| ".".repeat(count);
    let zeros = |count| vec!["0"; count].join(",");
    for (text, cause) in [
        (dots(80), "80 cells, expected 81"),
        (dots(82), "82 cells, expected 81"),
        (dots(728), "728 cells, expected 729"),
        (zeros(80), "80 cells, expected 81"),
        ("hello".into(), "text, but no puzzle"),
        (dots(10) + "%" + &dots(70), "r2c2 holds \"%\", but digits run from 1 to 9"),
        (dots(80) + "é", "r9c9 holds \"é\", but digits run from 1 to 9"),
        (dots(80) + "\x1b", "r9c9 holds \"\\u{1b}\", but digits run from 1 to 9"),
        (dots(15) + "5", "r4c4 holds \"5\", but digits run from 1 to 4"),
        (dots(728) + "1", "r9c9 has \"1\" in the place of candidate 9"),
        (dots(36 * 36), "size 36 needs numbers: a character a cell goes up to 25×25"),
        (zeros(144 * 144), "size 144 is past the limit of 128"),
        ("12x12:0".into(), "size 144 is past the limit of 128"),
        ("2x3:0,1".into(), "2 cells, but box 2x3 needs 36"),
        (zeros(121), "no box of at least 2x2 fits size 11"),
        ("1\0.\0".into(), "binary data, not text"),
        (dots(9), "1 row, expected 9"),
        (vec![dots(7); 7].join("\n"), "no box of at least 2x2 fits size 7"),
        (dots(253) + "01G", "0 could be a blank or a digit here"),
    ] {
        assert_eq!(read(&text), [format!("1 {cause}")]);
    }
}

#[test]
fn a_row_past_the_size_limit_names_it() {
    let row = (1..=144).map(|digit| digit.to_string()).collect::<Vec<_>>().join(" ");
    assert!(read(&row)[0].ends_with("its size 144 is past the limit of 128"));
}

#[test]
fn sixteen_lines_of_sixteen_are_rows_only_with_a_large_digit() {
    let puzzles = format!("{SMALL}\n").repeat(16);
    assert_eq!(read(&puzzles).len(), 16);
    assert_eq!(read_with(&puzzles, format(InputFormat::Grid)), ["1 4x4"]);
    assert_eq!(
        read_with(&puzzles, Options { shape: Some(shape(2, 8)), ..<_>::default() }),
        ["1 2x8"]
    );

    assert_eq!(read(&(format!("{SMALL}\n").repeat(15) + "...............G\n")).len(), 16);
    let grid = "1..4............\n".repeat(15) + "...............G\n";
    assert_eq!(read(&grid), ["1 4x4"]);
    assert_eq!(read_with(&grid, format(InputFormat::Line)).len(), 16);
}

#[test]
fn a_typo_in_a_long_run_of_puzzles_takes_no_neighbours() {
    for place in 0..40 {
        let mut lines = vec![SMALL; 40];
        lines[place] = "5..4.41.2..3.32.";
        let records = read(&lines.join("\n"));
        assert_eq!(records.iter().filter(|record| record.ends_with("2x2")).count(), 39);
    }
}

#[test]
fn small_puzzles_with_fields_are_not_rows() {
    for line in [format!("{SMALL} 7\n"), format!("7,{SMALL}\n")] {
        assert_eq!(read(&line.repeat(3)), ["1 2x2", "2 2x2", "3 2x2"]);
    }
}

#[test]
fn a_pause_settles_a_puzzle_but_not_a_row() {
    let frames = |text: &str, ahead| {
        let mut frames = Vec::new();
        Framer::new(Options::default()).cut(text.as_bytes(), ahead, 9, &mut frames);
        frames.len()
    };
    assert_eq!(frames(&format!("{SMALL}\n"), Ahead::More), 1);
    assert_eq!(frames("1..4............\n", Ahead::More), 0);
    assert_eq!(frames("1..4............\n", Ahead::Pause), 1);
    assert_eq!(frames("...............G\n", Ahead::Pause), 0);
    assert_eq!(frames("1..4\n.41.\n2..3\n.32.\n", Ahead::Pause), 1);
}

#[test]
fn a_short_grid_ends_at_a_gap_or_a_puzzle() {
    let rows = |count| "1........\n".repeat(count);
    for short in 1..9 {
        let cause = format!("1 {short} row{}, expected 9", if short == 1 { "" } else { "s" });
        let after_gap = read(&format!("{}\n{}", rows(short), rows(9)));
        assert_eq!(after_gap, [cause.clone(), format!("{} 3x3", short + 2)]);
        assert_eq!(read(&(rows(short) + &classic())), [cause, format!("{} 3x3", short + 1)]);
    }
}

#[test]
fn a_record_past_the_limit_is_passed_over() {
    let text = format!("{}\n{}", "1".repeat(RECORD_LIMIT + 1), classic());
    assert_eq!(read(&text), ["1 the record is longer than the limit of 20 MiB", "2 3x3"]);
    let longest = classic() + &" ".repeat(RECORD_LIMIT - 81) + "\n";
    assert_eq!(read(&longest), ["1 3x3"]);
}

#[test]
fn zero_is_decided_by_the_evidence() {
    let alphabet = |text: String| parse_puzzle(&text, &Options::default()).unwrap().1.alphabet;
    assert_eq!(alphabet(".".repeat(253) + "01F"), Alphabet::Hex);
    assert_eq!(alphabet("0".repeat(254) + "1F"), Alphabet::Digits);
    assert_eq!(alphabet(".".repeat(254) + "1G"), Alphabet::Digits);
    assert_eq!(alphabet(".".repeat(254) + "AP"), Alphabet::Letters);
}

#[test]
fn fields_are_named_by_position() {
    let fields = |rest: &str| {
        let text = classic() + rest;
        let record = read_all(text.as_bytes(), &Options::default()).next().unwrap();
        let named = record.fields(None).into_iter().map(|f| format!("{}={}", f.name, f.text));
        named.collect::<Vec<_>>().join("|")
    };
    assert_eq!(fields("\r\n"), "");
    assert_eq!(fields("  26 easy # a b\r\n"), "2=26|3=easy|comment=a b");
    assert_eq!(fields("\tvery hard\t\t7"), "2=very hard|3=|4=7");
    assert_eq!(fields(",a b,c"), "2=a b|3=c");
}

#[test]
fn a_full_grid_among_the_fields_is_the_solution() {
    let solution = |text: String| {
        let record = read_all(text.as_bytes(), &Options::default()).next().unwrap();
        record.solution().map(|grid| line(&grid.unwrap()))
    };
    assert_eq!(solution(format!("{SMALL} 7 1234341221434321")).unwrap(), "1234341221434321");
    assert_eq!(solution(format!("{SMALL} 7")), None);
}

#[test]
fn an_answer_is_never_taken_for_its_puzzle() {
    let (p, s) = (classic(), line(&Maker::new(shape(3, 3), 1).full_grid()));
    let names = |stem: char| (0..81).map(|at| format!("{stem}{at}")).collect::<Vec<_>>().join(",");
    let cells = |grid: &str| grid.chars().map(String::from).collect::<Vec<_>>().join(",");
    for text in [
        format!("grid,masked\n{s},{p}\n"),
        format!(r#"{{"board":"{s}","clues":"{p}"}}"#),
        format!("{},{}\n{},{}\n", names('s'), names('p'), cells(&s), cells(&p).replace('.', "0")),
        format!(
            r#"{{"messages":[{{"role":"user","content":"Solve this: {p}"}},{{"role":"assistant","content":"{s}"}}]}}"#
        ),
    ] {
        let records: Vec<_> = read_all(text.as_bytes(), &Options::default()).collect();
        assert_eq!(records.len(), 1, "{text}");
        assert_eq!(line(records[0].puzzle.as_ref().unwrap().givens()), p, "{text}");
        assert_eq!(line(&records[0].solution().unwrap().unwrap()), s, "{text}");
    }
}

#[test]
fn a_rule_is_noticed_beside_a_field_that_has_none() {
    let text =
        format!(r#"{{"puzzle":"{}","variant":"classic","x":{{"cages":[[1,2]]}}}}"#, classic());
    let record = read_all(text.as_bytes(), &Options::default()).next().unwrap();
    assert!(record.unread_rule(None).unwrap().to_string().contains("x.cages"));
}

#[test]
fn a_grid_past_the_limit_is_one_record() {
    for (size, first_cell) in [(130, "0"), (144, "77")] {
        let row = format!("{first_cell}{}\n", " 0".repeat(size - 1));
        let text = row.repeat(size) + &classic();
        let expected =
            [format!("1 size {size} is past the limit of 128"), format!("{} 3x3", size + 1)];
        assert_eq!(read(&text), expected);
    }
    let (typo, empty) = (format!("77{}\n", ",0".repeat(143)), format!("0{}\n", ",0".repeat(143)));
    let records = read(&(typo + &empty.repeat(200)));
    assert_eq!(records.iter().filter(|record| record.ends_with(" 3x4")).count(), 200);
    assert_eq!(read_with(&empty.repeat(144), format(InputFormat::Grid)).len(), 1);
}

#[test]
fn numbers_counted_from_zero_are_never_read_as_blanks_unasked() {
    let text = format!("0,15,10{}", ",.".repeat(253));
    let read_as = |alphabet| read_with(&text, Options { alphabet, ..Options::default() }).concat();
    assert!(read_as(None).contains("numbers counted from 0 are not read"));
    assert_eq!(read_as(Some(Alphabet::Hex)), read_as(None));
    assert_eq!(read_as(Some(Alphabet::Numbers)), "1 4x4");
}
