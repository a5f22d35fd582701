//! In a page, the browser draws missing characters with the device's own fonts, so nothing is
//! downloaded for them. egui lays out blanks, and pictures of the characters go over those.

use std::collections::HashMap;

use eframe::egui::emath::GuiRounding;
use eframe::egui::epaint::text::Glyph;
use eframe::egui::epaint::{ClippedShape, TextShape};
use eframe::egui::{
    Color32, ColorImage, Context, FontData, FullOutput, Plugin, Pos2, Rect, Shape, TextureHandle,
    TextureOptions, Vec2, pos2, vec2,
};
use wasm_bindgen::JsCast;
use web_sys::{CanvasRenderingContext2d, HtmlCanvasElement};

use super::{Repertoire, add_fallback, spacer};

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
    /// By character, and its size and room in pixels.
    pictures: HashMap<(char, u16, u16), Option<Picture>>,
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
            add_fallback(ctx, "spacer", FontData::from_owned(spacer::font()));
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
        let room = (glyph.advance_width * density).round();
        let picture = self.pictures.entry((glyph.chr, pixels as u16, room as u16));
        let picture = picture.or_insert_with(|| draw(ctx, glyph.chr, pixels, room));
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

fn draw(ctx: &Context, letter: char, size: f32, room: f32) -> Option<Picture> {
    let side = (SIDE * size).ceil() as u32;
    let canvas = web_sys::window()?
        .document()?
        .create_element("canvas")
        .ok()?;
    let canvas: HtmlCanvasElement = canvas.dyn_into().ok()?;
    canvas.set_width(side);
    canvas.set_height(side);
    let pen: CanvasRenderingContext2d = canvas.get_context("2d").ok()??.dyn_into().ok()?;
    pen.set_font(&format!("500 {size}px sans-serif"));
    pen.set_text_align("center");
    pen.set_fill_style_str("#fff");
    let Vec2 { x, y } = (ORIGIN * size).round();
    let widest = f64::from(1.15 * room);
    pen.fill_text_with_max_width(&letter.to_string(), x.into(), y.into(), widest)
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
