//! The typeface, which covers Latin and Cyrillic, and what stands in for it elsewhere.
//!
//! Fonts for Chinese, Japanese, Korean and emoji are many times the size of the app, so nothing is
//! loaded for them until such a character is about to be painted.

#[cfg(target_arch = "wasm32")]
mod browser;
#[cfg(not(target_arch = "wasm32"))]
mod desktop;
mod line_breaks;
mod spacer;

use std::sync::Arc;

use eframe::egui::epaint::text::{FontInsert, FontPriority, InsertFontFamily};
use eframe::egui::epaint::{Shape, TextShape};
use eframe::egui::{Context, FontData, FontDefinitions, FontFamily};
use skrifa::charmap::Charmap;
use skrifa::{FontRef, MetadataProvider};

use super::text::BOLD;
use crate::words;
#[cfg(target_arch = "wasm32")]
use browser::Fallback;
#[cfg(not(target_arch = "wasm32"))]
use desktop::Fallback;

static REGULAR_FONT: &[u8] = include_bytes!("../../../assets/fonts/Nunito-SemiBold.ttf");
static BOLD_FONT: &[u8] = include_bytes!("../../../assets/fonts/Nunito-ExtraBold.ttf");

pub(super) fn install(ctx: &Context) {
    ctx.set_fonts(typeface());
    ctx.add_plugin(Fallback::default());
    ctx.add_plugin(line_breaks::LineBreaks);
}

/// Which region's forms a Chinese character takes.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
enum Forms {
    /// As the system likes.
    #[default]
    Any,
    Traditional,
    Simplified,
}

/// Forgets what was found for another region.
pub(super) fn follow_language(ctx: &Context) {
    let forms = match words::current().locale.tag {
        "zh-Hant" => Forms::Traditional,
        "zh-Hans" => Forms::Simplified,
        _ => return,
    };
    let changed = ctx.with_plugin(|fallback: &mut Fallback| fallback.take_up(forms));
    if changed == Some(true) {
        ctx.set_fonts(typeface());
    }
}

/// Gives Chinese its width and no ink, as in a browser, whatever fonts the system has.
pub fn add_spacer(ctx: &Context) {
    add_fallback(ctx, "spacer", FontData::from_owned(spacer::font()));
}

fn typeface() -> FontDefinitions {
    let mut fonts = FontDefinitions::empty();
    for (name, bytes) in [("regular", REGULAR_FONT), ("bold", BOLD_FONT)] {
        let font = Arc::new(FontData::from_static(bytes));
        fonts.font_data.insert(name.into(), font);
    }
    fonts.families = [
        (FontFamily::Proportional, vec!["regular".into()]),
        (FontFamily::Monospace, vec!["regular".into()]),
        (BOLD.clone(), vec!["bold".into()]),
    ]
    .into();
    fonts
}

/// Adds a font behind all others, from the next frame.
fn add_fallback(ctx: &Context, name: &str, font: FontData) {
    let families = [
        FontFamily::Proportional,
        FontFamily::Monospace,
        BOLD.clone(),
    ];
    let last_resort = |family| InsertFontFamily {
        family,
        priority: FontPriority::Lowest,
    };
    ctx.add_font(FontInsert::new(
        name,
        font,
        families.map(last_resort).into(),
    ));
    ctx.request_repaint();
}

/// The characters that the typeface has.
struct Repertoire(Charmap<'static>);

impl Default for Repertoire {
    fn default() -> Self {
        Self(FontRef::new(REGULAR_FONT).expect("it is a font").charmap())
    }
}

impl Repertoire {
    fn lacks(&self, letter: char) -> bool {
        !letter.is_ascii() && self.0.map(letter).is_none()
    }

    /// The texts within `shape` that need another font.
    fn find_foreign<'a>(&self, shape: &'a Shape, found: &mut Vec<&'a TextShape>) {
        match shape {
            Shape::Text(text) if text.galley.text().chars().any(|letter| self.lacks(letter)) => {
                found.push(text);
            }
            Shape::Vec(shapes) => shapes
                .iter()
                .for_each(|shape| self.find_foreign(shape, found)),
            _ => {}
        }
    }
}
