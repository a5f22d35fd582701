//! The faces on avatars: creatures for people, and robots for bots. Each is a white cut-out on a
//! grid of 24, with its features in the colour behind it.

use eframe::egui::emath::TSTransform;
use eframe::egui::{Color32, Painter, Pos2, Stroke, Vec2};

use super::pen;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Creature {
    Cat,
    Dog,
    Fox,
    Bear,
    Rabbit,
    Owl,
    Frog,
    Pig,
    Mouse,
    Chick,
    Fish,
    Ghost,
}

impl Creature {
    /// Profiles and packets hold places in this list, so it grows only at its end.
    pub const ALL: [Self; 12] = [
        Self::Cat,
        Self::Dog,
        Self::Fox,
        Self::Bear,
        Self::Rabbit,
        Self::Owl,
        Self::Frog,
        Self::Pig,
        Self::Mouse,
        Self::Chick,
        Self::Fish,
        Self::Ghost,
    ];

    pub fn paint(self, painter: &Painter, centre: Pos2, radius: f32, behind: Color32) {
        let (body, features) = self.drawings();
        cut_out(painter, centre, radius, behind, &[body], &[features]);
    }

    fn drawings(self) -> (&'static str, &'static str) {
        match self {
            Self::Cat => (
                "O 12 13 6.8 M 5.6 11 5.8 4.8 11 7.5 Z M 13 7.5 18.2 4.8 18.4 11 Z",
                "M 9.3 11.4 9.3 12.4 M 14.7 11.4 14.7 12.4 M 9.8 15.8 C 10.6 16.8 12 16.2 12 \
                 14.8 C 12 16.2 13.4 16.8 14.2 15.8 M 4.5 14 7 14.5 M 19.5 14 17 14.5",
            ),
            Self::Dog => (
                "O 12 11 5.8 O 12 15 4.6 M 3.2 12.5 5 6.8 8.5 5.8 5.6 14.5 Z M 15.5 5.8 19 6.8 \
                 20.8 12.5 18.4 14.5 Z",
                "M 9.8 10.8 M 14.2 10.8 M 11.2 13.8 12.8 13.8 12 14.6 Z M 10 16.6 C 11 17.4 13 \
                 17.4 14 16.6 M 7.6 8.5 6.2 14 M 16.4 8.5 17.8 14",
            ),
            Self::Fox => (
                "M 4 12.5 7 8 17 8 20 12.5 12 20 Z M 5.2 11 5.8 4.6 10.5 8.5 Z M 13.5 8.5 18.2 \
                 4.6 18.8 11 Z",
                "M 8.2 11.8 9.8 12.8 M 15.8 11.8 14.2 12.8 M 11.4 16.6 12.6 16.6 12 17.2 Z",
            ),
            Self::Bear => (
                "O 12 13 6.8 O 6.8 7.2 2.4 O 17.2 7.2 2.4",
                "M 9.2 11.4 M 14.8 11.4 M 11.2 14 12.8 14 12 14.8 Z M 12 14.8 12 16.4 M 10.4 \
                 16.9 12 16.4 13.6 16.9 M 6.7 7.1 M 17.3 7.1",
            ),
            Self::Rabbit => (
                "O 12 15.2 5.2 M 8.5 12 C 5 1 11.5 0.5 10.8 11 Z M 13.2 11 C 12.5 0.5 19 1 15.5 \
                 12 Z",
                "M 9.8 14.3 M 14.2 14.3 M 10.8 17.6 12 16.4 13.2 17.6",
            ),
            Self::Owl => (
                "M 5.5 8 18.5 8 A 12 13.3 6.5 0 180 Z M 5.5 9 5.5 5 10 8 Z M 14 8 18.5 5 18.5 9 Z",
                "O 9 11.8 2.3 O 15 11.8 2.3 M 9 11.8 M 15 11.8 M 11.2 15.4 12 16.8 12.8 15.4",
            ),
            Self::Frog => (
                "M 4.2 14 C 4.2 7.5 19.8 7.5 19.8 14 C 19.8 20 4.2 20 4.2 14 O 8 8.4 2.8 O 16 \
                 8.4 2.8",
                "M 8 8 8 8.8 M 16 8 16 8.8 M 7.5 13.6 C 9.5 16.4 14.5 16.4 16.5 13.6",
            ),
            Self::Pig => (
                "O 12 12.8 6.8 M 6.5 10 4.8 6 10 6.6 Z M 14 6.6 19.2 6 17.5 10 Z",
                "M 9 10.4 M 15 10.4 M 10.8 12.4 A 13.2 14.7 2.3 270 450 A 10.8 14.7 2.3 90 270 \
                 M 10.9 14.7 M 13.1 14.7",
            ),
            Self::Mouse => (
                "O 6.8 8.4 3.5 O 17.2 8.4 3.5 M 6.8 13 C 6.8 7 17.2 7 17.2 13 C 17.2 16 13.5 \
                 19.6 12 19.6 C 10.5 19.6 6.8 16 6.8 13",
                "M 10 13.2 M 14 13.2 M 11.6 17 12.4 17 O 6.5 8.1 0.8 O 17.5 8.1 0.8",
            ),
            Self::Chick => (
                "O 12 13.3 6.5 M 11.5 7.5 9.5 4.2 12 6 Z M 12 7 13.8 3.8 13.2 7.5 Z",
                "M 8.8 11.8 M 15.2 11.8 M 10.2 14.4 12 13.2 13.8 14.4 12 16.2 Z",
            ),
            Self::Fish => (
                "M 3.8 12 C 6.5 5 14 5.5 16.5 12 C 14 18.5 6.5 19 3.8 12 M 15.5 12 20 8.2 20 \
                 15.8 Z",
                "M 7.6 11 M 10.8 9.4 C 12.2 11 12.2 13 10.8 14.6",
            ),
            Self::Ghost => (
                "A 12 10.8 6 180 360 L 18 17 6 17 Z O 7.5 17.4 1.5 O 12 17.4 1.5 O 16.5 17.4 1.5",
                "M 9.6 9.8 9.6 11 M 14.4 9.8 14.4 11 O 12 14.2 0.7",
            ),
        }
    }
}

