//! One puzzle in each form that people keep it in, and damaged in each.

use ninefold_format::{FieldKind, InputFormat, Options, ReadError, parse_puzzle, read_all};
use ninefold_grid::Shape;
use ninefold_testkit::{Maker, line, plain};

/// A puzzle whose first cell is blank, as a line, and its solution.
fn sample(seed: u64) -> (String, String) {
    let puzzles = (seed * 100..).map(|seed| Maker::new(Shape::CLASSIC, seed).minimal());
    let is_fit = |text: &str| {
        text.starts_with('.') && text.as_bytes().chunks(9).all(|row| row != b".........")
    };
    let puzzle = puzzles.into_iter().find(|puzzle| is_fit(&line(puzzle.givens()))).unwrap();
    (line(puzzle.givens()), line(&plain::solutions(&puzzle, 1)[0]))
}

/// Each row as `template`, in which `#` stands for the next cell and `@` for the row's number.
fn rows(puzzle: &str, template: &str, blank: &str) -> Vec<String> {
    let mut cells =
        puzzle.chars().map(|cell| if cell == '.' { blank.to_owned() } else { cell.into() });
    let mut row = |number: usize| {
        let parts =
            template.chars().map(|c| if c == '#' { cells.next().unwrap() } else { c.into() });
        parts.collect::<String>().replace('@', &number.to_string())
    };
    (1..=9).map(&mut row).collect()
}

fn grid(puzzle: &str, template: &str, blank: &str) -> String {
    rows(puzzle, template, blank).join("\n") + "\n"
}

fn ruled(puzzle: &str, template: &str, blank: &str, [top, inner, bottom]: [&str; 3]) -> String {
    let bands: Vec<_> =
        rows(puzzle, template, blank).chunks(3).map(|band| band.join("\n")).collect();
    format!("{top}\n{}\n{bottom}\n", bands.join(&format!("\n{inner}\n")))
}

/// Each record as its line, or its cause.
fn read_with(text: impl AsRef<[u8]>, options: &Options) -> Vec<String> {
    let records = read_all(text.as_ref(), options).map(|record| record.puzzle);
    records
        .map(|puzzle| puzzle.map_or_else(|error| error.to_string(), |it| line(it.givens())))
        .collect()
}

fn read(text: impl AsRef<[u8]>) -> Vec<String> {
    read_with(text, &Options::default())
}

/// Reports every text that is read otherwise than expected.
fn check(cases: impl IntoIterator<Item = (String, Vec<String>)>) {
    let wrong = cases.into_iter().filter(|(text, expected)| read(text) != *expected);
    let wrong: Vec<_> = wrong.map(|(text, _)| format!("{text}\n=> {:?}\n", read(&text))).collect();
    assert!(wrong.is_empty(), "{}", wrong.join("\n"));
}

