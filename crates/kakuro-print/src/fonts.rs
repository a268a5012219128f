//! The fonts, and text shaped in them.

use std::cell::RefCell;
use std::collections::HashMap;
use std::rc::Rc;

use krilla::text::{GlyphId, KrillaGlyph};
use rustybuzz::UnicodeBuffer;

use crate::PrintError;

/// The most characters in a text that the user gives.
pub const MAX_CHARACTERS: usize = 200;

/// The height of Noto Sans's figures and capitals, in ems.
pub const CAP_HEIGHT: f32 = 0.714;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Face {
    Regular,
    Bold,
    /// The font that the user named.
    Own,
}

/// Some text in one face. Its lengths are in ems.
pub struct Span {
    pub text: String,
    pub face: Face,
    pub glyphs: Vec<KrillaGlyph>,
    pub width: f32,
}

pub struct Fonts<'a> {
    /// By [`Face`].
    faces: Vec<(&'a [u8], rustybuzz::Face<'a>)>,
    /// A book sets the same few numbers many thousands of times.
    shaped: [RefCell<HashMap<String, Rc<Span>>>; 3],
}

impl Fonts<'static> {
    pub fn built_in() -> Fonts<'static> {
        Fonts::new(None).expect("Noto Sans is a font")
    }
}

impl<'a> Fonts<'a> {
    pub fn new(own: Option<&'a [u8]>) -> Result<Fonts<'a>, PrintError> {
        let files = [notosans::REGULAR_TTF, notosans::BOLD_TTF].into_iter().chain(own);
        let faces = files.map(|file| Some((file, rustybuzz::Face::from_slice(file, 0)?)));
        let faces = faces.collect::<Option<_>>().ok_or(PrintError::NotAFont)?;
        Ok(Fonts { faces, shaped: Default::default() })
    }

    pub fn file(&self, face: Face) -> &'a [u8] {
        self.faces[face as usize].0
    }

    pub fn outlines(&self, face: Face) -> &rustybuzz::Face<'a> {
        &self.faces[face as usize].1
    }

    /// Refuses a text of the user's that would not print as it was typed.
    pub fn check(&self, text: &str) -> Result<(), PrintError> {
        if text.chars().count() > MAX_CHARACTERS {
            return Err(PrintError::TextTooLong);
        }
        let words = text.split_whitespace();
        for span in words
            .flat_map(|word| [Face::Regular, Face::Bold].map(|face| self.shape_own(word, face)))
            .flatten()
        {
            if let Some(glyph) = span.glyphs.iter().find(|glyph| glyph.glyph_id.to_u32() == 0) {
                let cluster = &span.text[glyph.text_range.clone()];
                let lacking =
                    cluster.chars().find(|&it| self.outlines(span.face).glyph_index(it).is_none());
                return Err(PrintError::MissingCharacter(
                    lacking.unwrap_or(char::REPLACEMENT_CHARACTER),
                ));
            }
        }
        Ok(())
    }

    /// Shapes the user's text in their font, and in `face` where they gave none or it has gaps.
    pub fn shape_own(&self, text: &str, face: Face) -> Vec<Rc<Span>> {
        let own = self.faces.get(Face::Own as usize);
        let face_of = |it| {
            if own.is_some_and(|(_, own)| own.glyph_index(it).is_some()) { Face::Own } else { face }
        };
        let characters: Vec<char> = text.chars().collect();
        let spans = characters.chunk_by(|&left, &right| face_of(left) == face_of(right));
        spans.map(|span| self.shape(&String::from_iter(span), face_of(span[0]))).collect()
    }

    pub fn shape(&self, text: &str, face: Face) -> Rc<Span> {
        let mut shaped = self.shaped[face as usize].borrow_mut();
        if let Some(span) = shaped.get(text) {
            return span.clone();
        }
        let glyphs = glyphs(self.outlines(face), text);
        let width = glyphs.iter().map(|glyph| glyph.x_advance).sum();
        let span = Rc::new(Span { text: text.to_owned(), face, glyphs, width });
        shaped.insert(text.to_owned(), span.clone());
        span
    }
}

/// The words of a text with one space between them, whatever parted them.
pub fn one_line(text: &str) -> String {
    text.split_whitespace().collect::<Vec<_>>().join(" ")
}

fn glyphs(face: &rustybuzz::Face, text: &str) -> Vec<KrillaGlyph> {
    let mut buffer = UnicodeBuffer::new();
    buffer.push_str(text);
    // A ligature would keep a search for "fill" from finding it in some viewers.
    let no_ligatures = "-liga".parse().expect("it names a feature");
    let shaped = rustybuzz::shape(face, &[no_ligatures], buffer);
    let starts = || shaped.glyph_infos().iter().map(|info| info.cluster as usize);
    let ems = |units: i32| units as f32 / face.units_per_em() as f32;
    let glyphs = shaped.glyph_infos().iter().zip(shaped.glyph_positions()).map(|(info, at)| {
        let start = info.cluster as usize;
        let end = starts().filter(|&other| other > start).min().unwrap_or(text.len());
        let (advance, x, y) = (ems(at.x_advance), ems(at.x_offset), ems(at.y_offset));
        KrillaGlyph::new(GlyphId::new(info.glyph_id), advance, x, y, 0.0, start..end, None)
    });
    glyphs.collect()
}