const HEADS: [&str; 3] = [
    "M 6 8.5 18 8.5 18 18.2 6 18.2 Z",
    "A 12 14.2 6.3 180 360 L 18.3 18.2 5.7 18.2 Z",
    "M 4.8 8.5 19.2 8.5 16.5 18.5 7.5 18.5 Z",
];
const AERIALS: [&str; 3] = [
    "M 12 8.5 12 5.5 O 12 4.6 1",
    "M 10 8.5 8 5 O 8 5 0.6 M 14 8.5 16 5 O 16 5 0.6",
    "M 12 8.5 12 5 M 8.5 4.8 15.5 4.8",
];
const EYES: [&str; 4] = [
    "M 9.4 11.6 9.4 13 M 14.6 11.6 14.6 13 M 10 16 14 16",
    "M 8.6 11.8 15.4 11.8 15.4 12.8 8.6 12.8 Z M 10 16 M 12 16 M 14 16",
    "O 12 12.4 1.9 M 12 12.4 M 10.5 16.6 13.5 16.6",
    "M 8.2 12.8 9.4 11.5 10.6 12.8 M 13.4 12.8 14.6 11.5 15.8 12.8 M 10 15.6 10 16.4 14 16.4 14 \
     15.6",
];

/// A robot, put together from the parts that `model` picks.
pub fn robot(painter: &Painter, centre: Pos2, radius: f32, behind: Color32, model: usize) {
    let body = [HEADS[model % 3], AERIALS[model / 3 % 3]];
    cut_out(
        painter,
        centre,
        radius,
        behind,
        &body,
        &[EYES[model / 9 % 4]],
    );
}

fn cut_out(
    painter: &Painter,
    centre: Pos2,
    radius: f32,
    behind: Color32,
    body: &[&str],
    features: &[&str],
) {
    let place = TSTransform::new(centre.to_vec2() - Vec2::splat(radius), radius / 12.0);
    let mut shapes = Vec::new();
    for part in body {
        pen::fill(&mut shapes, part, place, Stroke::new(1.2, Color32::WHITE));
    }
    for part in features {
        pen::draw(&mut shapes, part, place, Stroke::new(1.35, behind));
    }
    painter.extend(shapes);
}
