//! An iPhone keeps an installed app's storage apart from Safari's, so the app starts as a stranger.

use eframe::egui::Context;

use crate::ui::Shell;
use crate::ui::screens::profile::ProfileScreen;
use crate::ui::widgets::{Button, Dialog};
use crate::words::t;

/// Says how to bring the player over, and tells whether that is still to be shown.
pub fn explain(ctx: &Context, shell: &mut Shell) -> bool {
    let mut answered = false;
    let dismissed = Dialog::new(t!("install-title")).show(ctx, |ui| {
        ui.label(t!("install-how"));
        let open = Button::new(t!("install-open-profile")).primary();
        if open.wide().show(ui) {
            shell.open(ProfileScreen::new(&shell.client));
            answered = true;
        }
        answered |= Button::new(t!("install-dismiss")).wide().show(ui);
    });
    !(answered || dismissed)
}
