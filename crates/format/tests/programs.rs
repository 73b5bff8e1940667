//! Other programs' forms, data sets' records, and rules that are not read.

use ninefold_format::variant::VariantError;
use ninefold_format::{Framer, Notation, Options, ReadError, read_all, write_puzzle};
use ninefold_grid::{Cell, Digit, Shape};
use ninefold_testkit::{Maker, line};

fn puzzle() -> String {
    line(Maker::new(Shape::CLASSIC, 4).sampled(40).givens())
}

fn solution() -> String {
    line(&Maker::new(Shape::CLASSIC, 4).full_grid())
}

/// Each record as its line, or its cause.
fn read_with(text: &str, options: &Options) -> Vec<String> {
    let written = |puzzle| {
        let mut line = Vec::new();
        write_puzzle(&mut line, &puzzle, Notation::default());
        String::from_utf8(line).unwrap()
    };
    let records = read_all(text.as_bytes(), options);
    records.map(|it| it.puzzle.map_or_else(|error| error.to_string(), written)).collect()
}

fn read(text: &str) -> Vec<String> {
    read_with(text, &Options::default())
}

/// The text that `cell` makes of each digit, with 0 for a blank.
fn each(cell: impl Fn(u32) -> String) -> String {
    puzzle().chars().map(|symbol| cell(symbol.to_digit(10).unwrap_or(0))).collect()
}

#[test]
fn links_give_the_grid_that_they_carry() {
    let (p, zeros) = (puzzle(), puzzle().replace('.', "0"));
    let wiki = each(|digit| if digit == 0 { "ep".into() } else { format!("0{digit}") });
    for link in [
        format!("https://sudoku.coach/en/play/{zeros}"),
        format!("https://sudokuexchange.com/play/?s={zeros}&d=3"),
        format!("https://www.sudokuwiki.org/sudoku.htm?bd={zeros}"),
        format!("https://www.sudokuwiki.org/sudoku.htm?bd=S9B{wiki}"),
        format!("https://example.org/#box=3x3&givens={p}&digits={}&title=A+b&v=1", solution()),
        format!("Monday: https://example.org/#box=3x3&givens={p}&v=1 # easy"),
    ] {
        assert_eq!(read(&link), [&*p], "{link}");
    }
    let compact = format!("https://sudokuexchange.com/play/?s=1k{}xA", "o".repeat(11) + "0");
    assert_eq!(read(&compact), [format!("16{}9.......", ".".repeat(71))]);
    let marked =
        format!("#box=2x2&givens=1{}&candidates=-23-0{}&v=1", ".".repeat(15), "-".repeat(13));
    assert_eq!(read(&marked), [format!("2x2:1,2/3,/{}", ",0".repeat(13))]);

    assert_eq!(read(&format!("https://example.org/#box=3x3&givens={p}")), ["a damaged link"]);
    assert_eq!(read("https://sudokupad.app/abc"), [VariantError::ShortLink.to_string()]);
    let diagonal = format!("https://www.sudokuwiki.org/SudokuX.aspx?bd={zeros}");
    assert_eq!(read(&diagonal), [ReadError::Variant("this link").to_string()]);
}

#[test]
fn a_hodoku_line_is_a_position() {
    let text = format!(":0000:x:1+2{}:313 413::", ".".repeat(79));
    let puzzle = read_all(text.as_bytes(), &Options::default()).next().unwrap().puzzle.unwrap();
    assert_eq!(line(puzzle.givens())[..3], *"12.");
    let left: Vec<u8> = puzzle.candidates(Cell::new(0, 2)).iter().map(Digit::get).collect();
    assert_eq!(left, [1, 2, 5, 6, 7, 8, 9]);
    assert_eq!(read(":0000:x:123:::"), ["a damaged HoDoKu line"]);
}

#[test]
fn solo_ids_name_their_box() {
    assert_eq!(read("2x2:1b4a4_1a2b3a3_2a"), ["1..4.41.2..3.32."]);
    assert_eq!(read("3x2:6zi"), [format!("3x2:6{}", ",0".repeat(35))]);
    assert_eq!(read("2x2:1b4a"), ["a damaged Solo game ID"]);
}