fn lines_of(p: &str, s: &str) -> Vec<String> {
    let joined = |template, blank, between| rows(p, template, blank).join(between);
    let mut lines = vec![
        format!("{p} #Medium"),
        format!("00023f11679e {} 4.2", p.replace('.', "0")),
        format!("{} {p}", "0123456789abcdef".repeat(4)),
        format!("1000000000000017,{p}"),
        format!(" 1.2, Hidden Single     {p} # 0460  28"),
        format!("Puzzle #7: {p}"),
        format!("#7 {p}"),
        format!("easy:{p}"),
        format!("{p}:3"),
        format!("https://example.org/play?bd={p}"),
        format!("{p},{s}"),
        format!("{s},{p}"),
        format!("{s} {p}"),
        format!("7;\"a; b\";{p}"),
        format!("very hard\t{p}\t9.1"),
        format!("\"{p}\""),
        format!("\"{p}\","),
        format!("'{}", p.replace('.', "0")),
        format!("{p}\u{a0}easy"),
        format!("\u{a0}{p}\u{a0}"),
        p.chars().map(|c| char::from_u32(u32::from(c) + 0xFEE0).unwrap()).collect(),
        p.replace("...", "…"),
        format!("Easy {} 4.2", joined("#########", ".", " ")),
        format!("Easy: {}", joined("# # # # # # # # #", "0", " ")),
        format!("12 {} 4.2", joined("#,#,#,#,#,#,#,#,#", "0", ",")),
        format!("12,\"{}\"", joined("#,#,#,#,#,#,#,#,#", "0", ",")),
        format!("[{}]", joined("#, #, #, #, #, #, #, #, #", "null", ", ")),
        format!("[{}]", joined("[#,#,#,#,#,#,#,#,#]", "0", ",")),
        format!("board = [{}]", joined("['#', '#', '#', '#', '#', '#', '#', '#', '#']", ".", ", ")),
        format!("int a[9][9] = {{{}}};", joined("{#,#,#,#,#,#,#,#,#}", "0", ",")),
        format!("[{}]", joined("\"#########\"", ".", ",")),
        format!("{{\"id\":1,\"tags\":[{{\"a\":1}}],\"quiz\":\"{p}\"}}"),
        format!("{{\"a\":\"{s}\",\"b\":\"{p}\"}}"),
        format!("{{\"grid\":[{}]}}", joined("[#,#,#,#,#,#,#,#,#]", "null", ",")),
        format!("{{\"puzzle\":\"{}\"}}", joined("#########", ".", "\\n")),
        format!(
            "{{\"new\":{{\"grids\":[{{\"value\":[{}],\"level\":\"Hard\"}}],\"n\":1}}}}",
            joined("[#,#,#,#,#,#,#,#,#]", "0", ",")
        ),
    ];
    lines.extend(["0", "_", "*", "-", "?", "x", "X", "·"].map(|blank| p.replace('.', blank)));
    for between in [" ", "/", " / ", ",", ", ", "|", ";"] {
        lines.extend([".", "0"].map(|blank| joined("#########", blank, between)));
    }
    for (template, blank, between) in [
        ("### ### ###", "0", " "),
        ("# # # # # # # # #", ".", " "),
        ("# # # # # # # # #", "0", " / "),
        ("#,#,#,#,#,#,#,#,#", "0", "/"),
        ("#,#,#,#,#,#,#,#,#", "0", ";"),
        ("#,#,#,#,#,#,#,#,#", "", ","),
        ("#/#/#/#/#/#/#/#/#", "0", "/"),
    ] {
        lines.push(joined(template, blank, between));
    }
    lines.into_iter().map(|line| line + "\n").collect()
}

