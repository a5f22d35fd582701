//! The figures on cards. They are pen strokes, not type, so they stay sharp through any turn,
//! flip or change of size.

use eframe::egui::emath::TSTransform;
use eframe::egui::{Color32, Pos2, Shape, Stroke, vec2};

use super::pen;

const HEIGHT: f32 = 20.0;
const WEIGHT: f32 = 4.6;

/// A figure's width and drawing, from the top left of a box that is [`HEIGHT`] tall.
fn figure(figure: char) -> (f32, &'static str) {
    match figure {
        '0' => (
            12.0,
            "M 6 0 C 10 0 12 4 12 10 C 12 16 10 20 6 20 C 2 20 0 16 0 10 C 0 4 2 0 6 0",
        ),
        '1' => (6.0, "M 0 3.8 5.5 0 5.5 20"),
        '2' => (
            12.0,
            "M 0.5 2.6 C 4 -1.6 11.3 -0.6 11.3 5.2 C 11.3 9.5 6 13.5 0.5 20 L 12 20",
        ),
        '3' => (
            12.0,
            "M 0.6 2 C 4 -1.3 11.2 -0.6 11.2 4.8 C 11.2 8 8.5 9.6 5 9.6 C 9 9.6 11.8 11.3 11.8 14.7 \
             C 11.8 20.8 4 21.3 0.2 17.9",
        ),
        '4' => (13.0, "M 9.8 20 9.8 0 0 14.6 13 14.6"),
        '5' => (
            12.0,
            "M 11 0 1.8 0 1.2 9.3 C 5 6.3 12 7.5 12 13.7 C 12 20.6 4.3 21.4 0.5 18",
        ),
        '6' => (12.0, "M 10.6 1.2 C 4.5 -2.2 0 2.5 0 11 L 0 14 O 6 14 6"),
        '7' => (12.0, "M 0 0 12 0 3.5 20"),
        '8' => (12.0, "O 6 4.7 4.9 O 6 14.4 5.8"),
        '9' => (12.0, "M 1.4 18.8 C 7.5 22.2 12 17.5 12 9 L 12 6 O 6 6 6"),
        '+' => (10.0, "M 0 10.5 10 10.5 M 5 5.5 5 15.5"),
        '−' => (8.0, "M 0 10.5 8 10.5"),
        _ => (0.0, ""),
    }
}

/// Writes digits and signs, `height` tall and centred on `centre`.
pub fn write(out: &mut Vec<Shape>, text: &str, centre: Pos2, height: f32, colour: Color32) {
    const SPACING: f32 = WEIGHT + 1.6;
    let scale = height / HEIGHT;
    let width = text.chars().map(|c| figure(c).0 + SPACING).sum::<f32>() - SPACING;
    let mut corner = centre.to_vec2() - scale * vec2(width, HEIGHT) / 2.0;
    for (width, drawing) in text.chars().map(figure) {
        let place = TSTransform::new(corner, scale);
        pen::draw(out, drawing, place, Stroke::new(WEIGHT, colour));
        corner.x += scale * (width + SPACING);
    }
}
