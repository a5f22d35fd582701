//! 24's panel on the home screen.

use eframe::egui::Ui;
use wildsum_engine::catalog::Listed;
use wildsum_engine::catalog::make24::{Classic, Mode};

use super::screens;
use crate::ui::Shell;
use crate::ui::art::Icon;
use crate::ui::screens::home::{banner, opponents};
use crate::ui::theme::{GAP, TARGET, Tone};
use crate::ui::widgets::{Tile, panel_margin};
use crate::words::t;

/// Beside the other column, it stretches to end level with it, at `foot`.
pub fn show(ui: &mut Ui, shell: &mut Shell, foot: f32) {
    ui.spacing_mut().item_spacing.y = GAP;
    banner(ui, shell, Classic::KIND);
    let status = screens::daily_status(&shell.client);
    let daily = Tile::new(Icon::Calendar, t!("make24-daily"), &status);
    if daily.tone(Tone::Good).show(ui) {
        screens::open_daily(shell);
    }
    for (mode, icon, title, detail) in [
        (
            Mode::Classic,
            Icon::Cards,
            t!("make24-classic"),
            t!("make24-classic-pitch"),
        ),
        (
            Mode::Level,
            Icon::Stopwatch,
            t!("make24-level"),
            t!("make24-level-pitch"),
        ),
        (
            Mode::Challenge,
            Icon::Flame,
            t!("make24-challenge"),
            t!("make24-challenge-pitch"),
        ),
    ] {
        if Tile::new(icon, title, detail).show(ui) {
            screens::open(shell, mode);
        }
    }
    let last_row = TARGET + panel_margin(ui);
    ui.add_space((foot - last_row - ui.cursor().top()).max(0.0));
    let bots = [t!("make24-with-bots"), t!("make24-with-bots-label")];
    if opponents(ui, shell, Classic::KIND, bots) {
        screens::teach_if_new(shell);
    }
}