fn grids_of(p: &str) -> Vec<String> {
    let (plus, commas) = (["+-------+-------+-------+"; 3], "#,#,#,#,#,#,#,#,#");
    let (barred, markdown) = ("| # # # | # # # | # # # |", "| # | # | # | # | # | # | # | # | # |");
    let dashes = "|---|---|---|---|---|---|---|---|---|\n";
    let listed = |template, blank| rows(p, template, blank).join(",\n");
    vec![
        ruled(p, barred, ".", plus),
        ruled(p, barred, " ", plus),
        ruled(p, barred, "-", plus),
        ruled(p, barred, "_", plus),
        ruled(p, " |###|###|###|", ".", [" *-----------*", " |---+---+---|", " *-----------*"]),
        ruled(p, "|###|###|###|", " ", ["+---+---+---+"; 3]),
        ruled(p, "###|###|###", ".", ["", "-----------", ""]),
        ruled(p, "###|###|###", "-", ["", "---|---|---", ""]),
        ruled(p, "###!###!###", ".", ["", "---!---!---", ""]),
        ruled(p, "#########", "-", ["", "---------", ""]),
        ruled(p, "# # # | # # # | # # #", "0", ["", "- - - + - - - + - - -", ""]),
        ruled(
            p,
            "║ # │ # │ # ║ # │ # │ # ║ # │ # │ # ║",
            " ",
            ["╔═══╤═══╗", "╠═══╪═══╣", "╚═══╧═══╝"],
        ),
        ruled(p, "│ \x1b[1m#\x1b[0m # # │ # # # │ # # # │", "·", ["┌──┬──┐", "├──┼──┤", "└──┴──┘"]),
        ruled(p, "> | # # # | # # # | # # # |", ".", ["> +-------+-------+-------+"; 3]),
        ruled(p, barred, ".", plus).replace('\n', "\n\n"),
        ruled(p, barred, ".", plus).replace(' ', "\u{a0}"),
        format!(
            "    1 2 3   4 5 6   7 8 9\n{}",
            ruled(p, "@ | # # # | # # # | # # # |", ".", plus)
        ),
        format!(
            "    c1 c2 c3 c4 c5 c6 c7 c8 c9\n{}",
            grid(p, "r@  #  #  #  #  #  #  #  #  #", ".")
        ),
        format!("A B C D E F G H I\n{}", grid(p, "# # # # # # # # #", ".")),
        format!(
            "Stuck here, any help?\n\n[code]\n{}[/code]\nThanks!\n",
            ruled(p, barred, ".", plus)
        ),
        format!("```text\n{}```\n", grid(p, "#########", ".")),
        format!("Grid 01\n{}", grid(p, "#########", "0")),
        format!("2024-01-31\n{}", grid(p, "#########", "0")),
        format!("Grid 01, 2024-01-31 10:30:00\n{}", grid(p, "#########", "0")),
        format!("Puzzle\n{}", grid(p, "# # # # # # # # #", "123456789")),
        format!("1024\n{}", grid(p, "#########", "0")),
        format!("[Puzzle]\n{0}[State]\n{0}", grid(p, "#########", ".")),
        format!("3\n1\n{}", grid(p, "#\t#\t#\t#\t#\t#\t#\t#\t#\t", "-1")),
        format!("{}{dashes}{}", "|   ".repeat(9) + "|\n", grid(p, markdown, " ")),
        format!("| 1 | 2 | 3 | 4 | 5 | 6 | 7 | 8 | 9 |\n{dashes}{}", grid(p, markdown, ".")),
        grid(p, markdown, " ").replacen('\n', &format!("\n{dashes}"), 1),
        grid(p, markdown, " ").replace('\n', "\n+---+---+---+---+---+---+---+---+---+\n"),
        grid(p, "#########", "X"),
        grid(p, "#########", "-"),
        grid(p, "\t#########\t", "."),
        grid(p, commas, ""),
        grid(p, commas, "").replacen(",,", ",NaN,", 1),
        grid(p, commas, "0").replacen('\n', "\n  \n", 1),
        grid(p, "#;#;#;#;#;#;#;#;#", ""),
        grid(p, "#\t#\t#\t#\t#\t#\t#\t#\t#", ""),
        grid(p, "\"#\",\"#\",\"#\",\"#\",\"#\",\"#\",\"#\",\"#\",\"#\"", ""),
        grid(p, "#,#,#,#,#,#,#,#,#,", "0"),
        grid(p, "#.0,#.0,#.0,#.0,#.0,#.0,#.0,#.0,#.0", "0"),
        format!("Sudoku,,,,,,,,\n,,,,,,,,\n{},,,,,,,,\n", grid(p, commas, "")),
        format!(",,,,,,,,,\n{}", grid(p, ",#,#,#,#,#,#,#,#,#", "")),
        format!(",0,1,2,3,4,5,6,7,8\n{}", grid(p, "@,#,#,#,#,#,#,#,#,#", "")),
        grid(p, "[#, #, #, #, #, #, #, #, #]", "None"),
        format!("[{}]\n", grid(p, " [# # # # # # # # #]", "0").trim()),
        format!("[{}]\n", grid(p, " [#. #. #. #. #. #. #. #. #.]", "0").trim()),
        format!("array([{}], dtype=int8)\n", listed("   [#, #, #, #, #, #, #, #, #]", "0").trim()),
        format!("board = [\n{},\n]\n", listed("    [#, #, #, #, #, #, #, #, #]", "0")),
        format!("int a[9][9] = {{\n{}\n}};\n", listed("  {#, #, #, #, #, #, #, #, #}", "0")),
        format!("[\n{}\n]\n", listed("  [\n#,\n#,\n#,\n#,\n#,\n#,\n#,\n#,\n#\n  ]", "0")),
    ]
}

#[test]
fn every_form_reads_alone_and_repeated() {
    let ((p, s), (q, t)) = (sample(1), sample(2));
    let (first, second) =
        ([lines_of(&p, &s), grids_of(&p)].concat(), [lines_of(&q, &t), grids_of(&q)].concat());
    let alone = first.iter().map(|text| (text.clone(), vec![p.clone()]));
    check(alone);
    let both =
        first.iter().zip(&second).map(|(a, b)| (format!("{a}\n{b}"), vec![p.clone(), q.clone()]));
    check(both);
}

