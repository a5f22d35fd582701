//! Scrolling by keyboard, which egui leaves to the app.

use eframe::egui::{Key, Ui, Vec2};

use super::shortcut;

const LINE: f32 = 48.0;

/// Call it last inside a scroll area. The arrows scroll only while no control has the focus.
pub(super) fn follow_keys(ui: &Ui) {
    let (page, all) = (ui.clip_rect().height() - LINE, ui.min_rect().height());
    let free = ui.memory(|memory| memory.focused().is_none());
    let line = if free { LINE } else { 0.0 };
    for (keys, step) in [
        ([Key::ArrowUp, Key::ArrowDown], line),
        ([Key::PageUp, Key::PageDown], page),
        ([Key::Home, Key::End], all),
    ] {
        let [up, down] = keys.map(|key| f32::from(shortcut(ui, key)));
        if step > 0.0 && up != down {
            ui.scroll_with_delta(Vec2::Y * step * (up - down));
        }
    }
}
