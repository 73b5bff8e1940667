//! Variants in Ninefold's own form, in every container, and through each form that is written.

use ninefold_format::variant::VariantError;
use ninefold_format::{
    Ahead, FileForm, Framer, InputFormat, Notation, Options, ReadError, Unfit, parse_puzzle,
    read_all, write_puzzle,
};
use ninefold_grid::{DigitSet, Kind, Puzzle, Shape};
use ninefold_testkit::variant::{VariantMaker, solutions};
use ninefold_testkit::{line, shape};

const RULES: &str = "+diagonal+cage=5,r1c2,r1c3";
const LINE: &str = "2x2:1..4.41.2..3.32.+diagonal+cage=5,r1c2,r1c3";
const ROWS: &str = "1..4\n.41.\n2..3\n.32.\n";

fn written(puzzle: &Puzzle) -> String {
    let mut out = Vec::new();
    write_puzzle(&mut out, puzzle, Notation::default());
    String::from_utf8(out).unwrap()
}

/// Each record as its line, or its cause.
fn read_with(text: &str, options: &Options) -> Vec<String> {
    let records = read_all(text.as_bytes(), options);
    records.map(|it| it.puzzle.map_or_else(|error| error.to_string(), |it| written(&it))).collect()
}

fn read(text: &str) -> Vec<String> {
    read_with(text, &Options::default())
}

fn parse(text: &str) -> Puzzle {
    parse_puzzle(text, &Options::default()).unwrap_or_else(|error| panic!("{error}: {text}")).0
}

fn cause(error: VariantError) -> String {
    ReadError::from(error).to_string()
}

#[test]
fn a_line_reads_in_every_container() {
    for text in [
        LINE.to_owned(),
        LINE[4..].to_owned(),
        format!("2x2:1,0,0,4,0,4,1,0,2,0,0,3,0,3,2,0{RULES}"),
        "2x2:1..4.41.2..3.32.+Diagonal + cage=5, R1C2-R1C3 # a remark".to_owned(),
        "2x2:1..4.41.2..3.32.+diagonal\n+cage=5,r1c2,r1c3\n".to_owned(),
        format!("Monday {LINE}\teasy"),
        format!("7,\"{LINE}\",easy"),
        format!("id,puzzle\n7,\"{LINE}\"\n"),
        format!("id\tlink\n7\t{LINE}\n"),
        format!("{{\"id\": 7, \"puzzle\": \"{LINE}\"}}"),
        format!("[\"{LINE}\"]"),
        format!("{{\"puzzle\": {:?}}}", format!("2x2:{ROWS}+diagonal\n+cage=5,r1c2,r1c3")),
    ] {
        assert_eq!(read(&text), [LINE], "{text}");
    }
    assert_eq!(read("3x3:+anti-knight\n1x7:\n"), ["3x3:+anti-knight", "1x7:+no-boxes"]);
    assert_eq!(read("2x2:+jigsaw=1112132233423444"), ["1x4:+jigsaw=1112132233423444"]);
}

#[test]
fn rules_go_below_a_grid_that_has_its_box_before_its_first_row() {
    let drawn = "    ┌─────┬─────┐\n2x2:│ 1 . │ . 4 │\n    │ . 4 │ 1 . │\n    ├─────┼─────┤\n    \
                 │ 2 . │ . 3 │\n    │ . 3 │ 2 . │\n    └─────┴─────┘\n";
    for grid in [&format!("2x2:{ROWS}"), drawn] {
        for rules in
            ["+diagonal\n+cage=5,r1c2,r1c3\n", "\ndiagonal\n# a remark\n\ncage=5,r1c2,r1c3"]
        {
            let text = format!("First\n{grid}{rules}\n\nSecond puzzle\n{grid}{rules}");
            assert_eq!(read(&text), [LINE, LINE], "{text}");
        }
    }
    assert_eq!(read("3x3:\ndiagonal\n+cage=3,r1c1,r1c2"), ["3x3:+diagonal+cage=3,r1c1,r1c2"]);
}