#[test]
fn line_ends_and_marks_change_nothing() {
    let (p, s) = sample(3);
    check([lines_of(&p, &s), grids_of(&p)].concat().into_iter().flat_map(|text| {
        let unended = text.trim_end_matches('\n').to_owned();
        let saved = [
            text.replace('\n', "\r\n"),
            text.replace('\n', "\r"),
            format!("\u{feff}{text}"),
            unended,
        ];
        saved.map(|text| (text, vec![p.clone()]))
    }));
}

#[test]
fn a_lost_cell_spoils_one_record() {
    let [(p, s), (q, t), (r, u)] = [4, 5, 6].map(sample);
    let forms = |p: &str, s: &str| [lines_of(p, s), grids_of(p)].concat();
    // A letter marks the cell, so that it can be found in every form.
    let marked = format!("{}Z{}", &q[..40], &q[41..]);
    let mut wrong = Vec::new();
    for ((before, damaged), after) in
        forms(&p, &s).iter().zip(forms(&marked, &t)).zip(forms(&r, &u))
    {
        for damage in ["%", "%%"] {
            let text = format!("{before}\n{}\n{after}", damaged.replace(['Z', 'Ｚ'], damage));
            let found = read(&text);
            if !matches!(&found[..], [a, b, c] if *a == p && b.contains(' ') && *c == r) {
                wrong.push(format!("{}\n=> {found:?}\n", damaged));
            }
        }
    }
    assert!(wrong.is_empty(), "{}", wrong.join("\n"));
}

#[test]
fn collections_read_in_order() {
    let ((p, s), (q, t)) = (sample(1), sample(2));
    let nested = |p: &str| format!("[{}]", rows(p, "[#,#,#,#,#,#,#,#,#]", "0").join(","));
    let flat = |p: &str| format!("[{}]", rows(p, "#,#,#,#,#,#,#,#,#", "0").join(","));
    let texts = [
        format!("quizzes,solutions\n{p},{s}\n{q},{t}"),
        format!("Solution;PUZZLE\n{s};{p}\n;\n\n{t};{q}\n"),
        format!("sep=;\nMy puzzles, 2024;;\n;;\nid;a;b\n1;{s};{p}\n2;{t};{q}\n"),
        format!("\"note\",\"puzzle\"\n\"a,\n\"\"b\"\"\",\"{p}\"\n\"\",\"{q}\"\n"),
        format!("puzzle,note,solution\n{p},\"a\nb\",{s}\n{q},c,{t}\n"),
        format!("puzzle,note\n{p},\"stray\n{q},5\"\n"),
        format!("id\tgivens\tpuzzle\n#1\t24\t{p}\nid\tgivens\tpuzzle\n2\t25\t{q}\n"),
        format!("puzzle,id\n{p},1\nid,puzzle\n2,{q}\n"),
        format!("puzzle\n{p}\n{q}\n"),
        format!("| id | puzzle |\n|---|---|\n| 1 | {p} |\n| 2 | {q} |\n"),
        format!("Top 2 puzzles\n{p}\n\nAnd a harder one:\n{q}\n"),
        format!("2\n{p}\n# {p}\n#{p}\n{q}\n"),
        format!("Easy\n{p}\n\nHard\n{q}\n"),
        format!("puzzle,note\n{p},\"a\nb\",\n{q},c,\n"),
        format!("{{\"puzzles\":[\"{p}\",\"{q}\"],\"solutions\":[\"{s}\",\"{t}\"]}}"),
        format!("[\"{p}\",\"{q}\"]"),
        format!("\"{p}\"\n\"{q}\"\n"),
        format!(
            "[\n  {{\n    \"puzzle\": \"{p}\"\n  }},\n  {{\n    \"puzzle\": \"{q}\"\n  }}\n]\n"
        ),
        format!(
            "{{\"name\":\"x\",\"by\":{{\"a\":[1]}},\"puzzles\":[\"{p}\",\"{q}\"],\"count\":2}}"
        ),
        format!("{{\"puzzles\":[\n{{\"puzzle\":\"{p}\"}},\n{{\"puzzle\":\"{q}\"}}\n]}}"),
        format!("[{},{}]", nested(&p), nested(&q)),
        format!("[{},{}]", flat(&p), flat(&q)),
        format!("{}\n{}\n", flat(&p), flat(&q)),
        format!("{}\n{}\n", nested(&p), nested(&q)),
        format!(
            "<?xml version=\"1.0\"?><opensudoku><!-- <game data='1'/> --><game data=\"{p}\"/>\n<game\nnote='a &gt; b' data='{q}'></game></opensudoku>"
        ),
        grid(&p, "#,#,#,#,#,#,#,#,#", "") + &grid(&q, "#,#,#,#,#,#,#,#,#", ""),
        grid(&p, "#,#,#,#,#,#,#,#,#", "") + ",,,,,,,,\n" + &grid(&q, "#,#,#,#,#,#,#,#,#", ""),
    ];
    check(texts.map(|text| (text, vec![p.clone(), q.clone()])));
}

