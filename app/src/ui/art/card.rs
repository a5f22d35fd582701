//! Cards in any position.
//!
//! A face is tessellated once for each size, and after that only its vertices are moved. That keeps
//! a table of a hundred moving cards cheap.

use std::cell::RefCell;
use std::collections::HashMap;
use std::f32::consts::PI;
use std::rc::Rc;

use eframe::egui::emath::Rot2;
use eframe::egui::epaint::{RectShape, TessellationOptions, Tessellator};
use eframe::egui::{Color32, Mesh, Painter, Pos2, Rect, Shape, Vec2, vec2};
use wildsum_engine::catalog::make24::Ratio;
use wildsum_engine::catalog::uno::{Card, Colour};

use super::{faces, pen};
use crate::ui::theme::rgb;

/// A card's height over its width.
pub const ASPECT: f32 = 1.45;
/// Several times what one screen shows. Only resizing the window fills it.
const MAX_CACHED: usize = 512;

#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub enum Face {
    Back,
    /// A back that others cover but for its edge, which needs no pattern.
    Covered,
    Uno(Card),
    /// A wild on the discards, in the colour that was named for it.
    Named(Card, Colour),
    /// A card of the 24 game.
    Number(u8),
    /// What two or more cards of the 24 game have been merged into.
    Made(Ratio),
}

/// Where and how a card lies.
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Pose {
    pub centre: Pos2,
    pub width: f32,
    /// Radians, clockwise.
    pub angle: f32,
    /// From 0, showing the back, through edge-on to 1.
    pub face_up: f32,
    /// From 0 to 1, for a card that cannot be used.
    pub dim: f32,
}

impl Pose {
    pub fn flat(centre: Pos2, width: f32) -> Self {
        Self {
            centre,
            width,
            angle: 0.0,
            face_up: 1.0,
            dim: 0.0,
        }
    }

    /// The card's rectangle before it is turned.
    pub fn rect(self) -> Rect {
        Rect::from_center_size(self.centre, size(self.width))
    }
}

pub fn size(width: f32) -> Vec2 {
    vec2(width, width * ASPECT)
}

pub fn paint(painter: &Painter, face: Face, pose: Pose) {
    let face = if pose.face_up < 0.5 && face != Face::Covered {
        Face::Back
    } else {
        face
    };
    let (art, drawn_width) = tessellated(face, pose.width * painter.pixels_per_point());
    let squeeze = (pose.face_up.clamp(0.0, 1.0) * PI).cos().abs().max(0.04);
    let scale = vec2(squeeze, 1.0) * pose.width / drawn_width;
    let turn = Rot2::from_angle(pose.angle);
    let mut mesh = Mesh::clone(&art);
    for vertex in &mut mesh.vertices {
        vertex.pos = pose.centre + turn * (vertex.pos.to_vec2() * scale);
    }
    if pose.dim > 0.01 {
        let shade = Color32::WHITE.lerp_to_gamma(rgb(0xC2C0D2), pose.dim.min(1.0));
        for vertex in &mut mesh.vertices {
            vertex.color = vertex.color * shade;
        }
    }
    painter.add(mesh);
}

/// A soft light around a card, to be painted under it.
pub fn glow(painter: &Painter, pose: Pose, colour: Color32) {
    let spread = 0.06 * pose.width + 1.0;
    let light = RectShape::filled(pose.rect().expand(spread), 0.16 * pose.width, colour);
    painter.add(light.with_blur_width(2.5 * spread).with_angle(pose.angle));
}

/// The face around the origin, and its width, which is within a tenth of `pixels` so that the
/// smoothing of its edges stays a pixel wide.
fn tessellated(face: Face, pixels: f32) -> (Rc<Mesh>, f32) {
    thread_local! {
        static CACHE: RefCell<HashMap<(Face, i32), Rc<Mesh>>> = RefCell::default();
    }
    let step = (pixels.max(4.0).log2() * 4.0).round();
    let width = (step / 4.0).exp2();
    let mesh = CACHE.with_borrow_mut(|cache| {
        if cache.len() >= MAX_CACHED {
            cache.clear();
        }
        let entry = cache.entry((face, step as i32));
        Rc::clone(entry.or_insert_with(|| Rc::new(tessellate(faces::draw(face, width)))))
    });
    (mesh, width)
}

fn tessellate(shapes: Vec<Shape>) -> Mesh {
    let options = TessellationOptions {
        prerasterized_discs: false,
        coarse_tessellation_culling: false,
        round_line_segments_to_pixels: false,
        round_rects_to_pixels: false,
        ..TessellationOptions::default()
    };
    let mut tessellator = Tessellator::new(1.0, options, [1, 1], Vec::new());
    let mut mesh = Mesh::default();
    for shape in shapes {
        tessellator.tessellate_shape(pen::economise(shape), &mut mesh);
    }
    mesh
}
