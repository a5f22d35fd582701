use eframe::egui::{Response, Sense, Ui, Widget, WidgetType, vec2};

use super::name;
use crate::ui::art::card::{self, Face, Pose};
use crate::ui::motion;
use crate::words::t;

/// A card of the 24 game, which turns face up when it first shows a value. Its label is "Card 7".
#[must_use = "add it to a `Ui`"]
pub struct NumberCard {
    value: u8,
    width: f32,
}

impl NumberCard {
    /// It is [`card::ASPECT`] times as tall as it is wide.
    pub fn new(value: u8, width: f32) -> Self {
        Self { value, width }
    }
}

impl Widget for NumberCard {
    fn ui(self, ui: &mut Ui) -> Response {
        let size = vec2(1.0, card::ASPECT) * self.width;
        let (rect, response) = ui.allocate_exact_size(size, Sense::hover());
        name(
            &response,
            WidgetType::Label,
            &t!("number-card", value = self.value),
        );
        let pose = Pose {
            face_up: motion::spring_from(ui, response.id.with(self.value), 0.0, 1.0),
            ..Pose::flat(rect.center(), self.width)
        };
        card::paint(ui.painter(), Face::Number(self.value), pose);
        response
    }
}