#[test]
fn an_empty_row_keeps_its_place() {
    let (full, _) = sample(1);
    check([0, 3, 4, 8].into_iter().flat_map(|row| {
        let p = format!("{}.........{}", &full[..9 * row], &full[9 * row + 9..]);
        let texts = [
            grid(&p, "#,#,#,#,#,#,#,#,#", ""),
            grid(&p, "#\t#\t#\t#\t#\t#\t#\t#\t#", ""),
            grid(&p, "#########", "-"),
            grid(&p, "# # # # # # # # #", "_"),
            grid(&p, "| # | # | # | # | # | # | # | # | # |", " "),
            ruled(&p, "| # # # | # # # | # # # |", " ", ["+-------+-------+-------+"; 3]),
        ];
        texts.map(|text| (text, vec![p.clone()]))
    }));
}

#[test]
fn damage_is_named_and_takes_no_neighbour() {
    let ((p, s), (q, _)) = (sample(1), sample(2));
    let zeros = p.replace('.', "0");
    let stripped = zeros.trim_start_matches('0');
    let rounded = |text: &str| ReadError::Rounded(text.to_owned()).to_string();
    let in_table = |row: &str| format!("id,puzzle,solution\n1,{p},{s}\n{row}\n3,{q},\n");
    let in_lines = |line: &str| format!("{{\"puzzle\":\"{p}\"}}\n{line}\n{{\"puzzle\":\"{q}\"}}\n");
    let cases = [
        (in_table(&format!("2,{},{s}", &p[1..])), "80 cells, expected 81".to_owned()),
        (in_table("2,4.3E+78,8.6E+80"), rounded("4.3E+78")),
        (in_table(&format!("2,43{},", "0".repeat(79))), rounded(&format!("43{}", "0".repeat(22)))),
        (in_table(&format!("2,{stripped},{s}")), ReadError::LostZeros(stripped.len()).to_string()),
        (in_table("2,Total,"), "text, but no puzzle".into()),
        (in_table(&format!("2,,{s}")), "the puzzle's cell is empty".into()),
        (in_table(&format!("{p},{s}")), "2 columns, but the header has 3".into()),
        (format!("{p}\n4.3E+78\n{q}"), rounded("4.3E+78")),
        (format!("{p}\n{},{s}\n{q}", &p[30..]), "51 cells, expected 81".into()),
        (format!("{p}\nN/A\n{q}"), "text, but no puzzle".into()),
        (format!("{p}\n{p} {q}\n{q}"), "two columns could be the puzzle: 1, 2".into()),
        (in_lines("{\"puzzle\":\"12"), "damaged JSON: EOF while parsing a string".into()),
        (in_lines("{\"puzzle\":[[1,2],"), "damaged JSON: EOF while parsing a list".into()),
        (in_lines("{\"id\":1}"), "no member of the object is a puzzle".into()),
        (in_lines("{\"puzzle\":4.3e+78}"), rounded("4.3e+78")),
        (format!("[\"{p}\",\"12\",\"{q}\"]"), "2 cells, expected 81".into()),
        (
            format!("<opensudoku><game data='{p}'/><game data='1/><game data='{q}'/>"),
            "damaged XML: a damaged tag".into(),
        ),
    ];
    check(cases.map(|(text, cause)| (text, vec![p.clone(), cause, q.clone()])));
    assert_eq!(read(format!("[\"{p}\",")), [&p, "a bracket is never closed"]);

    let shifted =
        format!(",,,,,,,,\n{}", grid(&(p[..72].to_owned() + "........."), "#,#,#,#,#,#,#,#,#", ""));
    let stray = |template, row| grid(&p, template, "").replacen('\n', row, 1);
    for text in [
        shifted,
        grid(&p, ",,#,#,#,#,#,#,#,#,#", "")
            .lines()
            .map(|row| row.rsplit_once(',').unwrap().0.to_owned() + "\n")
            .collect(),
        stray("#,#,#,#,#,#,#,#,#", "\n,,,,,,,,\n"),
        stray(",#,#,#,#,#,#,#,#,#", "\n,,,,,,,,,\n"),
    ] {
        assert_eq!(read(text), [ReadError::UnclearBlock.to_string()]);
    }
    let slip = grid(&p, "# # # # # # # # #", ".").replacen('.', "12", 1);
    assert_eq!(read(slip), ["r1c1 holds \"12\", but digits run from 1 to 9"]);
    let uneven = format!("{} {} {}", &p[..8], &p[8..18], rows(&p, "#########", ".")[2..].join(" "));
    assert_eq!(read(uneven), ["the line's groups of cells differ in length"]);
}

