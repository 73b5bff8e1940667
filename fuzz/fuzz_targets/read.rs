//! Any bytes, through every reader. Nothing may panic, the records must not depend on the pieces
//! that the text arrives in, and a puzzle that is read must read back from its line.

#![no_main]

use std::io::{Cursor, Read};

use libfuzzer_sys::fuzz_target;
use ninefold_format::{
    Ahead, Alphabet, Decoder, FileForm, Framer, InputFormat, Notation, Options, Record,
    parse_puzzle, read_all, write_puzzle,
};

/// Packed data is unpacked no further than this, to keep each run short.
const MOST_TEXT: u64 = 1 << 16;

fuzz_target!(|bytes: &[u8]| {
    let mut text = Vec::new();
    // The text before a failure is read like any other.
    let _ = Decoder::new(Cursor::new(bytes.to_vec())).take(MOST_TEXT).read_to_end(&mut text);
    // The last byte picks the options, so that a sample file is a seed as it stands.
    let choice = bytes.last().copied().unwrap_or(0);
    let options = options(choice);
    let whole: Vec<Record> = read_all(&text, &options).collect();
    assert!(in_pieces(&text, text.len() / 5 + usize::from(choice % 7) + 1, &options) == whole);
    for record in &whole {
        let _ = (record.solution(), record.unread_text(), record.unread_rule(None));
        let Ok(puzzle) = &record.puzzle else { continue };
        let mut line = Vec::new();
        write_puzzle(&mut line, puzzle, Notation::default());
        let again = parse_puzzle(str::from_utf8(&line).unwrap(), &Options::default()).unwrap().0;
        assert_eq!(again.givens(), puzzle.givens());
        assert_eq!(again.rules(), puzzle.rules());
        for form in [FileForm::Iss, FileForm::FPuzzles] {
            if puzzle.plain().is_err() && form.admit(puzzle).is_ok() {
                let mut text = Vec::new();
                form.write(&mut text, puzzle, Notation::default());
                read_all(&text, &Options::default()).for_each(drop);
            }
        }
    }
});

fn options(choice: u8) -> Options {
    use InputFormat::{Csv, Grid, Iss, JankoSkyscraper, Json, Layout, Line, Xml};
    let mut options = Options::default();
    let pick = usize::from(choice % 32);
    match choice / 32 {
        4 => {
            options.format =
                Some([Line, Grid, Csv, Json, Xml, Iss, Layout, JankoSkyscraper][pick % 8])
        }
        5 => options.shape = ["2x2", "3x2", "3x3", "4x4"][pick % 4].parse().ok(),
        6 => options.column = Some(["puzzle", "2"][pick % 2].to_owned()),
        7 => options.alphabet = Some([Alphabet::Hex, Alphabet::Letters][pick % 2]),
        _ => {}
    }
    options
}

fn in_pieces<'a>(text: &'a [u8], piece: usize, options: &Options) -> Vec<Record<'a>> {
    let (mut framer, mut start, mut end) = (Framer::new(options.clone()), 0, 0);
    let mut records = Vec::new();
    loop {
        end = text.len().min(end + piece);
        let ahead = if end == text.len() { Ahead::End } else { Ahead::More };
        let (at_hand, mut frames) = (&text[start..end], Vec::new());
        start += framer.cut(at_hand, ahead, usize::MAX, &mut frames);
        for frame in &frames {
            let record = frame.read(at_hand, options);
            record.fields(framer.header().map(|header| &**header));
            records.push(record);
        }
        if ahead == Ahead::End && frames.is_empty() {
            return records;
        }
    }
}
