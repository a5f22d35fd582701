//! Uno's four colours. Each also has a shape, so that nobody needs to tell colours apart.

use eframe::egui::{Color32, Pos2, Shape, Stroke, Vec2, vec2};
use wildsum_engine::catalog::uno::Colour;

use super::pen;
use crate::ui::theme::rgb;

pub fn fill(colour: Colour) -> Color32 {
    match colour {
        Colour::Red => rgb(0xEE4455),
        Colour::Yellow => rgb(0xF7B016),
        Colour::Green => rgb(0x1FAE68),
        Colour::Blue => rgb(0x2C86F0),
    }
}

/// A darker tone of [`fill`], on which white stands out.
pub fn deep(colour: Colour) -> Color32 {
    match colour {
        Colour::Red => rgb(0xB01F38),
        Colour::Yellow => rgb(0xA66300),
        Colour::Green => rgb(0x0B7445),
        Colour::Blue => rgb(0x1553B4),
    }
}

/// A bright fill of the colour, and an ink that can be read on it.
pub fn key(colour: Colour) -> (Color32, Color32) {
    match colour {
        Colour::Yellow => (fill(colour), rgb(0x241F3A)),
        _ => (
            fill(colour).lerp_to_gamma(deep(colour), 0.75),
            Color32::WHITE,
        ),
    }
}

/// Red's diamond, yellow's circle, green's triangle or blue's square.
pub fn shape(colour: Colour, centre: Pos2, radius: f32, fill: Color32) -> Shape {
    let corners: &[(f32, f32)] = match colour {
        Colour::Yellow => return Shape::circle_filled(centre, radius, fill),
        Colour::Red => &[(0.0, -1.36), (1.14, 0.0), (0.0, 1.36), (-1.14, 0.0)],
        Colour::Green => &[(0.0, -1.3), (1.22, 0.88), (-1.22, 0.88)],
        Colour::Blue => &[(-0.9, -0.9), (0.9, -0.9), (0.9, 0.9), (-0.9, 0.9)],
    };
    let corners: Vec<_> = corners
        .iter()
        .map(|&corner| centre + radius * Vec2::from(corner))
        .collect();
    Shape::convex_polygon(pen::rounded(&corners, 0.3 * radius), fill, Stroke::NONE)
}

/// The four shapes set as a plus sign: the mark of a wild, and of Wildsum.
pub fn mark(centre: Pos2, radius: f32, fill: impl Fn(Colour) -> Color32) -> [Shape; 4] {
    [
        (Colour::Red, vec2(0.0, -0.7)),
        (Colour::Yellow, vec2(0.66, 0.0)),
        (Colour::Green, vec2(0.0, 0.72)),
        (Colour::Blue, vec2(-0.66, 0.0)),
    ]
    .map(|(colour, way)| shape(colour, centre + radius * way, 0.33 * radius, fill(colour)))
}
