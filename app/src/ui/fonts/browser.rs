//! In a page, the browser draws missing characters with the device's own fonts, so nothing is
//! downloaded for them. egui lays out blanks, and pictures of the characters go over those.

use std::collections::HashMap;

use eframe::egui::emath::GuiRounding;
use eframe::egui::epaint::text::Glyph;
use eframe::egui::epaint::{ClippedShape, TextShape};
use eframe::egui::{
    Color32, ColorImage, Context, FullOutput, Plugin, Pos2, Rect, Shape, TextureHandle,
    TextureOptions, Vec2, pos2, vec2,
};
use wasm_bindgen::JsCast;
use web_sys::{CanvasRenderingContext2d, HtmlCanvasElement};

use super::{BOLD, Forms, Repertoire, add_spacer};

/// Several screens of Chinese.
const MAX_PICTURES: usize = 2048;
/// A picture's side, and where in it the baseline's middle is, in multiples of the font's size.
const SIDE: f32 = 1.5;
const ORIGIN: Vec2 = vec2(0.75, 1.1);

struct Picture {
    texture: TextureHandle,
    /// An emoji, which keeps its own colours.
    coloured: bool,
}

#[derive(Default)]
pub struct Fallback {
    own: Repertoire,
    spaced: bool,
    forms: Forms,
    pictures: HashMap<Letter, Option<Picture>>,
}

/// A character, with its size and its room in pixels.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
struct Letter {
    character: char,
    size: u16,
    room: u16,
    bold: bool,
}

impl Plugin for Fallback {
    fn debug_name(&self) -> &'static str {
        "fallback fonts"
    }

    fn output_hook(&mut self, ctx: &Context, output: &mut FullOutput) {
        if self.pictures.len() > MAX_PICTURES {
            self.pictures.clear();
        }
        let mut overlays = Vec::new();
        for (index, clipped) in output.shapes.iter().enumerate() {
            let mut texts = Vec::new();
            self.own.find_foreign(&clipped.shape, &mut texts);
            for text in texts {
                let shape = Shape::Vec(self.overlay(ctx, text));
                overlays.push((index + 1, ClippedShape { shape, ..*clipped }));
            }
        }
        if overlays.is_empty() {
            return;
        }
        if !std::mem::replace(&mut self.spaced, true) {
            add_spacer(ctx);
        }
        for (index, overlay) in overlays.into_iter().rev() {
            output.shapes.insert(index, overlay);
        }
        // The frame has already collected its textures.
        let late = ctx.tex_manager().write().take_delta();
        output.textures_delta.append(late);
    }
}

impl Fallback {
    /// Tells whether the fonts must be set anew, which blanks never need.
    pub(super) fn take_up(&mut self, forms: Forms) -> bool {
        if std::mem::replace(&mut self.forms, forms) != forms {
            self.pictures.clear();
        }
        false
    }

    fn overlay(&mut self, ctx: &Context, text: &TextShape) -> Vec<Shape> {
        let mut shapes = Vec::new();
        for row in &text.galley.rows {
            for glyph in &row.glyphs {
                if glyph.advance_width > 0.0 && self.own.lacks(glyph.chr) {
                    shapes.extend(self.letter(ctx, text, text.pos + row.pos.to_vec2(), glyph));
                }
            }
        }
        shapes
    }

    fn letter(
        &mut self,
        ctx: &Context,
        text: &TextShape,
        row: Pos2,
        glyph: &Glyph,
    ) -> Option<Shape> {
        let job = &text.galley.job;
        let at = job.text.rfind(glyph.chr)?;
        let format = job.format_at_byte(at.into());
        let density = ctx.pixels_per_point();
        let pixels = (format.font_id.size * density).round();
        let letter = Letter {
            character: glyph.chr,
            size: pixels as u16,
            room: (glyph.advance_width * density).round() as u16,
            bold: format.font_id.family == *BOLD,
        };
        let picture =
            (self.pictures.entry(letter)).or_insert_with(|| draw(ctx, letter, self.forms));
        let picture = picture.as_ref()?;

        let ink = match text.override_text_color.unwrap_or(format.color) {
            _ if picture.coloured => Color32::WHITE,
            Color32::PLACEHOLDER => text.fallback_color,
            ink => ink,
        };
        let middle = row + glyph.pos.to_vec2() + vec2(glyph.advance_width / 2.0, 0.0);
        let corner = (middle - (ORIGIN * pixels).round() / density).round_to_pixels(density);
        let rect = Rect::from_min_size(corner, picture.texture.size_vec2() / density);
        let whole = Rect::from_min_max(Pos2::ZERO, pos2(1.0, 1.0));
        Some(Shape::image(
            picture.texture.id(),
            rect,
            whole,
            ink.gamma_multiply(text.opacity_factor),
        ))
    }
}

thread_local! {
    static PEN: Option<CanvasRenderingContext2d> = new_pen();
}

/// It draws in memory, since reading each letter back from the graphics card would be slow.
fn new_pen() -> Option<CanvasRenderingContext2d> {
    let document = web_sys::window()?.document()?;
    let canvas: HtmlCanvasElement = document.create_element("canvas").ok()?.dyn_into().ok()?;
    let options = js_sys::JSON::parse(r#"{"willReadFrequently":true}"#).ok()?;
    let pen = canvas.get_context_with_context_options("2d", &options);
    pen.ok()??.dyn_into().ok()
}

fn draw(ctx: &Context, letter: Letter, forms: Forms) -> Option<Picture> {
    let (size, room) = (f32::from(letter.size), f32::from(letter.room));
    let side = (SIDE * size).ceil() as u32;
    let pen = PEN.with(Clone::clone)?;
    let canvas = pen.canvas()?;
    canvas.set_width(side);
    canvas.set_height(side);
    // Android names none of its fonts, and goes by the page's language.
    let fonts = match forms {
        Forms::Any => "",
        Forms::Traditional => "'PingFang TC', 'Microsoft JhengHei', 'Noto Sans CJK TC',",
        Forms::Simplified => "'PingFang SC', 'Microsoft YaHei', 'Noto Sans CJK SC',",
    };
    let weight = if letter.bold { 700 } else { 500 };
    pen.set_font(&format!("{weight} {size}px {fonts} sans-serif"));
    pen.set_text_align("center");
    pen.set_fill_style_str("#fff");
    let Vec2 { x, y } = (ORIGIN * size).round();
    let widest = f64::from(1.15 * room);
    pen.fill_text_with_max_width(&letter.character.to_string(), x.into(), y.into(), widest)
        .ok()?;
    let rgba = pen
        .get_image_data(0.0, 0.0, side.into(), side.into())
        .ok()?
        .data();

    let is_tinted =
        |pixel: &[u8]| pixel[3] > 128 && pixel[..3].iter().any(|channel| *channel < 224);
    let image = ColorImage::from_rgba_unmultiplied([side as usize; 2], &rgba);
    Some(Picture {
        coloured: rgba.chunks_exact(4).any(is_tinted),
        texture: ctx.load_texture("letter", image, TextureOptions::LINEAR),
    })
}
