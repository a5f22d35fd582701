use eframe::egui::{Response, Sense, Ui, Vec2, Widget, WidgetType, vec2};

use super::{mark_pressable, name};
use crate::ui::art::card::{self, Face, Pose};
use crate::ui::motion;

/// A card of the 24 game, which turns face up when it first shows a value. Its label is "Card 7".
#[must_use = "add it to a `Ui`"]
pub struct NumberCard {
    value: u8,
    width: f32,
    used: bool,
    pressable: bool,
}

impl NumberCard {
    /// It is [`card::ASPECT`] times as tall as it is wide.
    pub fn new(value: u8, width: f32) -> Self {
        Self {
            value,
            width,
            used: false,
            pressable: false,
        }
    }

    /// Dimmed and sunk, as when it is already in the equation.
    pub fn used(mut self, used: bool) -> Self {
        self.used = used;
        self
    }

    pub fn pressable(mut self) -> Self {
        self.pressable = true;
        self
    }
}

impl Widget for NumberCard {
    fn ui(self, ui: &mut Ui) -> Response {
        let (sense, kind) = if self.pressable {
            (Sense::click(), WidgetType::Button)
        } else {
            (Sense::hover(), WidgetType::Label)
        };
        let (rect, response) = ui.allocate_exact_size(vec2(1.0, card::ASPECT) * self.width, sense);
        let used = if self.used { ", used" } else { "" };
        name(&response, kind, &format!("Card {}{used}", self.value));

        let lifted = self.pressable && !self.used && response.hovered();
        let lift = motion::spring(ui, response.id.with("lift"), f32::from(lifted));
        let sunk = motion::spring(ui, response.id.with("sunk"), f32::from(self.used));
        let pose = Pose {
            face_up: motion::spring_from(ui, response.id.with(self.value), 0.0, 1.0),
            dim: sunk,
            ..Pose::flat(
                rect.center() - Vec2::Y * 5.0 * lift,
                self.width * (1.0 - 0.08 * sunk),
            )
        };
        card::paint(ui.painter(), Face::Number(self.value), pose);
        if self.pressable {
            mark_pressable(ui, &response, self.width * 0.12);
        }
        response
    }
}
