//! What is written reads back, and frames never depend on the pieces that an input arrives in.

use ninefold_format::{
    Ahead, Alphabet, FileForm, Framer, Notation, Options, ReadError, parse_puzzle, read_all,
    write_grid, write_puzzle,
};
use ninefold_grid::{DigitSet, Plain, Shape};
use ninefold_testkit::{Maker, seeded, shape};
use proptest::prelude::*;
use proptest::sample::{Index, select};

fn shapes(largest: usize) -> impl Strategy<Value = Shape> {
    select((4..=largest).flat_map(Shape::all_of_size).collect::<Vec<_>>())
}

fn default_shapes() -> impl Strategy<Value = Shape> {
    select([4, 6, 8, 9, 9, 9, 10, 12, 16, 16, 25, 36].map(|n| Shape::of_size(n).unwrap()).to_vec())
}

fn layouts() -> impl Strategy<Value = FileForm> {
    use FileForm::*;
    select(vec![
        Numbers,
        Pencilmarks,
        Rows,
        Ascii,
        Candidates,
        Markdown,
        Block,
        Array,
        Order,
        Sdk,
        Sdm,
        Sdx,
        Ss,
        OpenSudoku,
    ])
}

fn notations() -> impl Strategy<Value = Notation> {
    let alphabets = [Alphabet::Digits, Alphabet::Hex, Alphabet::Letters, Alphabet::Numbers];
    (select(alphabets.to_vec()), any::<bool>())
        .prop_map(|(alphabet, lowercase)| Notation { alphabet, lowercase })
}

fn line(puzzle: &Plain, notation: Notation) -> String {
    let mut out = Vec::new();
    write_puzzle(&mut out, &puzzle.clone().into(), notation);
    String::from_utf8(out).unwrap()
}

/// A row a line, with a blank line between bands if `banded`.
fn rows(puzzle: &Plain, separator: &str, banded: bool) -> String {
    let shape = puzzle.shape();
    let separator = if separator.is_empty() && shape.size() > 9 { " " } else { separator };
    let mut text = String::new();
    for (index, row) in puzzle.givens().values().chunks(shape.size()).enumerate() {
        if banded && index > 0 && index % shape.box_height() == 0 {
            text.push('\n');
        }
        text += &row.iter().map(u8::to_string).collect::<Vec<_>>().join(separator);
        text.push('\n');
    }
    text
}

/// Puzzles in mixed forms, and their text.
fn inputs() -> impl Strategy<Value = (Vec<Plain>, String)> {
    let forms = (any::<bool>(), select(vec!["", " ", ",", ", ", "\t"]), any::<bool>());
    let record = (default_shapes(), any::<u64>(), forms).prop_map(|(shape, seed, form)| {
        let puzzle = Maker::new(shape, seed).sampled(50);
        let text = match form {
            (true, _, _) => line(&puzzle, Notation::default()) + "\n",
            (false, separator, banded) => rows(&puzzle, separator, banded),
        };
        (puzzle, text + "\n")
    });
    prop::collection::vec(record, 1..6).prop_map(|records| records.into_iter().unzip())
}

type Summary = (u64, Result<ninefold_grid::Puzzle, Box<ReadError>>);