#[test]
fn an_exported_game_gives_its_givens_and_not_the_players_digits() {
    for (version, notes) in [(1, "-"), (2, "0|"), (3, "12"), (4, "0|3")] {
        let cells =
            each(|it| if it == 0 { format!("7|{notes}|1|") } else { format!("{it}|{notes}|0|") });
        assert_eq!(read(&format!("<game data='version: {version}&#10;{cells}'/>")), [puzzle()]);
    }
}

#[test]
fn a_table_may_have_a_column_for_each_cell() {
    let numbered = |count| (0..count).map(|at: usize| format!(",{at}")).collect::<String>();
    let cells = each(|digit| format!(",{digit}"));
    let solved: String = solution().chars().map(|digit| format!(",{digit}")).collect();
    assert_eq!(read(&format!("{}\n0{cells}\n1{cells}\n", numbered(81))), [puzzle(), puzzle()]);
    let both = format!("id{}\n7{cells}{solved}\n", numbered(162));
    let record = read_all(both.as_bytes(), &Options::default()).next().unwrap();
    assert_eq!(line(&record.solution().unwrap().unwrap()), solution());

    let index: Vec<usize> = (0..40).collect();
    let split = format!(r#"{{"columns":["a"],"index":{index:?},"data":[["{}"]]}}"#, puzzle());
    assert_eq!(read(&split), [puzzle()]);

    let saved = each(|digit| format!("{digit}.000000000000000000e+00 "));
    assert_eq!(read(&saved), [puzzle()]);
}

#[test]
fn a_data_sets_answer_is_never_its_puzzle() {
    let (p, s) = (puzzle(), solution());
    let rows: Vec<_> = (0..9).map(|row| &p[9 * row..][..9]).collect();
    let prompt =
        |rows: &[&str]| format!("Solve this:\\n{}\\nAnswer in one line.", rows.join("\\n"));
    let chat = |prompt| format!(r#"{{"input": [{{"content": "{prompt}"}}], "ideal": "{s}"}}"#);
    assert_eq!(read(&chat(prompt(&rows))), [&*p]);
    assert_eq!(read(&chat(prompt(&rows[1..]))), ["8 rows, expected 9"]);

    assert_eq!(read(&format!(r#"{{"rating": NaN, "puzzle": "{p}"}}"#)), [&*p]);

    let nested = format!(r#"{{"a": {{"start": "{p}", "end": "{s}"}}, "b": {{"start": "{s}"}}}}"#);
    let column = Some("a.start".to_owned());
    let options = Options { column, solution_column: Some("b.start".into()), ..Options::default() };
    assert_eq!(read_with(&nested, &options), [&*p]);
    let mut framer = Framer::new(options);
    framer.cut(nested.as_bytes(), ninefold_format::Ahead::End, 1, &mut Vec::new());
    assert_eq!(framer.description(), Some(r#"JSON, puzzle in "a.start", solution in "b.start""#));
}

#[test]
fn another_kind_of_file_gets_one_refusal() {
    let page = "<html><table>\n<tr><td>1</td></tr>\n<tr><td>2</td></tr>\n</table></html>";
    assert_eq!(read(page), [ReadError::OtherFile("an HTML page").to_string()]);
    assert_eq!(read("Dear Sir,\nno puzzle today.\nYours,\nMe\n"), ["text, but no puzzle"]);
}

#[test]
fn spaces_may_be_the_blanks_of_a_large_drawn_grid() {
    let puzzle = Maker::new(Shape::of_size(12).unwrap(), 1).sampled(50);
    let cell = |&value: &u8| if value == 0 { "   ".to_owned() } else { format!(" {value:02}") };
    let row = |row: &[u8]| {
        let boxes = row.chunks(4).map(|cells| cells.iter().map(cell).collect::<String>() + " |");
        format!("|{}\n", boxes.collect::<String>())
    };
    let text: String = puzzle.givens().values().chunks(12).map(row).collect();
    assert_eq!(ninefold_format::parse_puzzle(&text, &Options::default()).unwrap().0, puzzle.into());
}
