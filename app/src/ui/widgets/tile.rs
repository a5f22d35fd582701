use eframe::egui::{Rect, Sense, Ui, Vec2, WidgetType, pos2, vec2};

use super::{key_cap, name};
use crate::ui::art::Icon;
use crate::ui::text;
use crate::ui::theme::{RADIUS, Tone, palette};

/// A full-width button that leads somewhere: an icon, a title and a line of detail.
#[must_use = "call `show`"]
pub struct Tile<'a> {
    icon: Icon,
    title: &'a str,
    detail: &'a str,
    tone: Tone,
}

impl<'a> Tile<'a> {
    pub fn new(icon: Icon, title: &'a str, detail: &'a str) -> Self {
        Self {
            icon,
            title,
            detail,
            tone: Tone::Accent,
        }
    }

    pub fn tone(mut self, tone: Tone) -> Self {
        self.tone = tone;
        self
    }

    /// Adds the tile, and says whether it was pressed.
    pub fn show(self, ui: &mut Ui) -> bool {
        let colours = palette(ui);
        let (_, response) =
            ui.allocate_exact_size(vec2(ui.available_width(), 66.0), Sense::click());
        name(&response, WidgetType::Button, self.title);
        ui.accesskit_node_builder(response.id, |node| node.set_description(self.detail));
        let top = key_cap(ui, &response, colours.raised, RADIUS + 2.0);

        let painter = ui.painter();
        let badge = Rect::from_center_size(top.left_center() + vec2(31.0, 0.0), Vec2::splat(40.0));
        painter.rect_filled(badge, 12.0, colours.wash(self.tone));
        self.icon
            .paint(painter, badge.center(), 23.0, colours.ink(self.tone));
        let start = pos2(badge.right() + 11.0, top.center().y);
        let room = top.right() - start.x - 8.0;
        text::title_over_detail(ui, start, [self.title, self.detail], room);
        response.clicked()
    }
}
