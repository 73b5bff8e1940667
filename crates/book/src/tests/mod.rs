//! Most tests read marks, which every writer shares. Those in [`files`] read the bytes back.

#[cfg(feature = "book")]
mod files;
#[cfg(feature = "book")]
mod pages;
mod picture;
#[cfg(feature = "book")]
mod titles;

use quick_xml::Reader;
use quick_xml::escape::unescape;
use quick_xml::events::Event;

use crate::mark::{Label, Mark};

fn labels(marks: &[Mark]) -> impl Iterator<Item = &Label> {
    marks.iter().filter_map(|mark| match mark {
        Mark::Label(label) => Some(label),
        _ => None,
    })
}

/// What the elements called `name` say. Panics unless all of `svg` is well formed.
fn texts_of(svg: &str, name: &str) -> Vec<String> {
    let is_allowed = |it| matches!(it, '\n' | ' '..='\u{fffd}' | '\u{10000}'..);
    assert!(svg.chars().all(is_allowed));
    let (mut reader, mut texts) = (Reader::from_str(svg), Vec::new());
    loop {
        match reader.read_event().unwrap() {
            Event::Start(tag) if tag.name().as_ref() == name.as_bytes() => {
                let span = reader.read_to_end(tag.name()).unwrap();
                let text = &svg[span.start as usize..span.end as usize];
                assert!(!text.contains('<'), "{text}");
                texts.push(unescape(text).unwrap().into_owned());
            }
            Event::Eof => return texts,
            _ => {}
        }
    }
}

/// An entry with about half of its cells given. Layout does not care whether it is unique.
#[cfg(feature = "book")]
fn entry(shape: ninefold_grid::Shape, seed: u64) -> crate::Entry {
    use ninefold_grid::{Grid, Plain};

    let solution = ninefold_testkit::Maker::new(shape, seed).full_grid();
    let is_given = |cell| (shape.index_of(cell) as u64 + seed).count_ones().is_multiple_of(2);
    let givens = Grid::from_fn(shape, |cell| solution.get(cell).filter(|_| is_given(cell)));
    let level = Some(ninefold_logic::Level::ALL[seed as usize % 5]);
    crate::Entry { puzzle: Plain::new(givens), solution, level, notation: Default::default() }
}

#[cfg(feature = "book")]
fn classics(count: u64) -> Vec<crate::Entry> {
    (0..count).map(|seed| entry(ninefold_grid::Shape::CLASSIC, seed)).collect()
}
