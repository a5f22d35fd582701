//! The pictures of the reactions, on a grid of 24.

use eframe::egui::emath::TSTransform;
use eframe::egui::{Color32, Painter, Pos2, Stroke, Vec2};
use wildsum_p2p::protocol::Reaction;

use super::pen;
use crate::ui::theme::rgb;

const SKIN: Color32 = rgb(0xFFC93C);
const INK: Color32 = rgb(0x4A2E0A);
const RED: Color32 = rgb(0xEE3F5B);
const WATER: Color32 = rgb(0x3E9BF0);
const FACE: Layer = Layer::Fill("O 12 12 10.4", SKIN);

#[derive(Clone, Copy)]
enum Layer {
    Fill(&'static str, Color32),
    Line(&'static str, Color32),
}

fn layers(reaction: Reaction) -> &'static [Layer] {
    use Layer::{Fill, Line};
    match reaction {
        Reaction::Clap => &[
            Fill("O 12 12 10.4", WATER),
            Fill(
                "M 9.5 11 18.6 10.4 17 18 9.5 18 Z M 9.5 11 12.4 5 14 5.6 13.4 11 Z",
                SKIN,
            ),
            Fill("M 5.4 11.2 7.4 11.2 7.4 18 5.4 18 Z", Color32::WHITE),
        ],
        Reaction::Laugh => &[
            FACE,
            Line(
                "M 6.6 9.8 8.4 7.8 10.2 9.8 M 13.8 9.8 15.6 7.8 17.4 9.8",
                INK,
            ),
            Fill("A 12 13.4 5 0 180 Z", INK),
            Fill(
                "M 9.8 17.4 C 10.5 15.8 13.5 15.8 14.2 17.4 L 12 18.2 Z",
                RED,
            ),
        ],
        Reaction::Wow => &[
            FACE,
            Line("M 6.5 6.6 9.5 5.6 M 17.5 6.6 14.5 5.6", INK),
            Fill("O 8.4 10 1 O 15.6 10 1 O 12 15.4 1.9 O 12 16.8 1.9", INK),
        ],
        Reaction::Ouch => &[
            FACE,
            Line(
                "M 6.6 8 9.8 9.8 6.6 11.6 M 17.4 8 14.2 9.8 17.4 11.6 M 7.4 17 9.7 15.2 12 17 \
                 14.3 15.2 16.6 17",
                INK,
            ),
            Fill("M 20.4 1.8 A 20.4 6 1.8 330 570 Z", WATER),
        ],
        Reaction::Think => &[
            FACE,
            Line(
                "M 6.4 7.8 9.8 7.8 M 13.8 6.2 C 15 4.9 16.6 5.1 17.6 6.4 M 9 16.6 15.4 15.2",
                INK,
            ),
            Fill("O 8.8 10.8 0.7 O 15.8 9.8 0.7", INK),
        ],
        _ => &[Fill(
            "O 7.4 8.6 5 O 16.6 8.6 5 M 3.7 12 12 8 20.3 12 12 21 Z",
            RED,
        )],
    }
}

pub fn paint(painter: &Painter, reaction: Reaction, centre: Pos2, size: f32) {
    let place = TSTransform::new(centre.to_vec2() - Vec2::splat(size / 2.0), size / 24.0);
    let mut shapes = Vec::new();
    for layer in layers(reaction) {
        match *layer {
            Layer::Fill(drawing, ink) => {
                pen::fill(&mut shapes, drawing, place, Stroke::new(1.2, ink))
            }
            Layer::Line(drawing, ink) => {
                pen::draw(&mut shapes, drawing, place, Stroke::new(1.6, ink))
            }
        }
    }
    painter.extend(shapes);
}
