use eframe::egui::{Align2, Color32, Painter, Pos2, Response, Sense, Ui, Vec2};

use crate::ui::art::Icon;
use crate::ui::text;
use crate::ui::theme::rgb;

/// Dark enough for a white initial, and unlike the cards' four colours.
const FILLS: [Color32; 8] = [
    rgb(0x7C4DDB),
    rgb(0xC2408F),
    rgb(0x0E8290),
    rgb(0xB95A22),
    rgb(0x4C63C9),
    rgb(0x5C7F2B),
    rgb(0x9A47B8),
    rgb(0x5B6B8C),
];

/// A disc whose colour follows from the name, with an initial or a bot's face.
#[derive(Debug, Clone, Copy)]
pub struct Avatar<'a> {
    pub name: &'a str,
    pub bot: bool,
}

impl<'a> Avatar<'a> {
    pub fn person(name: &'a str) -> Self {
        Self { name, bot: false }
    }

    pub fn show(self, ui: &mut Ui, size: f32) -> Response {
        let (rect, response) = ui.allocate_exact_size(Vec2::splat(size), Sense::hover());
        self.paint(ui.painter(), rect.center(), size / 2.0);
        response
    }

    pub fn paint(self, painter: &Painter, centre: Pos2, radius: f32) {
        let mix = |sum: u32, byte: u8| {
            (sum ^ u32::from(byte))
                .wrapping_mul(0x9E37_79B9)
                .rotate_left(7)
        };
        let fill = FILLS[self.name.bytes().fold(0, mix) as usize % FILLS.len()];
        painter.circle_filled(centre, radius, fill);
        let initial = self.name.chars().find(|c| c.is_alphanumeric());
        match initial.filter(|_| !self.bot) {
            Some(initial) => {
                let (initial, font) = (initial.to_uppercase(), text::bold(radius.round()));
                painter.text(centre, Align2::CENTER_CENTER, initial, font, Color32::WHITE);
            }
            None => {
                let icon = if self.bot { Icon::Bot } else { Icon::Person };
                icon.paint(painter, centre, radius * 1.2, Color32::WHITE);
            }
        }
    }
}
