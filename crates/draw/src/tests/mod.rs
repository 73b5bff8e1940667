//! Most tests read the canvas, which SVG and PDF share. Those in [`files`] read the bytes back.

#[cfg(feature = "book")]
mod files;
#[cfg(feature = "book")]
mod pages;
mod picture;
mod terminal;
#[cfg(feature = "book")]
mod titles;

use quick_xml::Reader;
use quick_xml::escape::unescape;
use quick_xml::events::Event;

use crate::canvas::{Label, Primitive};

fn picture(puzzle: &ninefold_grid::Plain) -> crate::Picture {
    crate::Picture::new(&puzzle.clone().into(), Default::default())
}

fn labels(canvas: &[Primitive]) -> impl Iterator<Item = &Label> {
    canvas.iter().filter_map(|primitive| match primitive {
        Primitive::Label(label) => Some(label),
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
    let name = ["easy", "medium", "hard", "expert", "extreme"][seed as usize % 5];
    let level = Some(crate::LevelLabel { dots: seed as u8 % 5 + 1, name });
    crate::Entry {
        puzzle: Plain::new(givens).into(),
        solution,
        level,
        notation: Default::default(),
    }
}

#[cfg(feature = "book")]
fn classics(count: u64) -> Vec<crate::Entry> {
    (0..count).map(|seed| entry(ninefold_grid::Shape::CLASSIC, seed)).collect()
}