#[test]
fn a_column_is_chosen_by_name_or_position() {
    let ((p, _), (q, _)) = (sample(1), sample(2));
    let column = |name: &str| Options { column: Some(name.into()), ..Options::default() };
    let (table, object) = (format!("a,b\n{p},{q}\n"), format!("{{\"a\":\"{p}\",\"b\":\"{q}\"}}"));
    for text in [&table, &object] {
        assert_eq!(read(text), ["two columns could be the puzzle: a, b"]);
        assert_eq!(read_with(text, &column("B")), [&*q]);
        assert_eq!(read_with(text, &column("1")), [&*p]);
        assert_eq!(read_with(text, &column("c")), ["no column \"c\" among: a, b"]);
    }
    assert_eq!(read_with(format!("{p} {q}"), &column("2")), [&*q]);
    let told = Options { format: Some(InputFormat::Csv), ..column("2") };
    assert_eq!(read_with(format!("{p},{q}\n{q},{p}"), &told), [q, p]);
}

#[test]
fn fields_travel_and_the_solution_is_found() {
    let (p, s) = sample(1);
    let fields = |text: &[u8]| {
        let record = read_all(text, &Options::default()).next().unwrap();
        let fields =
            record.fields(None).into_iter().filter(|field| field.kind != FieldKind::Puzzle);
        fields.map(|field| format!("{}={}", field.name, field.text)).collect::<Vec<_>>().join("|")
    };
    assert_eq!(fields(format!("ab12 {p} 4.2 #x").as_bytes()), "1=ab12|3=4.2|comment=x");
    assert_eq!(
        fields(format!("{{\"b\":[1,\n 2],\"puzzle\":\"{p}\",\"a\":\"\\u00e9\"}}").as_bytes()),
        "b=[1,2]|a=é"
    );
    assert_eq!(fields(format!("<game data='{p}' note='&lt;'/>").as_bytes()), "note=<");
    let titled = [b"Tr\xe8s dur \x96 1\r\n", grid(&p, "#########", ".").as_bytes()].concat();
    if cfg!(feature = "files") {
        assert_eq!(fields(&titled), "title=Très dur – 1");
    }

    let solution = |text: String| {
        let record = read_all(text.as_bytes(), &Options::default()).next().unwrap();
        record
            .solution()
            .map(|grid| grid.map_or_else(|error| error.to_string(), |grid| line(&grid)))
    };
    let nested = format!("[{}]", rows(&s, "[#,#,#,#,#,#,#,#,#]", "0").join(","));
    for text in [
        format!("answer,q\n{s},{p}"),
        format!("a,b\n{p},{s}"),
        format!("{{\"puzzle\":\"{p}\",\"solution\":{nested}}}"),
    ] {
        assert_eq!(solution(text), Some(s.clone()));
    }
    assert_eq!(solution(format!("puzzle,solution\n{p},")), None);
    assert_eq!(solution(format!("{p} {}", &s[1..])).unwrap(), "80 cells, but box 3x3 needs 81");
}

#[test]
fn candidate_grids_keep_their_candidates() {
    let sdx = "12 u3 4 12\n4 12 12 3\n12 4 3 12\n3 12 12 4\n";
    let (puzzle, _) = parse_puzzle(sdx, &Options::default()).unwrap();
    let counts: Vec<_> = puzzle.pencilmarks().unwrap().iter().map(|marks| marks.len()).collect();
    assert_eq!(counts, [2, 1, 1, 2, 1, 2, 2, 1, 2, 1, 1, 2, 1, 2, 2, 1]);
}