#[test]
fn no_rule_is_passed_over() {
    let unknown = |name: &str| cause(VariantError::UnknownRule(name.to_owned()));
    for rules in ["diagnal\n", "+diagnal\n", "diagonal\n\ndiagnal\n", "diagnal\ncage=5,r1c2,r1c3\n"]
    {
        assert_eq!(read(&format!("2x2:{ROWS}{rules}")), [unknown("diagnal")], "{rules}");
    }
    assert_eq!(read(&format!("{LINE}+diagnal")), [unknown("diagnal")]);
    for rules in ["diagonal\n", "\n+diagonal\n+anti-king\n", "cag=5,r1c2,r1c3\n"] {
        assert_eq!(read(&format!("{ROWS}{rules}")), [cause(VariantError::UnmarkedGrid)], "{rules}");
    }
    let nine = ".".repeat(81);
    assert_eq!(read(&format!("{nine} +diagonal\n")), [cause(VariantError::SpaceBeforeRules)]);
    assert_eq!(read(&format!("{nine}\n+diagonal\n")), [nine, cause(VariantError::StrayRule)]);
    assert_eq!(read("id,puzzle\n7,2x2:+thermo=r1c1,r1c2\n"), ["3 columns, but the header has 2"]);
    assert_eq!(read(&format!("{LINE} anti-king")).len(), 1);
    assert!(parse_puzzle(&format!("{LINE} anti-king"), &Options::default()).is_err());
}

#[test]
fn a_constraint_string_may_take_several_lines() {
    let one = "2x2:1...............+anti-king+thermo=r1c1,r1c2";
    let lines = "# A title\n.Shape~4x4\n.AntiKing # a law\n\n.Thermo~R1C1\n  ~R1C2\n.~R1C1_1\n";
    assert_eq!(read(&lines.repeat(2)), [one, one]);
    assert_eq!(read(&format!("{{\"puzzle\": {lines:?}}}")), [one]);
    assert_eq!(
        read("https://example.org/?q=.Shape%7E4x4.AntiKing.Thermo~R1C1~R1C2.~R1C1_1"),
        [one]
    );
    assert_eq!(
        read(".AntiKing\n.Thermos~R1C1~R1C2\n"),
        [cause(VariantError::UnknownRule("Thermos".into()))]
    );

    assert_eq!(read("..Thermo~R1C1~R1C2"), ["3x3:+thermo=r1c1,r1c2"]);

    let two = ".AntiKing.Windoku\n.AntiKnight.Diagonal~1\n";
    assert_eq!(read(two), ["3x3:+anti-king+windoku", "3x3:+anti-knight+positive-diagonal"]);
    let told = Options { format: Some(InputFormat::Iss), ..Options::default() };
    assert_eq!(read_with(two, &told), [written(&parse(two))]);
}

/// Puzzles with rules of every kind. Every third has pencilmarks.
fn puzzles(shape: Shape, seeds: u64) -> impl Iterator<Item = (Puzzle, VariantMaker)> {
    (0..seeds).map(move |seed| {
        let mut maker = VariantMaker::new(shape, seed);
        let puzzle = maker.puzzle();
        let rule = maker.rule(Kind::ALL[seed as usize % Kind::ALL.len()]);
        let puzzle = puzzle.with_rules(
            rule.into_iter()
                .chain(puzzle.rules().iter().take(seed as usize % 3).cloned())
                .collect(),
        );
        let pair = |cell| {
            maker
                .solution
                .get(cell)
                .into_iter()
                .chain(shape.digits().take(1 + cell.row()))
                .collect()
        };
        let narrowed = puzzle
            .narrowed(|cell| if cell.column() == 1 { pair(cell) } else { DigitSet::all(shape) });
        (if seed % 3 == 1 { narrowed } else { puzzle }, maker)
    })
}

