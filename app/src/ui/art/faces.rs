//! What is printed on each card. Measures are in card widths, from the card's centre.

use eframe::egui::emath::TSTransform;
use eframe::egui::epaint::RectShape;
use eframe::egui::{Color32, Pos2, Rect, Shape, Stroke, Vec2, pos2, vec2};
use wildsum_engine::catalog::make24::{Ratio, TARGET};
use wildsum_engine::catalog::uno::{Card, Colour, Rank};

use super::card::{self, Face};
use super::{Icon, numerals, pen, suit};
use crate::ui::theme::rgb;

const PAPER: Color32 = rgb(0xFFFEFB);
const INK: Color32 = rgb(0x241F3A);
const BACK: Color32 = rgb(0x5A41D6);
const BACK_PATTERN: Color32 = rgb(0xB7A8FF);
/// Below this many pixels, corner marks would be specks.
const DETAILED: f32 = 36.0;

pub fn draw(face: Face, width: f32) -> Vec<Shape> {
    let mut press = Press {
        shapes: Vec::new(),
        width,
    };
    press.blank();
    match face {
        Face::Back => press.back(),
        Face::Covered => press.print(0.05, BACK),
        Face::Uno(card) => press.uno(card, card.colour()),
        Face::Named(card, colour) => press.uno(card, Some(colour)),
        Face::Number(value) => press.number(value),
        Face::Made(value) => press.made(value),
    }
    press.shapes
}

struct Press {
    shapes: Vec<Shape>,
    width: f32,
}

impl Press {
    fn plate(&self, inset: f32, fill: Color32) -> RectShape {
        let rect = Rect::from_center_size(Pos2::ZERO, card::size(self.width));
        let radius = (0.125 - 0.8 * inset).max(0.04) * self.width;
        RectShape::filled(rect.shrink(inset * self.width), radius, fill)
    }

    fn print(&mut self, inset: f32, fill: Color32) {
        self.shapes.push(self.plate(inset, fill).into());
    }

    fn blank(&mut self) {
        let mut shadow = self.plate(-0.012, Color32::from_black_alpha(64));
        shadow.rect = shadow.rect.translate(vec2(0.0, 0.015 * self.width));
        self.shapes
            .push(shadow.with_blur_width(0.07 * self.width).into());
        self.print(0.0, PAPER);
    }

    fn back(&mut self) {
        self.print(0.05, BACK);
        if self.width >= DETAILED {
            self.print(0.11, BACK.lerp_to_gamma(INK, 0.3));
            let mark = suit::mark(Pos2::ZERO, 0.3 * self.width, |_| BACK_PATTERN);
            self.shapes.extend(mark);
        }
    }

    fn number(&mut self, value: u8) {
        let text = value.to_string();
        self.print(0.06, rgb(0xF0ECFF));
        let height = if value < 10 { 0.5 } else { 0.38 };
        numerals::write(
            &mut self.shapes,
            &text,
            Pos2::ZERO,
            height * self.width,
            INK,
        );
        for corner in [pos2(-0.3, -0.53), pos2(0.3, 0.53)] {
            let mark = suit::mark(corner * self.width, 0.075 * self.width, |_| BACK_PATTERN);
            self.shapes.extend(mark);
        }
    }

    fn made(&mut self, value: Ratio) {
        let hit = value == Ratio::whole(TARGET);
        self.print(0.06, if hit { rgb(0x14804A) } else { BACK });
        let width = self.width;
        let mut write = |text: &str, y: f32, tallest: f32| {
            let height = tallest.min(0.78 / text.chars().count() as f32) * width;
            numerals::write(&mut self.shapes, text, pos2(0.0, y * width), height, PAPER);
        };
        let text = value.to_string();
        match text.split_once('/') {
            None => write(&text, 0.0, 0.5),
            Some((top, bottom)) => {
                write(top, -0.28, 0.3);
                write(bottom, 0.28, 0.3);
                let bar = Rect::from_center_size(Pos2::ZERO, vec2(0.56, 0.06) * width);
                self.shapes
                    .push(RectShape::filled(bar, width, PAPER).into());
            }
        }
    }

    fn uno(&mut self, card: Card, colour: Option<Colour>) {
        let (rank, width) = (card.rank(), self.width);
        self.print(0.05, colour.map_or(INK, suit::fill));
        match colour {
            Some(colour) => {
                let emblem = suit::shape(colour, Pos2::ZERO, 0.36 * width, suit::deep(colour));
                self.shapes.push(emblem);
                // A triangle has its room lower down.
                let drop = if colour == Colour::Green { 0.035 } else { 0.0 };
                self.rank(rank, pos2(0.0, drop), 0.35, |_| PAPER);
            }
            None if rank == Rank::Wild => self.rank(rank, Pos2::ZERO, 0.54, suit::fill),
            None => {
                self.rank(Rank::Wild, pos2(0.0, -0.12), 0.4, suit::fill);
                self.rank(rank, pos2(0.0, 0.33), 0.2, suit::fill);
            }
        }
        if width >= DETAILED {
            self.corner(rank, colour);
        }
    }

    /// The rank and shape again, where they show in a tight fan.
    fn corner(&mut self, rank: Rank, colour: Option<Colour>) {
        let (x, height) = match rank {
            Rank::DrawTwo | Rank::WildFour => (-0.285, 0.15),
            _ => (-0.315, 0.17),
        };
        let tint = |wild| colour.map_or(suit::fill(wild), |_| PAPER);
        self.rank(rank, pos2(x, -0.53), height, tint);
        if let Some(colour) = colour {
            for centre in [pos2(-0.33, -0.325), pos2(0.31, 0.54)] {
                let pip = suit::shape(colour, centre * self.width, 0.066 * self.width, PAPER);
                self.shapes.push(pip);
            }
        }
    }

    /// `tint` colours the four shapes of a Wild.
    fn rank(&mut self, rank: Rank, centre: Pos2, height: f32, tint: impl Fn(Colour) -> Color32) {
        let (centre, height) = (centre * self.width, height * self.width);
        let out = &mut self.shapes;
        match rank {
            Rank::Number(number) => {
                numerals::write(out, &number.to_string(), centre, height, PAPER)
            }
            Rank::DrawTwo | Rank::WildFour => {
                numerals::write(out, &rank.to_string(), centre, 0.8 * height, PAPER);
            }
            Rank::Skip | Rank::Reverse => {
                let icon = if rank == Rank::Skip {
                    Icon::Skip
                } else {
                    Icon::Reverse
                };
                let scale = height / 17.5;
                let place = TSTransform::new(centre.to_vec2() - Vec2::splat(12.0 * scale), scale);
                pen::draw(out, icon.drawing(), place, Stroke::new(3.3, PAPER));
            }
            Rank::Wild => out.extend(suit::mark(centre, 0.66 * height, tint)),
        }
    }
}
