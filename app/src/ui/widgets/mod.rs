//! The app's widgets. Each has a label for screen readers, takes keyboard focus if it can be
//! pressed, and is at least [`TARGET`](super::theme::TARGET) in size.

mod avatar;
mod button;
mod choice;
mod confetti;
mod dialog;
mod entry;
mod field;
mod layout;
mod number_card;
mod page;
mod qr;
mod scroll;
mod slider;
mod status;
mod tile;
mod timer;

use eframe::egui::output::OutputEvent;
use eframe::egui::{
    Color32, CursorIcon, Id, Key, Rect, Response, Sense, Stroke, StrokeKind, Ui, WidgetInfo,
    WidgetType, accesskit,
};

pub use avatar::{Avatar, Portrait};
pub use button::Button;
pub use choice::{choice, choose_difficulty, tabs, toggle};
pub use confetti::Confetti;
pub use dialog::{Dialog, confirm, dialog_is_open, remind_in_dialogs};
pub use entry::{Badge, Entry};
pub use field::{TextField, submitted};
pub use layout::{
    grid, one_line, panel, panel_margin, row, section, split_row, two_lines, with_footer,
};
pub use number_card::NumberCard;
pub use page::Page;
pub use qr::Qr;
pub use slider::{slider, stepper};
pub use status::{chip, note, progress, stat, waiting};
pub use tile::Tile;
pub use timer::{Countdown, repaint_on_the_second};

use super::motion;
use super::theme::palette;

/// Gives something painted by hand a label for screen readers and tests.
pub fn describe(ui: &Ui, rect: Rect, id: Id, label: &str) {
    let response = ui.interact(rect, id, Sense::hover());
    name(&response, WidgetType::Label, label);
}

/// Like [`describe`], and a screen reader speaks the label whenever it changes.
pub fn announce(ui: &Ui, rect: Rect, id: Id, label: &str) {
    describe(ui, rect, id, label);
    ui.accesskit_node_builder(id, |node| node.set_live(accesskit::Live::Polite));
    if ui.options(|options| options.screen_reader) {
        read_aloud(ui, id, label);
    }
}

/// eframe speaks only a frame's last event, so new words join any that came before them.
fn read_aloud(ui: &Ui, id: Id, label: &str) {
    let (id, words) = (id.with("spoken"), Id::new(label));
    let last = ui.data_mut(|data| std::mem::replace(data.get_temp_mut_or(id, Id::NULL), words));
    if last != words && !label.is_empty() {
        ui.output_mut(|output| {
            let speech = format!("{}\n{label}", output.events_description());
            let info = WidgetInfo::labeled(WidgetType::Label, true, speech.trim());
            output.events.push(OutputEvent::ValueChanged(info));
        });
    }
}

pub(crate) fn name(response: &Response, kind: WidgetType, label: &str) {
    response.widget_info(|| WidgetInfo::labeled(kind, response.enabled(), label));
}

/// Marks a pressable widget: a ring while it has keyboard focus, and a hand under the mouse.
pub fn mark_pressable(ui: &Ui, response: &Response, radius: f32) {
    if response.gained_focus() {
        response.scroll_to_me(None);
    }
    if response.has_focus() {
        let ring = Stroke::new(2.5, palette(ui).accent_text);
        let rect = response.rect.expand(1.5);
        ui.painter()
            .rect_stroke(rect, radius + 1.5, ring, StrokeKind::Outside);
    }
    if response.hovered() && response.enabled() {
        ui.set_cursor_icon(CursorIcon::PointingHand);
    }
}

/// Paints a key that stands on a lip and sinks when pressed. Returns where its top now is.
pub(crate) fn key_cap(ui: &Ui, response: &Response, fill: Color32, radius: f32) -> Rect {
    const LIP: f32 = 3.0;
    let colours = palette(ui);
    let held = response.is_pointer_button_down_on();
    let sunk = motion::fade(ui, response.id.with("sunk"), held);
    let hover = motion::fade(ui, response.id.with("hover"), response.hovered());
    // A fill that is close to the page's needs an edge.
    let pale = fill.intensity() > 0.9;
    let (lip, glow) = if pale {
        (colours.outline, colours.accent)
    } else {
        (fill.lerp_to_gamma(Color32::BLACK, 0.32), Color32::WHITE)
    };
    let edge = Stroke::new(if pale { 1.5 } else { 0.0 }, lip);
    let base = response.rect.with_min_y(response.rect.top() + LIP);
    let top = base.translate([0.0, LIP * (sunk - 1.0)].into());
    let fill = fill.lerp_to_gamma(glow, 0.08 * hover);
    ui.painter().rect_filled(base, radius, lip);
    ui.painter()
        .rect(top, radius, fill, edge, StrokeKind::Inside);
    mark_pressable(ui, response, radius);
    top
}

/// Whether a bare `key` was pressed for the screen itself, not for a field or a dialog.
pub fn shortcut(ui: &Ui, key: Key) -> bool {
    ui.input(|input| input.key_pressed(key) && !input.modifiers.command && !input.modifiers.alt)
        && !ui.text_edit_focused()
        && ui.memory(|memory| memory.is_above_modal_layer(ui.layer_id()))
}
