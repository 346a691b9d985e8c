//! Reads PDF files.
//!
//! A PDF has no lines or words, only glyphs at positions. The library draws each page on a
//! [`Transcript`], which writes the glyphs down in the order of drawing and works out from their
//! positions where lines and words end.

use hayro_interpret::font::{Glyph, GlyphRun};
use hayro_interpret::hayro_cmap::BfString;
use hayro_interpret::hayro_syntax::Pdf;
use hayro_interpret::hayro_syntax::object::{self, Dict};
use hayro_interpret::kurbo::{Affine, BezPath, Point, Rect};
use hayro_interpret::{
    BlendMode, ClipPath, Context, Device, DrawMode, DrawProps, Image, ImageDrawProps,
    InterpreterCache, InterpreterSettings, RenderContent, SoftMask, interpret_page,
};
use unicode_normalization::UnicodeNormalization;

// These distances are in a glyph's own units, of which the font's size is 1000.
const LINE_GAP: f64 = 700.0;
const WORD_GAP: f64 = 150.0;
const OVERPRINT_DISTANCE: f64 = 80.0;

/// Gives the printed lines of every page.
pub(super) fn read(bytes: &[u8]) -> Option<String> {
    let pdf = Pdf::new(bytes.to_vec()).ok()?;
    let cache = InterpreterCache::new();
    let settings = InterpreterSettings {
        // Annotations are left out, as comments are in the other formats.
        render_content: RenderContent::PAGE,
        ..InterpreterSettings::default()
    };
    let mut text = String::new();
    for page in pdf.pages().iter() {
        let (width, height) = page.render_dimensions();
        let area = Rect::new(0.0, 0.0, width.into(), height.into());
        let mut context =
            Context::new(Affine::IDENTITY, area, &cache, pdf.xref(), settings.clone());
        let mut transcript = Transcript::default();
        interpret_page(page, &mut context, &mut transcript);
        text.push_str(&as_typed(&transcript.text));
        text.push('\n');
    }
    Some(text)
}

/// Replaces radicals, variant ideographs and ligatures with the characters that were typed. A font
/// draws 一 and the radical ⼀ with one glyph, or "fi" as ﬁ, and a PDF often names the latter.
fn as_typed(printed: &str) -> String {
    let mut typed = String::new();
    for character in printed.chars() {
        match character {
            '\u{2F00}'..='\u{2FDF}' | '\u{F900}'..='\u{FB06}' => typed.extend(character.nfkc()),
            _ => typed.push(character),
        }
    }
    typed
}

/// This stands in for a page, and keeps only the text that is drawn on it.
#[derive(Default)]
struct Transcript {
    text: String,
    last_glyph_end: Option<Point>,
    last_run_start: Option<Point>,
    last_run_codes: Vec<u32>,
    /// A PDF may mark a span of glyphs with the text that they stand for, as Chromium does where
    /// two characters share a glyph. This has an entry for each span that is open.
    actual_texts: Vec<Option<String>>,
}

impl Transcript {
    fn write_glyph(&mut self, glyph: &Glyph, to_page: Affine) {
        if let Some(last_end) = self.last_glyph_end {
            let last_end = to_page.inverse() * last_end;
            if last_end.y.abs() > LINE_GAP {
                self.text.push('\n');
            } else if last_end.x < -WORD_GAP {
                self.text.push(' ');
            }
        }
        self.last_glyph_end = Some(to_page * Point::new(width_of(glyph), 0.0));

        // The first glyph of a span takes all of its text, and leaves none for the others.
        if let Some(actual_text) = self.actual_texts.iter_mut().flatten().next() {
            self.text.push_str(&std::mem::take(actual_text));
            return;
        }
        match glyph.as_unicode() {
            Some(BfString::Char(character)) => self.text.push(character),
            Some(BfString::String(characters)) => self.text.push_str(&characters),
            None => {}
        }
    }

    /// Most Chinese fonts have no bold, so writers draw the same run twice to thicken it.
    fn repeats_last_run(&self, codes: &[u32], to_page: Affine) -> bool {
        let Some(last_start) = self.last_run_start else {
            return false;
        };
        let distance = (to_page.inverse() * last_start).distance(Point::ZERO);
        distance < OVERPRINT_DISTANCE && codes == self.last_run_codes
    }
}

impl Device<'_> for Transcript {
    fn draw_glyph_run(&mut self, run: &GlyphRun, props: DrawProps, _: &DrawMode) {
        let Some(first_glyph) = run.glyphs().first() else {
            return;
        };
        let to_page = props.transform * first_glyph.transform();
        let codes: Vec<u32> = run.glyphs().iter().map(|glyph| glyph.char_code()).collect();
        if self.repeats_last_run(&codes, to_page) {
            return;
        }
        self.last_run_start = Some(to_page * Point::ZERO);
        self.last_run_codes = codes;
        for glyph in run.glyphs() {
            self.write_glyph(glyph, props.transform * glyph.transform());
        }
    }

    fn begin_marked_content(&mut self, _: &[u8], properties: Option<&Dict>) {
        self.actual_texts.push(properties.and_then(actual_text_of));
    }

    fn end_marked_content(&mut self) {
        self.actual_texts.pop();
    }

    fn draw_path(&mut self, _: &BezPath, _: DrawProps, _: &DrawMode) {}
    fn draw_image(&mut self, _: Image, _: ImageDrawProps) {}
    fn push_clip_path(&mut self, _: &ClipPath) {}
    fn pop_clip(&mut self) {}
    fn push_transparency_group(
        &mut self,
        _: f32,
        _: Option<SoftMask>,
        _: BlendMode,
        _: bool,
        _: bool,
    ) {
    }
    fn pop_transparency_group(&mut self) {}
}

fn width_of(glyph: &Glyph) -> f64 {
    let width = match glyph {
        Glyph::Outline(glyph) => glyph.advance_width(),
        Glyph::Type3(glyph) => glyph.advance_width(),
    };
    width.unwrap_or_default().into()
}

fn actual_text_of(properties: &Dict) -> Option<String> {
    let string: object::String = properties.get(b"ActualText")?;
    // The string is UTF-16 if it has a byte order mark, which `decode` looks for. Otherwise it is
    // in PDF's own encoding, whose letters are those of Windows-1252.
    let (text, _, _) = encoding_rs::WINDOWS_1252.decode(string.as_bytes());
    Some(text.into_owned())
}
