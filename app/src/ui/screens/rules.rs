//! The rules in brief, over whatever is being played.

use eframe::egui::{Context, FocusDirection, Key, Ui};
use wildsum_engine::catalog::Options;

use crate::client::Mode;
use crate::games;
use crate::ui::art::Icon;
use crate::ui::widgets::{Button, Dialog, shortcut, tabs};
use crate::ui::{Shell, text};
use crate::words::t;

/// The question mark that opens the rules, for a screen's bar.
pub fn button(ui: &mut Ui, shell: &mut Shell, mode: Mode) {
    button_at(ui, shell, mode, None);
}

/// The same, for a table that has these options.
pub fn button_at(ui: &mut Ui, shell: &mut Shell, mode: Mode, table: Option<&Options>) {
    if Button::icon_only(Icon::Help, t!("rules-button"))
        .quiet()
        .show(ui)
    {
        shell.show_rules(mode, table);
    }
}

/// Says whether the player closed them.
pub(super) fn show(ctx: &Context, mode: &mut Mode, table: Option<&Options>) -> bool {
    Dialog::new(t!("rules-title")).width(560.0).show(ctx, |ui| {
        tabs(ui, mode, &games::mode_tabs());
        if let Some(game) = games::of_mode(*mode) {
            game.rules(ui, *mode, table);
        }
        // There is only reading below the tabs, so these keys leave them and scroll.
        if shortcut(ui, Key::ArrowDown) || shortcut(ui, Key::ArrowUp) {
            ui.memory_mut(|memory| {
                memory.stop_text_input();
                memory.move_focus(FocusDirection::None);
            });
        }
    })
}

/// One paragraph of a page.
pub fn rule(ui: &mut Ui, heading: &str, words: &str) {
    ui.vertical(|ui| {
        ui.spacing_mut().item_spacing.y = 1.0;
        ui.label(text::strong(heading));
        ui.label(text::muted(words));
    });
}