fn read_in_pieces(text: &[u8], piece: usize, most: usize) -> Vec<Summary> {
    let options = Options::default();
    let (mut framer, mut start, mut end, mut found) =
        (Framer::new(options.clone()), 0, 0, Vec::new());
    loop {
        end = text.len().min(end + piece);
        let ahead = if end == text.len() { Ahead::End } else { Ahead::More };
        let (at_hand, mut frames) = (&text[start..end], Vec::new());
        start += framer.cut(at_hand, ahead, most, &mut frames);
        let records = frames.iter().map(|frame| frame.read(at_hand, &options));
        found.extend(records.map(|record| (record.line, record.puzzle)));
        if ahead == Ahead::End && frames.is_empty() {
            return found;
        }
    }
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn lines_read_back(shape in shapes(28), seed: u64, percent in 0..=100usize, notation in notations()) {
        let puzzle = Maker::new(shape, seed).sampled(percent);
        let told = Options { alphabet: Some(notation.alphabet), ..Options::default() };
        let text = line(&puzzle, notation);
        let options = if text.contains(':') { Options::default() } else { told };
        prop_assert_eq!(parse_puzzle(&text, &options).unwrap().0, puzzle.into());
    }

    #[test]
    fn alphabets_are_found_and_kept(size in select(vec![12, 16, 20, 25]), seed: u64, notation in notations()) {
        let mut maker = Maker::new(Shape::of_size(size).unwrap(), seed);
        for puzzle in [maker.sampled(70), maker.sampled(100)] {
            let text = line(&puzzle, notation);
            let (read, found) = parse_puzzle(&text, &Options::default()).unwrap();
            let mut again = Vec::new();
            write_grid(&mut again, read.givens(), found);
            prop_assert_eq!((read, again), (puzzle.into(), text.into_bytes()));
        }
    }

    #[test]
    fn pencilmarks_read_back(shape in shapes(16), seed: u64, emptied: Index) {
        let full = Maker::new(shape, seed).pencilmarks(60);
        let emptied = shape.cell_at(emptied.index(shape.cell_count()));
        let marks = |cell| if cell == emptied { DigitSet::EMPTY } else { full.candidates(cell) };
        let puzzle = Plain::from_fn(shape, marks);
        let text = line(&puzzle, Notation::default());
        prop_assert_eq!(parse_puzzle(&text, &Options::default()).unwrap().0, puzzle.into());
    }

    #[test]
    fn mixed_inputs_read_back((puzzles, text) in inputs(), ending in select(vec!["\n", "\r\n", "\r"]), mark: bool) {
        let text = if mark { format!("\u{feff}{}", text.trim_end()) } else { text };
        let text = text.replace('\n', ending);
        let records = read_all(text.as_bytes(), &Options::default());
        let read: Vec<Plain> = records.map(|record| record.puzzle.unwrap().plain().unwrap().clone()).collect();
        prop_assert_eq!(read, puzzles);
    }

    #[test]
    fn frames_do_not_depend_on_pieces(
        (_, text) in inputs(),
        edits in prop::collection::vec((any::<Index>(), 0..40usize, "[\n\r ,#/:x0-9.Gé]{0,3}"), 0..6),
        piece in 1..300usize,
        most in 1..4usize,
    ) {
        let mut text = text.into_bytes();
        for (place, removed, added) in edits {
            let start = place.index(text.len() + 1);
            text.splice(start..text.len().min(start + removed / 8), added.bytes());
        }
        let whole: Vec<Summary> =
            read_all(&text, &Options::default()).map(|record| (record.line, record.puzzle)).collect();
        prop_assert_eq!(read_in_pieces(&text, piece, most), whole);
    }

    #[test]
    fn a_damaged_row_spoils_one_record(seed: u64, row in 0..9usize, damage in 0..4, gap: bool) {
        let mut maker = Maker::new(Shape::CLASSIC, seed);
        let puzzles = [(); 3].map(|()| maker.sampled(40));
        let mut grids = puzzles.each_ref().map(|puzzle| rows(puzzle, "", false));
        let damaged = ["", "12", "!", "é"][damage as usize];
        grids[1].replace_range(row * 10 + 4..row * 10 + 5, damaged);
        let text = grids.join(if gap { "\n" } else { "" });
        let read: Vec<_> = read_all(text.as_bytes(), &Options::default()).map(|r| r.puzzle.ok()).collect();
        let [first, _, last] = puzzles;
        prop_assert_eq!(read, [Some(first.into()), None, Some(last.into())]);
    }
}

proptest! {
    #![proptest_config(seeded(1500))]

    #[test]
    fn every_layout_reads_back(
        layout in layouts(),
        shape in prop_oneof![3 => Just(Shape::CLASSIC), 2 => shapes(16), 1 => default_shapes()],
        kinds in prop::collection::vec(0..=120usize, 1..4),
        seed: u64,
    ) {
        let mut maker = Maker::new(shape, seed);
        let make = |kind| if kind > 100 { maker.pencilmarks(40) } else { maker.sampled(kind) };
        let mut puzzles: Vec<Plain> = kinds.into_iter().map(make).collect();
        puzzles.retain(|puzzle| layout.admit(&puzzle.clone().into()).is_ok());
        let mut text = Vec::from(layout.wrapping()[0]);
        for puzzle in &puzzles {
            layout.write(&mut text, &puzzle.clone().into(), Notation::default());
            text.extend(layout.is_grid().then_some(b'\n'));
        }
        text.extend(layout.wrapping()[1].bytes());
        let candidates = |puzzle: &Plain| (puzzle.shape(), puzzle.shape().cells().map(|cell| puzzle.candidates(cell)).collect::<Vec<_>>());
        let read: Vec<_> = read_in_pieces(&text, 997, 2).into_iter().map(|(_, puzzle)| puzzle.map(|it| candidates(it.plain().unwrap()))).collect();
        let causes: Vec<_> = read.iter().map(|it| it.as_ref().err()).collect();
        prop_assert!(read.iter().cloned().eq(puzzles.iter().map(|it| Ok(candidates(it)))), "{:?}\n{}", causes, String::from_utf8_lossy(&text));
    }
}

#[test]
fn a_brace_is_judged_alike_wherever_a_piece_ends() {
    let text = b"{\"a\", \"b\"}\n{\"puzzle\": \"1..4.41.2..3.32.\"}\n";
    for piece in 1..text.len() {
        assert_eq!(read_in_pieces(text, piece, 9), read_in_pieces(text, text.len(), 9));
    }
}

#[test]
fn the_largest_grids_read_back() {
    for shape in [shape(8, 8), shape(9, 9), shape(10, 10), shape(8, 16)] {
        let puzzle = Maker::new(shape, 1).sampled(30);
        for text in [line(&puzzle, Notation::default()), rows(&puzzle, " ", false)] {
            assert_eq!(parse_puzzle(&text, &Options::default()).unwrap().0, puzzle.clone().into());
        }
    }
}
