//! Embedding the glyphs of a font that a book uses, with the characters that they stand for.

use std::collections::BTreeMap;
use std::io;

use pdf_writer::types::{CidFontType, FontFlags, SystemInfo, UnicodeCmap};
use pdf_writer::{Finish, Name, Rect, Ref, Str};
use subsetter::GlyphRemapper;
use ttf_parser::{GlyphId, RawFace, Tag, name_id};

use super::Document;
use crate::book::font::{Font, Glyph, MISSING};

const IDENTITY: SystemInfo =
    SystemInfo { registry: Str(b"Adobe"), ordering: Str(b"Identity"), supplement: 0 };

/// PDF gives a font's measures in thousandths of the type size.
const EM: f32 = 1000.0;

/// The glyphs of one font that have been drawn.
pub struct Usage {
    glyphs: GlyphRemapper,
    characters: BTreeMap<u16, char>,
}

impl Default for Usage {
    /// The remapper's own default lacks the missing glyph, which must come first.
    fn default() -> Usage {
        Usage { glyphs: GlyphRemapper::new(), characters: BTreeMap::new() }
    }
}

impl Usage {
    /// The glyph's number in the embedded font.
    pub fn code(&mut self, glyph: &Glyph) -> u16 {
        let code = self.glyphs.remap(glyph.id.0);
        let meaning =
            if glyph.id == MISSING { char::REPLACEMENT_CHARACTER } else { glyph.character };
        self.characters.entry(code).or_insert(meaning);
        code
    }

    pub fn is_empty(&self) -> bool {
        self.characters.is_empty()
    }
}

pub fn font(document: &mut Document, font: &Font, usage: &Usage) -> io::Result<Ref> {
    let subset = font.subset(&usage.glyphs).map_err(io::Error::other)?;
    let cff = RawFace::parse(&subset, 0).ok().and_then(|raw| raw.table(Tag::from_bytes(b"CFF ")));
    let file = document.stream(cff.unwrap_or(&subset), |stream| {
        match cff {
            Some(_) => stream.pair(Name(b"Subtype"), Name(b"CIDFontType0C")),
            None => stream.pair(Name(b"Length1"), subset.len() as i32),
        };
    })?;
    let mut cmap = UnicodeCmap::new(Name(b"Custom"), IDENTITY);
    usage.characters.iter().for_each(|(&code, &character)| cmap.pair(code, character));
    let cmap = document.stream(&cmap.finish(), |_| {})?;

    let [whole, glyphs, description] = [(); 3].map(|()| document.reserve());
    let name = subset_name(font, &subset);
    let (name, pdf) = (Name(name.as_bytes()), &mut document.pdf);
    pdf.type0_font(whole)
        .base_font(name)
        .encoding_predefined(Name(b"Identity-H"))
        .descendant_font(glyphs)
        .to_unicode(cmap);

    let mut cid = pdf.cid_font(glyphs);
    match cff {
        Some(_) => cid.subtype(CidFontType::Type0),
        None => cid.subtype(CidFontType::Type2).cid_to_gid_map_predefined(Name(b"Identity")),
    };
    cid.base_font(name).system_info(IDENTITY).font_descriptor(description);
    let widths = usage.glyphs.remapped_gids().map(|id| font.advance(GlyphId(id)) * EM);
    cid.widths().consecutive(0, widths);
    cid.finish();

    let (face, scaled) = (&font.face, |units: i16| font.ems(units) * EM);
    let bounds = face.global_bounding_box();
    let [left, bottom, right, top] =
        [bounds.x_min, bounds.y_min, bounds.x_max, bounds.y_max].map(scaled);
    let mut descriptor = pdf.font_descriptor(description);
    descriptor
        .name(name)
        .flags(FontFlags::SYMBOLIC)
        .bbox(Rect::new(left, bottom, right, top))
        .italic_angle(face.italic_angle())
        .ascent(scaled(face.ascender()))
        .descent(scaled(face.descender()))
        .cap_height(scaled(face.capital_height().unwrap_or(face.ascender())))
        // Required, but used only to imitate a font that is not embedded.
        .stem_v(f32::from(face.weight().to_number()) / 5.0);
    match cff {
        Some(_) => descriptor.font_file3(file),
        None => descriptor.font_file2(file),
    };
    Ok(whole)
}

/// As `ABCDEF+Inter-Regular`. The six letters keep subsets apart when documents are merged.
fn subset_name(font: &Font, subset: &[u8]) -> String {
    let mut checksum = flate2::Crc::new();
    checksum.update(subset);
    let letter = |place| char::from(b'A' + (checksum.sum() / 26u32.pow(place) % 26) as u8);
    let names = font.face.names().into_iter().filter(|it| it.name_id == name_id::POST_SCRIPT_NAME);
    let name = names.filter_map(|name| name.to_string()).next().unwrap_or("Font".to_owned());
    let name = name.chars().filter(char::is_ascii_graphic).take(63);
    (0..6).map(letter).chain(['+']).chain(name).collect()
}
