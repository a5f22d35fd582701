//! The buttons that send a reaction.

use eframe::egui::{Rect, Sense, Ui, WidgetType, vec2};
use wildsum_p2p::protocol::{Command, Reaction};

use crate::ui::art::reaction;
use crate::ui::motion;
use crate::ui::theme::{RADIUS, TARGET};
use crate::ui::widgets::{grid, mark_pressable, name};
use crate::words::t;

/// Of all the buttons side by side.
pub const WIDTH: f32 = TARGET * Reaction::ALL.len() as f32;

pub fn label(reaction: Reaction) -> &'static str {
    match reaction {
        Reaction::Clap => t!("reaction-clap"),
        Reaction::Laugh => t!("reaction-laugh"),
        Reaction::Wow => t!("reaction-wow"),
        Reaction::Ouch => t!("reaction-ouch"),
        Reaction::Think => t!("reaction-think"),
        _ => t!("reaction-love"),
    }
}

fn button(ui: &Ui, rect: Rect, which: Reaction) -> Option<Command> {
    let response = ui.interact(rect, ui.id().with(label(which)), Sense::click());
    name(&response, WidgetType::Button, label(which));
    mark_pressable(ui, &response, RADIUS);
    let held = motion::fade(ui, response.id, response.is_pointer_button_down_on());
    reaction::paint(ui.painter(), which, rect.center(), 28.0 + 8.0 * held);
    response.clicked().then_some(Command::React(which))
}

/// In the middle of `place`, which is at least [`WIDTH`] wide.
pub fn strip(ui: &Ui, place: Rect) -> Option<Command> {
    let count = Reaction::ALL.len() as f32;
    let size = vec2((place.width() / count).min(56.0), TARGET);
    let buttons = Reaction::ALL.iter().enumerate().filter_map(|(at, which)| {
        let centre = place.center() + vec2((at as f32 + 0.5 - count / 2.0) * size.x, 0.0);
        button(ui, Rect::from_center_size(centre, size), *which)
    });
    Vec::from_iter(buttons).pop()
}

/// In as many rows as it takes.
pub fn rows(ui: &mut Ui) -> Option<Command> {
    let mut pressed = None;
    ui.scope(|ui| {
        ui.spacing_mut().item_spacing = vec2(0.0, 0.0);
        grid(ui, TARGET, Reaction::ALL.len(), |ui, at| {
            let (_, rect) = ui.allocate_space(vec2(ui.available_width(), TARGET));
            pressed = button(ui, rect, Reaction::ALL[at]).or(pressed.take());
        });
    });
    pressed
}