#[test]
fn a_line_reads_back_with_its_solution_beside_it() {
    let boxless = |size| Shape::without_boxes(size).unwrap();
    for shape in [shape(2, 2), shape(3, 2), boxless(5), boxless(7), Shape::CLASSIC] {
        for (puzzle, maker) in
            puzzles(shape, Kind::ALL.len() as u64).filter(|it| it.0.plain().is_err())
        {
            let [text, solution] = [written(&puzzle), line(&maker.solution)];
            for record in [
                format!("{text} {solution}"),
                format!("{text},{solution},easy"),
                format!("puzzle,solution\n\"{text}\",{solution}"),
                format!("{{\"puzzle\":\"{text}\",\"answer\":\"{solution}\"}}"),
            ] {
                let records: Vec<_> = read_all(record.as_bytes(), &Options::default()).collect();
                assert_eq!(
                    records.iter().map(|it| &it.puzzle).collect::<Vec<_>>(),
                    [&Ok(puzzle.clone())],
                    "{record}"
                );
                assert_eq!(records[0].solution(), Some(Ok(maker.solution.clone())), "{record}");
            }
        }
    }
}

#[test]
fn what_a_form_admits_reads_back_with_the_same_solutions() {
    let sets = [(shape(2, 2), 6), (shape(3, 2), 1), (Shape::without_boxes(4).unwrap(), 2)];
    let all = sets
        .into_iter()
        .flat_map(|(shape, rounds)| puzzles(shape, rounds * Kind::ALL.len() as u64));
    let grids = |puzzle: &Puzzle| {
        solutions(puzzle).iter().map(line).collect::<std::collections::BTreeSet<_>>()
    };
    let mut admitted = [0; 3];
    for (puzzle, _) in all {
        let expected = grids(&puzzle);
        for (form, count) in
            [FileForm::Iss, FileForm::FPuzzles, FileForm::SudokuPad].into_iter().zip(&mut admitted)
        {
            if form.admit(&puzzle).is_ok() {
                let mut out = Vec::new();
                form.write(&mut out, &puzzle, Notation::default());
                let text = String::from_utf8(out).unwrap();
                assert!(grids(&parse(&text)) == expected, "{} as {text}", written(&puzzle));
                assert_eq!(
                    read_all(text.as_bytes(), &Options::default())
                        .next()
                        .unwrap()
                        .unread_rule(None),
                    None
                );
                *count += 1;
            }
        }
    }
    assert!(admitted[0] > 450 && admitted[1] > 200 && admitted[1] == admitted[2], "{admitted:?}");
}

#[test]
fn a_form_names_what_it_cannot_hold() {
    let lunchbox = parse("2x2:+lunchbox=3,r1c1-r1c3");
    assert_eq!(FileForm::Iss.admit(&lunchbox), Ok(()));
    assert_eq!(FileForm::FPuzzles.admit(&lunchbox), Err(Unfit::Rule("lunchbox")));
    assert_eq!(FileForm::Sdk.admit(&lunchbox), Err(Unfit::Rule("lunchbox")));
    assert_eq!(
        FileForm::Iss.admit(&parse("2x2:+sandwich=2,r1c1-r1c4+sandwich=3,r1c4-r1c1")),
        Err(Unfit::Rule("sandwich"))
    );
    assert_eq!(FileForm::Iss.admit(&parse("5x5:+diagonal")), Err(Unfit::Above(16)));
}

/// The fuzz target's seeds, with each byte in turn lost or changed.
#[test]
fn damaged_variants_never_panic_and_do_not_depend_on_their_pieces() {
    let options = Options::default();
    for seed in std::fs::read_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/../../fuzz/seeds")).unwrap()
    {
        let seed = std::fs::read(seed.unwrap().path()).unwrap();
        for at in 0..seed.len() {
            let mut text = seed.clone();
            text.splice(at..=at, ["", "9", "é", "-", "\n", "0", "99999"][at % 7].bytes());
            let whole: Vec<_> = read_all(&text, &options).collect();
            whole.iter().for_each(|record| {
                drop((record.solution(), record.unread_rule(None), record.fields(None)))
            });
            let mut frames = Vec::new();
            Framer::new(options.clone()).cut(&text[..at], Ahead::More, usize::MAX, &mut frames);
            assert!(
                frames
                    .iter()
                    .zip(&whole)
                    .all(|(frame, record)| frame.read(&text, &options) == *record)
            );
        }
    }
}
